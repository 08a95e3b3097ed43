"""What a plan is: plain data, with every amount in money."""

import math
from dataclasses import asdict, dataclass
from typing import Any, Literal

from blackjack import casino
from blackjack.analysis.options import PlanOptions
from blackjack.analysis.planner.choosing import Choice
from blackjack.analysis.simulator.risk import TOLERABLE_RISK
from blackjack.analysis.simulator.summary import Simulation
from blackjack.analysis.simulator.trips import TripPoint
from blackjack.core.tabular import Record, Tabular, record_of
from blackjack.strategy.chart import Chart
from blackjack.strategy.counting import System
from blackjack.strategy.indices import IndexPlay

Style = Literal["play-all", "leave", "back-count"]

_AS_SIMULATED = "win_per_hour", "sd_per_hour", "risk_of_ruin", "score", "n0", "sat_out", "trip_risk"


@dataclass(frozen=True)
class RiskPoint:
    """The most that any bets of a style win within a risk, as the trial runs price them."""

    risk: float
    win_per_hour: float


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The best bets of one style or, if none is within the risk, the least risky."""

    style: Style
    reachable: bool
    spread: str  # In bets of `unit`, which is the chip.
    unit: float
    leave: int | None
    win_per_hour: float
    sd_per_hour: float
    risk_of_ruin: float | None  # None if no round was played, or all ended alike.
    score: float | None
    n0: float | None
    money_needed: float | None  # For the risk that was asked for.
    sat_out: float
    leaves_per_hour: float | None
    intervals: dict[str, tuple[float, float | None]]
    win_by_risk: tuple[RiskPoint, ...]
    # These need the hours of a trip.
    trip_risk: float | None
    trips: int | None
    trip_range: tuple[TripPoint, ...] | None


@dataclass(frozen=True, kw_only=True)
class Plans(Tabular):
    """A plan for each style, with all that they were made for."""

    plans: tuple[Plan, ...]
    money: float
    risk: float
    limits: tuple[int, int]
    chip: float
    computers: int
    speed: float
    walk: float
    hours: float | None
    rounds: int  # That measured each plan.
    seed: int
    rules: casino.Rules
    count: System
    chart: Chart
    plays: tuple[IndexPlay, ...]  # Those that the counter is taken to make.
    plays_listed: int  # They are the first of so many.
    indices: str  # Where that list is from: a file's name, or "computed".

    @property
    def best(self) -> Plan | None:
        """The one that wins most within the risk, if any does."""
        reachable = [plan for plan in self.plans if plan.reachable]
        return max(reachable, key=lambda plan: plan.win_per_hour, default=None)

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self) | {"rules": str(self.rules), "count": self.count.name}
        del fields["chart"], fields["plays"], fields["plays_listed"]
        return fields | {"top": len(self.plays)}

    def to_records(self) -> list[Record]:
        return [record_of(plan) for plan in self.plans]


def plan_of(
    style: Style,
    goal: PlanOptions,
    choice: Choice,
    found: Simulation,
    points: tuple[RiskPoint, ...],
) -> Plan:
    """`found` is the simulation of the choice, on rounds that did not choose it."""
    intervals = {key: found.intervals[key] for key in _AS_SIMULATED if key in found.intervals}
    money_needed = None
    if found.bankroll_needed is not None:
        # That is in chips and for the usual risk, and a bankroll goes by the risk's logarithm.
        scale = goal.chip * math.log(goal.risk) / math.log(TOLERABLE_RISK)
        money_needed = scale * found.bankroll_needed
        low, high = found.intervals["bankroll_needed"]
        intervals["money_needed"] = scale * low, None if high is None else scale * high
    return Plan(
        style=style,
        reachable=_is_reachable(goal, choice, found),
        spread=found.spread,
        unit=goal.chip,
        leave=choice.leave,
        money_needed=money_needed,
        leaves_per_hour=found.leaves_per_hour,
        intervals=intervals,
        win_by_risk=points,
        trips=found.trips,
        trip_range=found.trip_range,
        **{key: getattr(found, key) for key in _AS_SIMULATED},
    )


def _is_reachable(goal: PlanOptions, choice: Choice, found: Simulation) -> bool:
    """Bets that were chosen within the risk stand, though luck may measure them just above it."""
    if found.risk_of_ruin is None or found.ev <= 0:
        return False
    least_likely_risk, _ = found.intervals["risk_of_ruin"]
    if least_likely_risk > goal.risk:  # That is more than luck.
        return False
    return choice.within_risk or found.risk_of_ruin <= goal.risk
