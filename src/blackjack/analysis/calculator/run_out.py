"""Whether some order of a nearly empty shoe ends before all split hands and the dealer are done."""

from typing import NamedTuple

from blackjack.analysis.calculator.dealer import Showdown
from blackjack.analysis.calculator.hands import NONE, POINTS, WITH, WITHOUT, Flags, Ints, ints
from blackjack.analysis.values import TIE

_MOST_POSITIONS = 20_000  # A shoe that cannot be shown safe in so many is taken to be unsafe.
_DEALER_DRAWS_ON = 16  # Points, at most.


class _Position(NamedTuple):
    shoe: tuple[int, ...]
    hand: int  # The one in play, or NONE once it is the dealer's turn.
    waiting: int  # Split hands that have had no turn yet.
    hands: int  # All the seat's hands.


class RunOutSearch:
    """Tries orders of cards, passing over each position that has more points than it can use.

    `card` is the column of the card that is split.
    """

    def __init__(
        self, showdown: Showdown, card: int, most_hands: int, hits: Flags, doubles: Flags
    ) -> None:
        self._showdown, self._card, self._most_hands = showdown, card, most_hands
        self._new_hand = int(WITH[0, card])  # The split card alone.
        self._draws = hits | doubles
        self._doubles = doubles
        drawing_hands = self._draws & (WITHOUT[:, card] != NONE)
        self._draws_on = int(POINTS[drawing_hands].max(initial=card + 1))  # Points, at most.

    def finds_one(self, shoe: Ints) -> bool:
        stack = [_Position(tuple(shoe.tolist()), self._new_hand, waiting=1, hands=2)]
        tried = set()
        while stack:
            position = stack.pop()
            if position in tried or self._is_safe(position):
                continue
            tried.add(position)
            if not any(position.shoe) or len(tried) > _MOST_POSITIONS:
                return True
            if position.hand != NONE:
                stack += self._next_positions(position)
            elif self._showdown.dealer.chances(ints([position.shoe])).sum() < 1 - TIE:
                return True
        return False

    def _is_safe(self, position: _Position) -> bool:
        """Whether the shoe has more points than the hands and the dealer could draw on."""
        shoe, hand, waiting, hands = position
        usable = _DEALER_DRAWS_ON - self._showdown.up
        hands_to_play = 0
        if hand != NONE:
            resplits = 0
            if waiting or hand == self._new_hand:
                resplits = min(self._most_hands - hands, shoe[self._card])
            hands_to_play = 1 + waiting + resplits
            held = int(POINTS[hand]) + waiting * (self._card + 1)
            usable += hands_to_play * self._draws_on - held
        # Each hand also takes a last card, which at worst is one of the highest.
        last_cards = hands_to_play
        for value in range(10, 0, -1):
            taken = min(shoe[value - 1], last_cards)
            last_cards -= taken
            usable -= value * (shoe[value - 1] - taken)
        return usable < 0

    def _next_positions(self, position: _Position) -> list[_Position]:
        """One for each card that the hand in play could get."""
        shoe, hand, waiting, hands = position
        positions = []
        for drawn, larger in enumerate(WITH[hand].tolist()):
            if not shoe[drawn]:
                continue
            rest = (*shoe[:drawn], shoe[drawn] - 1, *shoe[drawn + 1 :])
            makes_a_pair = hand == self._new_hand and drawn == self._card
            if makes_a_pair and hands < self._most_hands:
                positions.append(_Position(rest, hand, waiting + 1, hands + 1))
            elif larger != NONE and self._draws[larger] and not self._doubles[hand]:
                positions.append(_Position(rest, larger, waiting, hands))
            elif waiting:
                positions.append(_Position(rest, self._new_hand, waiting - 1, hands))
            else:
                positions.append(_Position(rest, NONE, 0, hands))
        return positions
