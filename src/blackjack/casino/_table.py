"""The table: seats, bankrolls and a shoe, round after round."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from random import Random

from blackjack._cards import CARD_NAMED, DECK, Card
from blackjack._errors import IllegalAction
from blackjack._rounds import MAX_PLAYERS, Phase, Transcript
from blackjack.casino._moves import PLAYING_MOVES
from blackjack.casino._round import OpenSeat, Question, Questions, Referee, Round
from blackjack.casino._rules import Rules
from blackjack.casino._shoe import Shoe
from blackjack.casino._view import Bet, Move, View

FIRST_BANKROLL = 1000
MAX_BANKROLL = 1_000_000_000  # To sit down with. Winnings may pass it.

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

    def __init__(
        self,
        rules: Rules | str = "casino",
        players: int = 1,
        *,
        bankroll: int = FIRST_BANKROLL,
        rng: Random | None = None,
        cards: Sequence[Card] = (),
    ) -> None:
        if players not in range(1, MAX_PLAYERS + 1):
            raise ValueError(f"a table has 1 to {MAX_PLAYERS} players")
        if not (isinstance(bankroll, int) and 1 <= bankroll <= MAX_BANKROLL):
            raise ValueError(f"a bankroll is a whole number from 1 to {MAX_BANKROLL:,}")
        self._rules = Rules.parse(rules) if isinstance(rules, str) else rules
        self._referee = Referee(self._rules)
        self._fresh_bankroll = Decimal(bankroll)
        self._seats = [OpenSeat(self._fresh_bankroll) for _ in range(players)]
        self._shoe = Shoe(self._rules.decks, rng or Random(), cards)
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
        seat.bet = chips

    def _ask_for_bet(self, first: int) -> None:
        """Turn to the next seat from this one on, or deal once all have bet."""
        self._view = self._question = None
        for index, seat in enumerate(self._seats):
            if index >= first and not seat.has_left:
                if seat.bankroll >= 1:
                    self._question = Phase.BET, index, 0, ()
                else:
                    self._question = Phase.FRESH_START, index, 0, (Move.REBUY, Move.LEAVE)
                return
        game = Round(self._referee, self._seats, self._shoe.draw)
        if game.seats:
            self._round, self._questions = game, game.play()
            self._moves: list[Move] = []
            self._question = next(self._questions, None)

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
        )


class Engine(Table):
    """A table as the product plays it: with saved chips, and rounds that can be taken up again."""

    def set_bankrolls(self, bankrolls: Mapping[int, Decimal]) -> None:
        """Before the first bet of a round, give the seats chips kept from another time."""
        for index, seat in enumerate(self._seats):
            if not seat.has_left:
                seat.bankroll = bankrolls.get(index, seat.bankroll)
        self._ask_for_bet(0)

    def transcript(self) -> Transcript:
        seats, gone = self.view.seats, Counter(self._shoe.gone_before_round)
        return {
            "rules": str(self._rules),
            "players": len(seats),
            "cards": " ".join(map(str, self._shoe.dealt)),
            "moves": [move.value for move in self._moves],
            "bets": [seat.bet for seat in seats],  # 0 for a seat that has left.
            "bankrolls": [str(seat.bankroll - seat.net) for seat in seats],
            "discards": "".join(str(gone[card]) for card in DECK),  # Each card's copies gone.
        }

    @classmethod
    def restore(cls, transcript: Transcript) -> tuple[list[tuple[View, Move]], "Engine"]:
        """Each move with the view before it, and the table after them all."""
        cards = [CARD_NAMED[name] for name in transcript["cards"].split()]
        table = cls(transcript["rules"], transcript["players"], cards=cards)
        copies = zip(DECK, transcript["discards"], strict=True)
        table._shoe.restore([card for card, gone in copies for _ in range(int(gone))])
        table.set_bankrolls(dict(enumerate(map(Decimal, transcript["bankrolls"]))))
        for bet in transcript["bets"]:
            table.apply(Bet(bet) if bet else Move.LEAVE)
        steps = []
        for move in map(Move, transcript["moves"]):
            steps.append((table.view, move))
            table.apply(move)
        return steps, table
