"""Hands, seats and purses as the engine changes them. Views get frozen copies."""

from decimal import Decimal

from blackjack._cards import BEST_TOTAL, Card, best_total
from blackjack._rounds import Result
from blackjack.casino._view import EXACT, NOTHING, Hand, Seat, Wager, from_fields
from blackjack.casino._wagers import INSURANCE, Proposition


class OpenHand:
    def __init__(self, bet: int, from_split: bool = False) -> None:
        self.bet = bet
        self.from_split = from_split
        self.cards: tuple[Card, ...] = ()
        self.values: tuple[int, ...] = ()
        self._points = 0  # With every ace as 1.
        self.total = 0
        self.soft = False
        self.natural = False
        self.surrendered = False
        self.done = False  # Whether the player has ended it.
        self.result: Result | None = None
        self.reason = ""
        self.net = NOTHING

    def add(self, card: Card) -> None:
        self.cards += (card,)
        self.values += (card.value,)
        self._points += card.value
        if 1 in self.values:
            self.total = best_total(self._points, True)
            self.soft = self.total != self._points
            self.natural = self.total == BEST_TOTAL and len(self.cards) == 2 and not self.from_split
        else:
            self.total = self._points

    def settle(self, result: Result, reason: str, net: Decimal) -> None:
        self.result = result
        self.reason = reason
        self.net = net

    def freeze(self) -> Hand:
        fields = (
            self.cards,
            self.total,
            self.soft,
            self.bet,
            self.natural,
            self.surrendered,
            self.result,
            self.reason,
            self.net,
        )
        return from_fields(Hand, fields)


class OpenWager:
    """Chips on a proposition, beside a seat's hands."""

    def __init__(self, proposition: Proposition, stake: Decimal) -> None:
        self.proposition = proposition
        self.stake = stake
        self.net = NOTHING

    def freeze(self) -> Wager:
        return Wager(self.proposition.name, self.stake, self.net)


class Purse:
    """One player's chips, which pay for all their seats."""

    def __init__(self, bankroll: Decimal) -> None:
        self.bankroll = bankroll  # Chips at stake count until the round is settled.
        # What is at stake. Bets are whole chips, which add up faster than Decimals.
        self.bets = 0
        self.wagered = NOTHING

    @property
    def spare(self) -> Decimal:
        return EXACT.subtract(self.bankroll, EXACT.add(self.wagered, self.bets))

    def can_pay(self, chips: int) -> bool:
        if self.wagered:
            return chips <= self.spare
        return self.bets + chips <= self.bankroll

    def collect(self, net: Decimal) -> None:
        self.bankroll = EXACT.add(self.bankroll, net)


class OpenSeat:
    def __init__(self, purse: Purse) -> None:
        self.purse = purse
        self.bet = 0  # This round's or, until that is placed, the last round's.
        self.has_left = False
        self._bets = 0  # This seat's part of the purse's, with its doubles and splits.
        self.hands: list[OpenHand] = []
        self.wagers: list[OpenWager] = []
        self.first_cards: tuple[Card, ...] = ()  # As dealt. A split parts them.

    @property
    def staked(self) -> Decimal:
        """The chips that this seat has on the table."""
        staked = Decimal(self._bets)
        if self._bets:  # Otherwise its wagers have been settled too.
            for wager in self.wagers:
                staked = EXACT.add(staked, wager.stake)
        return staked

    def add_bet(self, chips: int) -> None:
        """Stake the opening bet, a double or a split."""
        self._bets += chips
        self.purse.bets += chips

    def place_wager(self, proposition: Proposition, chips: Decimal) -> None:
        self.wagers.append(OpenWager(proposition, chips))
        self.purse.wagered = EXACT.add(self.purse.wagered, chips)

    def free_stakes(self) -> None:
        for wager in self.wagers:
            self.purse.wagered = EXACT.subtract(self.purse.wagered, wager.stake)
        self.purse.bets -= self._bets
        self._bets = 0

    def clear(self) -> None:
        if self._bets:
            self.free_stakes()
        self.hands = []
        self.wagers = []

    def freeze(self) -> Seat:
        hands: tuple[Hand, ...] = ()
        for hand in self.hands:
            hands += (hand.freeze(),)
        insurance = insurance_net = NOTHING
        other_wagers: tuple[Wager, ...] = ()
        for wager in self.wagers:
            if wager.proposition == INSURANCE:
                insurance, insurance_net = wager.stake, wager.net
            else:
                other_wagers += (wager.freeze(),)
        on_other_seats = NOTHING
        if self.purse.bets != self._bets:
            on_all_seats = EXACT.add(self.purse.wagered, self.purse.bets)
            on_other_seats = EXACT.subtract(on_all_seats, self.staked)
        fields = (
            self.purse.bankroll,
            self.bet,
            hands,
            insurance,
            insurance_net,
            self.has_left,
            other_wagers,
            on_other_seats,
        )
        return from_fields(Seat, fields)
