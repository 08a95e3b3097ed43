"""Who wins a hand."""

from enum import Enum

from blackjack._cards import BEST_TOTAL

MAX_PLAYERS = 4  # Point 2.


class IllegalAction(ValueError):
    """An action that the rules forbid now. The game is left as it was."""


class Result(Enum):
    """How a hand ends for its player. A push is a tie."""

    WIN = "win"
    LOSE = "lose"
    PUSH = "push"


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
