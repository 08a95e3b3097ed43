"""What a tally of rounds comes to, once the bets are put on it."""

import math
from dataclasses import dataclass

import numpy as np

from blackjack.analysis.calculator.hands import Floats, Ints, int_range, ints
from blackjack.analysis.simulator.runner import ROW_COUNTS, Tally
from blackjack.strategy.spreads import Spread

TALLY_COUNTS = ints(ROW_COUNTS)
Z95 = 1.96  # A 95% interval reaches so many standard errors to each side.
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
    """The rounds that began at the counts from `low` to `high`, valued at a bet of 1 in all."""

    low: int
    high: int
    mean_bet: float


def nets_of(tally: Tally) -> Floats:
    """The result that each column of a tally stands for, with a bet of 1 on each spot."""
    widest = tally.shape[1] // 2
    return int_range(-widest, widest + 1) / 10


def bets_of(spread: Spread) -> Ints:
    """The bet on each spot, for each row of a tally."""
    return ints([spread.bet(count) for count in ROW_COUNTS])


def spots_of(spread: Spread) -> Ints:
    return ints([spread.spots(count) for count in ROW_COUNTS])


def estimate_of(tally: Tally, bets: Ints | Floats | None = None) -> Estimate:
    """Without `bets`, at a bet of 1."""
    rounds = int(tally.sum())
    nets = nets_of(tally) if bets is None else np.outer(bets, nets_of(tally))
    mean = float((tally * nets).sum()) / rounds
    sd = math.sqrt(float((tally * (nets - mean) ** 2).sum()) / max(rounds - 1, 1))
    mean += 0.0  # This turns -0.0 into 0.0.
    return Estimate(rounds, mean, sd, sd / math.sqrt(rounds))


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


def bands_of(tally: Tally, spread: Spread, reach: tuple[int, int]) -> tuple[Band, ...]:
    """The tally cut into bands of counts. `reach` has the farthest counts of the run."""
    bets, spots = bets_of(spread), spots_of(spread)
    rounds = tally.sum(axis=1)
    share_up_to = rounds.cumsum() / rounds.sum()
    first, last = np.searchsorted(share_up_to, [_LEAST_SHARE, 1 - _LEAST_SHARE]).tolist()
    counts_a_band = (last - first) // _MOST_BANDS + 1
    cuts = list(range(first + 1, last + 1, counts_a_band))

    # The outer rows also hold the counts beyond them. Their labels say so if those are common.
    lows, highs = TALLY_COUNTS.tolist(), TALLY_COUNTS.tolist()
    if first == 0:
        lows[0] = reach[0]
    if last == len(TALLY_COUNTS) - 1:
        highs[-1] = reach[1]

    bands = []
    for all_rows in np.split(int_range(0, len(TALLY_COUNTS)), cuts):
        rows = all_rows[rounds[all_rows] > 0]
        if len(rows):
            estimate = estimate_of(tally[rows], 1 / spots[rows])
            low, high = lows[rows[0]], highs[rows[-1]]
            mean_bet = float(np.average(bets[rows] * spots[rows], weights=rounds[rows]))
            bands.append(Band(**vars(estimate), low=low, high=high, mean_bet=mean_bet))
    return tuple(bands)
