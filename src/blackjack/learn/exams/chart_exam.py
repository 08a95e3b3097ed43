"""The chart exam: a fixed test of single hands and, for a counter, of each skill."""

from functools import cached_property, partial
from itertools import groupby

from blackjack.analysis.coach import playbook
from blackjack.games import Rules
from blackjack.learn.clauses import is_dealt, stands_if_it_cannot
from blackjack.learn.drills.count_drills import (
    BetProblems,
    RunningCounts,
    decks_problem,
    true_count_problem,
)
from blackjack.learn.drills.drill import Setting
from blackjack.learn.drills.hands import cell_problem
from blackjack.learn.drills.index_drills import index_problem
from blackjack.learn.drills.problems import Maker, Marked, Picker, Problem
from blackjack.learn.exams.agenda import Agenda
from blackjack.learn.exams.habits import may_be_a_habit
from blackjack.learn.exams.verdict import COUNTING_PASS_SHARE, PASS_SHARE, Exam, Section
from blackjack.learn.pricing import rates_of
from blackjack.learn.special_hands import special_hands
from blackjack.learn.topics import is_obvious
from blackjack.reports.sentences import Cell
from blackjack.strategy.chart import ROWS, UP_CARDS

_SKILL_QUESTIONS = 4


class ChartExam(Exam):
    _WHAT_A_PASS_SHOWS = "you know this table's chart"
    _MOST_INDEX_PLAYS = 20

    _maker: Maker  # Of the question in hand.

    def __init__(self, setting: Setting) -> None:
        # Without a seed, it starts as the same test for everyone.
        super().__init__(setting._replace(picker=Picker(setting.options.seed or 0)))

    @property
    def status(self) -> str:
        if self.is_over:
            return self.score
        return f"{len(self.marked)} of {self.length or '?'} done"

    def _next_problem(self) -> Problem:
        self._ask_at_most(len(self.marked) + self._agenda.places_left)
        if self._agenda.waiting:
            self._maker = self._agenda.waiting[0]
        else:
            self._maker = self.picker.pick(self._hand_makers)
        return self._maker()

    def _note(self, marked: Marked, was_helped: bool) -> None:
        agenda = self._agenda
        if agenda.waiting:
            agenda.waiting.pop(0)
        else:
            agenda.use_spare_place()
        if may_be_a_habit(marked, self.marked):
            agenda.ask_again(self._maker)
        self._ask_at_most(len(self.marked) + agenda.places_left)

    def _sections(self) -> list[Section]:
        on_chart = [each for each in self.marked if each.grade]
        counting = [each for each in self.marked if not each.grade]
        return [
            Section("The chart", on_chart, PASS_SHARE),
            Section("Counting", counting, COUNTING_PASS_SHARE),
        ]

    @cached_property
    def _agenda(self) -> Agenda[Maker]:
        if self.options.counts_by:
            return Agenda([*self._hand_makers, *self._index_makers(), *self._skill_makers()])
        return Agenda(self._hand_makers)

    @cached_property
    def _hand_makers(self) -> list[Maker]:
        rules, picker = self.options.rules, self.picker
        makers: list[Maker] = []
        for cell in _cells_asked(rules):
            makers.append(partial(cell_problem, rules, picker, cell))
            if stands_if_it_cannot(playbook(rules).chart, cell):
                makers.append(partial(cell_problem, rules, picker, cell, cards=3))
        for group in special_hands(rules):
            makers.append(partial(cell_problem, rules, picker, *picker.pick(group)))
        return picker.shuffled(makers)

    def _index_makers(self) -> list[Maker]:
        """Each play comes at its index, and just below it."""
        options, picker = self.options, self.picker
        plays = options.counters_playbook().plays[: self._MOST_INDEX_PLAYS]
        makers: list[Maker] = []
        for rank in range(len(plays)):
            makers += [
                partial(index_problem, options, picker, rank, [offset]) for offset in (0, -1)
            ]
        return picker.shuffled(makers)

    def _skill_makers(self) -> list[Maker]:
        options, picker = self.options, self.picker
        running_counts = RunningCounts(options, picker, gives_start=True)
        makers: list[Maker] = [running_counts.next_problem] * _SKILL_QUESTIONS
        if options.system.balanced:
            makers += [partial(decks_problem, options, picker)] * _SKILL_QUESTIONS
            makers += [partial(true_count_problem, options, picker, sign) for sign in (0, 1, -1, 0)]
        bets = BetProblems(options, picker)
        for step in picker.shuffled(options.ramp().steps):
            makers.append(partial(bets.next_problem, [step.start]))
        return makers


def _cells_asked(rules: Rules) -> list[Cell]:
    """Two cells from each stretch of a row that has one move."""
    chart = playbook(rules).chart
    cells = []
    for row in ROWS:
        if is_dealt(row) and not is_obvious(chart, row):
            moves = dict(zip(UP_CARDS, chart.rows[row], strict=True))
            for _, stretch in groupby(UP_CARDS, moves.get):
                cells += [(row, up) for up in _best_to_ask(rules, row, list(stretch))[:2]]
    return cells


def _best_to_ask(rules: Rules, row: str, ups: list[int]) -> list[int]:
    """The up cards of a stretch that lie beside another move, then its commonest, then its last."""
    best = []
    if ups[0] != UP_CARDS[0]:
        best.append(ups[0])
    if ups[-1] != UP_CARDS[-1]:
        best.append(ups[-1])
    rates = rates_of(rules)
    commonest = max(ups, key=lambda up: round(sum(rates.get((row, up), [0])), 9))
    return list(dict.fromkeys([*best, commonest, ups[-1]]))
