"""Before the deal at a casino table: bets, side bets, spots, watching and leaving."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack.app.flows.events import Reply, line_of
from blackjack.app.flows.flow import EventQueue
from blackjack.app.flows.prompts import (
    AGAIN,
    LEAVE,
    NO,
    WATCH,
    Kind,
    Prompt,
    SpotRange,
    StakeRange,
    choices_of,
    spell_keys,
)
from blackjack.core.rounds import person_key
from blackjack.games import View, bet_limits
from blackjack.play import answers
from blackjack.play.options import UNIT
from blackjack.play.session import Session
from blackjack.reports import game as words
from blackjack.reports.figures import counted
from blackjack.reports.game import chips
from blackjack.reports.side_bets import pay_table_words

if TYPE_CHECKING:
    from blackjack.app.flows.count_trainer import CountingTrainer

_HELP = (
    "At the bet, spots 2 plays two hands, watch sits a round out, and leave takes everyone to a"
    " freshly shuffled shoe."
)


class Intent(Enum):
    """An answer that is left for the flow to carry out."""

    WATCH = auto()
    LEAVE = auto()


class BetQuestions:
    def __init__(self, session: Session, events: EventQueue) -> None:
        self._session = session
        self._events = events

    def help(self, view: casino.View | None) -> str:
        """A round that is in view may have been resumed, with side bets of its own."""
        on_offer = [terms.bet for terms in self._session.options.side_bets]
        return "\n".join([_HELP, *map(pay_table_words, view.side_bets if view else on_offer)])

    # Between rounds, for everyone.

    def spots_for_all(self) -> SpotRange | None:
        options = self._session.options
        most = self._session.table.most_spots(options)
        return SpotRange(options.spots, most) if most else None

    def choose_spots_for_all(self, spots: int) -> None:
        self._session.choose_spots(spots)
        self._events.add(Reply(f"From the next deal, each person plays {counted(spots, 'spot')}."))

    # For the person whose turn it is.

    def open_question(self, view: casino.View) -> Prompt:
        if view.offer:
            return self._side_bet_prompt(view, view.offer)
        if fixed_bet := self._session.options.bet:
            name = self._name_asked(view)
            self._events.add(line_of(f"{name} cannot pay the bet of {chips(fixed_bet)}."))
        return self._bet_prompt(view)

    def fresh_start_prompt(self, view: casino.View) -> Prompt:
        engine = self._session.game.casino_engine
        question = (
            f"{self._name_asked(view)} {words.lacks_chips(view)}."
            f" A fresh start gives {chips(engine.fresh_bankroll)} chips. Start afresh?"
        )
        choices = choices_of(answers.legal_answers(view))
        return Prompt(Kind.MOVE, question, [f"{question} {spell_keys(choices)}:"], choices)

    def take(self, typed: str, view: casino.View) -> Intent | None:
        """Act on an answer. ValueError if it is refused."""
        spots = answers.read_spots(typed)
        if spots is not None:
            self._session.take_spots(spots)
            return None
        for spelling, intent in ((answers.WATCH, Intent.WATCH), (answers.LEAVE, Intent.LEAVE)):
            if answers.is_among(typed, spelling):
                if view.offer:
                    raise ValueError("The main bet is placed: type a stake, or 0 for none")
                return intent
        again = answers.is_among(typed, answers.AGAIN)
        self._session.apply(answers.read_bet(typed, view), again)
        return None

    def watch(self) -> None:
        self._events.add(line_of(f"{self._name_asked(self._session.view)} watches this round."))
        self._session.watch()

    def leave(self, trainer: "CountingTrainer | None") -> None:
        engine = self._session.game.casino_engine
        left = engine.view
        self._session.change_shoe()
        self._events.add(Reply("You move to another table, with a freshly shuffled shoe."))
        if trainer:
            trainer.grade_leaving(left)
            trainer.join(engine.view)

    def _name_asked(self, view: View) -> str:
        assert view.turn is not None
        return self._session.names[view.turn]

    def _bet_prompt(self, view: casino.View) -> Prompt:
        assert view.turn is not None
        session, seat = self._session, view.seats[view.turn]
        label = words.seat_labels(session.names)[view.turn]
        least, most = bet_limits(view)
        allowed = words.bet_range(view)
        may_skip = seat.other_stakes > 0
        if may_skip:
            allowed += ", or 0"

        line = f"{label}, you have {chips(seat.spare)} chips. Your bet"
        if view.limits[1] or may_skip:
            line += f" ({allowed})"
        choices = [WATCH, LEAVE]
        if 0 < seat.bet <= seat.spare:
            choices.insert(0, AGAIN)
            line += f", or [a]gain for {self._last_bets(view)}"
        if session.options.count:  # For others they are in the help.
            line += ", or [w]atch or [l]eave"
        return Prompt(
            Kind.BET,
            f"{label}, your bet ({allowed}):",
            [f"{line}:"],
            choices,
            bet=StakeRange(least, most, max(least, min(self._likely_bet(view), most))),
            spots=self._own_spots(view),
            deals=_is_last_seat(view) and session.options.side_stakes_are_set,
        )

    def _side_bet_prompt(self, view: casino.View, offer: casino.SideBetOffer) -> Prompt:
        assert view.turn is not None
        label = words.seat_labels(self._session.names)[view.turn]
        least, most = bet_limits(view)
        last_stake = offer.last_stake or 0
        question = f"{label}, your stake on {offer.proposition.title}"
        line = f"{question} (0 for none)"
        choices = [NO]
        if 0 < last_stake <= most:
            choices.append(AGAIN)
            line += f", or [a]gain for {chips(last_stake)}"
        return Prompt(
            Kind.BET,
            f"{question}:",
            [f"{line}:"],
            choices,
            bet=StakeRange(least, most, min(last_stake, most)),
            side_bet=offer.proposition.name,
            deals=_is_last_seat(view) and self._is_last_asked(view, offer),
        )

    def _is_last_asked(self, view: casino.View, offer: casino.SideBetOffer) -> bool:
        fixed = {terms.bet.name for terms in self._session.options.side_bets if terms.stake}
        later = view.side_bets[view.side_bets.index(offer.proposition) + 1 :]
        return all(side_bet.name in fixed for side_bet in later)

    def _seats_in_turn(self, view: casino.View) -> list[int]:
        """The spots of the person who is asked."""
        return self._session.game.seats_of(self._name_asked(view))

    def _last_bets(self, view: casino.View) -> str:
        """What `again` would place from this spot on."""
        seats = [view.seats[index] for index in self._seats_in_turn(view)]
        bets = " + ".join(chips(seat.bet) for seat in seats if seat.bet and not seat.has_bet)
        return f"{bets} and the last side bets" if view.side_bets else bets

    def _likely_bet(self, view: casino.View) -> int:
        assert view.turn is not None
        first_spot = view.seats[self._seats_in_turn(view)[0]]
        options = self._session.options
        remembered = options.last_bets.get(person_key(self._name_asked(view)))
        seat = view.seats[view.turn]
        last_bet = seat.bet or first_spot.bet or remembered
        # One tap takes the bet that is offered, so all that a person has is never offered again.
        if last_bet and last_bet < int(seat.spare):
            return last_bet
        return options.unit or UNIT

    def _own_spots(self, view: casino.View) -> SpotRange:
        now = len(self._seats_in_turn(view))
        empty_seats = casino.MAX_SEATS - len(view.seats)
        return SpotRange(now, min(now + empty_seats, casino.MAX_SPOTS))


def _is_last_seat(view: casino.View) -> bool:
    return view.turn == len(view.seats) - 1
