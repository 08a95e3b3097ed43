"""The lab game: a dealer, one to four players, and a deck that is a 4 x 13 array.

The names in `__all__` are public. The others here are for the rest of this project alone.
"""

from blackjack.lab.game import MAX_DEALER_DRAWS as MAX_DEALER_DRAWS, Game
from blackjack.lab.view import Hand, Move, Rules as Rules, View

__all__ = ["Game", "Hand", "Move", "View"]
