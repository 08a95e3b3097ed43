"""What a round of either game goes through: its phases, its results and its transcript."""

import unicodedata
from enum import Enum
from typing import Any

from blackjack.core.cards import BEST_TOTAL

MAX_PLAYERS = 4  # Point 2.

# All that an engine needs to play a round again, as JSON: its `rules`, `players`, `cards` in the
# order dealt and `moves`, and what only that game has. Transcripts are stored, so keys only grow.
Transcript = dict[str, Any]


class Phase(Enum):
    """What the table is waiting for."""

    FRESH_START = "fresh start"
    BET = "bet"
    SIDE_BET = "side bet"
    EARLY_SURRENDER = "early surrender"
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"
    CLOSED = "closed"  # Every seat has left.


class Result(Enum):
    """How a hand ends for its player. A push is a tie."""

    WIN = "win"
    LOSE = "lose"
    PUSH = "push"


def seat_names(seats: int) -> list[str]:
    """The names of players who give none."""
    return [f"Player {number}" for number in range(1, seats + 1)]


FIRST_PERSON = seat_names(1)[0]


def computer_names(seats: int) -> list[str]:
    return [f"Computer {number}" for number in range(1, seats + 1)]


def person_key(name: str) -> str:
    """What two spellings of one person's name have in common."""
    return unicodedata.normalize("NFKC", name).casefold()


def check_players(players: int, most: int = MAX_PLAYERS) -> None:
    if not (isinstance(players, int) and 1 <= players <= most):
        raise ValueError(f"there are 1 to {most} players, not {players!r}")


def compare_totals(player: int, dealer: int) -> tuple[Result, str]:
    """A player's result against the dealer, and the reason for it."""
    # The player's bust comes first: it loses even if the dealer busts too.
    if player > BEST_TOTAL:
        return Result.LOSE, f"bust with {player}"
    if dealer > BEST_TOTAL:
        return Result.WIN, f"the dealer busts ({dealer})"
    if player > dealer:
        return Result.WIN, f"{player} beats the dealer's {dealer}"
    if player < dealer:
        return Result.LOSE, f"the dealer's {dealer} beats {player}"
    return Result.PUSH, f"both have {player}"
