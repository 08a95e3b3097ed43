"""What becomes of a bankroll in a trip of so many hours, from trips that are dealt."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.hands import Ints
from blackjack.analysis.simulator.results import Z95
from blackjack.analysis.simulator.risk import TOLERABLE_RISK, Walk
from blackjack.analysis.simulator.runner import DealtTrips

FEWEST_TRIPS = 10_240  # With these, a share's standard error is under half a point.
MOST_TRIPS = 40_960  # With these, it is under a quarter of a point.
_USUAL_ROUNDS = 400_000_000  # Long trips are fewer, to stay within so many rounds in all.
LONGEST_DEALT = 200_000  # Rounds. A longer trip is taken as a smooth walk.
_STOPS = 30
_SHARES = 0.05, 0.25, 0.5, 0.75, 0.95

_Interval = tuple[float, float]


class Trip(NamedTuple):
    hours: float
    rounds: float
    bankroll: float | None  # In bets of 1.
    unit: float

    @property
    def stops(self) -> list[int]:
        """The rounds after which it is looked at. Even the shortest trip has one round."""
        rounds = max(round(self.rounds), 1)
        return [round(rounds * stop / _STOPS) for stop in range(_STOPS + 1)]


@dataclass(frozen=True)
class TripPoint:
    """The money that 5, 25, 50, 75 and 95 trips in 100 have at most, at some hour.

    With no bankroll it is what they have won. A trip that is ruined stays at 0.
    """

    hour: float
    lowest: float
    low: float
    middle: float
    high: float
    highest: float


@dataclass(frozen=True)
class Outlook:
    """How a trip may go."""

    trips: int  # How many were dealt. With none, the figures are those of a smooth walk.
    risk: float | None  # It needs a bankroll.
    risk_interval: _Interval | None
    bankroll_needed: float  # In bets of 1, for the tolerable risk.
    bankroll_interval: _Interval
    points: tuple[TripPoint, ...]


def trips_to_deal(rounds: float) -> int:
    if rounds > LONGEST_DEALT:
        return 0
    return min(max(int(_USUAL_ROUNDS / max(rounds, 1)), FEWEST_TRIPS), MOST_TRIPS)


def dealt_outlook(trip: Trip, dealt: DealtTrips) -> Outlook:
    trips = len(dealt.won)
    # Rounding keeps a bankroll such as 0.3 / 0.1 from falling just short of a whole tenth.
    tenths = round(10 * trip.bankroll, 6) if trip.bankroll else math.inf

    def levels(stop: int) -> list[float]:
        bets = dealt.won[:, stop] / 10
        if trip.bankroll:
            bets = np.where(dealt.lowest[:, stop] <= -tenths, 0, trip.bankroll + bets)
        return [float(level) for level in np.quantile(bets, _SHARES)]

    deepest = -dealt.lowest[:, -1]
    risk = interval = None
    if trip.bankroll:
        risk = float(np.mean(deepest >= tenths))
        interval = _interval_of_share(risk, trips)
    fewest, most = _interval_of_share(TOLERABLE_RISK, trips)
    needed, *ends = (_bankroll_for(share, deepest) for share in (TOLERABLE_RISK, most, fewest))
    return Outlook(trips, risk, interval, needed, _span(ends), _points(trip, levels))


def smooth_outlook(trip: Trip, walk: Walk, extremes: Sequence[Walk]) -> Outlook:
    """For a trip that is not dealt. `extremes` are the walks at the ends of the run's errors."""

    def levels(stop: int) -> list[float]:
        if stop == 0:
            return [trip.bankroll or 0] * len(_SHARES)
        rounds = trip.rounds * stop / _STOPS
        return [walk.level(share, trip.bankroll, rounds) for share in _SHARES]

    risk = interval = None
    if trip.bankroll:
        risk = walk.trip_risk(trip.bankroll, trip.rounds)
        interval = _span([each.trip_risk(trip.bankroll, trip.rounds) for each in extremes])
    needed, *ends = (
        each.trip_bankroll_for(TOLERABLE_RISK, trip.rounds) for each in (walk, *extremes)
    )
    return Outlook(0, risk, interval, needed, _span(ends), _points(trip, levels))


def _points(trip: Trip, levels: Callable[[int], list[float]]) -> tuple[TripPoint, ...]:
    """`levels` gives a stop's amounts in bets."""
    points = []
    for stop in range(_STOPS + 1):
        money = [trip.unit * bets for bets in levels(stop)]
        points.append(TripPoint(trip.hours * stop / _STOPS, *money))
    return tuple(points)


def _bankroll_for(risk: float, deepest: Ints) -> float:
    """The least that at most this share of trips lose, given the tenths that each was down."""
    return (loss_to_survive(risk, deepest) + 1) / 10


def loss_to_survive(risk: float, deepest: Ints) -> int:
    """Given the most that each trip was down: the loss that at most this share go beyond."""
    ruined = int(risk * len(deepest))
    return int(np.sort(deepest)[-1 - ruined])


def _interval_of_share(share: float, trips: int) -> _Interval:
    """Wilson's 95% interval, which holds for a share near 0 or 1 as well."""
    weight = Z95**2 / trips
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return _span([max(middle - margin, 0), share, min(middle + margin, 1)])


def _span(values: Sequence[float]) -> _Interval:
    return min(values), max(values)
