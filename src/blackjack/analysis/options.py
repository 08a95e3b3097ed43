"""The tables of options for a simulation, a plan, a trip, and the scores of counting systems."""

import math
import re
import secrets
from decimal import Decimal
from typing import Annotated, NamedTuple

from blackjack import casino
from blackjack.analysis.counts.indices import Indices
from blackjack.analysis.simulator.risk import TOLERABLE_RISK
from blackjack.analysis.strategies import STRATEGY
from blackjack.core.errors import quote
from blackjack.core.numbers import amount_in, number_of, read_money, whole
from blackjack.core.options import Option, OptionTable
from blackjack.games import Rules
from blackjack.strategy import options as shared
from blackjack.strategy.chart import Chart, StrategyFunction
from blackjack.strategy.counting import HI_LO, System, read_count
from blackjack.strategy.indices import IndexList
from blackjack.strategy.repertoire import USUAL_PLAYS
from blackjack.strategy.spreads import (
    LARGEST_BET,
    MOST_SPOTS,
    BetRange,
    Spread,
    read_bets,
    read_range,
)

USUAL_SPEED = 100  # Rounds an hour.
_USUAL_WALK = 3  # Minutes.


class Pace(NamedTuple):
    speed: float = USUAL_SPEED  # Rounds an hour, at a table.
    walk: float = _USUAL_WALK  # The minutes that a change of table takes.

    def rounds_per_hour(self, leaves: float) -> float:
        """For a counter who leaves so many shoes for each round."""
        rounds_a_walk = self.speed * self.walk / 60
        return self.speed / (1 + leaves * rounds_a_walk)


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else seed


def _read_risk(text: str) -> float:
    percent = amount_in(text.strip().removesuffix("%"))
    if percent is None or not 0 < percent < 100:
        raise ValueError(f"{quote(text)} is not a risk of ruin above 0% and below 100%, like 5%")
    if percent < 1 and "%" not in text:
        as_share = f"{float(100 * percent):g}%"
        raise ValueError(f"{quote(text)} may mean {as_share} or {percent}%; write the one you mean")
    return float(percent / 100)


def _read_max_spread(text: str) -> float:
    """Such as 12, or 1-12."""
    ratio = amount_in(re.sub("^1 ?(-|:|to)", "", text.strip()))
    if ratio is None or ratio < 1:
        raise ValueError(f"{quote(text)} is not the largest bet over the least, from 1 up, like 12")
    return float(ratio)


# fmt: off
ROUNDS = Option("Rounds", "How many rounds to deal, like 100M. More are slower and more exact.",
    whole(1, 10**13), name="rounds", hint="More are slower and more exact.",
    choices={"1M": "1 million", "10M": "10 million", "100M": "100 million", "1000M": "1 billion"})
_MONEY = Option("Your bankroll", "All the money that you can lose, like 10,000.",
    read_money, "MONEY")
_HOURS = Option("Hours of a trip", "Also show the risk and the range of a trip this long.",
    number_of("hours", 0.01, 10**9))
_SPEED = Option("Rounds an hour", "How many rounds the table deals in an hour.",
    number_of("rounds", 0.01, 10**9))
_WALK = Option("Minutes to change table", "The time that it costs to leave a shoe.",
    number_of("minutes", 0, 1440), "MINUTES")


class SimulationOptions(NamedTuple):
    rounds: Annotated[int, ROUNDS]
    rules: Annotated[Rules, shared.RULES] = casino.Rules()
    strategy: Annotated[str | Chart | StrategyFunction | None, STRATEGY] = None
    count: Annotated[System | None, shared.COUNT] = None  # type: ignore[assignment]
    spread: Annotated[Spread | BetRange | None, Option("Bet spread",
        "A range to find the best bets in, like 1-12, or counts with their bets, like"
        " 0:0,1:1,4:2x6, where 2x6 is two spots of 6.",
        read_bets, "BETS", game="casino", goes_by_count=True)] = None
    leave: Annotated[int | None, shared.LEAVE] = None
    walk: Annotated[float, _WALK] = _USUAL_WALK
    indices: Annotated[str | Indices | IndexList | None, shared.INDICES] = None
    top: Annotated[int | None, shared.TOP] = None
    insure: Annotated[int | None, Option("Insure at", "Insure from this count up.",
        read_count, "COUNT", game="casino", goes_by_count=True)] = None
    computers: Annotated[int, shared.COMPUTERS] = 0
    unit: Annotated[float, Option("Bet unit", "Your basic bet. A spread is in multiples of it.",
        number_of("chips", 0.01, 10**9), "MONEY")] = 1
    speed: Annotated[float, _SPEED] = USUAL_SPEED
    hours: Annotated[float | None, _HOURS] = None
    money: Annotated[float | None, _MONEY] = None
    bankroll: Annotated[int | None, Option("Bankroll in bets",
        "The bankroll in bets of 1, in place of --money.", whole(1, 10**9), "BETS")] = None
    threads: Annotated[int | None, Option("Threads", "The most, and the default, is one a core.",
        whole(1, 256))] = None
    seed: Annotated[int | None, shared.SEED] = None


