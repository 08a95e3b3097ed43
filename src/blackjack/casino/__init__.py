"""The casino game: bets, a shoe, and every move and common table rule.

The names in `__all__` are public. The others here are for the rest of this project alone.
"""

from blackjack.casino.engine import Engine as Engine
from blackjack.casino.moves import (
    RESCUE_MOVES as RESCUE_MOVES,
    legal_moves as legal_moves,
    surrenders_early as surrenders_early,
)
from blackjack.casino.rules import (
    PRESETS as PRESETS,
    RULES as RULES,
    RuleChoice as RuleChoice,
    Rules,
    RulesError,
    check_in_deck as check_in_deck,
    choice_words as choice_words,
    choices_of as choices_of,
    fixed_rules as fixed_rules,
    unknown_words as unknown_words,
    with_choice as with_choice,
)
from blackjack.casino.seats import Purse as Purse
from blackjack.casino.shoe import Shoe as Shoe
from blackjack.casino.side_bet_terms import (
    MAX_SIDE_STAKE as MAX_SIDE_STAKE,
    SideBetTerms as SideBetTerms,
    read_side_bets as read_side_bets,
    read_terms as read_terms,
)
from blackjack.casino.side_bets import SIDE_BETS as SIDE_BETS
from blackjack.casino.table import (
    FIRST_BANKROLL as FIRST_BANKROLL,
    MAX_BANKROLL as MAX_BANKROLL,
    MAX_SEATS as MAX_SEATS,
    MAX_SPOTS as MAX_SPOTS,
    Table,
    check_seating as check_seating,
)
from blackjack.casino.view import (
    Bet,
    Hand,
    Move,
    Seat,
    SideBetOffer as SideBetOffer,
    View,
    Wager as Wager,
)
from blackjack.casino.wagers import Deal as Deal, Outcome as Outcome, Proposition as Proposition
from blackjack.core.rounds import Phase
from blackjack.core.variants import (
    SUIT_CASES as SUIT_CASES,
    VARIANTS as VARIANTS,
    Case as Case,
    Variant as Variant,
)

__all__ = ["Bet", "Hand", "Move", "Phase", "Rules", "RulesError", "Seat", "Table", "View"]
