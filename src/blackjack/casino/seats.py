"""Hands, seats and purses as the engine changes them. Views get frozen copies."""

from decimal import Decimal

from blackjack.casino.view import EXACT, NOTHING, Hand, Seat, Wager, from_fields
from blackjack.casino.wagers import ALL_LOST, INSURANCE, Outcome, Proposition
from blackjack.core.cards import BEST_TOTAL, Card, best_total
from blackjack.core.rounds import Result


class OpenHand:
    def __init__(self, bet: int, from_split: bool = False, free: int = 0) -> None:
        self.bet = bet
        self.free = free
        self.doubled = False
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
            self.free,
            self.doubled,
        )
        return from_fields(Hand, fields)


class OpenWager:
    """Chips on a proposition, beside a seat's hands."""

    def __init__(self, proposition: Proposition, stake: Decimal) -> None:
        self.proposition = proposition
        self.stake = stake
        self.outcome: str | None = None
        self.net = NOTHING

    def settle(self, outcome: Outcome | None) -> None:
        if outcome:
            self.outcome = outcome.name
            self.net = EXACT.multiply(self.stake, outcome.rate)
        else:
            self.net = EXACT.multiply(self.stake, ALL_LOST)

    def freeze(self) -> Wager:
        return Wager(self.proposition, self.stake, self.outcome, self.net)


class Purse:
    """One player's chips, and the seats that they pay for."""

    def __init__(self, bankroll: Decimal, is_computers: bool = False) -> None:
        self.bankroll = bankroll  # Chips at stake count until the round is settled.
        self.is_computers = is_computers
        self.has_left = False
        self.is_watching = False  # For this round only.
        # What is at stake. Bets are whole chips, which add up faster than Decimals.
        self.bets = 0
        self.wagered = NOTHING
        self.seats = [OpenSeat(self)]

    @property
    def spare(self) -> Decimal:
        return EXACT.subtract(self.bankroll, EXACT.add(self.wagered, self.bets))

    def can_pay(self, chips: int) -> bool:
        if self.wagered:
            return chips <= self.spare
        return self.bets + chips <= self.bankroll

    def collect(self, net: Decimal) -> None:
        self.bankroll = EXACT.add(self.bankroll, net)

    def take_seats(self, count: int) -> None:
        """A new seat has the last bets of its neighbour, so that they can be made again."""
        while len(self.seats) > count:
            self.seats.pop().clear()
        while len(self.seats) < count:
            seat = OpenSeat(self)
            seat.bet = self.seats[-1].bet
            seat.side_stakes = dict(self.seats[-1].side_stakes)
            self.seats.append(seat)

    def sit_out(self) -> None:
        for seat in self.seats:
            seat.clear()
            seat.open_with(0)


class OpenSeat:
    def __init__(self, purse: Purse) -> None:
        self.purse = purse
        # These two are this round's or, until they are placed, the last round's.
        self.bet = 0
        self.side_stakes: dict[str, int] = {}  # By the side bet's name.
        self.has_bet = False  # In this round, if only 0.
        self.side_bets_asked = 0
        self._bets = 0  # This seat's part of the purse's, with its doubles and splits.
        self.hands: list[OpenHand] = []
        self.wagers: list[OpenWager] = []
        self.even_money = False
        self.first_cards: tuple[Card, ...] = ()  # As dealt. A split parts them.

    @property
    def staked(self) -> Decimal:
        """The chips that this seat has on the table."""
        if not self._bets:  # It has not bet, or it is settled.
            return NOTHING
        return EXACT.add(self._bets, self._wagered)

    @property
    def _wagered(self) -> Decimal:
        wagered = NOTHING
        for wager in self.wagers:
            wagered = EXACT.add(wagered, wager.stake)
        return wagered

    def open_with(self, chips: int) -> None:
        self.bet = chips
        self.has_bet = True
        self.add_bet(chips)

    def add_bet(self, chips: int) -> None:
        """Stake the opening bet, a double or a split."""
        self._bets += chips
        self.purse.bets += chips

    def answer_side_bet(self, side_bet: Proposition, chips: int) -> None:
        self.side_bets_asked += 1
        self.side_stakes[side_bet.name] = chips
        if chips:
            self.place_wager(side_bet, Decimal(chips))

    def place_wager(self, proposition: Proposition, chips: Decimal) -> None:
        self.wagers.append(OpenWager(proposition, chips))
        self.purse.wagered = EXACT.add(self.purse.wagered, chips)

    def free_stakes(self) -> None:
        if self.wagers:
            self.purse.wagered = EXACT.subtract(self.purse.wagered, self._wagered)
        self.purse.bets -= self._bets
        self._bets = 0

    def clear(self) -> None:
        if self._bets:
            self.free_stakes()
        self.has_bet = False
        self.side_bets_asked = 0
        self.hands = []
        self.wagers = []
        self.even_money = False

    def freeze(self) -> Seat:
        hands: tuple[Hand, ...] = ()
        for hand in self.hands:
            hands += (hand.freeze(),)
        insurance = insurance_net = NOTHING
        side_bets: tuple[Wager, ...] = ()
        for wager in self.wagers:
            if wager.proposition == INSURANCE:
                insurance, insurance_net = wager.stake, wager.net
            else:
                side_bets += (wager.freeze(),)
        other_stakes = NOTHING
        bets_on_hands = self._bets if hands else 0
        if self.purse.bets != bets_on_hands:
            other_wagers = EXACT.subtract(self.purse.wagered, self._wagered)
            other_stakes = EXACT.add(other_wagers, self.purse.bets - bets_on_hands)
        fields = (
            self.purse.bankroll,
            self.bet,
            hands,
            insurance,
            insurance_net,
            self.purse.has_left,
            self.has_bet,
            side_bets,
            other_stakes,
            self.even_money,
        )
        return from_fields(Seat, fields)
