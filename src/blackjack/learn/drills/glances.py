"""Cards to be counted come in glances: one card, two, or a whole table at a time."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from blackjack.core.cards import Card

CARDS_ON_A_TABLE = 7  # The dealer's up card, and two for each of three players.


class AtATime(Enum):
    ONE = "one"
    TWO = "two"
    TABLE = "table"

    @property
    def words(self) -> str:
        return {"one": "one card", "two": "two cards", "table": "a whole table"}[self.value]


class Glance(NamedTuple):
    """The cards that are in view together."""

    hands: Sequence[Sequence[Card]]
    up: Card | None = None  # The dealer's, where a whole table is shown.

    @property
    def cards(self) -> list[Card]:
        dealers = [self.up] if self.up else []
        return [*dealers, *(card for hand in self.hands for card in hand)]


def glances_of(cards: Sequence[Card], at_a_time: AtATime) -> tuple[Glance, ...]:
    if at_a_time is AtATime.TABLE:
        tables = _in_groups(cards, CARDS_ON_A_TABLE)
        return tuple(Glance(_in_groups(others, 2), up) for up, *others in tables)
    size = 2 if at_a_time is AtATime.TWO else 1
    return tuple(Glance([hand]) for hand in _in_groups(cards, size))


def _in_groups(cards: Sequence[Card], size: int) -> list[Sequence[Card]]:
    return [cards[start : start + size] for start in range(0, len(cards), size)]
