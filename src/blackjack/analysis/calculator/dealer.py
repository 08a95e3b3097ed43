"""The chance of each way that the dealer can finish, for many shoes at once.

The chance of a set of cards is its number of legal orders times the chance of one order.
Only the sets on which the dealer draws are followed, a few hundred in all. Each is a smaller
set and one more card, so one multiplication finds it for every shoe. The last card is then
added by matrix products: all copies of it in the shoe, less those that the set holds.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.hands import (
    SIZE,
    TOTAL,
    Floats,
    Ints,
    int_range,
    ints,
    natural_column,
)
from blackjack.analysis.values import TIE, clean
from blackjack.casino import Rules
from blackjack.core.cards import best_total

_PUSH, _BUST, _NATURAL = 22, 23, 24  # The first is a final only where a dealer's 22 pushes.
# Shoes are taken in blocks whose working arrays, of about so many numbers, stay in the cache.
_NUMBERS_AT_ONCE = 200_000

# From the total, whether it is soft, and the cards taken besides the up card, a rule gives
# the final total, the weight of finishing there, and whether the dealer may draw on.
_Drawing = Callable[[int, bool, int], tuple[int, float, bool]]
_Ending = tuple[tuple[int, float], ...]  # For each next card, the final total and its weight.


class _Set(NamedTuple):
    cards: tuple[int, ...]
    orders: int
    ending: _Ending
    parent: int  # The set one card smaller, in the level before.
    added: tuple[int, int]  # The card added to that, and the copies of it that it held.


def _drawing_sets(up: int, drawing: _Drawing) -> list[list[_Set]]:
    """The sets of cards on which the dealer may draw, by size."""

    @cache
    def next_card(points: int, has_ace: bool, taken: int) -> tuple[_Ending, list[int]]:
        """How each next card ends the hand, and the cards after which the dealer may draw on."""
        ending, draws_on = [], []
        for card, value in enumerate(range(1, 11)):
            total = best_total(points + value, has_ace or value == 1)
            final, weight, may_draw = drawing(total, total > points + value, taken)
            ending.append((final, weight))
            if may_draw:
                draws_on.append(card)
        return tuple(ending), draws_on

    levels: list[list[_Set]] = []
    no_cards = tuple([0] * 10)
    orders, origins = {no_cards: 1}, {no_cards: (0, (0, 0), up)}
    while orders:
        level: list[_Set] = []
        larger_orders: dict[tuple[int, ...], int] = defaultdict(int)
        for cards in orders:
            parent, added, points = origins[cards]
            ending, draws_on = next_card(points, up == 1 or cards[0] > 0, len(levels) + 1)
            for card in draws_on:
                larger = (*cards[:card], cards[card] + 1, *cards[card + 1 :])
                larger_orders[larger] += orders[cards]
                origins[larger] = len(level), (card, cards[card]), points + card + 1
            level.append(_Set(cards, orders[cards], ending, parent, added))
        levels.append(level)
        orders = larger_orders
    return levels


class Dealer:
    def __init__(self, up: int, drawing: _Drawing) -> None:
        levels = _drawing_sets(up, drawing)
        sets = [each for level in levels for each in level]
        endings = list(dict.fromkeys(each.ending for each in sets))
        additions = sorted({each.added for each in sets})
        self._cards, copies = ints(additions).T
        self._copies = copies[:, None].astype(float)

        finishes = np.zeros((_NATURAL + 1, 10, len(endings)))
        for column, ending in enumerate(endings):
            for card, (final, weight) in enumerate(ending):
                finishes[final, card, column] = weight
        self.finals = np.flatnonzero(finishes.any(axis=(1, 2)))
        self._finishes = finishes[self.finals]

        self._additions = ints([additions.index(each.added) for each in sets])
        places = [slice(*ends) for ends in pairwise(accumulate(map(len, levels), initial=0))]
        parents = [ints([each.parent for each in level]) for level in levels]
        self._levels = list(zip(places, parents, strict=True))[1:]
        self._drawn_before = np.arange(len(levels), dtype=float)[:, None]
        kinds = ints([endings.index(each.ending) for each in sets])
        by_ending = kinds == int_range(0, len(endings))[:, None]
        held = np.einsum("fcs,sc->fs", self._finishes[:, :, kinds], [each.cards for each in sets])
        self._weights = np.vstack([held, by_ending]) * [each.orders for each in sets]
        totals = int_range(0, 22)[:, None]
        beaten = (self.finals < totals) | (self.finals == _BUST)
        results = np.stack(
            [beaten, (self.finals == totals) | (self.finals == _PUSH)], axis=1
        ).astype(float)
        # Totals that fare alike, as all below 17 do in a casino, share a row.
        self._results, row_of_total = np.unique(results, axis=0, return_inverse=True)
        self._row_of_hand = row_of_total.ravel()[TOTAL]
        self._block = _NUMBERS_AT_ONCE // (len(sets) + 10 * len(self.finals))

    def chances(self, shoes: Ints) -> Floats:
        """For each shoe, the chance of each final. They sum to less than 1 if cards can run out."""
        chances = np.empty((len(self.finals), len(shoes)))
        for start in range(0, len(shoes), self._block):
            block = slice(start, start + self._block)
            chances[:, block] = self._chances(shoes[block].T.astype(float, order="C"))
        return chances.T

    def _chances(self, shoes: Floats) -> Floats:
        copies_left = shoes.take(self._cards, 0)
        copies_left -= self._copies  # One below 0 comes only after one that is 0.
        per_card = 1 / np.maximum(shoes.sum(axis=0) - self._drawn_before, 1)
        # For each set, the chance of one order of it and then one given card.
        ways = copies_left.take(self._additions, 0)
        ways[0] = per_card[0]
        smaller = ways[:1]
        for (place, parents), share in zip(self._levels, per_card[1:], strict=True):
            level = ways[place]
            level *= smaller.take(parents, 0)
            level *= share
            smaller = level
        sums = self._weights @ ways
        finals = len(self.finals)
        by_card = self._finishes.reshape(finals * 10, -1) @ sums[finals:]
        chances: Floats = np.einsum("fcs,cs->fs", by_card.reshape(finals, 10, -1), shoes)
        chances -= sums[:finals]
        return chances

    def stand(self, hands: Ints, shoes: Ints) -> Floats:
        """Each hand's chances to win and to push, or NaN if its shoe could run out."""
        chances = self.chances(shoes)
        by_row = chances @ self._results.reshape(-1, len(self.finals)).T
        rows = int_range(0, len(hands)) * len(self._results) + self._row_of_hand[hands]
        stand: Floats = by_row.reshape(-1, 2).take(rows, 0)
        stand[chances.sum(axis=1) < 1 - TIE] = np.nan
        return stand

    def final_totals(
        self, shoes: Ints, shares: Floats, no_natural: bool = False
    ) -> dict[str, float]:
        """The chance of each final by name, over shoes that come with these shares."""
        chances = dict(
            zip(self.finals.tolist(), (shares @ self.chances(shoes)).tolist(), strict=True)
        )
        scale = 1.0
        if no_natural:
            scale -= chances.pop(_NATURAL, 0)
        names = {_BUST: "bust", _NATURAL: "blackjack"}
        return {
            names.get(final, str(final)): clean(chance / scale) for final, chance in chances.items()
        }


