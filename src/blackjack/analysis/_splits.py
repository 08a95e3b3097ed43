"""The exact value of a split, resplits included.

With play fixed, the order in which hands draw changes no chance. So each split hand is worth
what one hand is worth, given only what is known of the other hands' second cards: that some
were pair cards and some were not. "Not a pair card" is "any card" less "a pair card", so all
of it comes to a sum over one hand, with 0 to 5 more pair cards taken from the shoe.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from blackjack.analysis._dealer import Showdown
from blackjack.analysis._hands import (
    COUNTS,
    NONE,
    OF_SIZE,
    WITH,
    WITHOUT,
    Flags,
    Floats,
    Ints,
    chance_in_order,
    gain,
)
from blackjack.analysis._run_out import RunOutSearch

ACE = 0
_ONE = np.eye(10, dtype=np.int64)


def _deals(limit: int, hands: int = 2, finished: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way that second cards can come: resplits, other cards, and hands left open."""
    if hands in (limit, finished):
        yield hands - 2, finished, hands - finished
    else:
        yield from _deals(limit, hands + 1, finished)
        yield from _deals(limit, hands, finished + 1)


@cache
def _terms(limit: int) -> Floats:
    """For each number of pair cards removed, how often one hand's value counts.

    Column 0 is for a hand whose second card is not a pair card, and column 1 for one whose is.
    """
    terms = np.zeros((2 * limit, 2))
    for resplits, others, still_open in _deals(limit):
        for pairs in range(others + 1):
            terms[resplits + pairs] += (-1) ** pairs * comb(others, pairs) * still_open
        for pairs in range(others):
            terms[resplits + pairs, 0] += (-1) ** pairs * comb(others - 1, pairs) * others
    return terms


@dataclass
class SplitPlay:
    showdown: Showdown
    shoe: Ints  # With the pair still in it.
    hits: Flags
    doubles: Flags
    unknown: Flags  # Hands whose best move is not known, because the cards could run out.

    def values(self, cards: Ints) -> Floats:
        """The value of splitting a pair of each card, or NaN if the cards could run out."""
        if any(map(self._could_run_out, cards.tolist())):
            return np.full(len(cards), np.nan)
        dealt = np.zeros((NONE + 1, len(cards), 2))
        for column, card in enumerate(cards):
            seconds = WITH[WITH[0, card]]
            dealt[seconds, column, (np.arange(10) == card).astype(int)] = 1
        stakes, stands = self._play_out(dealt, cards != ACE)
        return np.array(
            [
                self._value(card, stakes[:, column], stands[:, column])
                for column, card in enumerate(cards.tolist())
            ]
        )

    def _play_out(self, dealt: Floats, may_draw: Flags) -> tuple[Floats, Floats]:
        """The bets placed on two-card hands, and the bets that come to stand on each hand.

        Both are counted over every order of cards that leads there.
        """
        free = dealt * may_draw[:, None]
        doubled = free * np.append(self.doubles, False)[:, None, None]
        stands = dealt - free
        drawing = np.zeros_like(dealt)
        arriving = (free - doubled)[OF_SIZE[2]]
        for level, following in zip(OF_SIZE[2:], [*OF_SIZE[3:], slice(0)], strict=True):
            drawing[level] = arriving * self.hits[level, None, None]
            stands[level] += arriving - drawing[level]
            if not drawing[level].any():
                break
            arriving = drawing[WITHOUT[following]].sum(axis=1)
        stands[OF_SIZE[3]] += 2 * doubled[WITHOUT[OF_SIZE[3]]].sum(axis=1)
        return dealt + doubled, stands

    def _limit(self, card: int) -> int:
        rules = self.showdown.rules
        return rules.splits + 1 if card != ACE or rules.resplit_aces else 2

    def _value(self, card: int, stakes: Floats, stands: Floats) -> float:
        shoe = self.shoe - 2 * _ONE[card]

        def spread(bets: Floats) -> tuple[Ints, Ints, Floats]:
            """Each term of the sum: its hand, the shoe that is left, and its weight."""
            hands = np.flatnonzero(bets.any(axis=1))
            weights = bets[hands] @ _terms(self._limit(card)).T
            rows, removed = np.nonzero(weights)
            drawn = COUNTS[hands[rows]] + (removed[:, None] - 1) * _ONE[card]
            weights = weights[rows, removed] * chance_in_order(drawn, shoe)
            possible = weights != 0
            return hands[rows][possible], shoe - drawn[possible], weights[possible]

        _, shoes, weights = spread(stakes)
        value = weights @ self.showdown.sure_loss(shoes)
        hands, shoes, weights = spread(stands)
        return float(value + weights @ gain(self.showdown.stand(hands, shoes)))

    def _could_run_out(self, card: int) -> bool:
        shoe = self.shoe - 2 * _ONE[card]
        if card != ACE and self.unknown[WITH[WITH[0, card]][shoe > 0]].any():
            return True
        # Split aces take one card each.
        hits, doubles = (self.hits, self.doubles) if card != ACE else (np.zeros(NONE, bool),) * 2
        return RunOutSearch(self.showdown, card, self._limit(card), hits, doubles).finds_one(shoe)
