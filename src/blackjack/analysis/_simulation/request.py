"""Reads what is to be simulated, from the command's options or the function's keywords."""

import os
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any, TypeVar

from blackjack._errors import Failure, quote
from blackjack._games import Rules, read_rules
from blackjack._numbers import whole
from blackjack._strategy.chart import CELLS, ROWS, UP_CARDS, Chart, simple_charts
from blackjack._strategy.counting import HI_LO, System, read_count, read_system
from blackjack._strategy.indices import IndexPlay
from blackjack._strategy.spreads import BetRange, Spread, read_bets
from blackjack.analysis._charting import chart
from blackjack.analysis._indices import Indices, Progress, index_plays
from blackjack.analysis._landmarks import doubt_about_count
from blackjack.analysis._simulation.runner import MOST_OTHERS, Scenario, cores

_MOST_ROUNDS = 10**13
COMPUTED_INDICES = "computed"
USUAL_SPEED = 100  # Rounds an hour.
_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}
_COUNTING = ("count", "spread", "insure", "indices")  # The options that need a count.

_Warn = Callable[[str], None]
_Option = TypeVar("_Option")


class SimulationError(ValueError):
    """A simulation that cannot be run. The message starts with the argument at fault."""


@dataclass(frozen=True)
class Request:
    scenario: Scenario
    rounds: int
    bets: Spread | BetRange
    bankroll: int | None  # In bets of 1.
    unit: float  # The money for a bet of 1.
    speed: float  # Rounds an hour.
    hours: float | None
    threads: int
    seed: int


def read_request(
    given: Mapping[str, Any], warn: _Warn, progress: Progress = lambda share: None
) -> Request:
    """`progress` follows the computing of indices, which waits until all else has been read."""

    def read(name: str, reader: Callable[[Any], _Option], *kept: type) -> _Option | None:
        """Values of the `kept` types reach the reader as they are, and others as text."""
        if (value := given.get(name)) is None:
            return None
        try:
            return reader(value if isinstance(value, kept) else _as_typed(value))
        except (ValueError, Failure) as error:
            raise SimulationError(f"{name}: {error}") from None

    if not (rounds := read("rounds", read_rounds)):
        raise SimulationError("rounds: a number is needed, like 1e8 or 100M")
    rules = read("rules", read_rules, *Rules.__args__) or read_rules("lab")
    system = read("count", partial(_read_system, warn=warn), System)
    bets = read("spread", partial(read_bets, warn=warn)) or Spread()
    insure = read("insure", read_count)
    others = read("computers", whole(0, MOST_OTHERS)) or 0
    bankroll = read("bankroll", whole(1, 10**9))
    unit = read("unit", _read_amount) or 1
    speed = read("speed", _read_amount) or USUAL_SPEED
    hours = read("hours", _read_amount)
    threads = read("threads", whole(1, 256)) or cores()
    threads = min(threads, cores())  # More would only stall the machine.
    seed = read("seed", whole(0))
    if seed is None:
        seed = secrets.randbits(48)

    counting = [name for name in _COUNTING if given.get(name) is not None]
    if not rules.has_bets and (counting or others):
        name = counting[0] if counting else "computers"
        raise SimulationError(f"{name}: this is not for the lab game; add --rules casino")
    system = system or HI_LO
    played = read("strategy", partial(_read_strategy, rules, warn), Chart) or chart(rules=rules)
    plays = read("indices", partial(_read_plays, rules, system, warn, progress), Indices) or ()
    scenario = Scenario(rules, played, system if counting else None, insure, plays, others)
    return Request(scenario, rounds, bets, bankroll, unit, speed, hours, threads, seed)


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


def _read_amount(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+(e[0-9])?", text) and 0.01 <= float(text) <= 1e9:
        return float(text)
    raise ValueError(f"{quote(text)} is not a number from 0.01 to 1e9, like 25 or 2.5")


def _read_system(count: str | System, warn: _Warn) -> System:
    return read_system(count, warn) if isinstance(count, str) else count


def _read_strategy(rules: Rules, warn: _Warn, strategy: str | Chart) -> Chart:
    if isinstance(strategy, Chart):
        rows = [strategy.rows.get(row, ()) for row in ROWS] + list(strategy.by_cards.values())
        if any(len(cells) != len(UP_CARDS) or set(cells) - set(CELLS) for cells in rows):
            raise ValueError(f"each row of a chart needs ten cells of {', '.join(CELLS)}")
        return strategy
    if strategy == "chart" and not os.path.isfile(strategy):
        return chart(rules=rules)
    if simple := simple_charts(rules).get(strategy):
        return simple
    from blackjack._strategy.files import read_chart

    return read_chart(
        strategy, splits=rules.has_bets, double_after_split=rules.double_after_split, assume=warn
    )


def _read_plays(
    rules: Rules, system: System, warn: _Warn, progress: Progress, source: str | Indices
) -> tuple[IndexPlay, ...]:
    if isinstance(source, Indices):
        if source.count != system.name:
            raise ValueError(f"they are for {source.count}, but the count is {system.name}")
        return tuple(index.play for index in source.indices)
    if source == COMPUTED_INDICES:
        return index_plays(rules, system, progress)
    from blackjack._strategy.files import read_indices

    plays = read_indices(source, warn)
    if doubt := doubt_about_count(plays, system, rules.decks):
        warn(doubt)
    return plays
