"""The table exam: whole rounds beside computer players, with no totals and no comments."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import product
from typing import cast

from blackjack import casino
from blackjack.analysis.coach import advise, grade_by
from blackjack.games import casino_only
from blackjack.history import Answer
from blackjack.learn.drills.count_drills import (
    BETS,
    COUNT,
    COUNT_RULE,
    bet_case,
    fair_counts,
    ramp_news,
    read_running_count,
)
from blackjack.learn.drills.drill import DrillOptions, Setting
from blackjack.learn.drills.hands import case_of, marked_move
from blackjack.learn.drills.index_drills import INDICES, index_review
from blackjack.learn.drills.problems import (
    AtTable,
    Case,
    Marked,
    Problem,
    Question,
    marked_skill,
)
from blackjack.learn.exams.agenda import Agenda
from blackjack.learn.exams.habits import may_be_a_habit
from blackjack.learn.exams.stacking import COMPUTERS, Stacker
from blackjack.learn.exams.table_points import (
    TABLE_INDEX_PLAYS,
    Point,
    point_of_bet,
    point_of_move,
    points_for,
)
from blackjack.learn.exams.verdict import COUNTING_PASS_SHARE, PASS_SHARE, Exam, Section
from blackjack.play.answers import read_move
from blackjack.play.ledger import MemoryLedger
from blackjack.play.options import Options
from blackjack.play.session import Session
from blackjack.reports.advice import deciding_play
from blackjack.strategy.counting import read_count, running_count, signed_count
from blackjack.strategy.spreads import LARGEST_BET

ROUNDS_BETWEEN_COUNTS = 3
_LARGEST_STAKE = 100_000  # So that no exam can use up the chips, which are not saved.
_MOST_ROUNDS_OF_WAITING = 15  # For counts that the shoe may never reach.


def table_rounds(options: DrillOptions) -> int:
    """How long the exam is planned to be. Waiting for a count can make it longer."""
    return Agenda(points_for(options)).places_left


class TableExam(Exam):
    """Each round is stacked. A counter's shoe goes on from round to round, and others' are new."""

    _WHAT_A_PASS_SHOWS = "ready for this table"
    _MOST_INDEX_PLAYS = TABLE_INDEX_PLAYS

    _session: Session
    _point_asked: Point | None  # What would bring the question in hand again.

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._rules = casino_only(self.options.rules)
        self._round = 1
        self._rounds = 0  # It is not known until the chart has been worked out.
        self._rounds_of_waiting = 0
        self._points_given_up = 0
        self._is_over = False
        self._news = ""  # For the next bet.

    @cached_property
    def _agenda(self) -> Agenda[Point]:
        return Agenda(self.picker.shuffled(points_for(self.options)))

    def _plan_the_end(self) -> None:
        """The agenda has the rounds after this one."""
        whole = self._round + self._agenda.places_left
        self._rounds = min(whole, self.options.questions or whole)

    @property
    def is_over(self) -> bool:
        return self._is_over

    @property
    def share_done(self) -> float:
        return 1 if self._is_over else (self._round - 1) / max(self._rounds, 1)

    @property
    def status(self) -> str:
        return f"Round {self._round} of {self._rounds or '?'}"

    def _sections(self) -> list[Section]:
        counting = [each for each in self.marked if each.answer.topic in (COUNT, BETS)]
        moves = [each for each in self.marked if each.answer.topic not in (COUNT, BETS)]
        return [
            Section("Moves", moves, PASS_SHARE),
            Section("Counts and bets", counting, COUNTING_PASS_SHARE),
        ]

    def _pass_rule(self) -> list[str]:
        lines = super()._pass_rule()
        if self._points_given_up:
            lines.append(f"The shoe gave no chance to ask {self._points_given_up} of the points.")
        return lines

    # The order of the questions.

    def _next_problem(self) -> Problem:
        return next(self._problems)

    @cached_property
    def _problems(self) -> Iterator[Problem]:
        return self._counted_rounds() if self.options.counts_by else self._plain_rounds()

    def _plain_rounds(self) -> Iterator[Problem]:
        while True:
            self._sit_down()
            self._open_round()
            self._place_bet(1)
            yield from self._play_round()
            self._round += 1

    def _counted_rounds(self) -> Iterator[Problem]:
        self._sit_down()
        self._news = ramp_news(self.options.system, self.options.ramp())
        while True:
            self._open_round()
            yield self._bet_problem()
            yield from self._play_round()
            if self._round % ROUNDS_BETWEEN_COUNTS == 0:
                yield self._count_problem()
            self._round += 1

    def _open_round(self) -> None:
        self._session.deal()
        agenda, table = self._agenda, cast(casino.Engine, self._session.game.engine)
        if point := Stacker(self.options, self.picker, table).stack_for(agenda.waiting):
            agenda.waiting.remove(point)
        else:
            self._pass_a_round()
        self._plan_the_end()

    def _pass_a_round(self) -> None:
        """It brings no point: either none is waiting, or the shoe does not allow any just now."""
        self._agenda.use_spare_place()
        if self._agenda.waiting:
            self._rounds_of_waiting += 1
        # To wait is of no use where each round has a new shoe.
        if not self.options.counts_by or self._rounds_of_waiting >= _MOST_ROUNDS_OF_WAITING:
            self._points_given_up += len(self._agenda.waiting)
            self._agenda.waiting.clear()

    def _play_round(self) -> Iterator[Problem]:
        while not self._view.over:
            yield self._move_problem()
        self._is_over = self._round == self._rounds
        yield Problem(Question("", table=self._at_table()), mark=None)

    def _note(self, marked: Marked, was_helped: bool) -> None:
        if self._point_asked and may_be_a_habit(marked, self.marked):
            self._agenda.ask_again(self._point_asked)
            self._plan_the_end()

    # The table.

    def _sit_down(self) -> None:
        options = Options(
            self._rules,
            names=(self.options.name,),
            computers=COMPUTERS,
            seed=int(self.picker.fraction() * 2**32),
            bankroll=casino.MAX_BANKROLL,
        )
        self._session = Session(options, MemoryLedger())

    def _place_bet(self, units: int) -> None:
        """A bet of 0 is marked as given, but the round is still played, for one unit."""
        chips = min(max(units, 1) * self.options.unit, _LARGEST_STAKE)
        self._session.apply(casino.Bet(chips))

    @property
    def _view(self) -> casino.View:
        return cast(casino.View, self._session.view)

    def _at_table(self) -> AtTable:
        return AtTable(self._session.game, self._view, self._session.take_steps())

    # The problems.

    def _move_problem(self) -> Problem:
        view, rules = self._view, self._rules
        advice = advise(view)
        book, counts = self.options.playbook_of_exam(), fair_counts(self.options, view)
        # The index plays that the exam does not set out to ask may be made, or not.
        books = [book._replace(plays=book.plays[:TABLE_INDEX_PLAYS]), book]

        def mark(typed: str) -> Marked:
            move = read_move(typed, view)
            self._session.apply(move)  # It refuses a move that is not legal.
            grades = [
                grade_by(each, rules, advice, move.value, count)
                for each, count in product(books, counts)
            ]
            grade = next((grade for grade in grades if not grade.cost), grades[0])
            self._point_asked = point_of_move(rules, grade) if grade.cost else None
            marked = marked_move(grade)
            if play := deciding_play(grade):
                marked = Marked(
                    Answer(INDICES, play.hand, play.up, not grade.cost, grade.cost),
                    review=index_review(play, counts[0], grade.charted, grade.made),
                    gain_lost=book.gains[book.plays.index(play)],
                    case=case_of(grade),
                )
            return _unless_lucky(marked, right_answers={each.charted for each in grades})

        return Problem(Question("Your move.", table=self._at_table()), mark)

    def _bet_problem(self) -> Problem:
        ramp, counts = self.options.ramp(), fair_counts(self.options, self._view)
        news, self._news = self._news, ""
        if self._view.shuffled and self._round > 1:  # The last shoe's count is of no more use.
            news = ""

        def mark(typed: str) -> Marked:
            units = read_count(typed, LARGEST_BET)
            if units < 0:
                raise ValueError("A bet is not below 0")
            self._place_bet(units)
            is_right = units in map(ramp.bet, counts)
            count, bet = signed_count(counts[0]), ramp.bet(counts[0])
            explanation = f"at a count of {count}, your spread bets {bet}, not {units}."
            self._point_asked = point_of_bet(ramp, counts[0])
            case = bet_case(ramp, counts[0])
            marked = marked_skill(BETS, is_right, f"Round {self._round}:", explanation, case)
            return _unless_lucky(marked, right_answers=set(map(ramp.bet, counts)))

        bets = sorted({str(step.bet) for step in ramp.steps}, key=int)
        question = Question(
            "How many units do you bet?",
            choices=dict(zip(bets, bets, strict=True)),
            asks_number=True,
            news=news,
            table=self._at_table(),
        )
        return Problem(question, mark)

    def _count_problem(self) -> Problem:
        system = self.options.system
        count = running_count(system, self._view.seen, self._rules.decks)
        # Without the right count, one slip would fail every later count and bet.
        self._news = f"Go on from a running count of {signed_count(count)}."

        def mark(typed: str) -> Marked:
            given = read_running_count(typed, system)
            explanation = f"the running count was {signed_count(count)}, not {signed_count(given)}."
            self._point_asked = None  # It comes again in any case.
            asked = f"After round {self._round}:"
            return marked_skill(COUNT, given == count, asked, explanation, Case(COUNT_RULE))

        return Problem(Question("What is the running count?", asks_number=True), mark)


def _unless_lucky(marked: Marked, right_answers: Collection[object]) -> Marked:
    """Where the count allows two answers, a right one is no sign that there is no habit."""
    if marked.answer.correct and len(right_answers) > 1:
        return marked._replace(case=None)
    return marked
