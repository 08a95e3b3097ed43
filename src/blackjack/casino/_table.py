"""The table: seats, bankrolls and a shoe, round after round."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from decimal import Decimal
from itertools import chain
from random import Random
from typing import Any

from blackjack._cards import Card, as_cards
from blackjack._errors import IllegalAction
from blackjack._rounds import MAX_PLAYERS, Phase, check_players
from blackjack.casino._moves import PLAYING_MOVES
from blackjack.casino._round import OpenSeat, Question, Questions, Referee, Round
from blackjack.casino._rules import Rules, RulesError
from blackjack.casino._shoe import Shoe
from blackjack.casino._view import Bet, Move, View

FIRST_BANKROLL = 1000
MAX_BANKROLL = 1_000_000_000  # To sit down with. Winnings may pass it.

ChipChange = tuple[int, int, Decimal]  # After so many moves, a seat and its new bankroll.

_OVER = Phase.OVER, None, 0, ()
_CLOSED = Phase.CLOSED, None, 0, ()
_WAITING_FOR = {
    Phase.FRESH_START: "The seat must take a fresh start or leave",
    Phase.BET: "The table is waiting for a bet",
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
    _limits: tuple[int, int | None] = 1, None
    _computers = 0  # The first seats, which never play alone.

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
        self._fresh_bankroll = Decimal(bankroll)
        self._seats = [OpenSeat(self._fresh_bankroll) for _ in range(players)]
        self._shoe = Shoe(self._rules.decks, rng or Random(), as_cards(cards, self._rules.decks))
        self._round: Round | None = None
        self._questions: Questions
        self._question: Question | None
        self._view: View | None
        self._ask_for_bet(0)

    @property
    def view(self) -> View:
        """The table without the hole card or the order of the shoe."""
        if self._view is None:
            self._view = self._build_view()
        return self._view

    def apply(self, action: Bet | Move) -> None:
        """Act for the seat whose turn it is, or raise IllegalAction and change nothing."""
        if self._question is None:
            raise IllegalAction(_WAITING_FOR[self.view.phase])
        phase, turn, position, moves = self._question
        seat = self._seats[turn]
        if isinstance(action, Bet) and phase is Phase.BET:
            self._place_bet(seat, action.chips)
            self._ask_for_bet(turn + 1)
        elif isinstance(action, Bet) or action not in moves:
            if self._round and phase is Phase.PLAY and action in PLAYING_MOVES:
                hand, up = seat.hands[position], self._round.up
                raise IllegalAction(self._referee.objection(action, seat, hand, up))
            if phase is Phase.INSURANCE and action is Move.INSURE:
                raise IllegalAction("You lack the chips to insure")
            raise IllegalAction(_WAITING_FOR[phase])
        elif phase is Phase.FRESH_START:
            if action is Move.REBUY:
                seat.bankroll = self._fresh_bankroll
            else:
                seat.has_left, seat.bet = True, 0
            self._ask_for_bet(turn)
        else:
            self._view = None
            self._moves.append(action)
            try:
                self._question = self._questions.send(action)
            except StopIteration:
                self._question = None

    def next_round(self) -> None:
        """Clear the cards, shuffle if it is time, and ask for bets."""
        if self._question or not self._round:
            raise IllegalAction(_WAITING_FOR[self.view.phase])
        self._shoe.end_round(self._rules.penetration)
        self._round = None
        for seat in self._seats:
            seat.clear()
        self._ask_for_bet(0)

    def _place_bet(self, seat: OpenSeat, chips: int) -> None:
        if type(chips) is not int or chips < 1:
            raise IllegalAction("A bet is a whole number of chips, from 1 up")
        if chips > seat.bankroll:
            raise IllegalAction(f"That is more than you have: bet up to {int(seat.bankroll):,}")
        least, most = self._limits
        if not least <= chips <= (most or chips):
            raise IllegalAction(f"This table takes bets from {least:,} to {most:,}")
        seat.bet = chips

    def _ask_for_bet(self, first: int) -> None:
        """Turn to the next seat from this one on, or deal once all have bet."""
        self._view = self._question = None
        for index, seat in enumerate(self._seats):
            if index >= first and not seat.has_left:
                if seat.bankroll >= self._limits[0]:
                    self._question = Phase.BET, index, 0, ()
                else:
                    helps = self._fresh_bankroll >= self._limits[0]
                    moves = (Move.REBUY, Move.LEAVE) if helps else (Move.LEAVE,)
                    self._question = Phase.FRESH_START, index, 0, moves
                return
        self._deal(self._shoe.draw)

    def _deal(self, draw: Callable[[], Card]) -> None:
        game = Round(self._referee, self._seats, draw)
        if max(game.seats, default=-1) >= self._computers:
            # With the cards, these are all that is needed to play the round again.
            self._opening = [seat.bankroll for seat in self._seats]
            self._moves: list[Move] = []
            self._chip_changes: list[ChipChange] = []
            self._round, self._questions = game, game.play()
            self._view, self._question = None, next(self._questions, None)

    def _change_chips(self, index: int, bankroll: Decimal) -> None:
        """Change a seat's chips while a question is open."""
        assert self._question
        self._seats[index].bankroll, self._view = bankroll, None
        if self._round:
            self._chip_changes.append((len(self._moves), index, bankroll))
            self._question = self._round.ask_again(self._question)
        else:
            self._ask_for_bet(self._question[1])

    def _play_again(
        self, moves: Sequence[Move], chip_changes: Sequence[ChipChange]
    ) -> list[tuple[View, Move]]:
        """Bring a round from its deal to where it stood. Gives each move, with the view before."""
        steps = []
        for made in range(len(moves) + 1):
            for when, index, bankroll in chip_changes:
                if when == made and self._question:
                    self._change_chips(index, bankroll)
            if made < len(moves):
                steps.append((self.view, moves[made]))
                self.apply(moves[made])
        return steps

    def __deepcopy__(self, memo: dict[int, Any]) -> "Table":
        """A round is a generator, which cannot be copied, so the copy plays it again."""
        twin = memo[id(self)] = object.__new__(type(self))
        state = {name: v for name, v in vars(self).items() if name not in ("_round", "_questions")}
        vars(twin).update(deepcopy(state, memo), _round=None)
        if self._round:
            twin._deal_again()
        return twin

    def _deal_again(self) -> None:
        moves, chip_changes, dealt = self._moves, self._chip_changes, tuple(self._shoe.dealt)
        for seat, bankroll in zip(self._seats, self._opening, strict=True):
            seat.clear()
            seat.bankroll = bankroll
        self._deal(chain(dealt, iter(self._shoe.draw, None)).__next__)
        self._play_again(moves, chip_changes)

    def _build_view(self) -> View:
        phase, turn, position, moves = self._question or (_OVER if self._round else _CLOSED)
        dealer: tuple[Card | None, ...] = ()
        total = None
        if self._round:
            dealer = self._round.dealer.cards
            if turn is None:
                total = self._round.dealer.total
            elif self._rules.peek:
                dealer = None, dealer[1]
        seats = tuple(map(OpenSeat.freeze, self._seats))
        shoe = self._shoe
        return View(
            self._rules,
            phase,
            turn,
            position,
            moves,
            seats,
            dealer,
            total,
            shoe.discards,
            len(shoe.cards),
            shoe.ran_out,
            self._limits,
        )
