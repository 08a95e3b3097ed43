"""Hands, moves, and the view of a game that the players are allowed."""

from dataclasses import dataclass
from enum import Enum

from blackjack._cards import BEST_TOTAL, Card, hand_total
from blackjack._outcome import Result

MAX_CARDS = 5  # Point 11b.


class Move(Enum):
    """What a player may do on a turn (point 8)."""

    DRAW = "draw"
    HOLD = "hold"


@dataclass(frozen=True)
class Hand:
    """One player's cards and, once the game is over, how they did."""

    cards: tuple[Card, ...]
    held: bool = False
    result: Result | None = None
    reason: str = ""

    @property
    def total(self) -> int:
        """The best total of the cards."""
        return hand_total(self.cards)

    @property
    def is_bust(self) -> bool:
        """Whether the total is over 21."""
        return self.total > BEST_TOTAL

    @property
    def in_play(self) -> bool:
        """A hold, a bust or a fifth card ends a hand (points 9 to 11)."""
        return not (self.held or self.is_bust or len(self.cards) == MAX_CARDS)


@dataclass(frozen=True)
class View:
    """All that the players may know. The display is given nothing else."""

    dealer: tuple[Card | None, ...]  # None is the card that lies face down.
    dealer_total: int | None  # None until the reveal (point 1d).
    dealer_draws: int | None  # The dealer's number, also None until then.
    hands: tuple[Hand, ...]
    turn: int | None  # The index of the hand to move, or None at the end.
    round: int

    @property
    def over(self) -> bool:
        """Whether the dealer has played and the results are in."""
        return self.turn is None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that are legal now."""
        return () if self.over else tuple(Move)
