"""Cards, and what a hand of them is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

BEST_TOTAL = 21  # Any more is a bust.
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "DHCS"
SUIT_SYMBOLS = "\N{BLACK DIAMOND SUIT}\N{BLACK HEART SUIT}\N{BLACK CLUB SUIT}\N{BLACK SPADE SUIT}"

# Points 3f to 3h: number cards count their number and face cards 10.
# The ace is 1 here; hand_total() decides when it is 11.
RANK_VALUES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1)


class Suit(IntEnum):
    """A suit, numbered as the deck's first index (point 3c)."""

    DIAMONDS, HEARTS, CLUBS, SPADES = range(4)


class Rank(IntEnum):
    """A rank, numbered as the deck's second index (points 3d and 3e)."""

    TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN = range(9)
    JACK, QUEEN, KING, ACE = range(9, 13)


@dataclass(frozen=True)
class Card:
    """One of the 52 cards."""

    rank: Rank
    suit: Suit

    @cached_property
    def value(self) -> int:
        """The card's points, with an ace as 1."""
        return RANK_VALUES[self.rank]

    @property
    def is_red(self) -> bool:
        """Whether the card is a diamond or a heart."""
        return self.suit in (Suit.DIAMONDS, Suit.HEARTS)

    def label(self, letters: bool = False) -> str:
        """The rank and the suit's symbol (point 2a), or else its letter."""
        suits = SUIT_LETTERS if letters else SUIT_SYMBOLS
        return RANK_LETTERS[self.rank].replace("T", "10") + suits[self.suit]

    def __str__(self) -> str:
        """Two letters, such as TH for the ten of hearts."""
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]


def best_total(points: int, has_ace: bool) -> int:
    """Count an ace as 11, not 1, unless that would bust (point 3h)."""
    # Two aces at 11 would bust, so one at most is ever raised.
    return points + 10 if has_ace and points + 10 <= BEST_TOTAL else points


def hand_total(cards: Sequence[Card]) -> int:
    """The best total of the cards, for player and dealer alike."""
    values = [card.value for card in cards]
    return best_total(sum(values), has_ace=1 in values)


def is_soft(cards: Sequence[Card]) -> bool:
    """Whether an ace among the cards counts as 11."""
    return hand_total(cards) != sum(card.value for card in cards)
