"""The stakes that are placed for a person without a question: fixed ones, or the last again."""

from typing import NamedTuple

from blackjack import casino
from blackjack.casino import Bet
from blackjack.games import Action, bet_limits
from blackjack.play.options import Options


class StandingBets(NamedTuple):
    options: Options
    again: bool

    def choose(self, view: casino.View) -> Action | None:
        """For a turn before the deal. None leaves it to the person."""
        assert view.turn is not None
        if view.moves == (casino.Move.LEAVE,):  # Even a fresh start would not pay the least bet.
            return casino.Move.LEAVE
        if view.offer:
            return self._side_bet(view, view.offer)
        if view.phase is casino.Phase.BET:
            return self._main_bet(view, view.seats[view.turn])
        return None

    def _main_bet(self, view: casino.View, seat: casino.Seat) -> Bet | None:
        chips = seat.bet if self.again and seat.bet else self.options.bet
        least, most = bet_limits(view)
        if chips and least <= chips <= most:
            return Bet(chips)
        has_bet_on_another_spot = seat.other_stakes > 0
        was_left_empty = self.again and not seat.bet
        if has_bet_on_another_spot and (self.options.bet or was_left_empty):
            return Bet(0)
        return None

    def _side_bet(self, view: casino.View, offer: casino.SideBetOffer) -> Bet | None:
        fixed = {terms.bet.name: terms.stake for terms in self.options.side_bets}
        chips = fixed.get(offer.proposition.name)
        if chips is None and self.again:
            chips = offer.last_stake
        if chips is None:
            return None
        _, most = bet_limits(view)
        return Bet(chips) if chips <= most else Bet(0)
