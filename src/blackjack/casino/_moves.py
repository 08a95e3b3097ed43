"""Which playing moves are legal for a hand, and why the others are not.

The engine, the calculator, the chart and the simulator all ask here.
"""

from collections.abc import Sequence

from blackjack._cards import BEST_TOTAL, best_total
from blackjack.casino._rules import Rules
from blackjack.casino._view import Move

HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYING_MOVES = tuple(Move)[:5]


def legal_moves(
    rules: Rules, values: Sequence[int], up: int, hands: int = 1, can_pay: bool = True
) -> tuple[Move, ...]:
    """The moves for a hand's card values, in the order dealt. A hand that has ended has none.

    `hands` counts the seat's hands, and `can_pay` says whether it has the chips for another bet.
    """
    if best_total(sum(values), 1 in values) >= BEST_TOTAL or len(values) == rules.card_limit:
        return ()
    return tuple(m for m in PLAYING_MOVES if not objection(rules, m, values, up, hands, can_pay))


def surrenders_early(rules: Rules, up: int) -> bool:
    """Whether a surrender against this card keeps half the bet whatever the dealer has."""
    return rules.early_surrender == "any" or (rules.early_surrender == "ten" and up != 1)


def objection(
    rules: Rules, move: Move, values: Sequence[int], up: int, hands: int, can_pay: bool
) -> str:
    """Why the move is not legal for a hand in play, or nothing if it is."""
    split = hands > 1
    split_ace = split and values[0] == 1
    if split_ace and move in (HIT, DOUBLE) and not rules.hit_split_aces:
        return "A split ace gets one card only"
    if move in (HIT, STAND):
        return ""
    if move is SURRENDER and not (rules.surrender or surrenders_early(rules, up)):
        return "This table has no surrender" + " against an ace" * bool(rules.early_surrender)
    if len(values) != 2 and not (move is DOUBLE and rules.double_any_cards):
        return f"You can {move.value} only with two cards"
    if move is SURRENDER:
        return "There is no surrender after a split" if split else ""
    if move is DOUBLE:
        if split_ace:
            return "A split ace cannot double"
        if split and not rules.double_after_split:
            return "This table has no double after a split"
        # A soft hand is 12 or more.
        if rules.double_from and not rules.double_from <= best_total(sum(values), 1 in values) < 12:
            return f"This table doubles only on hard {rules.double_from} to 11"
    elif values[0] != values[1]:
        return "Only two cards of the same value split"
    elif hands > rules.splits:
        return f"This table allows {rules.splits + 1} hands at most"
    elif split_ace and not rules.resplit_aces:
        return "Aces cannot be split again at this table"
    return "" if can_pay else f"You lack the chips to {move.value}"
