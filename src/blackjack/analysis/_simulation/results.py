"""What a tally of rounds comes to, once the bets are put on it."""

import math
from dataclasses import dataclass

import numpy as np

from blackjack._strategy.counting import Spread
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.runner import REACH, Tally

COUNTS = np.arange(-kernel.COUNT_LIMIT, kernel.COUNT_LIMIT + 1)
_NETS = np.arange(-kernel.NET_LIMIT, kernel.NET_LIMIT + 1) / 10
_LEAST_SHARE = 0.01  # Rarer counts at either end are put together.
_MOST_BANDS = 24


@dataclass(frozen=True)
class Estimate:
    rounds: int
    ev: float
    sd: float

    @property
    def se(self) -> float:
        return self.sd / math.sqrt(self.rounds)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the mean."""
        return self.ev - 1.96 * self.se, self.ev + 1.96 * self.se


@dataclass(frozen=True)
class Band:
    """The rounds that began at some counts, valued at a bet of 1."""

    low: int
    high: int
    mean_bet: float
    estimate: Estimate


@dataclass(frozen=True)
class Results:
    estimate: Estimate
    played: int  # The rounds that were not sat out.
    rates: dict[str, float]  # Of those, the shares won, pushed and lost.
    mean_bet: float
    bands: list[Band]


def _estimate(tally: Tally, bets: list[int]) -> Estimate:
    rounds = int(tally.sum())
    nets = np.outer(bets, _NETS)
    mean = float((tally * nets).sum()) / rounds
    spread = float((tally * (nets - mean) ** 2).sum())
    return Estimate(rounds, mean + 0.0, math.sqrt(spread / max(rounds - 1, 1)))


def results_of(tally: Tally, spread: Spread, reach: tuple[int, int] = REACH) -> Results:
    """`reach` is the run's: the counts that the tally's first and last rows go out to."""
    bets = np.array([spread.bet(count) for count in COUNTS.tolist()])
    rounds = tally.sum(axis=1)
    played = tally[bets > 0].sum(axis=0)
    shares = {"win": played[_NETS > 0], "push": played[_NETS == 0], "lose": played[_NETS < 0]}

    below = rounds.cumsum() / rounds.sum()
    first, last = np.searchsorted(below, [_LEAST_SHARE, 1 - _LEAST_SHARE]).tolist()
    cuts = range(first + 1, last + 1, (last - first) // _MOST_BANDS + 1)
    # A stray count beyond the tally keeps the label of its end, but common ones need their own.
    lows, highs = COUNTS.tolist(), COUNTS.tolist()
    lows[0] = reach[0] if first == 0 else lows[0]
    highs[-1] = reach[1] if last == len(COUNTS) - 1 else highs[-1]
    bands = []
    for rows in np.split(np.arange(len(COUNTS)), list(cuts)):
        seen = rows[rounds[rows] > 0]
        if len(seen):
            mean_bet = float(np.average(bets[seen], weights=rounds[seen]))
            estimate = _estimate(tally[seen], [1] * len(seen))
            bands.append(Band(lows[seen[0]], highs[seen[-1]], mean_bet, estimate))
    return Results(
        _estimate(tally, bets.tolist()),
        int(played.sum()),
        {name: float(part.sum() / max(played.sum(), 1)) for name, part in shares.items()},
        float(np.average(bets, weights=rounds)),
        bands,
    )


def risk_of_ruin(ev: float, sd: float, bankroll: int) -> float:
    """The chance of ever losing the bankroll in endless play, taking it as a random walk."""
    return math.exp(-2 * ev * bankroll / sd**2) if ev > 0 else 1.0
