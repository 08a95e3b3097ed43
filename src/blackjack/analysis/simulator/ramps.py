"""Chooses the ramp of bets with the highest SCORE, from the tally of a trial run."""

import numpy as np

from blackjack.analysis.calculator.hands import Floats, Ints
from blackjack.analysis.simulator.results import TALLY_COUNTS, nets_of
from blackjack.analysis.simulator.runner import Tally
from blackjack.strategy.counting import LARGEST_COUNT
from blackjack.strategy.spreads import BetRange, Spread, Step

# A count's own rounds weigh as much as the trend over all counts when it has this many.
_TREND_ROUNDS = 1_000_000
_FACTORS = 2000  # So many sizes of ramp are tried.


def best_ramp(tally: Tally, bets: BetRange) -> Spread:
    """The ramp never falls as the count rises. If none wins, it is the one that loses least."""
    met = tally.any(axis=1) & (abs(TALLY_COUNTS) <= LARGEST_COUNT)
    ramp = _best_bets(TALLY_COUNTS[met], tally[met], bets) if met.any() else []
    if len(set(ramp)) < 2:
        flat = max(bets.least, 1)  # To sit out for ever would show nothing.
        # A lone step holds at every count, so any would do for its start.
        return Spread((Step(min(flat, LARGEST_COUNT), flat),))
    counts = TALLY_COUNTS[met].tolist()
    rises = [Step(counts[at], ramp[at]) for at in range(1, len(ramp)) if ramp[at] > ramp[at - 1]]
    return Spread((Step(rises[0].start - 1, ramp[0]), *rises))


def _best_bets(counts: Ints, tally: Tally, bets: BetRange) -> list[int]:
    """The best bet is some factor times a count's mean over its mean square, so try factors."""
    rounds = tally.sum(axis=1)
    means = smoothed(counts, tally @ nets_of(tally), rounds)
    squares = smoothed(counts, tally @ nets_of(tally) ** 2, rounds)
    squares = np.maximum(squares, 0.25)  # No round is that safe, whatever a trend says.
    ratios = rising(means / squares, rounds * squares)
    if ratios[-1] <= 0:
        return []
    smallest = 0.6 / ratios[-1]  # Only the best count's bet rounds up to 1.
    largest = bets.most / ratios[ratios > 0][0]  # Every count with an edge gets the top bet.
    factors = np.geomspace(smallest, largest, _FACTORS)
    ramps = np.clip(np.rint(np.outer(factors, ratios)), *bets)
    wins = ramps @ (rounds * means)
    if wins[-1] > 0:
        deviations = np.sqrt(ramps**2 @ (rounds * squares))
        best = ramps[np.argmax(wins / deviations)]
    else:
        best = ramps[-1]  # It bets the most wherever there is an edge, and so loses least.
    return [int(bet) for bet in best]


def smoothed(counts: Ints, sums: Floats, rounds: Ints, trend_rounds: int = _TREND_ROUNDS) -> Floats:
    """Each count's mean, drawn toward a parabola through them all if its rounds are few."""
    terms = np.vander((counts - np.average(counts, weights=rounds)) / 10, 3)
    weights = np.sqrt(rounds)
    trend = terms @ np.linalg.lstsq(terms * weights[:, None], sums / weights, rcond=None)[0]
    means: Floats = (sums + trend_rounds * trend) / (rounds + trend_rounds)
    return means


def rising(values: Floats, weights: Floats | Ints) -> Floats:
    """The nearest values that never fall: neighbours that do fall share their weighted mean."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in zip(values, weights, strict=True):
        size = 1
        while pools and pools[-1][0] > value:
            before, its_weight, its_size = pools.pop()
            value = (before * its_weight + value * weight) / (its_weight + weight)
            weight, size = weight + its_weight, size + its_size
        pools.append((value, weight, size))
    return np.array([value for value, _, size in pools for _ in range(size)])
