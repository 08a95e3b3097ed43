"""One run of games. It seats the players, plays every automatic turn, and saves each action."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack import casino
from blackjack.core.errors import GameTakenOver, IllegalAction
from blackjack.core.rounds import MAX_PLAYERS, Result, person_key, seat_names
from blackjack.games import LAB, Action, Rules, SeatedGame, View
from blackjack.play.interrupts import ctrl_c_held_back
from blackjack.play.ledger import Ledger
from blackjack.play.memory import worth_remembering
from blackjack.play.options import Options
from blackjack.play.plans import Plan, options_under
from blackjack.play.seating import Seating
from blackjack.play.standing_bets import StandingBets
from blackjack.play.tables import table_for

if TYPE_CHECKING:
    from blackjack.history import Chips
    from blackjack.play.evening import Evening

ResultCounts = Counter[Result | None]

# To change one of these options is to go to a new table.
_TABLE_OPTIONS = ("players", "names", "computers", "limits", "side_bets", "bankroll")


class TableStep(NamedTuple):
    """One thing that happened at the table. Only a bet or a move has an action."""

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
    elsewhere: dict[str, Decimal]  # By name: the chips that a person has in other open hands.
    _standing_bets: dict[str, StandingBets]  # By name.

    def __init__(self, options: Options, ledger: Ledger, remembers: bool = False) -> None:
        """The session closes the ledger when it is closed itself."""
        self.settings = options  # As the people chose them.
        self.plan: Plan | None = None
        self.options = options  # As they hold now: the settings, with any plan laid over them.
        self.seating = Seating()
        self.evening: Evening | None = None
        self._ledger = ledger
        self._remembers = remembers  # Whether choices are kept for the next run.
        self._own_profits: dict[str, Decimal] = defaultdict(Decimal)  # By `person_key`.
        self._profits: dict[str, Decimal] = self._own_profits  # A plan has its own.
        self._spellings: dict[str, str] = {}  # The name under which each last sat down.
        self._scores: dict[tuple[Rules, str], ResultCounts] = defaultdict(Counter)
        self._steps: list[TableStep] = []
        self._remembered: dict[str, Any] = {}
        self.choose(options.rules)
        self._log = None
        if options.log is not None:
            from blackjack.history import Log

            self._log = Log(options.log)

    def choose(self, rules: Rules) -> None:
        """Move to a new table with these rules. CardError if --cards do not fit its deck."""
        self.table = table_for(rules, self.options)
        self.rules = rules
        self._in_hand = False

    def change(self, **choices: Any) -> None:
        """Take other settings from here on. ValueError if they cannot be."""
        self._take(self.settings._replace(**choices), self.plan)
        self._remember(**choices)

    def follow(self, plan: Plan | None) -> None:
        """Go to a plan's table, or back to the settings. ValueError if that cannot be."""
        if plan or self.plan:
            self._take(self.settings, plan)
            self._profits = defaultdict(Decimal) if plan else self._own_profits
            self.choose(plan.choices.get("rules", self.rules) if plan else self.rules)
            self._remember(last_plan=dict(plan.texts) if plan else {})

    def _take(self, settings: Options, plan: Plan | None) -> None:
        before, options = self.options, options_under(plan, settings)
        is_new_table = any(
            getattr(options, name) != getattr(before, name) for name in _TABLE_OPTIONS
        )
        if options.spots != before.spots and self.table.last_round and not is_new_table:
            self.table.choose_spots(options, options.spots)
        self.settings, self.plan, self.options = settings, plan, options
        if is_new_table:
            self.choose(self.rules)

    def seat(self, names: Sequence[str]) -> None:
        """These people from the next round on, at the same shoe. ValueError if they do not fit."""
        choices: dict[str, Any] = {"names": tuple(names), "players": None}
        settings = self.settings._replace(**choices)
        self.settings, self.options = settings, options_under(self.plan, settings)
        self._remember(names=settings.names)
        if self.evening:
            self.evening.names = list(names)
            self.save_evening()

    def begin_evening(self, evening: "Evening") -> None:
        """It may be one that was cut off."""
        self._take(self.settings._replace(names=tuple(evening.names), players=None), evening.plan)
        self.follow(evening.plan)
        self.evening = evening
        self.save_evening()

    def shorten_evening(self) -> None:
        """It ends now, or with the hand that is in play."""
        assert self.evening
        self.evening.ends_after = self.evening.played + self._in_hand
        self.save_evening()

    def save_evening(self) -> None:
        assert self.evening
        self._ledger.remember(self.evening.as_saved())

    def end_evening(self) -> None:
        self.evening = None
        self.follow(None)

    def can_pay(self, name: str) -> bool:
        return not self.evening or self.evening.can_pay(name, self.options.least_bet)

    @property
    def playing(self) -> tuple[str, ...]:
        """Of the people who are named, those who are to be dealt in."""
        present = [name for name in self.options.names if not self.seating.sits_out(name)]
        return tuple(filter(self.can_pay, present))

    def _note(self, **values: Any) -> None:
        """What was chosen at the table. Under a plan, it does not change the settings."""
        self.options = self.options._replace(**values)
        if self.plan:
            self.plan = self.plan._replace(choices={**self.plan.choices, **values})
        else:
            self.settings = self.options
            self._remember(**values)

    @property
    def view(self) -> View:
        return self.game.engine.view

    @property
    def names(self) -> Sequence[str]:
        return self.game.names

    @property
    def scores(self) -> dict[str, ResultCounts]:
        """The results so far of all who have played under the rules in hand."""
        rules = self.view.rules
        return {name: score for (under, name), score in self._scores.items() if under == rules}

    @property
    def profits(self) -> dict[str, Decimal]:
        """The net in this run of each person who has sat down, by name."""
        return {name: self._profits[person] for person, name in self._spellings.items()}

    def take_steps(self) -> list[TableStep]:
        """What has happened since this was last called."""
        steps, self._steps = self._steps, []
        return steps

    def deal(self, players: int | None = None, again: bool = False) -> None:
        """Deal a lab game, or open a casino round, `again` at the last bets.

        Another number of people gets a new table.
        """
        options = self.options._replace(names=self.playing or self.options.names)
        self.seating.played_for.clear()
        game = self.table.next_round(options, players)
        if not game:
            people = players or options.people or 1
            game = self.table.first_game(options, people)
            choices = self.table.choices_to_remember(options, people)
            if not self.plan:
                self._remember(rules=self.rules, names=self.options.names, **choices)
        self._seat(game, again)
        self._play_automatic_turns()

    @property
    def keeps_open_hand(self) -> bool:
        """Whether to leave now would leave a game in the store, to be resumed."""
        return self._in_hand and self.options.saves

    def resume(self) -> bool:
        """Take up a game that this run's people left, or that was cut off, if there is one."""
        if self._in_hand:
            with suppress(GameTakenOver):
                self._save()
                self._steps = [TableStep(None, None, self.view)]
                return True
        if self.options.games:
            return False
        cut_off = self._ledger.claim_cut_off_game(self._is_to_be_resumed)
        if not cut_off:
            return False
        if cut_off.engine.view.rules.has_bets:
            self._stay_at_table_of(cut_off)
        self._seat(cut_off, again=False)
        return True

    def apply(self, action: Action, again: bool = False) -> None:
        """Act for the person whose turn it is, and play on to the next such turn.

        With `again`, that person's further stakes in this round are those of the last.
        """
        name = self._name_asked()
        self._act(action)
        # After a fresh start the last bet is not made again, since it could take every new chip.
        if again or action is casino.Move.REBUY:
            self._standing_bets[name] = StandingBets(self.options, again)
        self._play_automatic_turns()

    def turn_to(self, name: str) -> None:
        """Before the deal, people may place their stakes in any order."""
        self.game.casino_engine.ask_first(self.game.persons.index(name))

    def turns_before_deal(self) -> dict[str, casino.View]:
        """Each person who has still to answer, with the table as it is at their turn."""
        for name in self.game.persons:  # Fixed stakes need not wait for the seats before them.
            if self.view.dealer or self.view.over:
                break
            self.turn_to(name)
            self._play_automatic_turns()
        turns = {}
        for name in self.game.persons:
            if not (self.view.dealer or self.view.over):
                self.turn_to(name)
                if self._name_asked() == name:
                    turns[name] = self.game.casino_engine.view
        return turns

    def choose_spots(self, spots: int) -> None:
        """For each person, from the next round on. ValueError if they do not fit."""
        self.table.choose_spots(self.options, spots)
        self._note(spots=spots)

    # In place of a bet, for the person who is asked for one.

    def take_spots(self, spots: int) -> None:
        engine = self.game.casino_engine
        everyones = engine.spots
        everyones[self.game.persons.index(self._name_asked())] = spots
        self._rearrange(lambda: engine.reseat(everyones))
        if len(everyones) == 1 and not self.seating.guests:  # Then it holds at the next table too.
            self._note(spots=spots)

    def watch(self) -> None:
        self._rearrange(self.game.casino_engine.watch)

    def change_shoe(self) -> None:
        self._rearrange(self.game.casino_engine.change_shoe)

    # Ending.

    def stand_all(self) -> None:
        """End the game in hand with no more cards for the people."""
        self.game.own_moves = len(self.game.engine.transcript()["moves"])
        self._play_automatic_turns()

    def take_back_bets(self) -> None:
        """For people who get up before the deal."""
        if not self.view.dealer:
            self.game.casino_engine.open_round()
            self._sit_down()

    def close(self) -> None:
        if self._log:
            self._log.close()
        self._ledger.close()

    def _name_asked(self) -> str:
        if self.view.turn is None:
            raise IllegalAction("The game is over")
        return self.names[self.view.turn]

    def _is_to_be_resumed(self, game: SeatedGame) -> bool:
        if self.evening:
            return game.key == self.evening.open_game
        # Those who give no names are Player 1 and so on, as many as may yet sit down.
        present = self.options.names or seat_names(self.options.players or MAX_PLAYERS)
        return game.belongs_to(present)

    def _stay_at_table_of(self, cut_off: SeatedGame) -> None:
        """People who asked for nothing else play on where they left off."""
        rules, given = cut_off.engine.view.rules, self.options.given
        is_at_the_lab_unasked = self.rules == self.options.rules == LAB
        if is_at_the_lab_unasked and not given & {"rules", "show_deck"}:
            self.choose(rules)
        has_other_seats = self.table.last_round or given & {*_TABLE_OPTIONS, "spots", "bankroll"}
        is_everyone = self.options.people in (None, len(cut_off.persons))
        if rules == self.rules and is_everyone and not has_other_seats:
            self.table.last_round = cut_off

    def _remember(self, **choices: Any) -> None:
        changed = {}
        for name, value in worth_remembering(choices).items():
            if name not in self._remembered or self._remembered[name] != value:
                changed[name] = value
        if changed and self._remembers:
            self._remembered |= changed
            self._ledger.remember(changed)

    def _seat(self, game: SeatedGame, again: bool) -> None:
        self.game = game
        self.elsewhere = {}
        self._steps = []
        self._standing_bets = {}
        for name in game.persons:  # The host's deal does not make a guest's last bet again.
            repeats = again and not self.seating.is_guest(name)
            self._standing_bets[name] = StandingBets(self.options, repeats)
        self._spellings |= {person_key(name): name for name in game.persons}
        self._sit_down()

    def _play_automatic_turns(self) -> None:
        while (view := self.view).turn is not None:
            if view.turn not in self.game.people:
                self._play_computers()
                continue
            action = self._unasked_action(self.names[view.turn])
            if action is None:
                return
            try:
                self._act(action)
            except IllegalAction:
                if self.view == view:  # Otherwise the chips went at another table just now.
                    raise

    def _unasked_action(self, name: str) -> Action | None:
        """None leaves the turn to the person."""
        if not self.view.dealer:
            return self._standing_bets[name].choose(self.game.casino_engine.view)
        if self.game.own_moves is not None:
            from blackjack.strategy.players import stand

            return stand(self.view)
        return None

    def _play_computers(self) -> None:
        """Their turns touch no stored chips, so a run of them is saved as one."""
        from blackjack.analysis.coach import playbook  # The first question need not wait for these.
        from blackjack.strategy.players import by_chart

        strategy = by_chart(lambda: playbook(self.view.rules).chart)
        while (view := self.view).turn is not None and view.turn not in self.game.people:
            action = strategy(view)
            assert action
            self._step(action)
        self._save()

    def _sit_down(self) -> None:
        """Bring the people's saved chips to the table, and save it as it stands."""
        with self._saving() as chips:
            self._bring_to_table(chips)
            self._steps.append(TableStep(None, None, self.view))

    def _act(self, action: Action) -> None:
        if action is casino.Move.REBUY:
            self._take_turn(self._start_afresh)
        else:
            self._take_turn(lambda: self._step(action))

    def _rearrange(self, change: Callable[[], None]) -> None:
        def make_change() -> None:
            before = self.view
            change()
            self._note_step(before, None)

        self._take_turn(make_change)
        self._play_automatic_turns()

    def _take_turn(self, act: Callable[[], object]) -> None:
        asked = self.view
        with self._saving() as chips:
            if self._bring_to_table(chips):
                act()
            else:  # Chips won or lost at another table have made the question moot.
                self._note_step(asked, None)

    def _save(self) -> None:
        with self._saving():
            pass

    @contextmanager
    def _saving(self) -> Iterator[Mapping[str, "Chips"]]:
        """Save before anything is shown, so that no card is seen that a kill could take back."""
        with ctrl_c_held_back():  # Or the history could get a game that the log lacks.
            try:
                with self._ledger.transaction(self.game) as chips:
                    yield self.evening.chips_for(self.game) if self.evening else chips
                    if self.evening and self.evening.follow(self.game):
                        self._ledger.remember_with_game(self.evening.as_saved())
            except GameTakenOver:
                self.choose(self.rules)  # This table is stuck in the hand, so a new one is needed.
                raise
            view = self.view
            self._in_hand = bool(view.dealer) and not view.over
            if view.dealer and view.over:
                self._note_result(view)

    def _bring_to_table(self, chips: Mapping[str, "Chips"]) -> bool:
        """Gives whether the question in hand is still the same."""
        self.elsewhere = {name: own.elsewhere for name, own in chips.items() if own.elsewhere}
        if not chips:
            return True
        engine = self.game.casino_engine
        asked = engine.view
        engine.set_bankrolls({self.game.seats_of(name)[0]: own.free for name, own in chips.items()})
        now = engine.view
        return (now.phase, now.turn, now.offer) == (asked.phase, asked.turn, asked.offer)

    def _start_afresh(self) -> None:
        engine, name = self.game.casino_engine, self._name_asked()
        seat = self.game.seats_of(name)[0]
        before = engine.view.seats[seat].bankroll
        self._step(casino.Move.REBUY)
        if self.game.carries_chips:
            self._ledger.add_fresh_start(name, engine.view.seats[seat].bankroll - before)

    def _step(self, action: Action) -> None:
        before = self.view
        self.game.engine.apply(action)  # type: ignore[arg-type]  # Each refuses the other's moves.
        self._note_step(before, action)

    def _note_step(self, before: View, action: Action | None) -> None:
        if not before.dealer:
            self.game.follow_seating()
        self._steps.append(TableStep(before, action, self.view))

    def _note_result(self, view: View) -> None:
        if self._log:
            self._log.append(self.game)
        for index, name in self.game.people.items():
            self._scores[view.rules, name].update(hand.result for hand in view.seats[index].hands)
        if view.rules.has_bets:
            self._note_bets(self.game.casino_engine.view)

    def _note_bets(self, view: casino.View) -> None:
        last_bets = dict(self.options.last_bets)
        for index, name in self.game.people.items():
            seat = view.seats[index]
            if seat.bet:
                self._profits[person_key(name)] += seat.net
                last_bets[person_key(name)] = seat.bet
        self._note(last_bets=last_bets)
