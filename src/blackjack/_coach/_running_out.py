"""Whether the hands still to play could use up the shoe. In doubt, they could."""

from collections.abc import Mapping

from blackjack import casino
from blackjack._cards import values_of
from blackjack._games import up_value

_MOST_IN_HAND = 30  # Points, with aces as 1: a ten on 20.
_MOST_FOR_DEALER = 26


def could_run_out(view: casino.View, unseen: Mapping[int, int], dealer_plays: bool) -> bool:
    """Whether the unseen cards could all go before the dealer has finished or, if not
    `dealer_plays`, has a second card. The calculator sees for itself if one hand could do that.
    """
    hands = _still_to_play(view)
    if dealer_plays and len(hands) < 2:
        return False
    usable = sum(_most_points(view.rules, values_of(hand.cards)) for hand in hands)
    if dealer_plays:
        usable += _MOST_FOR_DEALER - up_value(view)
    return sum(value * copies for value, copies in unseen.items()) <= usable


def _still_to_play(view: casino.View) -> list[casino.Hand]:
    playing = view.phase is casino.Phase.PLAY
    first = (view.turn or 0, view.hand) if playing else (0, 0)
    return [
        hand
        for index, seat in enumerate(view.seats)
        for position, hand in enumerate(seat.hands)
        if (index, position) >= first and not (hand.natural or hand.surrendered)
    ]


def _most_points(rules: casino.Rules, values: tuple[int, ...]) -> int:
    """The most that a hand can still take from the shoe, in all the hands that it may become."""
    may_split = len(values) <= 2 and len(set(values)) == 1
    return _MOST_IN_HAND * (1 + rules.splits * may_split) - sum(values)
