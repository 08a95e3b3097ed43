"""The calculator values a fresh hand with endless chips. Narrower rules say what a seat lacks."""

from dataclasses import replace
from functools import lru_cache

from blackjack import casino
from blackjack.games import up_value

_changed = lru_cache(maxsize=64)(replace)  # New rules check themselves, which takes a while.


def narrowed_rules(view: casino.View, seat: casino.Seat, splits: bool) -> tuple[casino.Rules, str]:
    """The rules as the seat's hands and chips narrow them, and what that leaves inexact."""
    rules, hands = view.rules, len(seat.hands)
    first_card = seat.hands[view.hand].cards[0].value
    spare_bets = int(seat.spare // seat.bet)
    any_total = _changed(rules, double_from=None)

    def may_double(cards: int, hands: int) -> bool:
        """Whether a hand of so many cards may double, whatever its total."""
        example = [first_card] + [2] * (cards - 1)
        moves = casino.legal_moves(any_total, example, up_value(view), hands, spare_bets > 0)
        return casino.Move.DOUBLE in moves

    if "double_any_cards" not in casino.fixed_rules(rules):
        rules = _changed(rules, double_any_cards=may_double(3, hands))
    if not splits:
        return rules, ""

    splits_left = rules.splits + 1 - hands
    if first_card == 1 and not rules.resplit_aces:
        splits_left = 1
    if rules.variant.splits_free(first_card):
        is_short = rules.double_after_split and 0 < spare_bets <= splits_left
        return _changed(rules, splits=splits_left), _caveat(view, hands, is_short)
    # The split itself takes one spare bet, so a double after it needs a second.
    can_double = may_double(2, hands + 1) and spare_bets > 1
    most_doubles = splits_left + 1

    is_short = can_double and spare_bets < splits_left + most_doubles
    narrowed = _changed(rules, splits=min(splits_left, spare_bets), double_after_split=can_double)
    return narrowed, _caveat(view, hands, is_short)


def _caveat(view: casino.View, hands: int, is_short_of_chips: bool) -> str:
    if is_short_of_chips:
        return "your chips may not cover every double and resplit after a split"
    if view.hand + 1 < hands:
        return "a split leaves out its effect on your hands still to play"
    return ""
