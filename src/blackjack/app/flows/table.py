"""A sitting at the table, for both games: from "play or exit" to the results, and round again."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any, cast

from blackjack import casino
from blackjack.app.flows import questions
from blackjack.app.flows.betting import Intent
from blackjack.app.flows.events import Closing, Event, Farewell, Frame, Reply, line_of
from blackjack.app.flows.felts import moments_of
from blackjack.app.flows.flow import Script
from blackjack.app.flows.games import part_for
from blackjack.app.flows.prompts import Choice, Kind, Prompt
from blackjack.app.flows.scenes import (
    Aid,
    DeckArray,
)
from blackjack.app.flows.table_in_view import Change, TableInView
from blackjack.core.errors import Failure, GameTakenOver, Quit
from blackjack.core.rounds import person_key
from blackjack.games import Move, Rules
from blackjack.play import answers
from blackjack.play.options import Options
from blackjack.play.plans import options_under, practice_chips, read_plan
from blackjack.play.session import Session, TableStep
from blackjack.play.tables import chosen_cards
from blackjack.reports import game as words

if TYPE_CHECKING:
    from blackjack.app.flows.evening_grades import EveningGrades
    from blackjack.play.evening import Evening

_LAST_RESULT_BEATS = 25
_HAND_IS_KEPT = "The hand is kept. It will be offered when you next play."
_LEARNING_THE_CHART = "The computers are learning the chart..."


class _Exit(Exception):
    """The answer to a question before the deal was exit."""


class TableFlow(TableInView):
    """`start` seats the people, and `get_up` ends their sitting. Another may then be started."""

    def __init__(
        self, session: Session, is_attended: bool = True, deals_on_request: bool = False
    ) -> None:
        """Answers from a script are not attended. A script would not expect to be asked about a
        game that was cut off, so it is offered none.

        A table that `deals_on_request` never asks to play or exit, and its seats stay.
        """
        super().__init__(session)
        self._is_attended = is_attended
        self._deals_on_request = deals_on_request
        self._bettor: str | None = None  # Whose stake is being taken, where all bet at once.
        self._evening_grades: EveningGrades | None = None
        self._games_played = 0
        self._is_first_game = True
        self._charted: set[Rules] = set()  # The rules for which the computers know the chart.

    # Between two sittings.

    @property
    def settings(self) -> Options:
        """As the people chose them, whatever plan is practised or hand has yet to end."""
        settings = self._session.settings
        for change in self._changes:
            settings = settings._replace(**change.settings)
        return settings

    def choose_table(self, rules: Rules) -> None:
        """It ends any plan. CardError if the cards that were asked for do not fit its deck."""
        self._session.follow(None)
        if rules != self._session.rules:
            self._session.choose(rules)

    def change_options(self, **choices: Any) -> None:
        """ValueError if they cannot be."""
        self._session.change(**choices)

    def check(self, change: Change) -> None:
        """ValueError if it cannot be made."""
        settings = self.settings._replace(**change.settings)
        has_other_people = settings.names != self.settings.names
        if change.rules or change.plan or has_other_people:
            self.check_no_evening()
        if self.seating.guests and (change.plan or has_other_people):
            raise Failure("guests are seated: change the seats under Play with friends")
        plan = change.plan or (None if change.rules else self.plan)
        options_under(plan, settings)
        if change.rules:
            self.check_cards(change.rules)

    def check_cards(self, rules: Rules) -> None:
        """CardError if those that were asked for do not fit the deck."""
        chosen_cards(self.settings, rules)

    def check_no_own_plan(self) -> None:
        """A counter's plan is for one person."""
        if self.plan and "names" in self.plan.choices:
            raise Failure("the host is practising a plan, and must choose a table first")

    def check_no_evening(self) -> None:
        if self.evening and not self.evening.is_over:
            raise Failure("an evening is under way: end it first, under Play with friends")

    def make(self, change: Change) -> None:
        """At once or, where a hand is in play, as soon as it ends."""
        changes_nothing = change == Change(rules=self.rules) and not (self.plan or self._changes)
        if not self._prompt.in_hand:
            self._make_now(change)
        elif not changes_nothing:
            self._changes.append(change)

    def _make_waiting_changes(self) -> None:
        while self._changes:
            self._make_now(self._changes.pop(0))
            self._open_usual_aids()

    def _make_now(self, change: Change) -> None:
        if self.evening and (change.rules or change.plan):
            self._session.end_evening()
        if change.rules:
            self.choose_table(change.rules)
        if change.plan:
            self._session.follow(change.plan)
        self._session.change(**change.settings)
        vars(self).pop("_charts", None)  # They show the index plays, so they are made anew.

    def take_up_last_plan(self) -> None:
        """Unless the command asked for a table of its own, or what is stored is damaged."""
        with suppress(ValueError, LookupError):
            plan = read_plan(self.settings.last_plan)
            if not (self.evening or self.settings.given & plan.choices.keys()):
                self._session.follow(plan)

    def claim_cut_off_game(self) -> bool:
        """Whether there is one. The next sitting then begins with it."""
        return self._is_attended and self._session.resume()

    def get_up(self) -> None:
        """Bets that have no cards yet go back. A hand in play is offered at the next sitting."""
        self._stop()
        if self._shows_game:
            self._session.take_back_bets()
        self._is_seated = False
        self._make_waiting_changes()
        self._show_notice()

    def begin_evening(self, evening: "Evening") -> None:
        from blackjack.app.flows.evening_grades import EveningGrades

        self._session.begin_evening(evening)
        self._evening_grades = EveningGrades(self._events, evening)

    # At any time.

    @property
    def has_dealt(self) -> bool:
        return bool(self._games_played) or self._prompt.in_hand

    def shorten_evening(self) -> None:
        if not self.evening or self.evening.is_over:
            raise Failure("no evening is under way")
        self._session.shorten_evening()

    def seat(self, names: Sequence[str]) -> None:
        """These people, from the next round on."""
        self.check_no_own_plan()
        if self._changes:  # They were checked for the people as they are.
            raise Failure("the table changes after this hand: try again then")
        try:
            self._session.seat(names)
        except ValueError as reason:
            raise Failure("the table has no room for another seat") from reason

    def answer(self, typed: str, number: int | None = None, viewer: str = "") -> list[Event]:
        self._bettor = self._open_bets.name_asked(number)
        return super().answer(typed, None if self._bettor else number, viewer)

    def reconsider(self) -> list[Event]:
        if self._open_bets.by_name:
            self._bettor = None
            self._go_on("")
        self._fill_aids()
        return self._events.take()

    # The order of the questions.

    def _script(self) -> Script[None]:
        self._sit_down()
        try:
            if self._deals_on_request:
                yield from self._play_on_request()
            elif self.options.games:
                yield from self._play_so_many(self.options.games)
            else:
                while True:
                    again = yield from self._ask_to_play()
                    yield from self._play_game(again)
        except _Exit:
            self._events.add(line_of("Thanks for playing."))

    def _play_so_many(self, games: int) -> Script[None]:
        while self._games_played < games:
            yield from self._play_game(again=False)
            yield questions.after_result()

    def _play_on_request(self) -> Script[None]:
        games = self.options.games
        for played in range(games) if games else count():
            yield from self._close_evening_if_over()
            # To place the first bet is to ask for the deal.
            is_alone = not (self.evening or self.seating.guests or self.seating.sitting_out)
            bets_first = is_alone and self._asks_for_bets
            goes_ahead = played == 0 and (self.claim_cut_off_game() or bets_first)
            again = False
            if not goes_ahead:
                again = yield from self._ask_to_play()
            yield from self._play_game(again)

    def _close_evening_if_over(self) -> Script[None]:
        session, evening = self._session, self.evening
        if not (evening and self._evening_grades):
            return
        self._evening_grades.catch_up()
        if not any(map(session.can_pay, self.seated)):
            session.shorten_evening()
        if not evening.is_over:
            return
        if self._shows_game and self.options.pace:  # The last round's results are seen first.
            self._events.add(Frame(self._felt(), _LAST_RESULT_BEATS * self.options.pace))
        last_results = self._felt().sums if self._shows_game else []
        self._show_notice(" ".join(last_results))
        self._shows_standings = True
        ways = {"a another": True, "p play": False}
        prompt = questions.after_evening()
        plays_another = yield from self._ask(prompt, lambda typed: answers.look_up(typed, ways))
        self._show_notice()
        if plays_another:
            self.begin_evening(evening.anew(self.seated))
        else:
            session.end_evening()

    def _play_game(self, again: bool) -> Script[None]:
        try:
            yield from self._play_to_the_end(again)
        except GameTakenOver as news:
            self._show_notice(str(news))
            self._events.add(line_of(str(news)))
        self._make_waiting_changes()

    def _play_to_the_end(self, again: bool) -> Script[None]:
        session = self._session
        if self.claim_cut_off_game():
            yield from self._offer_to_resume()
        else:
            yield from self._check_the_count()
            players = yield from self._ask_for_players()
            if session.table.computers(self.options) and self.rules not in self._charted:
                self._show_notice(_LEARNING_THE_CHART)
                yield from self._wait_for_chart()
            self._deal(players, again)
        while not session.view.over:
            yield from self._take_turn()
        if session.view.dealer:
            self._show_results()
        elif self.seating.guests:  # No guest can close the table.
            self._show_notice("Nobody has bet.")
        elif self._deals_on_request and self._is_beyond_a_fresh_start:
            yield from self._offer_way_on()
            yield from self._play_to_the_end(again=False)
        else:
            self._close_table()
        if self.seating.guests:  # Those who declined a fresh start can sit in again on their own.
            self.seating.sitting_out.update(map(person_key, session.table.sitting_out()))
            session.table.rejoin()

    def _offer_way_on(self) -> Script[None]:
        least = self.options.least_bet
        plan = practice_chips(least)
        self._show_notice(f"The least bet here is {least:,}, and nobody has so many chips.")
        ways = {"p practice": True, "n none": False}
        prompt = questions.way_on(plan.choices["bankroll"])
        if (yield from self._ask(prompt, lambda typed: answers.look_up(typed, ways))):
            self._session.follow(plan)
        else:
            self._session.follow(None)
            self._session.change(limits=None)

    def _ask_to_play(self) -> Script[bool]:
        """Gives whether the last bets are to be made again."""
        meanings = dict(answers.PLAY_OR_EXIT)
        has_last_bets = self._session.table.has_last_bets
        if has_last_bets:
            meanings[answers.AGAIN] = "again"
        last_array = self._felt().array if self._shows_game else ()
        self._events.add(line_of(""))
        if last_array:
            meanings[answers.SHOW_DECK] = "deck"
            self._events.add(line_of("Type deck to see the last game's 4 x 13 array."))
        if sitting_out := " and ".join(self._session.table.sitting_out()):
            meanings[answers.REJOIN] = "rejoin"
            self._events.add(line_of(f"Type rejoin to deal {sitting_out} in again."))

        def understand(typed: str) -> str:
            if answers.is_among(typed, answers.AGAIN) and spots and not has_last_bets:
                raise ValueError("There is no last bet yet: type p to play")
            if (wanted := answers.read_spots(typed)) is not None:
                self._betting.choose_spots_for_all(wanted)
                return "spots"
            meaning = answers.look_up(typed, meanings)
            if meaning in ("play", "again") and self.options.names and not self._session.playing:
                raise ValueError("Everyone is sitting out")
            return meaning

        while True:
            spots = self._betting.spots_for_all()
            if self._deals_on_request:
                has_own_seat = not all(map(self.seating.is_guest, self.seated))
                may_change_bets = has_last_bets and self._asks_for_bets and has_own_seat
                prompt = questions.deal(may_change_bets, None if self.seating.guests else spots)
            else:
                prompt = questions.play_or_exit(self._shows_game, has_last_bets, spots)
            if sitting_out:
                rejoin = Choice("r", f"rejoin: {sitting_out}")
                prompt = prompt._replace(choices=[*prompt.choices, rejoin])
            meaning = yield from self._ask(prompt, understand)
            if meaning == "rejoin":
                self._session.table.rejoin()
                return has_last_bets
            if meaning == "exit":
                raise _Exit
            if meaning == "deck":
                self._events.add(DeckArray(last_array), line_of(""))
            elif meaning != "spots":
                return meaning == "again"

    def _offer_to_resume(self) -> Script[None]:
        session = self._session
        self._show_game()
        cut_off = line_of(f"A game was cut off ({session.view.rules}).")
        self._events.add(cut_off, self._narrator().table(session.view))
        session.take_steps()  # Its cards are on the table already.
        resumes = yield from self._ask(
            questions.resume(), lambda typed: answers.look_up(typed, answers.YES_OR_NO)
        )
        if not resumes:
            session.stand_all()
            self._follow(session.take_steps())

    def _check_the_count(self) -> Script[None]:
        if not (self._counting and self._counting.is_check_due):
            return
        self._show_notice("What is the running count?")
        feedback = yield from self._ask(questions.running_count(), self._counting.check)
        assert feedback
        if feedback.right:
            self._events.add(Reply("Right. That is the count."))
        else:
            self._show_notice(str(feedback))
            self._events.add(line_of(str(feedback)))
            yield Prompt(Kind.PAUSE)

    def _ask_for_players(self) -> Script[int | None]:
        """Gives None where the session knows who plays."""
        session, table = self._session, self._session.table
        most = table.most_players(self.options)
        # What is remembered is good for a run's first game only.
        remembered = table.usual_players(self.options) if self._is_first_game else None
        self._is_first_game = False
        if self.options.people or (self._is_seated and table.last_round):
            return None
        if self._is_seated and self._deals_on_request:
            return min(len(session.game.persons), most)
        if remembered and remembered <= most:
            return remembered
        self._show_notice()
        meanings = {**answers.player_counts(most), answers.EXIT: None}
        players = yield from self._ask(
            questions.how_many_players(most), lambda typed: answers.look_up(typed, meanings)
        )
        if players is None:
            raise _Exit
        return None if self.options.names else players  # People may have been seated meanwhile.

    def _wait_for_chart(self) -> Script[None]:
        from blackjack.analysis.coach import playbook

        rules = self.rules
        yield from self._wait_for(lambda progress: playbook(rules), _LEARNING_THE_CHART)
        self._charted.add(rules)

    def _take_turn(self) -> Script[None]:
        """Ask the person whose turn it is, and play on to the next such turn."""
        session, view = self._session, self._session.view

        def make_move(typed: str) -> None:
            move = answers.read_move(typed, view)
            if self._was_helped:
                session.game.note_help()
            session.apply(move)

        def is_stale() -> bool:
            return session.view != view  # The person's chips have changed at another table.

        if view.dealer:
            yield from self._ask(self._narrator().prompt(view), make_move, is_stale)
        elif self.seating.guests:
            yield from self._take_any_stake()
        elif view.phase is casino.Phase.FRESH_START:
            prompt = self._betting.fresh_start_prompt(session.game.casino_engine.view)
            yield from self._ask(prompt, make_move, is_stale)
        else:
            yield from self._ask_for_stake(session.game.casino_engine.view, is_stale)
        self._follow(session.take_steps())

    def _ask_for_stake(self, view: casino.View, is_stale: Callable[[], bool]) -> Script[None]:
        betting = self._betting
        intent = yield from self._ask(
            betting.open_question(view), lambda typed: betting.take(typed, view), is_stale
        )
        yield from self._carry_out(intent)

    def _take_any_stake(self) -> Script[None]:
        """Everyone is asked at once, and whoever answers first is taken first."""
        session, open_bets = self._session, self._open_bets

        def take(typed: str) -> Intent | None:
            if not self._bettor:  # It is no answer: the seats have changed.
                return None
            session.turn_to(self._bettor)
            view = session.game.casino_engine.view
            intent = None
            if view.phase is casino.Phase.FRESH_START:
                session.apply(answers.read_move(typed, view))
            else:
                intent = self._betting.take(typed, view)
            del open_bets.by_name[self._bettor]  # So a second tap finds no such question.
            return intent

        try:
            while open_bets.renew():
                if absent := open_bets.first_absent():
                    self._bettor, typed = absent
                    intent = take(typed)
                else:
                    first = next(iter(open_bets.by_name.values())).prompt
                    intent = yield from self._ask(first._replace(number=0), take, lambda: True)
                yield from self._carry_out(intent)
        finally:
            open_bets.by_name = {}

    def _carry_out(self, intent: Intent | None) -> Script[None]:
        betting = self._betting
        if intent is Intent.WATCH:
            # A computer may have to sit in, unless others have still to bet.
            if not (self.rules in self._charted or self._open_bets.by_name):
                yield from self._wait_for_chart()
            betting.watch()
        elif intent is Intent.LEAVE:
            betting.leave(self._counting)

    # What happens between the questions.

    def _sit_down(self) -> None:
        self._events.add(line_of(words.describe(self.rules).welcome))
        self._aids = {}
        self._open_usual_aids()
        self._train_counting()

    def _open_usual_aids(self) -> None:
        rules, options = self.rules, self.options
        self._usual_aids = frozenset()
        if options.coach:
            self._usual_aids = frozenset([Aid.COACH])
        elif options.show_deck and part_for(rules).own_aid is Aid.ARRAY:
            self._usual_aids = frozenset([Aid.ARRAY])

    def _train_counting(self) -> None:
        """A trainer stays for as long as the rules, the count and the bets do."""
        rules, options = self.rules, self.options
        if not (options.count and isinstance(rules, casino.Rules)) or rules.why_no_count:
            self._counting = None
        elif not (self._counting and self._counting.fits(rules, options)):
            from blackjack.app.flows.count_trainer import CountingTrainer

            self._counting = CountingTrainer(rules, options, self._events, self._coach)

    def _deal(self, players: int | None, again: bool) -> None:
        session = self._session
        session.deal(players, again)
        self._show_game()
        self._events.add(*self._narrator().opening(session.view, session.elsewhere))
        self._value_side_bets()
        self._follow(session.take_steps())

    def _show_notice(self, text: str = "") -> None:
        self._shows_game, self._notice = False, text
        self._shows_standings = False

    def _show_game(self) -> None:
        self._shows_game = self._is_seated = True
        for coach in [self._coach, *self._guests_coaches.values()]:
            coach.new_round()
        self._train_counting()  # To resume a hand may be to change tables.
        if self._counting and self._casino_view:
            self._counting.join(self._casino_view)

    def _follow(self, steps: Sequence[TableStep]) -> None:
        """Give each step as frames and in words, and have the people's own steps graded."""
        felt_builder, narrator = self._felt_builder(), self._narrator()
        pace = self.options.pace
        for step in steps:
            if pace:
                for moment in moments_of(step, self._session.game):
                    caption = "The dealer plays." if moment.is_dealers_turn else ""
                    self._events.add(Frame(felt_builder.felt(moment), moment.beats * pace, caption))
            self._events.add(*narrator.step(step))
            self._grade(step)
            self._events.add(*narrator.after_move(step))

    def _grade(self, step: TableStep) -> None:
        game = self._session.game
        before, action, after = step
        if self._counting and before and step.is_deal:
            # Only a casino round has a step before its deal.
            views = cast(casino.View, before), cast(casino.View, after)
            counters = [name for name in game.persons if not self.seating.is_guest(name)]
            self._counting.grade_bets(game, counters, *views)
        was_stood_for_them = game.own_moves is not None
        if not before or before.turn not in game.people or was_stood_for_them:
            return
        mover = person_key(game.people[before.turn])
        grades_moves = self.options.coach or self.options.train or self._has_coach_open(mover)
        if grades_moves and step.is_move and isinstance(action, Move):
            self._coach_of(mover).grade_move(game, before, action)

    def _show_results(self) -> None:
        view = self._session.view
        self._games_played += 1
        self._events.add(*self._narrator().results(view))
        if self.options.show_deck and (array := self._felt().array):
            self._events.add(DeckArray(array))
        if self._counting and self._casino_view:
            self._counting.note_round(self._casino_view)

    def _close_table(self) -> None:
        """Every person has left for want of chips."""
        options = self.options
        may_choose_again = bool(options.limits) and not options.games  # With lower limits.
        self._events.add(Closing(words.table_closes(options.least_bet), may_choose_again))
        self._show_notice()
        self._session.choose(self.rules)
        raise Quit

    def _sum_up(self) -> None:
        if self._counting:
            self._counting.sum_up()
        if self._games_played or self._shows_game:
            self._coach.sum_up()
        if self.evening and self._evening_grades:
            self._events.add(Farewell(self._evening_grades.sum_up()))
        if self._is_attended and self._session.keeps_open_hand:
            self._events.add(Farewell(_HAND_IS_KEPT))

    @property
    def _asks_for_bets(self) -> bool:
        return self._session.table.asks_for_bets(self.options)

    @property
    def _is_beyond_a_fresh_start(self) -> bool:
        return self.options.least_bet > self._session.game.casino_engine.fresh_bankroll
