"""The exact value of a split, resplits included.

With play fixed, the order in which hands draw changes no chance. So each split hand is worth
what one hand is worth, given only what is known of the other hands' second cards: that some
were pair cards and some were not. "Not a pair card" is "any card" less "a pair card", so all
of it comes to a sum over one hand, with 0 to 5 more pair cards taken from the shoe.

The terms with two or more taken are most of the work and little of the value. They are left out
where even winning them all would not make the split the best move.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb, isnan
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.dealer import Showdown
from blackjack.analysis.calculator.hands import (
    COPIES,
    NO_CARDS,
    NONE,
    OF_SIZE,
    WITH,
    WITHOUT,
    Flags,
    Floats,
    Ints,
    chance_in_order,
    ints,
    payback,
)
from blackjack.analysis.calculator.run_out import RunOutSearch

ONE = np.eye(10, dtype=np.int64)
MAIN, SMALL = slice(2), slice(2, None)  # Terms, by the number of pair cards removed.


def _deals(limit: int, hands: int = 2, finished: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way that second cards can come: resplits, other cards, and hands left open."""
    if hands in (limit, finished):
        yield hands - 2, finished, hands - finished
    else:
        yield from _deals(limit, hands + 1, finished)
        yield from _deals(limit, hands, finished + 1)


@cache
def terms_of_all_hands(limit: int) -> Floats:
    """For each number of pair cards removed, how often one hand's value counts.

    Column 0 is for a hand whose second card is not a pair card, and column 1 for one whose is.
    """
    terms = np.zeros((2 * limit - 2, 2))
    for resplits, others, still_open in _deals(limit):
        if still_open:
            for pairs in range(others + 1):
                terms[resplits + pairs] += (-1) ** pairs * comb(others, pairs) * still_open
        for pairs in range(others):
            terms[resplits + pairs, 0] += (-1) ** pairs * comb(others - 1, pairs) * others
    return terms


def from_smaller(bets: Floats, hands: slice) -> Floats:
    """For each of these hands, the bets on all that it can be made from with one card."""
    total: Floats = bets.take(WITHOUT[hands].T, 0).sum(axis=0)
    return total


@dataclass(frozen=True)
class Policy:
    """What the hands of one split card do. Equal policies share their sums."""

    card: int  # The column of the card that is split.
    most_hands: int  # The pair is split again until the seat has so many.
    _moves: bytes

    @classmethod
    def of(cls, card: int, most_hands: int, hits: Flags, doubles: Flags) -> "Policy":
        """All other hands stand."""
        holds_card = WITHOUT[:, card] != NONE
        return cls(card, most_hands, np.packbits([hits, doubles] & holds_card).tobytes())

    def hits_and_doubles(self) -> Flags:
        bits = np.unpackbits(np.frombuffer(self._moves, np.uint8), count=2 * NONE)
        return bits.view(bool).reshape(2, NONE)


class Split(NamedTuple):
    showdown: Showdown
    shoe: tuple[int, ...]  # With the pair still in it.
    policy: Policy

    def value(self, to_beat: float = -np.inf) -> float:
        """NaN if the cards could run out. Below `to_beat`, it may be only an upper bound."""
        main_terms, most_to_add = _main_terms(self)
        if isnan(main_terms) or main_terms + most_to_add < to_beat:
            return main_terms + most_to_add
        return main_terms + _small_terms(self)


class _Bets(NamedTuple):
    """Bets on hands, by the number of pair cards removed and by hand.

    The first `placed` hands are those on which bets are placed. On the others they come to stand.
    """

    hands: Ints
    placed: int
    counts: Floats  # Over every order of cards that leads there.


