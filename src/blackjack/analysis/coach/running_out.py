"""Whether the hands still to play could use up the shoe. In doubt, they could."""

from collections.abc import Mapping

from blackjack import casino
from blackjack.core.cards import values_of
from blackjack.games import up_value

_MOST_IN_HAND = 30  # Points, with aces as 1: a ten on 20.
_MOST_FOR_DEALER = 26  # A ten on 16.


def could_run_out(view: casino.View, unseen: Mapping[int, int], dealer_plays: bool) -> bool:
    """Whether the unseen cards could all go before the dealer has finished.

    Without `dealer_plays`, the dealer needs only a second card.
    """
    hands = _still_to_play(view)
    if dealer_plays and len(hands) < 2:
        return False  # The calculator checks a lone hand for itself.
    usable = sum(_most_points(view.rules, values_of(hand.cards)) for hand in hands)
    if dealer_plays:
        usable += _MOST_FOR_DEALER - up_value(view)
    points_left = sum(value * copies for value, copies in unseen.items())
    return points_left <= usable


def _still_to_play(view: casino.View) -> list[casino.Hand]:
    in_turn = (0, 0)  # The place of the seat, and of the hand at that seat.
    if view.phase is casino.Phase.PLAY:
        in_turn = (view.turn or 0, view.hand)
    hands = []
    for seat_place, seat in enumerate(view.seats):
        for hand_place, hand in enumerate(seat.hands):
            is_settled = hand.natural or hand.surrendered
            if (seat_place, hand_place) >= in_turn and not is_settled:
                hands.append(hand)
    return hands


def _most_points(rules: casino.Rules, values: tuple[int, ...]) -> int:
    """The most that a hand can still take from the shoe, in all the hands that it may become."""
    may_split = len(values) <= 2 and len(set(values)) == 1
    hands = rules.splits + 1 if may_split else 1
    return _MOST_IN_HAND * hands - sum(values)
