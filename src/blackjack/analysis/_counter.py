"""A counter at a table: the counts that are met, the bets, and what each move earns at each."""

from collections.abc import Callable
from functools import cache

import numpy as np

from blackjack._strategy.counting import LARGEST_COUNT, System
from blackjack._strategy.spreads import Spread
from blackjack.analysis._curves import curves_of, on_table, powers
from blackjack.analysis._hands import Floats, Ints, ints
from blackjack.analysis._tags import ALL_COUNTS, by_count, moments, scale_of
from blackjack.casino import Rules

_USUAL_RICHNESS = 10
_SELDOM = 0.001  # The share of rounds beyond each end of an unbalanced system's usual counts.
_BETS = {2: 2, 3: 4, 4: 8}  # By richness.


class Counter:
    def __init__(self, rules: Rules, system: System, progress: Callable[[float], None]) -> None:
        self.rules, self.system = rules, system
        self.chart, self._terms = curves_of(rules, system, progress)
        self._on_table = {up: np.transpose(on_table(system, up)) for up in self._terms}
        self._sums = cache(self._sum_powers)

        chance, count, _, richness = moments(rules, system, 0, 0)
        met, rich = by_count(count, chance), by_count(count, chance * richness)
        self.usual_counts = self._usual_counts(met)
        self.spread = _spread(met, rich)
        self._bets = ints([self.spread.bet(count) for count in ALL_COUNTS.tolist()])

    def earnings(self, up: int, hands: Ints, chances: Floats) -> Floats:
        """What each move adds to a round's value at each count, for hands met so often.

        The first axis is for a flat bet and for the spread, and the second for `MOVES`.
        """
        sums = [self._sums(*cards) for cards in self._on_table[up][hands].tolist()]
        terms = self._terms[up][hands] * chances[:, None, None]
        earnings: Floats = np.tensordot(terms, sums, ((0, 2), (0, 2))).swapaxes(0, 1)
        return earnings

    def values(self, up: int, hand: int, count: int) -> Floats:
        """The value of each of `MOVES` at this count, or at the nearest that the hand meets."""
        flat = self._sums(*self._on_table[up][hand].tolist())[0]
        place = np.where(flat[0] > 0, abs(ALL_COUNTS - count), np.inf).argmin()
        values: Floats = self._terms[up][hand] @ flat[:, place] / flat[0, place]
        return values

    def _sum_powers(self, cards: int, halves: int) -> Floats:
        """By bets, power and count: the powers of the richness, weighted by chance and bet."""
        chance, count, count_at_bet, richness = moments(self.rules, self.system, cards, halves)
        weighted = chance * powers(richness).T
        return np.array(
            [
                [by_count(count, power * bets) for power in weighted]
                for bets in (1, self._bets[count_at_bet])
            ]
        )

    def _usual_counts(self, met: Floats) -> range:
        high = round(_USUAL_RICHNESS * scale_of(self.system))
        low = -high
        if not self.system.balanced:
            low, high = ALL_COUNTS[np.searchsorted(met.cumsum(), [_SELDOM, 1 - _SELDOM])].tolist()
        return range(max(low, -LARGEST_COUNT), min(high, LARGEST_COUNT) + 1)


def _spread(met: Floats, rich: Floats) -> Spread:
    """Bets from 1 to 8, each from the first count whose mean richness calls for it."""
    steps = {}
    for richness, bet in _BETS.items():
        counts = ALL_COUNTS[(met > 1e-9) & (rich >= richness * met)]
        if len(counts) and abs(counts[0]) < LARGEST_COUNT:
            steps[int(counts[0])] = bet
    return Spread(((min(steps, default=1) - 1, 1), *steps.items()))
