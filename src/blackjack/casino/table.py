"""The table: seats, purses and a shoe, round after round."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from decimal import Decimal
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from blackjack.casino.betting import Betting
from blackjack.casino.moves import PLAYING_MOVES, Referee
from blackjack.casino.round import Round, Turn, Turns
from blackjack.casino.rules import Rules, RulesError
from blackjack.casino.seats import Purse
from blackjack.casino.shoe import Shoe
from blackjack.casino.view import Bet, Move, Seat, View, from_fields
from blackjack.core.cards import Card, as_cards
from blackjack.core.errors import IllegalAction
from blackjack.core.rounds import MAX_PLAYERS, Phase, check_players

FIRST_BANKROLL = 1000
MAX_BANKROLL = 1_000_000_000  # To sit down with. Winnings may pass it.


class ChipChange(NamedTuple):
    """A bankroll that changed in a round, because its owner played at another table too."""

    moves_before: int
    seat: int
    bankroll: Decimal


_WAITING_FOR = {
    Phase.FRESH_START: "The seat must take a fresh start or leave",
    Phase.BET: "The table is waiting for a bet",
    Phase.SIDE_BET: "The table is waiting for a side bet",
    Phase.EARLY_SURRENDER: "Surrender must be taken or declined first",
    Phase.INSURANCE: "Insurance must be taken or declined first",
    Phase.PLAY: "The hand must be played first",
    Phase.OVER: "The round is over",
    Phase.CLOSED: "Every seat has left",
}


class Table:
    """A casino table. Read `view`, `apply` a bet or a move, and call `next_round` when over.

    `cards` are the top of the first shoe. All else is left to the random generator `rng`.
    """

    _most_seats = MAX_PLAYERS

    def __init__(
        self,
        rules: Rules | str = "casino",
        players: int = 1,
        *,
        bankroll: int = FIRST_BANKROLL,
        rng: Random | None = None,
        cards: Iterable[Card] | str = (),
    ) -> None:
        check_players(players, self._most_seats)
        if not isinstance(rules, Rules | str):
            raise RulesError(f"rules are a Rules or text such as '2D H17', not {rules!r}")
        if not (isinstance(bankroll, int) and 1 <= bankroll <= MAX_BANKROLL):
            raise ValueError(f"a bankroll is a whole number from 1 to {MAX_BANKROLL:,}")
        self._rules = Rules.parse(rules) if isinstance(rules, str) else rules
        self._referee = Referee(self._rules)
        self._betting = Betting(Decimal(bankroll))
        self._betting.seat([Purse(Decimal(bankroll)) for _ in range(players)])
        self._shoe = Shoe(self._rules.decks, rng or Random(), as_cards(cards, self._rules.decks))
        self._round: Round | None = None
        self._turns: Turns
        self._turn: Turn | None
        self._view: View | None  # Built when it is first read, and dropped at each change.
        self._ask_for_bet()

    @property
    def view(self) -> View:
        """The table without the hole card or the order of the shoe."""
        if self._view is None:
            self._view = self._build_view()
        return self._view

    def apply(self, action: Bet | Move) -> None:
        """Act for the seat whose turn it is, or raise IllegalAction and change nothing."""
        if self._turn is None:
            raise IllegalAction(_WAITING_FOR[self.view.phase])
        phase, index, _, moves = self._turn
        if isinstance(action, Bet):
            if phase is Phase.BET:
                self._betting.place_bet(self._betting.seats[index], action.chips)
            elif phase is Phase.SIDE_BET:
                self._betting.place_side_bet(self._betting.seats[index], action.chips)
            else:
                raise IllegalAction(_WAITING_FOR[phase])
            self._ask_for_bet()
        elif action not in moves:
            raise IllegalAction(self._objection(action, self._turn))
        elif self._round:
            self._play(action)
        else:
            self._betting.answer_fresh_start(self._betting.seats[index].purse, action)
            self._ask_for_bet()

    def next_round(self) -> None:
        """Clear the cards, shuffle if it is time, and ask for bets."""
        if self._turn or not self._round:
            raise IllegalAction(_WAITING_FOR[self.view.phase])
        self._shoe.end_round(self._rules.penetration)
        self._round = None
        self._open_betting()

    def _objection(self, move: Move, turn: Turn) -> str:
        phase, index, position, _ = turn
        if self._round and phase is Phase.PLAY and move in PLAYING_MOVES:
            seat = self._betting.seats[index]
            return self._round.objection(move, seat, seat.hands[position])
        if phase is Phase.INSURANCE and move is Move.INSURE:
            return "You lack the chips to insure"
        return _WAITING_FOR[phase]

    def _play(self, move: Move) -> None:
        self._view = None
        self._moves.append(move)
        try:
            self._turn = self._turns.send(move)
        except StopIteration:
            self._turn = None

    def _open_betting(self) -> None:
        self._betting.clear()
        self._ask_for_bet()

    def _ask_for_bet(self) -> None:
        """Turn to the next stake, or deal once all are placed."""
        self._view = None
        self._turn = self._betting.next_turn()
        if not self._turn:
            self._close_betting()

    def _close_betting(self) -> None:
        if any(purse.bets for purse in self._betting.purses):
            self._deal(self._shoe.draw)

    def _deal(self, draw: Callable[[], Card]) -> None:
        playing = {}
        bankrolls = []
        for index, seat in enumerate(self._betting.seats):
            bankrolls.append(seat.purse.bankroll)
            if seat.bet:
                playing[index] = seat
        # With the cards and the stakes, these are all that is needed to play the round again.
        self._opening_bankrolls = bankrolls
        self._moves: list[Move] = []
        self._chip_changes: list[ChipChange] = []
        self._round = Round(self._referee, playing, draw)
        self._turns = self._round.play()
        self._turn = next(self._turns, None)
        self._view = None

    def _change_chips(self, index: int, bankroll: Decimal) -> None:
        """Change the purse of a seat, while a round waits for some move."""
        assert self._round and self._turn
        self._betting.seats[index].purse.bankroll = bankroll
        self._chip_changes.append(ChipChange(len(self._moves), index, bankroll))
        self._turn = self._round.ask_again(self._turn)
        self._view = None

    def _stake_again(self, bankrolls: Sequence[Decimal]) -> None:
        """Put the seats as they were just before the deal, with the stakes that they last made."""
        for seat, bankroll in zip(self._betting.seats, bankrolls, strict=True):
            seat.clear()
            seat.purse.bankroll = bankroll
            seat.open_with(seat.bet)
            if seat.bet:
                for side_bet in self._betting.side_bets:
                    seat.answer_side_bet(side_bet, seat.side_stakes.get(side_bet.name, 0))

    def _play_again(
        self, moves: Sequence[Move], chip_changes: Sequence[ChipChange]
    ) -> list[tuple[View, Move]]:
        """Bring a round from its deal to where it stood. Gives each move, with the view before."""

        def change_chips_again() -> None:
            for change in chip_changes:
                if self._turn and change.moves_before == len(steps):
                    self._change_chips(change.seat, change.bankroll)

        steps: list[tuple[View, Move]] = []
        change_chips_again()
        for move in moves:
            steps.append((self.view, move))
            self.apply(move)
            change_chips_again()
        return steps

    def __deepcopy__(self, memo: dict[int, Any]) -> "Table":
        """A round is a generator, which cannot be copied, so the copy plays it again."""
        twin = object.__new__(type(self))
        memo[id(self)] = twin
        state = vars(self) | {"_round": None, "_turns": None}
        vars(twin).update(deepcopy(state, memo))
        if self._round:
            twin._deal_again()
        return twin

    def _deal_again(self) -> None:
        moves, chip_changes = self._moves, self._chip_changes
        self._stake_again(self._opening_bankrolls)
        already_dealt = tuple(self._shoe.dealt)
        cards = chain(already_dealt, iter(self._shoe.draw, None))
        self._deal(lambda: next(cards))
        self._play_again(moves, chip_changes)

    def _build_view(self) -> View:
        index: int | None
        if self._turn:
            phase, index, position, moves = self._turn
        else:
            phase = Phase.OVER if self._round else Phase.CLOSED
            index, position, moves = None, 0, ()
        dealer: tuple[Card | None, ...] = ()
        dealer_total = None
        if self._round:
            dealer = self._round.dealer.cards
            if not self._turn:
                dealer_total = self._round.dealer.total
            elif self._rules.peek:
                dealer = None, dealer[1]
        seats: tuple[Seat, ...] = ()
        for seat in self._betting.seats:
            seats += (seat.freeze(),)
        offer = None
        if phase is Phase.SIDE_BET and index is not None:
            offer = self._betting.offer_to(self._betting.seats[index])
        fields = (
            self._rules,
            phase,
            index,
            position,
            moves,
            seats,
            dealer,
            dealer_total,
            self._shoe.discards,
            len(self._shoe.cards),
            self._shoe.ran_out,
            self._betting.limits,
            self._betting.side_bets,
            offer,
        )
        return from_fields(View, fields)
