"""Strategies: each gives an action for a view, or nothing, to leave the turn to a person."""

from collections.abc import Callable

from blackjack import casino, lab
from blackjack._games import Action, View, bettor

Strategy = Callable[[View], Action | None]

_STANDING = (lab.Move.HOLD, casino.Move.STAND, casino.Move.DECLINE)


def stand(view: View) -> Action:
    """Takes no card and stakes no chip."""
    return next(move for move in _STANDING if move in view.moves)


def fixed_bet(chips: int | None) -> Strategy:
    """Bets so many chips, if the seat has them, and leaves all else to the person."""

    def choose(view: View) -> Action | None:
        seat = bettor(view)
        return casino.Bet(chips) if chips and seat and seat.bankroll >= chips else None

    return choose