class _Terms(NamedTuple):
    """The terms of a split's sum, laid out as its bets are."""

    card: int
    hands: Ints
    left: Ints  # By value and hand: the shoe, before any more pair cards are removed.
    weights: Floats

    def of(self, removed: slice, hands: slice) -> tuple[Ints, Ints, Floats]:
        """For each of these terms that can come: its hand, the shoe left, and its weight."""
        can_come = np.zeros(self.weights.shape, bool)
        can_come[removed, hands] = self.weights[removed, hands] != 0
        pair_cards, places = np.divmod(np.flatnonzero(can_come), len(self.hands))
        shoes = self.left.take(places, 1)
        shoes[self.card] -= pair_cards
        return self.hands[places], shoes.T, self.weights[can_come]


@lru_cache(maxsize=2048)
def _main_terms(split: Split) -> tuple[float, float]:
    """All the stakes and most of what comes back, and the most that the small terms can add."""
    showdown, shoe, policy = split
    search = RunOutSearch(showdown, policy.card, policy.most_hands, *policy.hits_and_doubles())
    if search.finds_one(ints(shoe) - 2 * ONE[policy.card]):
        return np.nan, 0
    terms, placed = _expand(shoe, policy), _play_out(policy).placed
    _, shoes, weights = terms.of(slice(None), slice(placed))
    lost = float(weights @ showdown.sure_loss(shoes))
    all_won = 2 * np.maximum(terms.weights[SMALL, placed:], 0).sum()
    return lost + _paid_back(split, MAIN), float(all_won)


@lru_cache(maxsize=2048)
def _small_terms(split: Split) -> float:
    return _paid_back(split, SMALL)


def _paid_back(split: Split, removed: slice) -> float:
    standing = slice(_play_out(split.policy).placed, None)
    hands, shoes, weights = _expand(split.shoe, split.policy).of(removed, standing)
    return float(weights @ payback(split.showdown.stand(hands, shoes)))


@lru_cache(maxsize=256)
def _play_out(policy: Policy) -> _Bets:
    hits, doubles = policy.hits_and_doubles()[:, :, None]
    dealt, stands, drawing, doubled = np.zeros((4, NONE + 1, 2))
    dealt[WITH[WITH[NO_CARDS, policy.card]], ONE[policy.card]] = 1
    arriving = dealt[OF_SIZE[2]]
    for level, following in zip(OF_SIZE[2:], [*OF_SIZE[3:], slice(0)], strict=True):
        drawing[level], doubled[level] = arriving * hits[level], arriving * doubles[level]
        stands[level] += arriving - drawing[level] - doubled[level]
        if doubled[level].any():
            stands[following] = 2 * from_smaller(doubled, following)
        if not drawing[level].any():
            break
        arriving = from_smaller(drawing, following)

    stakes = dealt + doubled
    staked, standing = (np.flatnonzero(bets[:, 0] + bets[:, 1] > 0) for bets in (stakes, stands))
    bets = np.concatenate([stakes[staked], stands[standing]])
    counts = terms_of_all_hands(policy.most_hands) @ bets.T
    return _Bets(np.concatenate([staked, standing]), len(staked), counts)


@lru_cache(maxsize=1)
def _expand(with_pair: tuple[int, ...], policy: Policy) -> _Terms:
    card, bets = policy.card, _play_out(policy)
    shoe = ints(with_pair) - 2 * ONE[card]
    left, chances = chances_of_terms(bets.hands, shoe, card, len(bets.counts))
    return _Terms(card, bets.hands, left, bets.counts * chances)


def chances_of_terms(hands: Ints, shoe: Ints, card: int, rows: int) -> tuple[Ints, Floats]:
    """The shoe that each split hand leaves, by value and hand, and the chance of each term."""
    drawn = COPIES.take(hands, 0).T.copy()
    drawn[card] -= 1
    left = shoe[:, None] - drawn
    # Row by row: the chance of the hand, and then of one more pair card, and of another.
    chances = np.empty((rows, len(hands)))
    chances[0] = chance_in_order(drawn.T, shoe)
    cards_left = left.sum(axis=0)
    for removed in range(len(chances) - 1):
        pair_card = np.maximum(left[card] - removed, 0) / np.maximum(cards_left - removed, 1)
        chances[removed + 1] = chances[removed] * pair_card
    return left, chances
