"""One run of games. It seats the players, plays every automatic turn, and saves each action."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack import casino, lab
from blackjack._cards import read_cards
from blackjack._errors import IllegalAction
from blackjack._games import Action, Rules, SeatedGame, View
from blackjack._play.ledger import Ledger
from blackjack._play.options import Options
from blackjack._rounds import MAX_PLAYERS, Phase, Result, computer_names, person_key, seat_names

if TYPE_CHECKING:
    from blackjack._history import Chips
    from blackjack._strategy.players import Strategy

Score = Counter[Result | None]


class Player(NamedTuple):
    name: str
    strategy: "Strategy"  # A turn that it leaves open is the person's.


class Step(NamedTuple):
    """One thing that happened at the table. Sitting down has no action."""

    before: View | None
    action: Action | None
    after: View

    @property
    def is_deal(self) -> bool:
        """Whether these cards are new to the screen."""
        return bool(self.after.dealer) and not (self.before and self.before.dealer)

    @property
    def is_move(self) -> bool:
        return bool(self.before and self.before.dealer)


class Session:
    # The game in hand, once `deal` or `resume` has been called.
    game: SeatedGame
    players: list[Player]
    elsewhere: dict[int, Decimal]  # By seat: the chips that a person has in other open hands.

    def __init__(self, options: Options, ledger: Ledger, remembers: bool = False) -> None:
        """The session closes the ledger when it is closed itself."""
        self.options = options
        self._ledger = ledger
        self._remembers = remembers  # Whether choices are kept for the next run.
        self._profits: dict[str, Decimal] = defaultdict(Decimal)  # By `person_key`.
        self._spellings: dict[str, str] = {}  # The name under which each last sat down to bet.
        self._scores: dict[tuple[Rules, str], Score] = defaultdict(Counter)
        self._steps: list[Step] = []
        self._remembered: dict[str, Any] = {}
        self.choose(options.rules)
        self._log = None
        if options.log is not None:
            from blackjack._history import Log

            self._log = Log(options.log)

    def choose(self, rules: Rules) -> None:
        """Move to a new table with these rules. CardError if --cards do not fit its deck."""
        self._cards = read_cards(self.options.cards or "", rules.decks)
        self._rng = Random(self.options.seed)
        self.rules = rules
        self._table: SeatedGame | None = None  # The last round at a casino table that stays.
        self._in_hand = False

    def change(self, **choices: Any) -> None:
        """Take other options from here on. ValueError if they cannot be."""
        options, before = self.options._replace(**choices), self.options
        options.check_table()
        self.options = options
        seating = ("names", "players", "computers", "limits")
        if any(getattr(options, name) != getattr(before, name) for name in seating):
            self.choose(self.rules)
        self._remember(**{name: value for name, value in choices.items() if name != "players"})

    @property
    def view(self) -> View:
        return self.game.engine.view

    @property
    def names(self) -> Sequence[str]:
        return self.game.names

    @property
    def scores(self) -> dict[str, Score]:
        """The results so far of all who have played under the rules in hand."""
        rules = self.view.rules
        return {name: score for (under, name), score in self._scores.items() if under == rules}

    @property
    def profits(self) -> dict[str, Decimal]:
        """The net in this run of each person who has sat at a casino table, by name."""
        return {name: self._profits[person] for person, name in self._spellings.items()}

    @property
    def needs_players(self) -> bool:
        """The lab asks for each game. Casino seats stay from round to round."""
        return not (self._table or self.options.people)

    @property
    def computers(self) -> int:
        return self.options.computers if self.rules.has_bets else 0

    @property
    def most_players(self) -> int:
        return min(MAX_PLAYERS, casino.MAX_SEATS - self.computers)

    @property
    def has_last_bets(self) -> bool:
        return bool(self._table and any(seat.bet for seat in self._table.engine.view.seats))

    def take_steps(self) -> list[Step]:
        """What has happened since this was last called."""
        steps, self._steps = self._steps, []
        return steps

    def deal(self, players: int | None = None, again: bool = False) -> None:
        """Deal a lab game, or open a casino round, `again` at the last bets.

        Another number of people gets a new table.
        """
        table = self._table
        if table and players in (None, len(table.people)):
            assert isinstance(table.engine, casino.Engine)
            table.engine.open_round()
            game = SeatedGame(table.engine, table.names, table.computers, table.carries_chips)
        else:
            game = self._new_game(players or self.options.people or 1)
        game.count = self.options.counting if self.rules.has_bets else None
        if game.count and self.options.repertoire:
            game.repertoire = self.options.repertoire.as_saved()
        self._seat(game, again)
        self._play_automatic_turns()

    def resume(self) -> bool:
        """Take up a game that this run's people left, or that was cut off, if there is one."""
        if self._in_hand:
            self._steps = [Step(None, None, self.view)]
            return True
        if self.options.games:
            return False
        cut_off = self._ledger.claim_cut_off_game(self._people_present())
        if not cut_off:
            return False
        if cut_off.engine.view.rules.has_bets:
            self._stay_at_table_of(cut_off)
        self._seat(cut_off, again=False)
        return True

    def apply(self, action: Action) -> None:
        """Act for the person whose turn it is, and play on to the next such turn."""
        self._act(action)
        self._play_automatic_turns()

    def stand_all(self) -> None:
        """End the game in hand with no more cards for the people."""
        from blackjack._strategy.players import stand

        self.game.own_moves = len(self.game.engine.transcript()["moves"])
        for seat in self.game.people:
            self.players[seat] = self.players[seat]._replace(strategy=stand)
        self._play_automatic_turns()

    def take_back_bets(self) -> None:
        """For people who get up before the deal."""
        if isinstance(self.game.engine, casino.Engine) and not self.view.dealer:
            self.game.engine.open_round()
            self._sit_down()

    def close(self) -> None:
        if self._log:
            self._log.close()
        self._ledger.close()

    def _people_present(self) -> Sequence[str]:
        """Those who give no names are Player 1 and so on, as many as may yet sit down."""
        return self.options.names or seat_names(self.options.players or MAX_PLAYERS)

    def _stay_at_table_of(self, cut_off: SeatedGame) -> None:
        """People who asked for nothing else play on where they left off."""
        rules, given = cut_off.engine.view.rules, self.options.given
        chose_the_lab = self.options.rules.has_bets or {"rules", "show_deck"} & given
        if not self.rules.has_bets and not chose_the_lab:
            self.choose(rules)
        has_other_seats = self._table or _SEATING & given
        is_everyone = self.options.people in (None, len(cut_off.people))
        if rules == self.rules and is_everyone and not has_other_seats:
            self._table = cut_off

    def _remember(self, **choices: Any) -> None:
        changed = {}
        for name, value in choices.items():
            if name not in self._remembered or self._remembered[name] != value:
                changed[name] = value
        if changed and self._remembers:
            self._remembered |= changed
            self._ledger.remember(changed)

    def _new_game(self, people: int) -> SeatedGame:
        options, rng, cards, self._cards = self.options, self._rng, self._cards, []
        names = list(options.names or seat_names(people))
        self._remember(rules=str(self.rules), names=options.names)
        if not isinstance(self.rules, casino.Rules):
            game = lab.Engine(people, rng=rng, cards=cards, dealer_draws=options.dealer_draws)
            return SeatedGame(game, names)
        table = casino.Engine(
            self.rules,
            people + self.computers,
            bankroll=options.bankroll or casino.FIRST_BANKROLL,
            rng=rng,
            cards=cards,
            limits=options.limits,
            computers=self.computers,
        )
        names = computer_names(self.computers) + names
        self._remember(last_players=people, computers=self.computers, limits=options.limits)
        self._table = SeatedGame(table, names, self.computers, options.bankroll is None)
        return self._table

    def _seat(self, game: SeatedGame, again: bool) -> None:
        from blackjack._coach import playbook  # The first question need not wait for these.
        from blackjack._strategy.players import by_chart, fixed_bet

        self.game, self.elsewhere, self._steps = game, {}, []
        rules = game.engine.view.rules
        computer = by_chart(lambda: playbook(rules).chart)
        person = fixed_bet(self.options.bet, again)
        self.players = [
            Player(name, person if seat in game.people else computer)
            for seat, name in enumerate(game.names)
        ]
        if rules.has_bets:
            self._spellings |= {person_key(name): name for name in game.people.values()}
        self._sit_down()

    def _play_automatic_turns(self) -> None:
        while (view := self.view).turn is not None:
            if view.turn not in self.game.people:
                self._play_computers()
                continue
            action = self.players[view.turn].strategy(view)
            if action is None:
                return
            try:
                self._act(action)
            except IllegalAction:
                if self.view == view:  # Otherwise the chips went at another table just now.
                    raise

    def _play_computers(self) -> None:
        """Their turns touch no stored chips, so a run of them is saved as one."""
        while (view := self.view).turn is not None and view.turn not in self.game.people:
            action = self.players[view.turn].strategy(view)
            assert action
            self._step(action)
        with self._saving():
            pass

    def _sit_down(self) -> None:
        """Bring the people's saved chips to the table, and save it as it stands."""
        with self._saving() as chips:
            self._bring_to_table(chips)
            self._steps.append(Step(None, None, self.view))

    def _act(self, action: Action) -> None:
        was_broke = self.view.phase is Phase.FRESH_START
        with self._saving() as chips:
            self._bring_to_table(chips)
            if was_broke and self.view.phase is not Phase.FRESH_START:
                # They have won chips at another table since they were asked.
                self._steps.append(Step(None, None, self.view))
            elif action is casino.Move.REBUY:
                self._start_afresh()
            else:
                self._step(action)

    @contextmanager
    def _saving(self) -> Iterator[Mapping[str, "Chips"]]:
        """Save before anything is shown, so that no card is seen that a kill could take back."""
        with _ctrl_c_held_back():  # Or the history could get a game that the log lacks.
            with self._ledger.transaction(self.game) as chips:
                yield chips
            view = self.view
            self._in_hand = bool(view.dealer) and not view.over
            if view.dealer and view.over:
                self._note_result(view)

    def _bring_to_table(self, chips: Mapping[str, "Chips"]) -> None:
        seated = {seat: chips[name] for seat, name in self.game.people.items() if name in chips}
        self.game.engine.set_bankrolls({seat: own.free for seat, own in seated.items()})
        self.elsewhere = {seat: own.elsewhere for seat, own in seated.items() if own.elsewhere}

    def _start_afresh(self) -> None:
        before = self.view
        after = self._step(casino.Move.REBUY)
        assert isinstance(before, casino.View) and isinstance(after, casino.View)
        assert before.turn is not None
        if self.game.carries_chips:
            gift = after.seats[before.turn].bankroll - before.seats[before.turn].bankroll
            self._ledger.add_fresh_start(self.names[before.turn], gift)

    def _step(self, action: Action) -> View:
        before = self.view
        self.game.engine.apply(action)  # type: ignore[arg-type]  # Each refuses the other's moves.
        self._steps.append(Step(before, action, self.view))
        return self.view

    def _note_result(self, view: View) -> None:
        if self._log:
            self._log.append(self.game)
        seats = {name: view.seats[seat] for seat, name in self.game.people.items()}
        for name, seat in seats.items():
            self._scores[view.rules, name].update(hand.result for hand in seat.hands)
        if view.rules.has_bets:
            for name, seat in seats.items():
                self._profits[person_key(name)] += seat.net
            bets = {person_key(name): seat.bet for name, seat in seats.items() if seat.bet}
            self.options = self.options._replace(last_bets={**self.options.last_bets, **bets})
            self._remember(last_bets=self.options.last_bets)


_SEATING = {"players", "names", "computers", "limits", "bankroll"}


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    import signal
    import threading

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)
