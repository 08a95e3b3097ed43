"""Cards as people type them, so that a test can choose the deal."""

import re
from collections import Counter

from blackjack._cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Rank, Suit
from blackjack._quoting import quote

# A card is a rank, with a suit symbol before it, a suit after it, or neither.
# A suit that is set apart by spaces belongs to the rank before it.
RANK_PATTERN = f"(10|[{RANK_LETTERS}])"
SUIT_PATTERN = f"[{SUIT_LETTERS}{SUIT_SYMBOLS}]"
CARD_PATTERN = re.compile(
    f"(?:([{SUIT_SYMBOLS}]) ?{RANK_PATTERN}"
    f"|{RANK_PATTERN}({SUIT_PATTERN}| {SUIT_PATTERN}(?= |$))?) ?",
    re.IGNORECASE | re.ASCII,
)


class CardError(ValueError):
    """Cards that cannot be read, or that the deck does not hold."""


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
        rank = (match[2] or match[3]).upper().replace("10", "T")
        suit = (match[1] or match[4] or "").strip().upper()
        # Letters and symbols list the suits in the same order.
        row = (SUIT_LETTERS + SUIT_SYMBOLS).index(suit) % len(Suit)
        typed.append((Rank(RANK_LETTERS.index(rank)), Suit(row) if suit else None))
        rest = rest[match.end() :]
    return typed


def read_cards(text: str, decks: int = 1) -> list[Card]:
    """The cards in the text. One typed without a suit gets a suit still free."""
    typed = read_ranks_and_suits(text)
    taken = Counter(Card(rank, suit) for rank, suit in typed if suit is not None)
    cards = []
    for rank, suit in typed:
        if suit is None:
            card = min((Card(rank, free) for free in Suit), key=taken.__getitem__)
            taken[card] += 1
        else:
            card = Card(rank, suit)
        if taken[card] > decks:
            name = RANK_LETTERS[rank] if suit is None else str(card)
            held = decks * len(Suit) if suit is None else decks
            raise CardError(f"too many of {name} in {quote(text)}: the deck has {held}")
        cards.append(card)
    return cards
