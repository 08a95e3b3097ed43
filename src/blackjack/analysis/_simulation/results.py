"""What a tally of rounds comes to, once the bets are put on it."""

import math
from dataclasses import dataclass

import numpy as np

from blackjack._strategy.spreads import Spread
from blackjack.analysis._hands import Floats, Ints, int_range, ints
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.runner import Tally

COUNTS = int_range(-kernel.COUNT_LIMIT, kernel.COUNT_LIMIT + 1)
NETS = int_range(-kernel.NET_LIMIT, kernel.NET_LIMIT + 1) / 10
_LEAST_SHARE = 0.01  # Rarer counts at either end are put together.
_MOST_BANDS = 24


@dataclass(frozen=True)
class Estimate:
    rounds: int
    ev: float
    sd: float
    se: float


@dataclass(frozen=True)
class Band(Estimate):
    """The rounds that began at the counts from `low` to `high`, valued at a bet of 1."""

    low: int
    high: int
    mean_bet: float


def bets_of(spread: Spread) -> Ints:
    """The bet for each row of a tally."""
    return ints([spread.bet(count) for count in COUNTS.tolist()])


def estimate_of(tally: Tally, bets: Ints | None = None) -> Estimate:
    """Without `bets`, at a bet of 1."""
    rounds = int(tally.sum())
    nets = NETS if bets is None else np.outer(bets, NETS)
    mean = float((tally * nets).sum()) / rounds
    sd = math.sqrt(float((tally * (nets - mean) ** 2).sum()) / max(rounds - 1, 1))
    return Estimate(rounds, mean + 0.0, sd, sd / math.sqrt(rounds))


def error_of_mean(tally: Tally, values: Floats, streak: float) -> float:
    """The standard error of the mean of some value that each cell of the tally has.

    A count lasts for many rounds. So the part of the value that goes by the count is taken to
    stay the same for a `streak` of rounds, and only the rest to be new in each.
    """
    rounds = tally.sum(axis=1, keepdims=True)
    by_count = (tally * values).sum(axis=1, keepdims=True) / np.maximum(rounds, 1)
    within = (tally * (values - by_count) ** 2).sum()
    between = (rounds * (by_count - np.average(by_count, weights=rounds)) ** 2).sum()
    return math.sqrt(within + streak * between) / int(rounds.sum())


def bands_of(tally: Tally, bets: Ints, reach: tuple[int, int]) -> tuple[Band, ...]:
    """`reach` is the run's: the counts that the tally's first and last rows go out to."""
    rounds = tally.sum(axis=1)
    below = rounds.cumsum() / rounds.sum()
    first, last = np.searchsorted(below, [_LEAST_SHARE, 1 - _LEAST_SHARE]).tolist()
    cuts = range(first + 1, last + 1, (last - first) // _MOST_BANDS + 1)
    # A stray count beyond the tally keeps the label of its end, but common ones need their own.
    lows, highs = COUNTS.tolist(), COUNTS.tolist()
    lows[0] = reach[0] if first == 0 else lows[0]
    highs[-1] = reach[1] if last == len(COUNTS) - 1 else highs[-1]
    groups = (rows[rounds[rows] > 0] for rows in np.split(int_range(0, len(COUNTS)), list(cuts)))
    return tuple(
        Band(
            **vars(estimate_of(tally[rows])),
            low=lows[rows[0]],
            high=highs[rows[-1]],
            mean_bet=float(np.average(bets[rows], weights=rounds[rows])),
        )
        for rows in groups
        if len(rows)
    )
