"""The value of a split in a variant, where the first hand may be staked unlike the later ones.

The sum is that of `splits.py`. Here each hand has three weights in it: what it brings for sure,
unless the dealer has a natural, and what comes back on a win and on a push.
"""

from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.dealer import Showdown
from blackjack.analysis.calculator.hands import (
    NO_CARDS,
    NONE,
    OF_SIZE,
    WITH,
    Flags,
    Floats,
    Ints,
)
from blackjack.analysis.calculator.run_out import RunOutSearch
from blackjack.analysis.calculator.splits import (
    MAIN,
    ONE,
    SMALL,
    chances_of_terms,
    from_smaller,
    terms_of_all_hands,
)


class Stakes(NamedTuple):
    """In opening bets."""

    paid: int
    free: int

    def with_one_more(self, is_free: bool) -> "Stakes":
        return Stakes(self.paid + (not is_free), self.free + is_free)

    @property
    def returns(self) -> Floats:
        """What comes back on a win, and on a push."""
        return np.array([2.0 * self.paid + self.free, self.paid])


class SplitPlay(NamedTuple):
    """How a split hand is played and paid. The arrays go by hand."""

    stakes: Stakes
    # The shares that hit and double, which are fractions only where the move goes by the suits.
    hits: Floats
    doubles: Floats
    doubles_free: Flags
    rescues: Flags
    bonuses: Floats  # Beyond even money.
    suit_bonuses: dict[tuple[int, int], float]  # The same, by a two-card hand and its trio.


def split_value(
    showdown: Showdown,
    with_pair: Ints,
    card: int,
    most_hands: int,
    plays: tuple[SplitPlay, SplitPlay],
    to_beat: float,
) -> float:
    """As `Split.value`. `plays` are for the first hand, and for the later ones."""
    first, later = plays
    shoe = with_pair - 2 * ONE[card]
    hits = first.hits + later.hits > 0
    doubles = (first.doubles + later.doubles > 0) & ~hits
    if RunOutSearch(showdown, card, most_hands, hits, doubles).finds_one(shoe):
        return np.nan

    bets = [(terms_of_all_hands(most_hands), _play_out(later, card))]
    if first is not later:
        bets.append((_terms_of_first_hand(most_hands), _play_out(first, card) - bets[0][1]))
    hands = np.flatnonzero(sum(each.any(axis=(1, 2)) for _, each in bets))
    counts = sum(np.tensordot(terms, each[hands], (1, 1)) for terms, each in bets)
    left, chances = chances_of_terms(hands, shoe, card, 2 * most_hands - 2)
    weights = counts * chances[:, :, None]  # By the pair cards removed, by hand, and the three.

    def terms_with(weighted: Flags, removed: slice) -> tuple[Ints, Ints, Floats]:
        """For each such term: its hand, the shoe left, and its three weights."""
        pair_cards, places = np.nonzero(weighted[removed])
        pair_cards += removed.start or 0
        shoes = left.take(places, 1)
        shoes[card] -= pair_cards
        return hands[places], shoes.T, weights[pair_cards, places]

    def paid_back(removed: slice) -> float:
        standing, shoes, their = terms_with(
            (weights[:, :, 1] != 0) | (weights[:, :, 2] != 0), removed
        )
        return float((their[:, 1:] * showdown.stand(standing, shoes)).sum())

    _, shoes, their = terms_with(weights[:, :, 0] != 0, slice(None))
    main_terms = float(their[:, 0] @ showdown.no_natural(shoes)) + paid_back(MAIN)
    at_most = main_terms + float(weights[SMALL, :, 1:].max(axis=2, initial=0).sum())
    if at_most < to_beat:
        return at_most
    return main_terms + paid_back(SMALL)


def _terms_of_first_hand(most_hands: int) -> Floats:
    """It is split again at each pair card, until the seat has all its hands."""
    terms = np.zeros_like(terms_of_all_hands(most_hands))
    terms[: most_hands - 1, 0] = 1
    terms[most_hands - 2, 1] = 1
    return terms


def _play_out(play: SplitPlay, card: int) -> Floats:
    """The three weights, by hand and by whether its second card was a pair card."""
    dealt, stands, drawing = np.zeros((3, NONE + 1, 2))
    dealt[WITH[WITH[NO_CARDS, card]], ONE[card]] = 1
    doubling = np.zeros((NONE + 1, 2))
    arriving = dealt[OF_SIZE[2]]
    for level, following in zip(OF_SIZE[2:], [*OF_SIZE[3:], slice(0)], strict=True):
        drawing[level] = arriving * play.hits[level, None]
        doubling[level] = arriving * play.doubles[level, None]
        stands[level] = arriving - drawing[level] - doubling[level]
        if not drawing[level].any():
            break
        arriving = from_smaller(drawing, following)
    reached = slice(following.stop or NONE)  # No larger hand has a weight.

    bets = np.zeros((reached.stop, 2, 3))
    sure, on_results = bets[:, :, 0], bets[:, :, 1:]
    sure += stands[reached] * play.bonuses[reached, None] - play.stakes.paid * dealt[reached]
    on_results += stands[reached, :, None] * play.stakes.returns
    for (two_cards, trio), bonus in play.suit_bonuses.items():
        sure[trio] += dealt[two_cards] * bonus
    for is_free in (False, True):
        these = doubling * np.append(play.doubles_free == is_free, False)[:, None]
        if these.any():
            stakes = play.stakes.with_one_more(is_free)
            doubled = from_smaller(these, reached)
            rescued = doubled * play.rescues[reached, None]
            sure += rescued * stakes.paid / 2 - these[reached] * (not is_free)
            on_results += (doubled - rescued)[:, :, None] * stakes.returns
    all_bets: Floats = np.pad(bets, ((0, NONE - len(bets)), (0, 0), (0, 0)))
    return all_bets
