"""Actions, hands, and the view of the table that the players are allowed.

Views are named tuples, which are built four times as fast as frozen dataclasses.
"""

from dataclasses import dataclass
from decimal import Context, Decimal
from enum import Enum
from typing import NamedTuple

from blackjack.casino.rules import Rules
from blackjack.casino.wagers import Proposition
from blackjack.core.cards import BEST_TOTAL, Card, values_of
from blackjack.core.rounds import Phase, Result
from blackjack.core.variants import Case

NOTHING = Decimal(0)
# All sums of chips use this context, since a caller may have narrowed the usual one.
EXACT = Context(prec=200)
# Makes a view's tuple from all its fields in order, in half the time that its class would take.
from_fields = tuple.__new__


class Move(Enum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    REBUY = "rebuy"
    LEAVE = "leave"


@dataclass(frozen=True)
class Bet:
    chips: int


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    total: int
    soft: bool
    bet: int  # The chips on it: twice the seat's bet after a paid double.
    natural: bool
    surrendered: bool
    result: Result | None
    reason: str
    net: Decimal
    free: int = 0  # Its free stakes, which win as so many chips would, and lose nothing.
    doubled: bool = False

    @property
    def is_bust(self) -> bool:
        return self.total > BEST_TOTAL


class Wager(NamedTuple):
    proposition: Proposition
    stake: Decimal
    outcome: str | None  # What won it. None for a loss, and until the round is settled.
    net: Decimal


class SideBetOffer(NamedTuple):
    """The side bet that a seat is asked about."""

    proposition: Proposition
    last_stake: int | None  # None the first time.


class Seat(NamedTuple):
    bankroll: Decimal  # The player's purse. Chips at stake count until the round is settled.
    bet: int  # This round's or, until that is placed, the last round's.
    hands: tuple[Hand, ...]
    insurance: Decimal  # The one wager with public fields of its own.
    insurance_net: Decimal
    has_left: bool
    has_bet: bool = False  # Whether `bet` is this round's.
    side_bets: tuple[Wager, ...] = ()
    other_stakes: Decimal = NOTHING  # The purse's, on other seats or on a bet with no cards.
    even_money: bool = False  # Whether its insurance was taken as that.

    @property
    def net(self) -> Decimal:
        """The chips won in the round, insurance and side bets included."""
        net = self.insurance_net
        for hand in self.hands:
            net = EXACT.add(net, hand.net)
        if self.side_bets:
            net = EXACT.add(net, self.side_net)
        return net

    @property
    def side_net(self) -> Decimal:
        net = NOTHING
        for wager in self.side_bets:
            net = EXACT.add(net, wager.net)
        return net

    @property
    def spare(self) -> Decimal:
        """The chips that are not at stake."""
        is_settled = self.hands and self.hands[0].result
        if is_settled:
            return self.bankroll
        staked = EXACT.add(self.insurance, self.other_stakes)
        for hand in self.hands:
            staked = EXACT.add(staked, hand.bet)
        for wager in self.side_bets:
            staked = EXACT.add(staked, wager.stake)
        return EXACT.subtract(self.bankroll, staked)


class View(NamedTuple):
    """All that the players may know."""

    rules: Rules
    phase: Phase
    turn: int | None  # The index of the seat to act.
    hand: int  # The index of that seat's hand in play.
    moves: tuple[Move, ...]  # The legal moves. A Bet is legal in Phase.BET.
    seats: tuple[Seat, ...]
    dealer: tuple[Card | None, ...]  # None is the hole card, face down.
    dealer_total: int | None  # None until the reveal.
    discards: tuple[Card, ...]  # The cards of earlier rounds since the shuffle.
    cards_left: int
    ran_out: bool  # The shoe ran out in this round, and the discards took its place.
    limits: tuple[int, int | None] = (1, None)  # The least and the most that a seat may bet.
    side_bets: tuple[Proposition, ...] = ()  # Those that the table offers.
    offer: SideBetOffer | None = None  # In Phase.SIDE_BET.

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def shuffled(self) -> bool:
        """Whether this round is the first of its shoe."""
        return not (self.discards or self.ran_out)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card that is known to be out of the shoe."""
        on_the_table: list[Card] = []
        for seat in self.seats:
            for hand in seat.hands:
                on_the_table += hand.cards
        on_the_table += [card for card in self.dealer if card]
        return (*self.discards, *on_the_table)

    @property
    def even_money(self) -> bool:
        """Whether the insurance on offer comes to a sure win of one bet."""
        if self.phase is not Phase.INSURANCE or self.turn is None:
            return False
        return self.seats[self.turn].hands[0].natural and self.rules.has_even_money

    @property
    def case(self) -> Case:
        """Of the hand in play."""
        hand = self.seats[self.turn or 0].hands[self.hand]
        if hand.doubled:
            return Case.DOUBLED
        if not hand.bet:
            return Case.FREE
        if not self.rules.variant.bonus_trios:
            return Case.PLAIN
        return self.rules.variant.case_of(values_of(hand.cards), [card.suit for card in hand.cards])

    @property
    def free_moves(self) -> tuple[Move, ...]:
        """Those of the legal moves that stake no chips of the player's."""
        variant = self.rules.variant
        if self.phase is not Phase.PLAY or not variant.has_free_stakes:
            return ()
        free = variant.free_moves(values_of(self.seats[self.turn or 0].hands[self.hand].cards))
        return tuple(move for move in self.moves if move.value in free)

    @property
    def dealer_has_natural(self) -> bool:
        return self.dealer_total == BEST_TOTAL and len(self.dealer) == 2

    @property
    def peeked(self) -> bool:
        """Whether play goes on after the dealer has looked for a natural."""
        if not (self.rules.peek and self.phase is Phase.PLAY):
            return False
        up = self.dealer[-1]
        return up is not None and up.value in (1, 10)
