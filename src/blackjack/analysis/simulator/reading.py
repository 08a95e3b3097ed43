"""Reads the values that a simulation or a plan is given, as options or as keywords."""

import os
import re
import secrets
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from blackjack.analysis.counts.indices import Indices, index_plays, read_index_list
from blackjack.analysis.exact import chart
from blackjack.core.errors import Failure, quote
from blackjack.core.numbers import is_decimal, whole
from blackjack.core.progress import Progress
from blackjack.games import Rules
from blackjack.strategy.chart import CELLS, ROWS, UP_CARDS, Chart, simple_charts
from blackjack.strategy.counting import HI_LO, System, read_typed_system
from blackjack.strategy.indices import COMPUTED_INDICES, IndexPlay

_MOST_ROUNDS = 10**13
_MOST_MONEY = 10**9
_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}

Warn = Callable[[str], None]
_Value = TypeVar("_Value")


class SimulationError(ValueError):
    """A simulation that cannot be run. The message starts with the argument at fault."""


class Given:
    """Values by name. One that is None was not given."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def read(self, name: str, reader: Callable[[Any], _Value], *kept: type) -> _Value | None:
        """Values of the `kept` types reach the reader as they are, and others as text."""
        if not self.has(name):
            return None
        value = self._values[name]
        try:
            return reader(value if isinstance(value, kept) else _as_typed(value))
        except (ValueError, Failure) as error:
            raise SimulationError(f"{name}: {error}") from None

    def seed(self) -> int:
        seed = self.read("seed", whole(0))
        return secrets.randbits(48) if seed is None else seed


def read_rounds(text: str) -> int:
    rounds = _large_number(text.strip().lower())
    if rounds is not None and 1 <= rounds <= _MOST_ROUNDS and rounds == int(rounds):
        return int(rounds)
    raise ValueError(f"{quote(text)} is not a whole number from 1 to 1e13, like 1e8 or 100M")


def _large_number(text: str) -> Decimal | None:
    """Such as 2500, 2,500, 2.5e3 or 2.5k."""
    number = r"[0-9]+(?:\.[0-9]+)?"
    if re.fullmatch("[0-9]+|[0-9]{1,3}(?:[,_ ][0-9]{3})+", text):
        return Decimal(re.sub("[,_ ]", "", text))
    if re.fullmatch(rf"{number}e\+?[0-9]{{1,2}}", text):
        return Decimal(text)
    if re.fullmatch(f"{number}[kmbg]", text):
        return Decimal(text[:-1]) * _SCALES[text[-1]]
    return None


def _as_typed(value: object) -> str:
    """A value as it would be on the command line."""
    if isinstance(value, list | tuple):
        return ",".join(map(_as_typed, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def read_money(text: str) -> float:
    """Such as 10000, $10,000, 2.50 or 10k."""
    tidy = text.strip().lower().strip("$\N{EURO SIGN}\N{POUND SIGN} ")
    with_cents = re.fullmatch(r"(.*)(\.[0-9]{1,2})", tidy)
    wholes, cents = with_cents.groups() if with_cents else (tidy, "0")
    money = _large_number(wholes or "0") if tidy else None
    if money is None or not 0 < money + Decimal(cents) <= _MOST_MONEY:
        raise ValueError(
            f"{quote(text)} is not an amount of money from 0.01 to 1e9, like 10000 or 10,000"
        )
    return float(money + Decimal(cents))


def read_minutes(text: str) -> float:
    if is_decimal(text) and float(text) <= 1440:
        return float(text)
    raise ValueError(f"{quote(text)} is not a number of minutes from 0 to 1,440, like 3 or 0.5")


def read_amount(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+(e[0-9])?", text) and 0.01 <= float(text) <= 1e9:
        return float(text)
    raise ValueError(f"{quote(text)} is not a number from 0.01 to 1e9, like 25 or 2.5")


def read_any_system(count: str | System) -> System:
    return read_typed_system(count) if isinstance(count, str) else count


def read_strategy(rules: Rules, warn: Warn, strategy: str | Chart) -> Chart:
    if isinstance(strategy, Chart):
        rows = [strategy.rows.get(row, ()) for row in ROWS] + list(strategy.by_cards.values())
        if any(len(cells) != len(UP_CARDS) or set(cells) - set(CELLS) for cells in rows):
            raise ValueError(f"each row of a chart needs ten cells of {', '.join(CELLS)}")
        if strategy.game not in (None, rules.game):
            raise ValueError(
                f"the chart is for the {strategy.game} game, but the rules are {rules};"
                " give chart() the same rules"
            )
        return strategy
    if strategy == "chart" and not os.path.isfile(strategy):
        return chart(rules=rules)
    if simple := simple_charts(rules).get(strategy):
        return simple
    from blackjack.strategy.files import read_chart

    return read_chart(strategy, rules, warn)


def read_plays(
    rules: Rules, chosen: System | None, warn: Warn, progress: Progress, source: str | Indices
) -> tuple[IndexPlay, ...]:
    system = chosen or HI_LO
    if isinstance(source, Indices):
        if source.count != system.name:
            raise ValueError(f"they are for {source.count}, but the count is {system.name}")
        return tuple(index.play for index in source.indices)
    if source == COMPUTED_INDICES:
        return index_plays(rules, system, progress)
    return read_index_list(source, rules, chosen, warn)
