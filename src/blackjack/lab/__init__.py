"""The lab game: a dealer, one to four players, and a deck that is a 4 x 13 array."""

from blackjack.lab._game import Game
from blackjack.lab._view import Hand, Move, View

__all__ = ["Game", "Hand", "Move", "View"]
