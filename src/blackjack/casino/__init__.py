"""The casino game: bets, a shoe, and every move and common table rule.

The names in `__all__` are public. The others here are for the rest of this project alone.
"""

from blackjack._rounds import Phase
from blackjack.casino._engine import MAX_SEATS as MAX_SEATS, Engine as Engine
from blackjack.casino._moves import legal_moves as legal_moves, surrenders_early as surrenders_early
from blackjack.casino._rules import (
    PRESETS as PRESETS,
    RULES as RULES,
    Rules,
    RulesError,
    choice_words as choice_words,
    choices_of as choices_of,
    with_choice as with_choice,
)
from blackjack.casino._shoe import Shoe as Shoe
from blackjack.casino._table import (
    FIRST_BANKROLL as FIRST_BANKROLL,
    MAX_BANKROLL as MAX_BANKROLL,
    Table,
)
from blackjack.casino._view import Bet, Hand, Move, Seat, View

__all__ = ["Bet", "Hand", "Move", "Phase", "Rules", "RulesError", "Seat", "Table", "View"]
