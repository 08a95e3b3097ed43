"""Which playing moves are legal for a hand, and why the others are not.

The engine, the calculator, the chart and the simulator all ask here.
"""

from collections.abc import Sequence

from blackjack.casino.rules import Rules
from blackjack.casino.view import Move
from blackjack.core.cards import BEST_TOTAL, best_total

PLAYING_MOVES = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER
HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYING_MOVES

RESCUE_MOVES = STAND, SURRENDER  # After a double, where the game has a rescue.

_ONE_CARD_ONLY = "A split ace gets one card only"


def legal_moves(
    rules: Rules, values: Sequence[int], up: int, hands: int = 1, can_pay: bool = True
) -> tuple[Move, ...]:
    """The moves for a hand's card values, in the order dealt. A hand that has ended has none.

    `hands` counts the seat's hands, and `can_pay` says whether it has the chips for another bet.
    """
    if best_total(sum(values), 1 in values) >= BEST_TOTAL or len(values) == rules.card_limit:
        return ()
    legal = []
    for move in PLAYING_MOVES:
        if not objection(rules, move, values, up, hands, can_pay):
            legal.append(move)
    return tuple(legal)


class MoveCache:
    """Remembers the legal moves of two-card hands, which are few, and most of those played."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._known: dict[object, tuple[Move, ...]] = {}

    def legal_moves(
        self, values: tuple[int, ...], up: int, hands: int, can_pay: bool
    ) -> tuple[Move, ...]:
        case = values, up, hands, can_pay  # All that a rule can go by.
        moves = self._known.get(case)
        if moves is None:
            moves = legal_moves(self.rules, values, up, hands, can_pay)
            if len(values) == 2:
                self._known[case] = moves
        return moves


def surrenders_early(rules: Rules, up: int) -> bool:
    """Whether a surrender against this card keeps half the bet whatever the dealer has."""
    return rules.early_surrender == "any" or (rules.early_surrender == "ten" and up != 1)


def objection(
    rules: Rules, move: Move, values: Sequence[int], up: int, hands: int, can_pay: bool
) -> str:
    """Why the move is not legal for a hand in play, or nothing if it is."""
    if move is STAND:
        return ""
    if move is HIT:
        is_split_ace = hands > 1 and values[0] == 1
        may_hit = not is_split_ace or rules.hit_split_aces or rules.variant.plays_split_aces
        return "" if may_hit else _ONE_CARD_ONLY
    if move is DOUBLE:
        return _objection_to_double(rules, values, hands, can_pay)
    if move is SPLIT:
        return _objection_to_split(rules, values, hands, can_pay)
    return _objection_to_surrender(rules, values, up, hands)


def _objection_to_double(rules: Rules, values: Sequence[int], hands: int, can_pay: bool) -> str:
    is_split_ace = hands > 1 and values[0] == 1 and not rules.variant.plays_split_aces
    if is_split_ace and not rules.hit_split_aces:
        return _ONE_CARD_ONLY
    if len(values) != 2 and not (rules.double_any_cards or rules.variant.doubles_any_cards):
        return "You can double only with two cards"
    if is_split_ace:
        return "A split ace cannot double"
    if hands > 1 and not rules.double_after_split:
        return "This table has no double after a split"
    if rules.double_from:
        total = best_total(sum(values), 1 in values)
        if not rules.double_from <= total <= 11:  # A soft hand is 12 or more.
            return f"This table doubles only on hard {rules.double_from} to 11"
    if not (can_pay or rules.variant.doubles_free(values)):
        return "You lack the chips to double"
    return ""


def _objection_to_split(rules: Rules, values: Sequence[int], hands: int, can_pay: bool) -> str:
    if len(values) != 2:
        return "You can split only with two cards"
    if values[0] != values[1]:
        return "Only two cards of the same value split"
    if hands > rules.splits:
        return f"This table allows {rules.splits + 1} hands at most"
    if hands > 1 and values[0] == 1 and not rules.resplit_aces:
        return "Aces cannot be split again at this table"
    if not (can_pay or rules.variant.splits_free(values[0])):
        return "You lack the chips to split"
    return ""


def _objection_to_surrender(rules: Rules, values: Sequence[int], up: int, hands: int) -> str:
    if not (rules.surrender or surrenders_early(rules, up)):
        if rules.early_surrender:
            return "This table has no surrender against an ace"
        return "This table has no surrender"
    if len(values) != 2:
        return "You can surrender only with two cards"
    if hands > 1:
        return "There is no surrender after a split"
    return ""
