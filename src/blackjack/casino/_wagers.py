"""What a seat can wager on, besides its hands."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack._cards import BEST_TOTAL, Card, hand_total

EVENS = Decimal(1)
ALL_LOST = Decimal(-1)


class Proposition(NamedTuple):
    name: str
    # From the seat's first two cards and the dealer's hand: the net for each chip staked.
    pays: Callable[[Sequence[Card], Sequence[Card]], Decimal]


def _insurance_pays(first_cards: Sequence[Card], dealer: Sequence[Card]) -> Decimal:
    if hand_total(dealer[:2]) == BEST_TOTAL:
        return Decimal(2)
    return ALL_LOST


INSURANCE = Proposition("insurance", _insurance_pays)
