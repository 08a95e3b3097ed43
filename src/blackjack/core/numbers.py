"""Numbers as people type them, and as JSON takes them."""

import re
from collections.abc import Callable
from decimal import Decimal

from blackjack.core.errors import quote

_AMOUNT = r"""
    (?P<digits> [1-9][0-9]{0,2} (?:[,_ ][0-9]{3}){1,30} | [0-9]{1,100} | (?=\.) )
    (?P<decimals> \.[0-9]{1,20} )?
    (?: e\+?(?P<power>[0-9]{1,2}) | (?P<letter>[kmbg]) )?
"""
_POWERS = {"k": 3, "m": 6, "b": 9, "g": 9}
_CURRENCIES = "$\N{EURO SIGN}\N{POUND SIGN}"
_CENT = Decimal("0.01")
_MOST_MONEY = 10**9


def amount_in(text: str) -> Decimal | None:
    """The number in 1000, 1,000, $10, 2.50, 10k or 1e4. None if the text is anything else."""
    found = re.fullmatch(_AMOUNT, text.strip().lower().strip(f"{_CURRENCIES} "), re.VERBOSE)
    if not found:
        return None
    digits = re.sub("[,_ ]", "", found["digits"]) + (found["decimals"] or "")
    power = found["power"] or _POWERS.get(found["letter"], 0)
    return Decimal(f"{digits}e{power}")


def _money_in(text: str) -> Decimal | None:
    """It has two decimals at most, since 10.000 is ten thousand in much of the world."""
    amount = amount_in(text)
    if amount is None or int(amount.as_tuple().exponent) < -2:
        return None
    return amount


def whole_in(text: str) -> int | None:
    """As `amount_in`, but None for a fraction too."""
    amount = _money_in(text)
    if amount is None or amount != int(amount):
        return None
    return int(amount)


def range_in(text: str) -> tuple[int, int] | None:
    """The whole numbers at the ends of 10-500, $5 to $1,000 or 5/1k, in the order typed."""
    ends = [whole_in(end) for end in re.split("[-\u2010-\u2015\u2212/]|to", text)]
    if len(ends) != 2 or ends[0] is None or ends[1] is None:
        return None
    return ends[0], ends[1]


def whole(least: int, most: int | None = None) -> Callable[[str], int]:
    """A reader that raises ValueError for anything but a whole number within these limits."""

    def read(text: str) -> int:
        number = whole_in(text)
        if number is not None and least <= number and (most is None or number <= most):
            return number
        limits = f"from {least} up" if most is None else f"from {least} to {most:,}"
        if not text.strip():
            raise ValueError(f"nothing was typed: type a whole number {limits}")
        raise ValueError(f"{quote(text)} is not a whole number {limits}")

    return read


def number_of(units: str, least: float, most: float) -> Callable[[str], float]:
    """A reader for a number that may have a fraction, such as one of seconds."""

    def read(text: str) -> float:
        amount = amount_in(text)
        if amount is None or not least <= float(amount) <= most:
            raise ValueError(f"{quote(text)} is not a number of {units} from {least} to {most:,}")
        return float(amount)

    return read


def read_money(text: str) -> float:
    money = _money_in(text)
    if money is None or not _CENT <= money <= _MOST_MONEY:
        raise ValueError(
            f"{quote(text)} is not an amount of money from 0.01 to a billion, like 10,000"
        )
    return float(money)


def as_number(amount: Decimal) -> int | float:
    """For JSON, where a whole amount has no point."""
    return int(amount) if amount == int(amount) else float(amount)
