"""Sums up a run in a player's terms, with an interval for each estimate."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from blackjack.analysis.calculator.hands import Ints
from blackjack.analysis.simulator.request import Request
from blackjack.analysis.simulator.results import (
    Z95,
    Band,
    Estimate,
    bands_of,
    bets_of,
    error_of_mean,
    estimate_of,
    nets_of,
    spots_of,
)
from blackjack.analysis.simulator.risk import TOLERABLE_RISK, Walk
from blackjack.analysis.simulator.runner import DealtTrips, Run, Tally
from blackjack.analysis.simulator.trips import (
    Outlook,
    Trip,
    TripPoint,
    dealt_outlook,
    smooth_outlook,
)
from blackjack.core.tabular import Record, Tabular, record_of
from blackjack.games import casino_only
from blackjack.strategy.spreads import Spread

_CARDS_A_HAND = 2.7

_Interval = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Simulation(Estimate, Tabular):
    """The answer of `simulate`. Its fields are the command's JSON keys."""

    rules: str
    interval: _Interval
    win: float
    push: float
    lose: float
    played: int  # The rounds that were not sat out.
    sat_out: float  # The share that were.
    spread: str
    mean_bet: float
    advantage: float | None
    score: float | None
    n0: float | None
    win_per_hour: float
    sd_per_hour: float
    bankroll_needed: float | None
    intervals: dict[str, tuple[float, float | None]]  # None is an end with no bound.
    seed: int
    trial_rounds: int
    interrupted: bool
    rounds_per_second: float
    exact_best_play: float
    # These apply to some runs only.
    exact: float | None = None
    by_count: tuple[Band, ...] | None = None
    risk_of_ruin: float | None = None
    trip_risk: float | None = None
    trip_bankroll_needed: float | None = None
    trips: int | None = None  # How many were dealt.
    trip_range: tuple[TripPoint, ...] | None = None
    bankroll: float | None = None  # In bets of 1.
    money: float | None = None  # The same in money.
    leave: int | None = None
    leaves_per_hour: float | None = None
    rounds_per_hour: float | None = None  # With the time of the walks.

    def as_json(self) -> dict[str, Any]:
        """Without the fields that apply to some runs only, if this is not one of them."""
        optional = {field.name for field in fields(self) if field.default is None}
        return {
            name: value
            for name, value in asdict(self).items()
            if value is not None or name not in optional
        }

    def to_records(self) -> list[Record]:
        return [record_of(self)]


class _Figure(NamedTuple):
    name: str  # Its field in a `Simulation`.
    value: float
    interval: _Interval | None


def summarise(
    request: Request, run: Run, spread: Spread, dealt: DealtTrips | None = None, **facts: Any
) -> Simulation:
    """`facts` are the fields that the rounds do not give."""
    tally, bets, nets = run.tally, bets_of(spread), nets_of(run.tally)
    played = tally * (bets > 0)[:, None]
    estimate = estimate_of(tally, bets)
    streak = _rounds_a_shoe(request)
    speed = request.pace.rounds_per_hour(run.leaves)

    mean_bet = _mean("mean_bet", tally, (bets * spots_of(spread))[:, None], streak)
    means = [
        _mean("win", played, nets > 0, streak),
        _mean("push", played, nets == 0, streak),
        _mean("lose", played, nets < 0, streak),
        _mean("sat_out", tally, (bets == 0)[:, None], streak),
        mean_bet,
    ]
    evs = _around(estimate.ev, estimate.se)
    sds = _interval_of_sd(tally, bets, estimate, streak)
    walk = Walk(estimate.ev, estimate.sd)
    extremes = [Walk(ev, sd) for ev, sd in product(evs, sds)]
    figures = [
        *means,
        _Figure("ev", estimate.ev, evs),
        _Figure("sd", estimate.sd, sds),
        *_derived(request, walk, extremes, mean_bet.value, speed),
    ]
    if outlook := _outlook(trip_of(request, run), dealt, walk, extremes):
        figures += _trip_figures(outlook)
        facts |= {"trips": outlook.trips, "trip_range": outlook.points}
    if request.bankroll:
        facts |= {"bankroll": request.bankroll, "money": round(request.bankroll * request.unit, 6)}
    if request.leave is not None:
        facts |= {"leaves_per_hour": run.leaves * speed, "rounds_per_hour": speed}

    values: dict[str, Any] = dict.fromkeys(("advantage", "score", "n0", "bankroll_needed"))
    intervals = {}
    for name, value, interval in figures:
        values[name] = value
        if interval:
            low, high = interval
            intervals[name] = (low, high if math.isfinite(high) else None)

    return Simulation(
        **values,
        **facts,
        rounds=estimate.rounds,
        se=estimate.se,
        rules=str(request.scenario.rules),
        interval=evs,
        played=int(played.sum()),
        spread=str(spread),
        intervals=intervals,
        seed=request.seed,
        interrupted=run.interrupted,
        by_count=bands_of(tally, spread, run.reach) if request.scenario.system else None,
        leave=request.leave,
    )


