"""The deck: a 4 x 13 array of characters (point 3)."""

from collections.abc import Sequence
from random import Random

from blackjack._cards import Card, Rank, Suit

FREE = " "  # The mark of a card that nobody holds.


def pick(rng: Random, choices: int) -> int:
    """A random number from 0 to choices - 1, each as likely as the others."""
    # Only random() is sure to repeat from a seed on every version of Python.
    return int(rng.random() * choices)


class Deck:
    """A new 52-card deck that records who was dealt each card."""

    def __init__(self, rng: Random, chosen: Sequence[Card]) -> None:
        if len(set(chosen)) < len(chosen):
            raise ValueError("the deck holds each card only once")
        # Points 3a and 3b: a row for each suit, a column for each rank.
        self.cells = [[FREE for _ in Rank] for _ in Suit]
        self.rng = rng
        self.chosen = tuple(chosen)  # Dealt first, to set up a test.
        self.dealt: list[Card] = []

    def deal(self, owner: int) -> Card:
        """Give a free card to the dealer (0) or to a player (1 to 4)."""
        if len(self.dealt) < len(self.chosen):
            card = self.chosen[len(self.dealt)]
        else:
            card = self.pick_free_card()
        # Points 3i and 3j: the owner's digit keeps the card from a second deal.
        self.cells[card.suit][card.rank] = str(owner)
        self.dealt.append(card)
        return card

    def pick_free_card(self) -> Card:
        """Pick a suit and a rank until their cell is a space (point 3i)."""
        # A game uses 25 cards at most, so a free one is always there.
        while True:
            suit = pick(self.rng, len(Suit))
            rank = pick(self.rng, len(Rank))
            if self.cells[suit][rank] == FREE:
                return Card(Rank(rank), Suit(suit))
