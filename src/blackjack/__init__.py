"""Blackjack: play, learn, measure.

The public API is what this module, `lab`, `casino`, `analysis` and `gym` list in `__all__`.
Every other name is private.
"""

from blackjack.core.cards import Card, Rank, Suit, hand_total, is_soft, read_cards
from blackjack.core.errors import CardError, IllegalAction
from blackjack.core.rounds import Result

__version__ = "2.0.0"
__all__ = [
    "Card",
    "CardError",
    "IllegalAction",
    "Rank",
    "Result",
    "Suit",
    "hand_total",
    "is_soft",
    "read_cards",
]
