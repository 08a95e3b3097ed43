"""Which playing moves are legal for a hand, and why the others are not."""

from blackjack._cards import BEST_TOTAL
from blackjack.casino._rules import Rules
from blackjack.casino._seat import OpenHand, OpenSeat
from blackjack.casino._view import Move

HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYING_MOVES = tuple(Move)[:5]


class Referee:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._rulings: dict[object, tuple[Move, ...]] = {}

    def legal_moves(self, seat: OpenSeat, hand: OpenHand) -> tuple[Move, ...]:
        cards = hand.cards
        if hand.done or hand.total >= BEST_TOTAL or len(cards) == self.rules.charlie:
            return ()
        # Rulings are remembered by all that `objection` looks at.
        case = cards[0].value, cards[1].value, len(cards), len(seat.hands), seat.can_pay(hand.bet)
        if case not in self._rulings:
            legal = (move for move in PLAYING_MOVES if not self.objection(move, seat, hand))
            self._rulings[case] = tuple(legal)
        return self._rulings[case]

    def objection(self, move: Move, seat: OpenSeat, hand: OpenHand) -> str:
        """Why the move is not legal for a hand in play, or nothing if it is."""
        rules = self.rules
        split_ace = hand.split and hand.cards[0].value == 1
        if split_ace and move in (HIT, DOUBLE):
            return "A split ace gets one card only"
        if move in (HIT, STAND):
            return ""
        if move is SURRENDER and not rules.surrender:
            return "This table has no surrender"
        if len(hand.cards) != 2:
            return f"You can {move.value} only with two cards"
        if move is SURRENDER:
            return "There is no surrender after a split" if hand.split else ""
        if move is DOUBLE:
            if hand.split and not rules.double_after_split:
                return "This table has no double after a split"
            if not rules._may_double(hand.total, hand.soft):
                return f"This table doubles only on hard {rules.double_from} to 11"
        elif hand.cards[0].value != hand.cards[1].value:
            return "Only two cards of the same value split"
        elif len(seat.hands) > rules.splits:
            return f"This table allows {rules.splits + 1} hands at most"
        elif split_ace and not rules.resplit_aces:
            return "Aces cannot be split again at this table"
        return "" if seat.can_pay(hand.bet) else f"You lack the chips to {move.value}"
