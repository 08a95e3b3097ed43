"""The lab's rules, moves and hands, and the view of a game that the players are allowed."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple

from blackjack.core.cards import BEST_TOTAL, Card, hand_total, is_soft
from blackjack.core.rounds import Phase, Result
from blackjack.core.rules import GameRules
from blackjack.core.variants import Case


@dataclass(frozen=True)
class Rules(GameRules):
    """The lab has one set of rules."""

    game = "lab"
    has_bets = False
    decks = 1
    move_words: ClassVar = {"hit": "draw", "stand": "hold"}
    card_limit = 5  # Point 11b.
    has_hole_card = True  # Point 1a.
    shuffles_every_round = True  # Point 3.

    def __str__(self) -> str:
        return "lab"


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
    natural = False  # A two-card 21 earns nothing more.

    @property
    def total(self) -> int:
        """The best total of the cards."""
        return hand_total(self.cards)

    @property
    def soft(self) -> bool:
        """Whether an ace counts as 11."""
        return is_soft(self.cards)

    @property
    def is_bust(self) -> bool:
        """Whether the total is over 21."""
        return self.total > BEST_TOTAL

    @property
    def in_play(self) -> bool:
        """A hold, a bust or a fifth card ends a hand (points 9 to 11)."""
        return not (self.held or self.is_bust or len(self.cards) == Rules.card_limit)


class Seat(NamedTuple):
    """A player's one hand. With no bets, each game is for one point."""

    hands: tuple[Hand]
    bet: int = 1

    @property
    def net(self) -> int:
        result = self.hands[0].result
        if result is Result.WIN:
            return 1
        if result is Result.LOSE:
            return -1
        return 0


@dataclass(frozen=True)
class View:
    """All that the players may know. The display is given nothing else."""

    dealer: tuple[Card | None, ...]  # None is the card that lies face down.
    dealer_total: int | None  # None until the reveal (point 1d).
    dealer_draws: int | None  # The dealer's number, also None until then.
    hands: tuple[Hand, ...]
    turn: int | None  # The index of the hand to move, or None at the end.
    round: int
    rules = Rules()
    hand = 0  # Of the player's hands, of which there is only one.
    dealer_has_natural = False  # A two-card 21 earns the dealer nothing more either.

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat((hand,)) for hand in self.hands)

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.over else Phase.PLAY

    @property
    def case(self) -> Case:
        """Only a casino's games have others."""
        return Case.PLAIN

    @property
    def over(self) -> bool:
        """Whether the dealer has played and the results are in."""
        return self.turn is None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that are legal now."""
        return () if self.over else tuple(Move)
