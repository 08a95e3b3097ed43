"""The calculator values a fresh hand with endless chips. Narrower rules say what a seat lacks."""

from dataclasses import replace

from blackjack import casino
from blackjack._games import up_value


def narrowed_rules(view: casino.View, seat: casino.Seat, splits: bool) -> tuple[casino.Rules, str]:
    """The rules as the seat's hands and chips narrow them, and what that leaves inexact."""
    rules, caveat = view.rules, ""
    first, bets = seat.hands[view.hand].cards[0].value, int(seat.spare // seat.bet)
    any_total = replace(rules, double_from=None)

    def may_double(cards: int, hands: int) -> bool:
        hand = first, *[2] * (cards - 1)
        moves = casino.legal_moves(any_total, hand, up_value(view), hands, bets > 0)
        return casino.Move.DOUBLE in moves

    rules = replace(rules, double_any_cards=may_double(3, len(seat.hands)))
    if not splits:
        return rules, caveat
    more = rules.splits + 1 - len(seat.hands) if rules.resplit_aces or first != 1 else 1
    if view.hand + 1 < len(seat.hands):
        caveat = "a split leaves out its effect on your hands still to play"
    doubles = more + 1 if may_double(2, len(seat.hands) + 1) else 0
    # With one spare bet nothing can follow the split, which narrower rules say exactly.
    if doubles and 1 < bets < more + doubles:
        caveat = "your chips may not cover every double and resplit after a split"
    narrowed = replace(rules, splits=min(more, bets), double_after_split=bool(doubles and bets > 1))
    return narrowed, caveat