class PlanOptions(NamedTuple):
    money: Annotated[float, _MONEY]
    limits: Annotated[shared.Limits, shared.LIMITS]
    risk: Annotated[float, Option("Risk of ruin", "The chance you accept of ever losing it all.",
        _read_risk, "PERCENT", write="{:.0%}".format)] = TOLERABLE_RISK
    chip: Annotated[float, Option("Smallest chip", "Bets are whole chips of this size.",
        read_money, "MONEY")] = 5
    spots: Annotated[int, Option("Spots, at most", "The most hands to play in one round.",
        whole(1, MOST_SPOTS),
        choices={str(spots): str(spots) for spots in range(1, MOST_SPOTS + 1)})] = 1
    max_spread: Annotated[float, Option("Widest spread",
        "A limit on the largest total bet over the least, like 12.", _read_max_spread,
        write=lambda ratio: "" if math.isinf(ratio) else f"{ratio:g}")] = math.inf
    rules: Annotated[casino.Rules, shared.CASINO_RULES] = casino.Rules()
    count: Annotated[System | None, shared.COUNT] = None  # type: ignore[assignment]
    indices: Annotated[str | Indices | None, shared.INDICES] = None
    top: Annotated[int | None, shared.TOP._replace(
        help=f"{shared.TOP.help} The default is {USUAL_PLAYS}, or all of a file's.",
        hint=shared.TOP.help)] = None
    computers: Annotated[int, shared.COMPUTERS] = 0
    speed: Annotated[float, _SPEED] = USUAL_SPEED
    walk: Annotated[float, _WALK] = _USUAL_WALK
    hours: Annotated[float | None, _HOURS] = None
    rounds: Annotated[int, ROUNDS] = 0  # With 0, the planner chooses how many measure each plan.
    seed: Annotated[int | None, shared.SEED] = None
    # fmt: on

    @property
    def system(self) -> System:
        return self.count or HI_LO

    @property
    def pace(self) -> Pace:
        return Pace(self.speed, self.walk)

    @property
    def bankroll(self) -> float:
        """In chips."""
        return self.money / self.chip

    @property
    def bets(self) -> BetRange:
        """The limits in whole chips."""
        least, most = (end / Decimal(str(self.chip)) for end in self.limits)
        return BetRange(math.ceil(least), min(math.floor(most), LARGEST_BET))


class ScoreOptions(NamedTuple):
    """What all the counting systems are simulated with."""

    # fmt: off
    spread: Annotated[BetRange, Option("Bet spread",
        "To simulate each system's SCORE: the range of the bets.", read_range, "1-12")]
    rules: Annotated[casino.Rules, shared.CASINO_RULES] = casino.Rules()
    top: Annotated[int | None, shared.TOP] = None
    computers: Annotated[int, shared.COMPUTERS] = 0
    rounds: Annotated[int, ROUNDS._replace(write="{:,}".format)] = 100_000_000
    seed: Annotated[int | None, shared.SEED] = None
    # fmt: on


class TripOptions(NamedTuple):
    # fmt: off
    rules: Annotated[casino.Rules, shared.CASINO_RULES] = casino.Rules()
    bet: Annotated[int, Option("Your bet", "Your usual bet, from which each system starts.",
        whole(1, casino.MAX_BANKROLL), "MONEY")] = 15
    hours: Annotated[float, Option("Hours", "How long you will play in all.",
        number_of("hours", 0.01, 1000), write="{:g}".format)] = 4
    money: Annotated[float | None, Option("Your money",
        "What you bring, and can lose. With it, the betting systems are compared.",
        read_money, "MONEY", hint="If you know what you will bring.")] = None
    stop_win: Annotated[float | None, Option("Goal to win",
        "Go home once you have won this much.", read_money, "MONEY")] = None
    limits: Annotated[shared.Limits | None, shared.LIMITS._replace(game=None,
        help=f"{shared.LIMITS.help} Without them, from your bet to 100 times it.")] = None
    speed: Annotated[float, _SPEED] = USUAL_SPEED
    computers: Annotated[int, shared.COMPUTERS._replace(game=None)] = 0
    # It is fixed, so that one question has one answer in a command, a page and a lesson.
    seed: Annotated[int, shared.SEED] = 1
    # fmt: on

    @property
    def rounds(self) -> int:
        return round(self.hours * self.speed)

    @property
    def table_limits(self) -> shared.Limits:
        return self.limits or (self.bet, 100 * self.bet)


TRIP_OPTIONS = OptionTable(TripOptions)
SIMULATION_OPTIONS = OptionTable(SimulationOptions)
PLAN_OPTIONS = OptionTable(PlanOptions)
SCORE_OPTIONS = OptionTable(ScoreOptions)
