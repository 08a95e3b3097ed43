"""A counter at a table: the counts that are met, the bets, and what each move earns at each."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from blackjack.analysis.calculator.hands import Floats, Ints, hand_of, ints
from blackjack.analysis.counts.curves import MOVES, curves_against, on_table, powers
from blackjack.analysis.counts.tags import ALL_COUNTS, by_count, scale_of, shoe_states
from blackjack.casino import Rules
from blackjack.strategy.chart import UP_CARDS
from blackjack.strategy.counting import LARGEST_COUNT, System
from blackjack.strategy.spreads import Spread, Step

_USUAL_RICHNESS = 10  # A balanced system's indices are sought this far to each side of 0.
_SELDOM = 0.001  # The share of rounds beyond each end of an unbalanced system's usual counts.
_BETS = {2: 2, 3: 4, 4: 8}  # By richness. Below these the bet is 1.


class CardCounter:
    def __init__(self, rules: Rules, system: System) -> None:
        self.rules, self.system = rules, system
        self._on_table = {up: np.transpose(on_table(system, up)) for up in UP_CARDS}
        self._sums = cache(self._sum_powers)

        states = shoe_states(rules, system, cards=0, halves=0)
        chances = by_count(states.count_at_bet, states.chance)
        weighted_richness = by_count(states.count_at_bet, states.chance * states.richness)
        self.usual_counts = self._usual_counts(chances)
        self.spread = _spread(chances, weighted_richness)
        self._bets = ints([self.spread.bet(count) for count in ALL_COUNTS.tolist()])

    def earnings(self, up: int, hands: Ints, chances: Floats) -> Floats:
        """What each move adds to a round's value at each count, for hands met so often.

        The first axis is for a flat bet and for the spread, and the second for `MOVES`.
        """
        terms = curves_against(self.rules, self.system, up)[hands] * chances[:, None, None]
        # Hands that put as many cards and as high a count on the table meet the same shoes.
        by_table: dict[tuple[int, int], Floats] = {}
        for (cards, halves), of_hand in zip(self._on_table[up][hands].tolist(), terms, strict=True):
            by_table[cards, halves] = by_table.get((cards, halves), 0) + of_hand
        earnings: Floats = np.sum([each @ self._sums(*key) for key, each in by_table.items()], 0)
        return earnings

    def _sum_powers(self, cards: int, halves: int) -> Floats:
        """By bets, power and count: the powers of the richness, weighted by chance and bet."""
        states = shoe_states(self.rules, self.system, cards, halves)
        flat = states.chance * powers(states.richness).T
        spread = flat * self._bets[states.count_at_bet]
        sums = [[by_count(states.count_at_move, power) for power in bet] for bet in (flat, spread)]
        return np.array(sums)

    def _usual_counts(self, chances: Floats) -> range:
        if self.system.balanced:
            high = round(_USUAL_RICHNESS * scale_of(self.system))
            low = -high
        else:
            ends = np.searchsorted(chances.cumsum(), [_SELDOM, 1 - _SELDOM])
            low, high = ALL_COUNTS[ends].tolist()
        return range(max(low, -LARGEST_COUNT), min(high, LARGEST_COUNT) + 1)


counter_at = lru_cache(maxsize=1)(CardCounter)


def hand_values(
    rules: Rules, system: System, cards: Sequence[int], up: int, count: int
) -> dict[str, float]:
    """The value of each of `MOVES` at this count, or at the nearest that the hand meets."""
    halves = sum(system.halves[value - 1] for value in (*cards, up))
    states = shoe_states(rules, system, len(cards) + 1, halves)
    chances = by_count(states.count_at_move, states.chance)
    place = np.where(chances > 0, abs(ALL_COUNTS - count), np.inf).argmin()
    there = states.count_at_move == place
    mean_powers = states.chance[there] @ powers(states.richness[there]) / chances[place]
    values = curves_against(rules, system, up)[hand_of(cards)] @ mean_powers
    return dict(zip(MOVES, values.tolist(), strict=True))


def _spread(chances: Floats, weighted_richness: Floats) -> Spread:
    """Bets from 1 to 8, each from the first count whose mean richness calls for it."""
    steps = {}
    for richness, bet in _BETS.items():
        rich_enough = ALL_COUNTS[(chances > 1e-9) & (weighted_richness >= richness * chances)]
        if len(rich_enough) and abs(rich_enough[0]) < LARGEST_COUNT:
            steps[int(rich_enough[0])] = bet
    first_raise = min(steps, default=1)
    return Spread((Step(first_raise - 1, 1), *map(Step, steps, steps.values())))
