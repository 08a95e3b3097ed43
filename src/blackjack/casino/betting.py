"""Before the deal: who is asked for which stake, and what they may answer."""

from collections.abc import Sequence
from decimal import Decimal

from blackjack.casino.round import Turn
from blackjack.casino.seats import OpenSeat, Purse
from blackjack.casino.side_bet_terms import MAX_SIDE_STAKE
from blackjack.casino.view import Move, SideBetOffer
from blackjack.casino.wagers import Proposition
from blackjack.core.errors import IllegalAction
from blackjack.core.rounds import Phase


class Betting:
    """Each player bets on all their seats, and then on each seat's side bets."""

    def __init__(
        self,
        fresh_bankroll: Decimal,
        limits: tuple[int, int | None],
        side_bets: tuple[Proposition, ...],
    ) -> None:
        self.fresh_bankroll, self.limits, self.side_bets = fresh_bankroll, limits, side_bets
        self.purses: list[Purse] = []  # One for each player, in the table's order.
        self.seats: list[OpenSeat] = []
        self.asked_first: list[Purse] = []  # Ahead of the table's order, in this round.

    def seat(self, purses: Sequence[Purse]) -> None:
        self.purses = list(purses)
        self.seats = [seat for purse in purses for seat in purse.seats]

    def clear(self) -> None:
        """Take the cards away, and give back any stake that got none."""
        self.asked_first = []
        for seat in self.seats:
            seat.clear()
        for purse in self.purses:
            purse.is_watching = False
            if purse.has_left:
                purse.sit_out()

    def next_turn(self) -> Turn | None:
        """None once there is nothing more to ask."""
        for purse in self.asked_first + self.purses:
            if purse.has_left or purse.is_watching:
                continue
            turn = self._next_bet(purse)
            if not turn and self.side_bets and not purse.is_computers:
                turn = self._next_side_bet(purse)
            if turn:
                return turn
        return None

    def offer_to(self, seat: OpenSeat) -> SideBetOffer:
        side_bet = self.side_bets[seat.side_bets_asked]
        return SideBetOffer(side_bet, seat.side_stakes.get(side_bet.name))

    def place_bet(self, seat: OpenSeat, chips: int) -> None:
        """A player who has bet on one seat may leave another empty, by a bet of 0."""
        if type(chips) is int and chips == 0 and seat.purse.bets:
            seat.open_with(0)
            return
        if type(chips) is not int or chips < 1:
            raise IllegalAction("A bet is a whole number of chips, from 1 up")
        _check_can_pay(seat.purse, chips)
        least, most = self.limits
        if chips < least or (most and chips > most):
            raise IllegalAction(f"This table takes bets from {least:,} to {most:,}")
        seat.open_with(chips)

    def place_side_bet(self, seat: OpenSeat, chips: int) -> None:
        """On the seat's next side bet. 0 declines it."""
        if type(chips) is not int or chips < 0:
            raise IllegalAction("A side bet is a whole number of chips, or 0")
        if chips:
            _check_can_pay(seat.purse, chips)
        if chips > MAX_SIDE_STAKE:
            raise IllegalAction(f"This table takes side bets up to {MAX_SIDE_STAKE:,}")
        seat.answer_side_bet(self.side_bets[seat.side_bets_asked], chips)

    def answer_fresh_start(self, purse: Purse, move: Move) -> None:
        if move is Move.REBUY:
            purse.bankroll = self.fresh_bankroll
        else:
            purse.has_left = True
            purse.sit_out()

    def _next_bet(self, purse: Purse) -> Turn | None:
        least = self.limits[0]
        for seat in purse.seats:
            if seat.has_bet:
                continue
            if purse.can_pay(least):
                return Phase.BET, self.seats.index(seat), 0, ()
            if not purse.bets:
                would_help = self.fresh_bankroll >= least
                moves = (Move.REBUY, Move.LEAVE) if would_help else (Move.LEAVE,)
                return Phase.FRESH_START, self.seats.index(seat), 0, moves
            seat.open_with(0)  # The player's other seats play without this one.
        return None

    def _next_side_bet(self, purse: Purse) -> Turn | None:
        for seat in purse.seats:
            while seat.bet and seat.side_bets_asked < len(self.side_bets):
                if purse.can_pay(1):
                    return Phase.SIDE_BET, self.seats.index(seat), 0, ()
                self.place_side_bet(seat, 0)
        return None


def _check_can_pay(purse: Purse, chips: int) -> None:
    if not purse.can_pay(chips):
        raise IllegalAction(f"That is more than you have: bet up to {int(purse.spare):,}")
