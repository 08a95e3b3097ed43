"""Whether some order of a thin shoe ends before all split hands and the dealer are done."""

from blackjack.analysis._dealer import Showdown
from blackjack.analysis._hands import COUNTS, NONE, POINTS, WITH, Flags, Ints, ints
from blackjack.analysis._values import TIE

MOST_POSITIONS = 20_000  # A shoe that cannot be shown safe in so many is taken to be unsafe.

Position = tuple[tuple[int, ...], int, int, int]  # The shoe, the hand, hands waiting, all hands.


class RunOutSearch:
    """Tries orders of cards, passing over each position that has more points than it can use."""

    def __init__(
        self, showdown: Showdown, card: int, limit: int, hits: Flags, doubles: Flags
    ) -> None:
        self.showdown, self.card, self.limit = showdown, card, limit
        self.first = int(WITH[0, card])
        self.draws, self.doubles = hits | doubles, doubles
        # The most points on which a hand still draws.
        self.most = int(POINTS[self.draws & (COUNTS[:, card] > 0)].max(initial=card + 1))

    def finds_one(self, shoe: Ints) -> bool:
        stack: list[Position] = [(tuple(shoe.tolist()), self.first, 1, 2)]
        tried = set()
        while stack:
            position = stack.pop()
            if position in tried or self._is_safe(position):
                continue
            tried.add(position)
            left, hand, *_ = position
            if not any(left) or len(tried) > MOST_POSITIONS:
                return True
            if hand != NONE:
                stack += self._next_positions(position)
            elif self.showdown.dealer.chances(ints([left])).sum() < 1 - TIE:
                return True
        return False

    def _is_safe(self, position: Position) -> bool:
        shoe, hand, waiting, hands = position
        usable = 16 - self.showdown.up
        last_cards = 0
        if hand != NONE:
            resplits = (
                min(self.limit - hands, shoe[self.card]) if waiting or hand == self.first else 0
            )
            usable += (
                (1 + waiting + resplits) * self.most - int(POINTS[hand]) - waiting * (self.card + 1)
            )
            last_cards = 1 + waiting + resplits
        for value in range(10, 0, -1):  # At worst each hand ends on one of the highest cards.
            taken = min(shoe[value - 1], last_cards)
            last_cards -= taken
            usable -= value * (shoe[value - 1] - taken)
        return usable < 0

    def _next_positions(self, position: Position) -> list[Position]:
        shoe, hand, waiting, hands = position
        positions = []
        for drawn, larger in enumerate(WITH[hand].tolist()):
            if not shoe[drawn]:
                continue
            rest = (*shoe[:drawn], shoe[drawn] - 1, *shoe[drawn + 1 :])
            if hand == self.first and drawn == self.card and hands < self.limit:
                positions.append((rest, hand, waiting + 1, hands + 1))
            elif larger != NONE and self.draws[larger] and not self.doubles[hand]:
                positions.append((rest, larger, waiting, hands))
            else:
                positions.append(
                    (rest, self.first, waiting - 1, hands) if waiting else (rest, NONE, 0, hands)
                )
        return positions
