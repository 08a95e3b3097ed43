"""The shoe, which lasts across rounds."""

from collections import Counter
from collections.abc import Sequence
from math import floor
from random import Random

from blackjack.core.cards import DECK, Card


class OutOfCards(Exception):
    """Every card is on the table."""


def _place_of(card: Card) -> int:
    """In `DECK`. It is far quicker to find than a card's hash."""
    return 13 * card.suit + card.rank


class Shoe:
    """Picks each card as it is dealt, which is as fair as shuffling first and costs less."""

    def __init__(
        self, decks: int, rng: Random, chosen: Sequence[Card], deck: tuple[Card, ...] = DECK
    ) -> None:
        if any(copies > decks for copies in Counter(chosen).values()):
            raise ValueError(f"the shoe holds each card only {decks} times")
        self._decks, self._deck = decks, deck
        self._full = deck * decks
        self._rng = rng
        self.shuffle()
        self._chosen = list(reversed(chosen))  # Dealt first, from the end of the list.

    def shuffle(self) -> None:
        self.cards = list(self._full)
        self.gone_before_round: tuple[Card, ...] = ()
        self.dealt: list[Card] = []  # This round's cards, in order.
        self.ran_out = False
        self._chosen = []

    def stack(self, cards: Sequence[Card]) -> None:
        """Deal these next. They must all be in the shoe."""
        self._chosen = list(reversed(cards))

    @property
    def discards(self) -> tuple[Card, ...]:
        return () if self.ran_out else self.gone_before_round

    @property
    def copies_gone(self) -> list[int]:
        """Before this round, for each card of `DECK`."""
        copies = [0] * len(DECK)
        for card in self.gone_before_round:
            copies[_place_of(card)] += 1
        return copies

    def restore(self, copies_gone: Sequence[int]) -> None:
        """Set a full shoe back to where it stood at the start of some round."""
        discards: list[Card] = []
        for card, copies in zip(DECK, copies_gone, strict=True):
            discards += [card] * copies
        self.gone_before_round = tuple(discards)

        # The chosen cards go on top, where `draw` finds them at once.
        copies_left = [0] * len(DECK)
        for place in map(_place_of, self._deck):
            copies_left[place] = self._decks - copies_gone[place]
        self.cards = []
        for card in reversed(self._chosen):
            if copies_left[_place_of(card)] > 0:
                copies_left[_place_of(card)] -= 1
                self.cards.append(card)
        for card, copies in zip(DECK, copies_left, strict=True):
            self.cards += [card] * copies

    def end_round(self, penetration: int) -> None:
        """Clear the table, and shuffle if the shoe is dealt that far."""
        gone = len(self._full) - len(self.cards)
        if self.ran_out or gone * 100 >= penetration * len(self._full):
            self.shuffle()
        else:
            self.gone_before_round += tuple(self.dealt)
            self.dealt = []

    def draw(self) -> Card:
        cards = self.cards
        if not cards:
            if not self.discards:
                raise OutOfCards
            cards += self.discards
            self.ran_out = True
        if self._chosen:
            index = cards.index(self._chosen.pop())
        else:
            index = floor(self._rng.random() * len(cards))
        card = cards.pop(index)
        self.dealt.append(card)
        return card
