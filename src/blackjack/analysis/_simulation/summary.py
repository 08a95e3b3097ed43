"""Sums up a run in a player's terms, with an interval for each estimate."""

import math
from dataclasses import asdict, dataclass
from itertools import product
from typing import Any

import numpy as np

from blackjack._strategy.spreads import Spread
from blackjack.analysis._hands import Floats
from blackjack.analysis._simulation.request import Request
from blackjack.analysis._simulation.results import (
    NETS,
    Band,
    Estimate,
    bands_of,
    bets_of,
    error_of_mean,
    estimate_of,
)
from blackjack.analysis._simulation.risk import Walk
from blackjack.analysis._simulation.runner import Run, Tally

TOLERABLE_RISK = 0.05
Z95 = 1.96
_CARDS_A_HAND = 2.7

Interval = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Simulation(Estimate):
    """The answer of `simulate`. Its fields are the command's JSON keys."""

    rules: str
    interval: Interval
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

    def as_json(self) -> dict[str, Any]:
        """Without the fields that do not apply, which are those that have a default."""
        return {
            name: value
            for name, value in asdict(self).items()
            if value is not None or not hasattr(Simulation, name)
        }


def summarise(request: Request, run: Run, spread: Spread, **facts: Any) -> Simulation:
    """`facts` are the fields that the tally does not give."""
    tally, bets = run.tally, bets_of(spread)
    estimate, streak = estimate_of(tally, bets), _rounds_a_shoe(request)
    played = tally * (bets > 0)[:, None]
    values: dict[str, Any] = dict.fromkeys(("advantage", "score", "n0", "bankroll_needed"))
    intervals: dict[str, Interval] = {}

    def add_mean(name: str, rounds: Tally, of: Floats) -> float:
        mean = values[name] = float((rounds * of).sum() / max(rounds.sum(), 1))
        if rounds.any():
            low, high = _around(mean, error_of_mean(rounds, of, streak))
            intervals[name] = max(low, 0.0), high
        return mean

    for name, nets in {"win": NETS > 0, "push": NETS == 0, "lose": NETS < 0}.items():
        add_mean(name, played, nets.astype(float))
    add_mean("sat_out", tally, (bets == 0)[:, None].astype(float))
    mean_bet = add_mean("mean_bet", tally, bets[:, None].astype(float))

    evs = _around(estimate.ev, estimate.se)
    squares = (np.outer(bets, NETS) - estimate.ev) ** 2
    # A deviation is off by half the share that its square is, and is never below 0.
    factor = math.exp(Z95 * error_of_mean(tally, squares, streak) / (2 * estimate.sd**2 or 1))
    sds = estimate.sd / factor, estimate.sd * factor
    intervals |= {"ev": evs, "sd": sds}
    corners = [_figures(request, Walk(*corner), mean_bet) for corner in product(evs, sds)]
    for name, value in _figures(request, Walk(estimate.ev, estimate.sd), mean_bet).items():
        if math.isfinite(value) and (value or name != "score"):  # A losing game has no SCORE.
            values[name] = value
            ends = [corner[name] for corner in corners]
            intervals[name] = min(ends), max(ends)

    return Simulation(
        **vars(estimate) | values | facts,
        rules=str(request.plan.rules),
        interval=evs,
        played=int(played.sum()),
        spread=str(spread),
        intervals={
            name: (low, high if math.isfinite(high) else None)
            for name, (low, high) in intervals.items()
        },
        seed=request.seed,
        interrupted=run.interrupted,
        by_count=bands_of(tally, bets, run.reach) if request.plan.system else None,
    )


def _around(value: float, error: float) -> Interval:
    return value - Z95 * error, value + Z95 * error


def _rounds_a_shoe(request: Request) -> float:
    rules, hands = request.plan.rules, request.plan.others + 2
    return max(1, 52 * rules.decks * rules.penetration / 100 / (_CARDS_A_HAND * hands))


def _figures(request: Request, walk: Walk, mean_bet: float) -> dict[str, float]:
    """All that follows from the mean and the deviation of a round."""
    figures = {
        "win_per_hour": walk.ev * request.speed * request.unit,
        "sd_per_hour": walk.sd * math.sqrt(request.speed) * request.unit,
    }
    if mean_bet:
        figures["advantage"] = walk.ev / mean_bet
    if not walk.sd:
        return figures
    figures["score"] = score = 1e6 * (max(walk.ev, 0) / walk.sd) ** 2
    figures["n0"] = 1e6 / score if score else math.inf
    figures["bankroll_needed"] = walk.bankroll_for(TOLERABLE_RISK)
    if request.bankroll:
        figures["risk_of_ruin"] = walk.risk_of_ruin(request.bankroll)
    if request.hours:
        rounds = request.hours * request.speed
        figures["trip_bankroll_needed"] = walk.trip_bankroll_for(TOLERABLE_RISK, rounds)
        if request.bankroll:
            figures["trip_risk"] = walk.trip_risk(request.bankroll, rounds)
    return figures
