"""The chart exam: a fixed test of single hands and, for a counter, of each skill."""

from functools import cached_property, partial
from itertools import groupby

from blackjack._coach import playbook
from blackjack._games import Rules
from blackjack._history import Notebook
from blackjack._strategy.chart import ROWS, UP_CARDS
from blackjack._text.sentences import Cell
from blackjack._training._counting import (
    BetProblems,
    RunningCounts,
    decks_problem,
    true_count_problem,
)
from blackjack._training._drill import DrillOptions
from blackjack._training._hands import hand_problem, hands_of
from blackjack._training._indices import index_problem
from blackjack._training._pricing import rates_of
from blackjack._training._problems import Dice, Maker, Problem
from blackjack._training._verdict import Exam, Section
from blackjack._training.topics import is_obvious

INDEX_PLAYS, SKILL_QUESTIONS = 12, 4
CHART_PASS_SHARE = 0.9  # Of the chart's questions, and of counting's.
PASS_COST = 0.05


class ChartExam(Exam):
    most_cost = PASS_COST

    def __init__(self, options: DrillOptions, dice: Dice, notebook: Notebook) -> None:
        # Without a seed, it is the same test for everyone.
        super().__init__(options, Dice(options.seed or 0), notebook)

    @property
    def status(self) -> str:
        if self.is_over:
            return self.score
        return f"{len(self.marked)} of {self.length or '?'} done"

    def _how_far(self) -> str:
        return f"with {self.status}"

    def _next_problem(self) -> Problem:
        self._ask_at_most(len(self._makers))
        return self._makers[len(self.marked)]()

    @property
    def is_whole(self) -> bool:
        return self.length == len(self._makers)

    def _sections(self) -> list[Section]:
        on_chart = len(self._hand_makers)
        return [
            Section("The chart", self.marked[:on_chart], CHART_PASS_SHARE),
            Section("Counting", self.marked[on_chart:], CHART_PASS_SHARE),
        ]

    def _pass_rule(self) -> str:
        most = self._hourly(PASS_COST)
        return f"A pass needs {CHART_PASS_SHARE:.0%} right, at a cost of {most} or less."

    @cached_property
    def _makers(self) -> list[Maker]:
        if self.options.counts_by:
            return [*self._hand_makers, *self._counting_makers()]
        return self._hand_makers

    @cached_property
    def _hand_makers(self) -> list[Maker]:
        rules, dice = self.options.rules, self.dice
        makers: list[Maker] = []
        for row, up in dice.shuffled(_cells_asked(rules)):
            makers.append(partial(hand_problem, rules, dice, (dice.pick(hands_of(row)), up)))
        return makers

    def _counting_makers(self) -> list[Maker]:
        options, dice = self.options, self.dice
        plays = len(options.counters_playbook().plays[:INDEX_PLAYS])
        makers: list[Maker] = [partial(index_problem, options, dice, rank) for rank in range(plays)]
        skills: list[Maker] = [RunningCounts(options, dice, gives_start=True).next_problem]
        if options.system.balanced:
            skills.append(partial(decks_problem, options, dice))
            skills.append(partial(true_count_problem, options, dice))
        skills.append(BetProblems(options, dice).next_problem)
        for skill in skills:
            makers += [skill] * SKILL_QUESTIONS
        return makers


def _cells_asked(rules: Rules) -> list[Cell]:
    """Two cells from each stretch of a row that has one move."""
    chart, rates = playbook(rules).chart, rates_of(rules)
    cells = []
    for row in ROWS:
        if hands_of(row) and not is_obvious(chart, row):
            moves = dict(zip(UP_CARDS, chart.rows[row], strict=True))
            for _, stretch in groupby(UP_CARDS, moves.get):
                cells += [(row, up) for up in _most_telling(rules, row, list(stretch))[:2]]
    return [cell for cell in cells if cell in rates]


def _most_telling(rules: Rules, row: str, ups: list[int]) -> list[int]:
    """The up cards of a stretch that lie beside another move, then its commonest, then its last."""
    telling = []
    if ups[0] != UP_CARDS[0]:
        telling.append(ups[0])
    if ups[-1] != UP_CARDS[-1]:
        telling.append(ups[-1])
    rates = rates_of(rules)
    commonest = max(ups, key=lambda up: round(sum(rates.get((row, up), [0])), 9))
    return list(dict.fromkeys([*telling, commonest, ups[-1]]))
