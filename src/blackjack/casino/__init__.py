"""The casino game: bets, a shoe, and every move and common table rule."""

from blackjack.casino._rules import Rules, RulesError
from blackjack.casino._table import Table
from blackjack.casino._view import Bet, Hand, Move, Phase, Seat, View

__all__ = ["Bet", "Hand", "Move", "Phase", "Rules", "RulesError", "Seat", "Table", "View"]
