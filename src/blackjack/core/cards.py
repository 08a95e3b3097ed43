"""Cards, what a hand of them is worth, and cards as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from blackjack.core.errors import CardError, quote

BEST_TOTAL = 21  # Any more is a bust.
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "DHCS"
SUIT_SYMBOLS = "\N{BLACK DIAMOND SUIT}\N{BLACK HEART SUIT}\N{BLACK CLUB SUIT}\N{BLACK SPADE SUIT}"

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


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
CARD_NAMED = {str(card): card for card in DECK}


def values_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple([card.value for card in cards])


def as_cards(cards: Iterable[Card] | str, decks: int = 8) -> Sequence[Card]:
    """Cards as a caller gives them: as text, or in any iterable."""
    if isinstance(cards, str):
        return read_cards(cards, decks)
    given = tuple(cards) if isinstance(cards, Iterable) else (cards,)
    for card in given:
        if not isinstance(card, Card):
            raise CardError(f"{card!r} is not a Card; give Cards, or text such as 'AS 10h'")
    return given


def best_total(points: int, has_ace: bool) -> int:
    """Count an ace as 11, not 1, unless that would bust (point 3h)."""
    # Two aces at 11 would bust, so one at most is ever raised.
    if has_ace and points + 10 <= BEST_TOTAL:
        return points + 10
    return points


def hand_total(cards: Iterable[Card] | str) -> int:
    """The best total of the cards, for player and dealer alike."""
    values = values_of(as_cards(cards))
    return best_total(sum(values), has_ace=1 in values)


def is_soft(cards: Iterable[Card] | str) -> bool:
    """Whether an ace among the cards counts as 11."""
    hand = as_cards(cards)
    return hand_total(hand) != sum(values_of(hand))


# A card is a rank, with a suit symbol before it, a suit after it, or neither.
# A suit that is set apart by spaces belongs to the rank before it.
RANK_PATTERN = f"(10|[{RANK_LETTERS}])"
SUIT_PATTERN = f"[{SUIT_LETTERS}{SUIT_SYMBOLS}]"
CARD_PATTERN = re.compile(
    f"(?:([{SUIT_SYMBOLS}]) ?{RANK_PATTERN}"
    f"|{RANK_PATTERN}({SUIT_PATTERN}| {SUIT_PATTERN}(?= |$))?) ?",
    re.IGNORECASE | re.ASCII,
)


def read_ranks_and_suits(text: str) -> list[tuple[Rank, Suit | None]]:
    """Each card in the text, with None where no suit was typed."""
    # Phones add an invisible character after a suit symbol.
    rest = " ".join(text.replace("\N{VARIATION SELECTOR-16}", "").replace(",", " ").split())
    typed: list[tuple[Rank, Suit | None]] = []
    while rest:
        match = CARD_PATTERN.match(rest)
        if not match:
            raise CardError(
                f"cannot read a card at {quote(rest)} in {quote(text)}; "
                "write cards like AS, 10h or K"
            )
        suit_before, rank_after, rank_before, suit_after = match.groups("")
        typed.append((_read_rank(rank_after or rank_before), _read_suit(suit_before or suit_after)))
        rest = rest[match.end() :]
    return typed


def _read_rank(text: str) -> Rank:
    letter = text.upper().replace("10", "T")
    return Rank(RANK_LETTERS.index(letter))


def _read_suit(text: str) -> Suit | None:
    mark = text.strip().upper()
    if not mark:
        return None
    if mark in SUIT_LETTERS:
        return Suit(SUIT_LETTERS.index(mark))
    return Suit(SUIT_SYMBOLS.index(mark))


def read_cards(text: str, decks: int = 1) -> list[Card]:
    """The cards in the text. One typed without a suit gets a suit still free."""
    typed = read_ranks_and_suits(text)
    taken = Counter(Card(rank, suit) for rank, suit in typed if suit is not None)
    cards = []
    for rank, suit in typed:
        if suit is None:
            of_this_rank = [Card(rank, any_suit) for any_suit in Suit]
            card = min(of_this_rank, key=lambda card: taken[card])
            taken[card] += 1
        else:
            card = Card(rank, suit)
        if taken[card] > decks:
            name = RANK_LETTERS[rank] if suit is None else str(card)
            held = decks * len(Suit) if suit is None else decks
            raise CardError(f"too many of {name} in {quote(text)}: the deck has {held}")
        cards.append(card)
    return cards