@cache
def casino_dealer(up: int, hits_soft_17: bool, pushes_on_22: bool = False) -> Dealer:
    def drawing(total: int, soft: bool, taken: int) -> tuple[int, float, bool]:
        if total == 21 and taken == 1:
            return _NATURAL, 1, False
        stands_from = 18 if soft and hits_soft_17 else 17
        if total < stands_from:
            return total, 0, True
        if total == _PUSH and not pushes_on_22:
            return _BUST, 1, False
        return min(total, _BUST), 1, False

    return Dealer(up, drawing)


@cache
def lab_dealer(up: int) -> Dealer:
    def drawing(total: int, soft: bool, taken: int) -> tuple[int, float, bool]:
        # The dealer has rolled 0 to 3 draws after the hole card, each as likely. One roll in
        # four ends on this card, and after a bust so do all the higher rolls.
        if total > 21:
            return _BUST, (5 - taken) / 4, False
        return total, 1 / 4, taken < 4

    return Dealer(up, drawing)


class Showdown(NamedTuple):
    """What a finished casino hand is worth against one up card, for many shoes at once.

    It holds only the rules that bear on that, so tables that differ in others share their sums.
    """

    up: int
    hits_soft_17: bool
    charlie: int | None
    # Where a natural takes one bet whatever was played, it counts 0 until the last step.
    natural_apart: bool
    pushes_on_22: bool
    wins_on_21: bool

    @classmethod
    def under(cls, rules: Rules, up: int) -> "Showdown":
        natural_apart = up in (1, 10) and (rules.peek or rules.original_bet_only)
        pushes_on_22, wins_on_21 = rules.variant.pushes_on_22, rules.variant.wins_on_21
        return cls(up, rules.hits_soft_17, rules.charlie, natural_apart, pushes_on_22, wins_on_21)

    @property
    def dealer(self) -> Dealer:
        return casino_dealer(self.up, self.hits_soft_17, self.pushes_on_22)

    def no_natural(self, shoes: Ints) -> Floats:
        if self.up not in (1, 10):
            return np.ones(len(shoes))
        chances: Floats = 1 - shoes[:, natural_column(self.up)] / np.maximum(shoes.sum(axis=1), 1)
        return chances

    def sure_loss(self, shoes: Ints) -> Floats:
        """The value of a bet that is lost whatever comes."""
        return -self.no_natural(shoes) if self.natural_apart else -np.ones(len(shoes))

    def set_apart(self, shoes: Ints) -> Floats:
        """What a dealer natural takes from a hand that is no natural, beyond what is counted."""
        return 1 + self.sure_loss(shoes)

    def stand(self, hands: Ints, shoes: Ints) -> Floats:
        """As `Dealer.stand`, but a Charlie, or a 21 that always wins, loses only to a natural."""
        if not (self.charlie or self.wins_on_21):
            return self.dealer.stand(hands, shoes)
        chances = np.zeros((len(hands), 2))
        has_won = TOTAL[hands] == 21 if self.wins_on_21 else SIZE[hands] == self.charlie
        chances[has_won, 0] = self.no_natural(shoes[has_won])
        chances[~has_won] = self.dealer.stand(hands[~has_won], shoes[~has_won])
        return chances
