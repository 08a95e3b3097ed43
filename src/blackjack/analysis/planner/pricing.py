"""What a bet at each count is worth, from trial runs.

How often a count is met depends on the spots and the leaving, so each such choice has a run.
The edge at a count hardly does, and needs far more rounds, so all the runs share it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.hands import Floats, Ints, ints
from blackjack.analysis.simulator.ramps import rising, smoothed
from blackjack.analysis.simulator.results import TALLY_COUNTS, nets_of, spots_of
from blackjack.analysis.simulator.runner import Betting, Run
from blackjack.strategy.counting import LARGEST_COUNT

_RAREST = 0.003  # The top step holds at least this share of the rounds.
_MOST_STEPS = 11  # Of those with an edge. More would be hard to remember.
# Among counts with an edge a parabola fits closely, so it gets the weight of many rounds.
_TREND_ROUNDS = 10_000_000


class Trial(NamedTuple):
    betting: Betting  # Only its spots and its leaving matter.
    run: Run


class Edges(NamedTuple):
    """For one spot with a bet of 1, by the rows of a tally."""

    means: Floats
    hands: Ints  # The spots that were played at that count, in all the trials.
    starts: list[int]  # The first count of each step of a ramp. The first step has no edge.


class Prices(NamedTuple):
    """For each step of a ramp, what a bet of 1 on each of its spots adds to a round."""

    starts: list[int]
    spots: Ints
    mean: Floats
    square: Floats  # To the mean square.
    squared_error: Floats  # To the square of the mean's standard error.
    leave: int | None
    leaves: float  # The shoes left, for each round.


def edges_of(trials: Sequence[Trial]) -> Edges:
    """The first trial is one with no leaving."""
    won = np.sum([run.tally @ nets_of(run.tally) for _, run in trials], axis=0)
    hands = np.sum([run.tally.sum(axis=1) * spots_of(way.spread) for way, run in trials], axis=0)
    met = hands > 0
    means = np.zeros(len(hands))
    means[met] = rising(smoothed(TALLY_COUNTS[met], won[met], hands[met]), hands[met])

    rounds = trials[0].run.tally.sum(axis=1)
    share_from = rounds[::-1].cumsum()[::-1] / rounds.sum()
    top = int(TALLY_COUNTS[share_from >= _RAREST].max())
    top = min(max(top, 1 - LARGEST_COUNT), LARGEST_COUNT)
    first = int(TALLY_COUNTS[means > 0].min(initial=top))
    first = max(first, 1 - LARGEST_COUNT)

    good = met & (first <= TALLY_COUNTS)
    if good.any():
        means[good] = smoothed(TALLY_COUNTS[good], won[good], hands[good], _TREND_ROUNDS)
    width = math.ceil((top + 1 - first) / _MOST_STEPS)
    return Edges(means, hands, [first - 1, *range(first, top + 1, width)])


def prices_of(trial: Trial, edges: Edges) -> Prices:
    betting, run = trial
    tally = run.tally
    step_of_row = np.searchsorted(edges.starts[1:], TALLY_COUNTS, side="right")

    def by_step(by_row: Floats | Ints) -> Floats:
        return np.bincount(step_of_row, by_row, len(edges.starts)).astype(float)

    spots = ints([betting.spread.spots(start) for start in edges.starts])
    shares = tally.sum(axis=1) / tally.sum()
    mean = spots * by_step(shares * edges.means)
    square = by_step(tally @ nets_of(tally) ** 2) / tally.sum()
    # As if the step's edge had been measured on this kind of round, as often as on any.
    squared_error = square * by_step(shares) * spots / np.maximum(by_step(edges.hands), 1)
    return Prices(edges.starts, spots, mean, square, squared_error, betting.leave, run.leaves)
