"""Who sits down for game after game, and how each is dealt. Each game has its own kind of table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from blackjack import casino, lab
from blackjack.core.cards import Card, read_cards
from blackjack.core.rounds import MAX_PLAYERS, person_key, seat_names
from blackjack.games import Rules, SeatedGame
from blackjack.play.options import Options
from blackjack.strategy.options import write_system


def chosen_cards(options: Options, rules: Rules) -> list[Card]:
    """CardError if the cards that were asked for do not fit the deck."""
    cards = read_cards(options.cards or "", rules.decks)
    casino.check_in_deck(rules, cards)
    return cards


class Table(ABC):
    """The defaults are those of a game with no bets."""

    last_round: SeatedGame | None = None  # Where the seats stay from round to round.

    def __init__(self, rules: Rules, options: Options) -> None:
        """CardError if the cards that were asked for do not fit the deck."""
        self._chosen_cards = chosen_cards(options, rules)
        self._rng = Random(options.seed)

    @abstractmethod
    def first_game(self, options: Options, people: int) -> SeatedGame: ...

    def next_round(self, options: Options, people: int | None) -> SeatedGame | None:
        """At the same seats, if they stay and are for so many people."""
        return None

    def choices_to_remember(self, options: Options, people: int) -> dict[str, Any]:
        return {}

    def computers(self, options: Options) -> int:
        return 0

    def most_players(self, options: Options) -> int:
        return MAX_PLAYERS

    def usual_players(self, options: Options) -> int | None:
        """How many sat here in the last run, where that spares a question."""
        return None

    def most_spots(self, options: Options) -> int | None:
        """That each person can have, if all have as many. None where there is no such choice."""
        return None

    def choose_spots(self, options: Options, spots: int) -> None:
        """For each person, from the next round on. ValueError if they do not fit."""
        raise ValueError("The lab game has one hand for each player")

    def sitting_out(self) -> list[str]:
        """Those who had no chips, and declined a fresh start."""
        return []

    def rejoin(self) -> None:
        if self.last_round:
            self.last_round.casino_engine.rejoin()

    def asks_for_bets(self, options: Options) -> bool:
        return False

    @property
    def has_last_bets(self) -> bool:
        return False

    def _take_chosen_cards(self) -> Sequence[Card]:
        """They are for the first game, or the first shoe."""
        cards, self._chosen_cards = self._chosen_cards, []
        return cards


class LabTable(Table):
    def first_game(self, options: Options, people: int) -> SeatedGame:
        cards = self._take_chosen_cards()
        game = lab.Game(people, rng=self._rng, cards=cards, dealer_draws=options.dealer_draws)
        return SeatedGame(game, list(options.names or seat_names(people)))


class CasinoTable(Table):
    def __init__(self, rules: casino.Rules, options: Options) -> None:
        super().__init__(rules, options)
        self._rules = rules
        self._next_spots: int | None = None  # For everyone, if that is to change.
        self._purses: dict[str, casino.Purse] = {}  # By `person_key`, for those who come back.

    def first_game(self, options: Options, people: int) -> SeatedGame:
        engine = casino.Engine(
            self._rules,
            people + options.computers,
            bankroll=options.bankroll or casino.FIRST_BANKROLL,
            rng=self._rng,
            cards=self._take_chosen_cards(),
            limits=options.limits,
            computers=options.computers,
            side_bets=[terms.bet for terms in options.side_bets],
        )
        self._next_spots = options.spots
        names = list(options.names or seat_names(people))
        self.last_round = self._seat(engine, names, options, options.bankroll is None)
        return self.last_round

    def next_round(self, options: Options, people: int | None) -> SeatedGame | None:
        last = self.last_round
        if not last or people not in (None, len(last.persons)):
            return None
        last.casino_engine.open_round()
        persons = last.persons
        if options.names and {*map(person_key, options.names)} != {*map(person_key, persons)}:
            persons = list(options.names)
            self._change_people(last, options)
        self.last_round = self._seat(last.casino_engine, persons, options, last.carries_chips)
        return self.last_round

    def _change_people(self, last: SeatedGame, options: Options) -> None:
        """The shoe stays, and so do everyone's chips and last bets."""
        engine = last.casino_engine
        self._purses |= zip(map(person_key, last.persons), engine.purses, strict=True)
        purses = [self._purses.get(person_key(name)) for name in options.names]
        engine.seat_people(purses)
        spots = [len(purse.seats) if purse else options.spots for purse in purses]
        if engine.computers + sum(spots) > casino.MAX_SEATS:  # Further spots make way for people.
            spots = [options.spots] * len(purses)
        engine.reseat(spots)

    def choices_to_remember(self, options: Options, people: int) -> dict[str, Any]:
        return {
            "last_players": people,
            "computers": options.computers,
            "limits": options.limits,
            "spots": options.spots,
            "side_bets": options.side_bets,
        }

    def computers(self, options: Options) -> int:
        return options.computers

    def most_players(self, options: Options) -> int:
        return min(MAX_PLAYERS, (casino.MAX_SEATS - options.computers) // options.spots)

    def usual_players(self, options: Options) -> int | None:
        return options.last_players

    def most_spots(self, options: Options) -> int:
        computers, people = self._company(options)
        return min(casino.MAX_SPOTS, (casino.MAX_SEATS - computers) // people)

    def choose_spots(self, options: Options, spots: int) -> None:
        computers, people = self._company(options)
        casino.check_seating(computers, [spots] * people)
        self._next_spots = spots

    def sitting_out(self) -> list[str]:
        game = self.last_round
        if not game:
            return []
        engine = game.casino_engine
        people = zip(game.persons, engine.have_left, strict=True)
        return [name for name, has_left in people if has_left]

    def asks_for_bets(self, options: Options) -> bool:
        return not (options.bet and options.side_stakes_are_set)

    @property
    def has_last_bets(self) -> bool:
        if not self.last_round:
            return False
        engine = self.last_round.casino_engine
        return any(seat.bet for seat in engine.view.seats[engine.computers :])

    def _seat(
        self, engine: casino.Engine, persons: list[str], options: Options, carries_chips: bool
    ) -> SeatedGame:
        if self._next_spots:
            engine.reseat([self._next_spots] * len(persons))
            self._next_spots = None
        game = SeatedGame(engine, persons, carries_chips=carries_chips)
        if options.count and not self._rules.why_no_count:
            game.count = write_system(options.count)
        if game.count and options.repertoire:
            game.repertoire = options.repertoire.as_saved()
        game.follow_seating()
        return game

    def _company(self, options: Options) -> tuple[int, int]:
        """How many computers and people the next round has, as far as that is known."""
        if self.last_round:
            return self.last_round.casino_engine.regular_computers, len(self.last_round.persons)
        return options.computers, options.people or 1


def table_for(rules: Rules, options: Options) -> Table:
    if isinstance(rules, casino.Rules):
        return CasinoTable(rules, options)
    return LabTable(rules, options)
