"""Numbers as an option gives them, and as JSON takes them."""

import re
from collections.abc import Callable
from decimal import Decimal

from blackjack.core.errors import quote


def whole(least: int, most: int | None = None) -> Callable[[str], int]:
    """A reader that raises ValueError for anything but a whole number within these limits."""

    def read(text: str) -> int:
        if re.fullmatch("[0-9]{1,100}", text):
            number = int(text)
            if least <= number and (most is None or number <= most):
                return number
        limits = f"from {least} up" if most is None else f"from {least} to {most:,}"
        raise ValueError(f"{quote(text)} is not a whole number {limits}")

    return read


def is_decimal(text: str) -> bool:
    """Whether it is a number such as 3, 0.5 or .5, with no sign and no exponent."""
    return bool(re.fullmatch(r"[0-9]*\.?[0-9]+", text))


def as_number(amount: Decimal) -> int | float:
    """For JSON, where a whole amount has no point."""
    return int(amount) if amount == int(amount) else float(amount)
