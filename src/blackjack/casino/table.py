"""The table: seats, purses and a shoe, round after round."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from decimal import Decimal
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from blackjack.casino.betting import Betting
from blackjack.casino.moves import PLAYING_MOVES, MoveCache
from blackjack.casino.round import Round, Turn, Turns
from blackjack.casino.rules import Rules, RulesError, check_in_deck
from blackjack.casino.seats import Purse
from blackjack.casino.shoe import Shoe
from blackjack.casino.view import Bet, Move, Seat, View, from_fields
from blackjack.casino.wagers import Proposition
from blackjack.core.cards import Card, as_cards
from blackjack.core.errors import IllegalAction
from blackjack.core.rounds import Phase, check_players

MAX_SEATS = 7
MAX_SPOTS = 3  # The seats that one person may play.
_COMPUTERS_BANKROLL = Decimal(10**18)  # So that they never run out.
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


def check_seating(computers: int, spots: Sequence[int]) -> None:
    """IllegalAction unless the computers fit with people who each have so many spots."""
    if not all(1 <= count <= MAX_SPOTS for count in spots):
        raise IllegalAction(f"A person plays 1 to {MAX_SPOTS} spots")
    seats = computers + sum(spots)
    if seats > MAX_SEATS:
        raise IllegalAction(f"That makes {seats} spots, and the table has {MAX_SEATS}")


class Table:
    """A casino table. Read `view`, `apply` a bet or a move, and call `next_round` when over.

    `cards` are the top of the first shoe. All else is left to the random generator `rng`.
    The first `computers` of the players are computers. All have one seat, until `reseat`.
    """

    def __init__(
        self,
        rules: Rules | str = "casino",
        players: int = 1,
        *,
        bankroll: int = FIRST_BANKROLL,
        rng: Random | None = None,
        cards: Iterable[Card] | str = (),
        limits: tuple[int, int] | None = None,
        computers: int = 0,
        side_bets: Sequence[Proposition] = (),
    ) -> None:
        people = players - computers if computers else players
        check_players(people)
        if not isinstance(rules, Rules | str):
            raise RulesError(f"rules are a Rules or text such as '2D H17', not {rules!r}")
        if not (isinstance(bankroll, int) and 1 <= bankroll <= MAX_BANKROLL):
            raise ValueError(f"a bankroll is a whole number from 1 to {MAX_BANKROLL:,}")
        self._rules = Rules.parse(rules) if isinstance(rules, str) else rules
        self._move_cache = MoveCache(self._rules)
        self._betting = Betting(Decimal(bankroll), limits or (1, None), tuple(side_bets))
        self._people = [Purse(Decimal(bankroll)) for _ in range(people)]
        self._computers: list[Purse] = []
        self._has_stand_in = False
        chosen = as_cards(cards, self._rules.decks)
        check_in_deck(self._rules, chosen)
        self._shoe = Shoe(self._rules.decks, rng or Random(), chosen, self._rules.deck)
        self._round: Round | None = None
        self._turns: Turns
        self._turn: Turn | None
        self._view: View | None  # Built when it is first read, and dropped at each change.
        self._seat_computers(computers)

    @property
    def view(self) -> View:
        """The table without the hole card or the order of the shoe."""
        if self._view is None:
            self._view = self._build_view()
        return self._view

    @property
    def computers(self) -> int:
        """They have the first seats."""
        return len(self._computers)

    @property
    def regular_computers(self) -> int:
        """Without one that sits in for a single round."""
        return 0 if self._has_stand_in else self.computers

    @property
    def fresh_bankroll(self) -> Decimal:
        """What a person has after a fresh start."""
        return self._betting.fresh_bankroll

    @property
    def spots(self) -> list[int]:
        """How many seats each person has."""
        return [len(purse.seats) for purse in self._people]

    @property
    def have_left(self) -> list[bool]:
        """For each person."""
        return [purse.has_left for purse in self._people]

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

    def open_round(self) -> None:
        """Ask for bets from the first seat on, whether a round has ended or none was dealt."""
        if self._round:
            self.next_round()
        else:
            self._open_betting()

    def rejoin(self) -> None:
        """After a round: those who have left are asked again in the next."""
        for purse in self._people:
            purse.has_left = False
        self._view = None

    def stack(self, cards: Sequence[Card]) -> None:
        """Deal these next, as an exam does. They must all be in the shoe."""
        self._shoe.stack(cards)

    def reseat(self, spots: Sequence[int]) -> None:
        """The seats that stay keep their stakes."""
        if self._round:
            raise IllegalAction("Seats change between rounds")
        check_seating(self.computers, spots)
        for purse, count in zip(self._people, spots, strict=True):
            purse.take_seats(count)
            if purse.has_left or purse.is_watching:
                purse.sit_out()
        self._seat_computers(self.computers)

    def watch(self) -> None:
        """The person who is asked for a bet sits this round out, on all their spots."""
        purse = self._purse_asked_to_bet()
        purse.is_watching = True
        purse.sit_out()
        self._ask_for_bet()

    def change_shoe(self) -> None:
        """Everyone goes to a freshly shuffled shoe, and takes their bets along."""
        self._purse_asked_to_bet()
        self._shoe.shuffle()
        self._open_betting()

    def _purse_asked_to_bet(self) -> Purse:
        view = self.view
        if view.phase is not Phase.BET or view.turn is None:
            raise IllegalAction("That is done in place of a bet")
        return self._betting.seats[view.turn].purse

    def _seat_computers(self, count: int) -> None:
        del self._computers[count:]
        while len(self._computers) < count:
            self._computers.append(Purse(_COMPUTERS_BANKROLL, is_computers=True))
        self._betting.seat([*self._computers, *self._people])
        self._ask_for_bet()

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
        if self._has_stand_in:
            self._has_stand_in = False
            self._seat_computers(0)
        else:
            self._ask_for_bet()

    def _ask_for_bet(self) -> None:
        """Turn to the next stake, or deal once all are placed."""
        self._view = None
        self._turn = self._betting.next_turn()
        if not self._turn:
            self._close_betting()

    def _close_betting(self) -> None:
        """Computers play only while a person plays or watches."""
        if any(purse.bets for purse in self._people):
            self._deal(self._shoe.draw)
        elif any(purse.is_watching for purse in self._people):
            if any(purse.bets for purse in self._computers):
                self._deal(self._shoe.draw)
            else:  # A computer sits in, so that there is a round to watch.
                self._has_stand_in = True
                self._seat_computers(1)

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
        self._round = Round(self._move_cache, playing, draw)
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
        copy = object.__new__(type(self))
        memo[id(self)] = copy
        state = vars(self) | {"_round": None, "_turns": None}
        vars(copy).update(deepcopy(state, memo))
        if self._round:
            copy._deal_again()
        return copy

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