def trip_of(request: Request, run: Run) -> Trip | None:
    if not request.hours:
        return None
    rounds = request.hours * request.pace.rounds_per_hour(run.leaves)
    return Trip(request.hours, rounds, request.bankroll, request.unit)


def _outlook(
    trip: Trip | None, dealt: DealtTrips | None, walk: Walk, extremes: Sequence[Walk]
) -> Outlook | None:
    if trip and dealt:
        return dealt_outlook(trip, dealt)
    if trip and walk.sd:
        return smooth_outlook(trip, walk, extremes)
    return None


def _trip_figures(outlook: Outlook) -> Iterator[_Figure]:
    yield _Figure("trip_bankroll_needed", outlook.bankroll_needed, outlook.bankroll_interval)
    if outlook.risk is not None:
        yield _Figure("trip_risk", outlook.risk, outlook.risk_interval)


def _mean(name: str, tally: Tally, by_cell: ArrayLike, streak: float) -> _Figure:
    """The mean of a value that each cell of the tally has, and that is never below 0."""
    if not tally.any():
        return _Figure(name, 0.0, None)
    values = np.asarray(by_cell, float)
    mean = float((tally * values).sum() / tally.sum())
    low, high = _around(mean, error_of_mean(tally, values, streak))
    return _Figure(name, mean, (max(low, 0.0), high))


def _interval_of_sd(tally: Tally, bets: Ints, estimate: Estimate, streak: float) -> _Interval:
    if not estimate.sd:
        return 0.0, 0.0
    squares = (np.outer(bets, nets_of(tally)) - estimate.ev) ** 2
    margin_of_variance = Z95 * error_of_mean(tally, squares, streak)
    # A deviation is off by half the share that its square is. A factor keeps it above 0.
    factor = math.exp(margin_of_variance / (2 * estimate.sd**2))
    return estimate.sd / factor, estimate.sd * factor


def _derived(
    request: Request, walk: Walk, extremes: Sequence[Walk], mean_bet: float, speed: float
) -> Iterator[_Figure]:
    """Each figure's interval spans its values at the ends of those of the mean and deviation."""
    corners = [_figures(request, each, mean_bet, speed) for each in extremes]
    for name, value in _figures(request, walk, mean_bet, speed).items():
        # A losing game has no SCORE, and no N0 or bankroll that is enough.
        if math.isfinite(value) and not (name == "score" and value == 0):
            ends = [corner[name] for corner in corners]
            yield _Figure(name, value, (min(ends), max(ends)))


def _around(value: float, error: float) -> _Interval:
    return value - Z95 * error, value + Z95 * error


def _rounds_a_shoe(request: Request) -> float:
    if request.scenario.rules.shuffles_every_round:
        return 1
    rules = casino_only(request.scenario.rules)
    cards_dealt = len(rules.deck) * rules.decks * rules.penetration / 100
    hands = request.scenario.others + 2  # With the seat's own, and the dealer's.
    return max(1, cards_dealt / (_CARDS_A_HAND * hands))


def _figures(request: Request, walk: Walk, mean_bet: float, speed: float) -> dict[str, float]:
    """All that follows from the mean and the deviation of a round."""
    figures = {
        "win_per_hour": walk.ev * speed * request.unit,
        "sd_per_hour": walk.sd * math.sqrt(speed) * request.unit,
    }
    if mean_bet:
        figures["advantage"] = walk.ev / mean_bet
    if not walk.sd:
        return figures
    score = 1e6 * (max(walk.ev, 0) / walk.sd) ** 2
    figures["score"] = score
    figures["n0"] = 1e6 / score if score else math.inf
    figures["bankroll_needed"] = walk.bankroll_for(TOLERABLE_RISK)
    if request.bankroll:
        figures["risk_of_ruin"] = walk.risk_of_ruin(request.bankroll)
    return figures
