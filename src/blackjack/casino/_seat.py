"""A seat and its hands as the engine changes them. Views get frozen copies."""

from decimal import Decimal

from blackjack._cards import BEST_TOTAL, Card, best_total
from blackjack._outcome import Result
from blackjack.casino._view import NOTHING, Hand, Seat


class OpenHand:
    def __init__(self, bet: int, split: bool = False) -> None:
        self.cards: tuple[Card, ...] = ()
        self.points = self.total = 0  # Points count every ace as 1.
        self.has_ace = self.soft = self.natural = self.done = self.surrendered = False
        self.outcome: tuple[Result | None, str, Decimal] = None, "", NOTHING
        self.bet = bet
        self.split = split

    def add(self, card: Card) -> None:
        self.cards += (card,)
        value = card.value
        self.points = points = self.points + value
        if value == 1:
            self.has_ace = True
        if self.has_ace:
            self.total = best_total(points, True)
            self.soft = self.total != points
            self.natural = self.total == BEST_TOTAL and len(self.cards) == 2 and not self.split
        else:
            self.total = points

    def freeze(self) -> Hand:
        result, reason, net = self.outcome
        return Hand(
            self.cards,
            self.total,
            self.soft,
            self.bet,
            self.natural,
            self.surrendered,
            result,
            reason,
            net,
        )


class OpenSeat:
    def __init__(self, bankroll: Decimal) -> None:
        self.bankroll = bankroll
        self.bet = 0
        self.has_left = False
        self.clear()

    def clear(self) -> None:
        self.hands: list[OpenHand] = []
        self.insurance = self.insurance_net = NOTHING

    def can_pay(self, amount: int | Decimal) -> bool:
        for hand in self.hands:
            amount += hand.bet
        return amount + self.insurance <= self.bankroll

    def freeze(self) -> Seat:
        hands = tuple(map(OpenHand.freeze, self.hands))
        return Seat(
            self.bankroll, self.bet, hands, self.insurance, self.insurance_net, self.has_left
        )
