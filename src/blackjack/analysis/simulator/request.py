"""Reads what is to be simulated, from the command's options or the function's keywords."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from blackjack import casino
from blackjack.analysis.counts.indices import Indices, index_plays
from blackjack.analysis.exact import chart
from blackjack.analysis.simulator.reading import (
    Given,
    SimulationError,
    Warn,
    read_amount,
    read_any_system,
    read_minutes,
    read_money,
    read_plays,
    read_rounds,
    read_strategy,
)
from blackjack.analysis.simulator.runner import MOST_OTHERS, ROW_COUNTS, Scenario
from blackjack.core.numbers import whole
from blackjack.core.parallel import cores
from blackjack.core.progress import Progress, unwatched
from blackjack.games import Rules, read_rules
from blackjack.strategy.chart import Chart
from blackjack.strategy.counting import HI_LO, System, read_count, signed_count
from blackjack.strategy.repertoire import read_top
from blackjack.strategy.spreads import BetRange, Spread, read_bets

USUAL_SPEED = 100  # Rounds an hour.
_USUAL_WALK = 3  # Minutes.
_COUNTING = ("count", "spread", "insure", "indices", "top", "leave")  # They need a count.


class Pace(NamedTuple):
    speed: float = USUAL_SPEED  # Rounds an hour, at a table.
    walk: float = _USUAL_WALK  # The minutes that a change of table takes.

    def rounds_per_hour(self, leaves: float) -> float:
        """For a counter who leaves so many shoes for each round."""
        rounds_a_walk = self.speed * self.walk / 60
        return self.speed / (1 + leaves * rounds_a_walk)


@dataclass(frozen=True)
class Request:
    scenario: Scenario
    rounds: int
    bets: Spread | BetRange
    leave: int | None
    bankroll: float | None  # In bets of 1.
    unit: float  # The money for a bet of 1.
    in_money: bool  # Whether money was spoken of. If not, amounts are bets of 1.
    pace: Pace
    hours: float | None
    threads: int
    seed: int


def read_request(values: Mapping[str, Any], warn: Warn, progress: Progress = unwatched) -> Request:
    """`progress` follows the computing of indices, which waits until all else has been read."""
    given = Given(values)
    read = given.read
    if not (rounds := read("rounds", read_rounds)):
        raise SimulationError("rounds: a number is needed, like 1e8 or 100M")
    rules = read("rules", read_rules, *Rules.__args__) or casino.Rules()
    chosen = read("count", read_any_system, System)
    system = chosen or HI_LO
    bets = read("spread", read_bets) or Spread()
    insure = read("insure", read_count)
    leave = read("leave", read_count)
    top = read("top", read_top)
    others = read("computers", whole(0, MOST_OTHERS)) or 0
    unit = read("unit", read_amount) or 1
    bankroll = _read_bankroll(given, unit)
    pace = read_pace(given)
    hours = read("hours", read_amount)
    threads = read("threads", whole(1, 256)) or cores()
    threads = min(threads, cores())  # More would only stall the machine.
    seed = given.seed()

    counting = [name for name in _COUNTING if given.has(name)]
    if not rules.has_bets and (counting or others):
        name = counting[0] if counting else "computers"
        raise SimulationError(f"{name}: this is not for the lab game; give casino rules")
    if isinstance(bets, Spread):
        check_seats("spread", bets.most_spots, others)
    if leave is not None:
        _check_leave(leave, system.start(rules.decks), bets)
    played = read("strategy", partial(read_strategy, rules, warn), Chart) or chart(rules=rules)
    plays = read("indices", partial(read_plays, rules, chosen, warn, progress), Indices) or ()
    if top and not given.has("indices"):
        plays = index_plays(rules, system, progress)
    scenario = Scenario(rules, played, system if counting else None, insure, plays[:top], others)
    in_money = unit != 1 or given.has("money")
    return Request(
        scenario, rounds, bets, leave, bankroll, unit, in_money, pace, hours, threads, seed
    )


def read_pace(given: Given) -> Pace:
    speed = given.read("speed", read_amount) or USUAL_SPEED
    walk = given.read("walk", read_minutes)
    return Pace(speed, _USUAL_WALK if walk is None else walk)


def check_seats(name: str, spots: int, others: int) -> None:
    if spots + others > casino.MAX_SEATS:
        raise SimulationError(
            f"{name}: {spots} spots and {others} other players need {spots + others} seats,"
            f" and a table has {casino.MAX_SEATS}"
        )


def _read_bankroll(given: Given, unit: float) -> float | None:
    """In bets of 1, whichever way it was given."""
    bankroll = given.read("bankroll", whole(1, 10**9))
    money = given.read("money", read_money)
    if money is None:
        return bankroll
    if bankroll is not None:
        raise SimulationError("money: this is the bankroll too; give it in money or in bets")
    if money < unit:
        raise SimulationError(f"money: {money:,.10g} is less than a bet of 1, {unit:,.10g}")
    return money / unit


def _check_leave(leave: int, first_count: int, bets: Spread | BetRange) -> None:
    if leave >= first_count:
        raise SimulationError(
            f"leave: a fresh shoe has a count of {signed_count(first_count)}, so at"
            f" {signed_count(leave)} or lower you would never play; try {first_count - 2}"
        )
    counts_stayed_for = [count for count in ROW_COUNTS if count > leave]
    if isinstance(bets, Spread) and not any(map(bets.bet, counts_stayed_for)):
        raise SimulationError(
            f"leave: the spread bets nothing above {signed_count(leave)}, so you would never play"
        )
