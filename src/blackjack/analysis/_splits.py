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
from typing import NamedTuple

import numpy as np

from blackjack.analysis._dealer import Showdown
from blackjack.analysis._hands import (
    COPIES,
    NONE,
    OF_SIZE,
    WITH,
    WITHOUT,
    Flags,
    Floats,
    Ints,
    chance_in_order,
    payback,
)
from blackjack.analysis._run_out import RunOutSearch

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


def _from_smaller(bets: Floats, hands: slice) -> Floats:
    """For each of these hands, the bets on all that it can be made from with one card."""
    total: Floats = bets.take(WITHOUT[hands].T, 0).sum(axis=0)
    return total


class Policy(NamedTuple):
    """What the hands of one split card do. All others stand."""

    hits: Flags
    doubles: Flags
    unknown: Flags  # Hands whose best move is not known, because the cards could run out.
    most_hands: int  # The pair is split again until the seat has so many.


@dataclass
class SplitPlay:
    showdown: Showdown
    shoe: Ints  # With the pair still in it.
    policies: dict[int, Policy]  # By the card that is split.

    def values(self) -> Floats:
        """The value of splitting a pair of each card, or NaN if the cards could run out."""
        cards = list(self.policies)
        if any(map(self._could_run_out, cards)):
            return np.full(len(cards), np.nan)
        dealt = np.zeros((NONE + 1, len(cards), 2))
        for column, card in enumerate(cards):
            seconds = WITH[WITH[0, card]]
            dealt[seconds, column, _ONE[card]] = 1
        stakes, stands = self._play_out(dealt)
        _, shoes, weights, columns = self._expand(stakes)
        lost = np.bincount(columns, weights * self.showdown.sure_loss(shoes), len(cards))
        hands, shoes, weights, columns = self._expand(stands)
        won = np.bincount(columns, weights * payback(self.showdown.stand(hands, shoes)), len(cards))
        return np.add(lost, won, dtype=float)

    def _play_out(self, dealt: Floats) -> tuple[Floats, Floats]:
        """The bets placed on each hand, and the bets that come to stand on each hand.

        Both are counted over every order of cards that leads there.
        """
        hits = np.array([policy.hits for policy in self.policies.values()]).T[:, :, None]
        doubles = np.array([policy.doubles for policy in self.policies.values()]).T[:, :, None]
        stands, drawing, doubled = np.zeros((3, *dealt.shape))
        arriving = dealt[OF_SIZE[2]]
        for level, following in zip(OF_SIZE[2:], [*OF_SIZE[3:], slice(0)], strict=True):
            drawing[level], doubled[level] = arriving * hits[level], arriving * doubles[level]
            stands[level] += arriving - drawing[level] - doubled[level]
            if doubled[level].any():
                stands[following] = 2 * _from_smaller(doubled, following)
            if not drawing[level].any():
                break
            arriving = _from_smaller(drawing, following)
        return dealt + doubled, stands

    def _expand(self, bets: Floats) -> tuple[Ints, Ints, Floats, Ints]:
        """Each term of the sums: its hand, the shoe that is left, its weight and its pair."""
        terms = []
        for column, card in enumerate(self.policies):
            shoe = self.shoe - 2 * _ONE[card]
            weights = bets[:, column] @ _terms(self.policies[card].most_hands).T
            hands, removed = np.nonzero(weights)
            drawn = COPIES.take(hands, 0)
            drawn[:, card] += removed - 1
            weights = weights[hands, removed] * chance_in_order(drawn, shoe)
            possible = np.flatnonzero(weights)
            left = shoe - drawn.take(possible, 0)
            pair = np.full(len(left), column, np.intp)
            terms.append((hands[possible], left, weights[possible], pair))
        hands, shoes, weights, columns = map(np.concatenate, zip(*terms, strict=True))
        return hands, shoes, weights, columns

    def _could_run_out(self, card: int) -> bool:
        shoe = self.shoe - 2 * _ONE[card]
        hits, doubles, unknown, most_hands = self.policies[card]
        if unknown[WITH[WITH[0, card]][shoe > 0]].any():
            return True
        return RunOutSearch(self.showdown, card, most_hands, hits, doubles).finds_one(shoe)
