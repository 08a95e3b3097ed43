"""What both exams share: no help, and at the end a verdict in money."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from threading import Lock
from typing import Any, NamedTuple

from blackjack.analysis.coach import Grade, playbook
from blackjack.learn.drills.drill import Drill, NothingToDrill, Setting
from blackjack.learn.drills.hands import cell_of, miss_words
from blackjack.learn.drills.problems import Marked
from blackjack.learn.exams.agenda import Agenda
from blackjack.learn.exams.habits import chart_by_habit, habits_in
from blackjack.learn.pricing import cost_of_cells, cost_of_chart, value_of_play
from blackjack.learn.topics import Topic, has_topic_lessons, topic_of
from blackjack.reports.advice import rule_for
from blackjack.reports.figures import counted, small
from blackjack.reports.sentences import Cell, sentences_of

PASS_SHARE, COUNTING_PASS_SHARE = 0.95, 0.9


class Section(NamedTuple):
    """A part of an exam that has a pass mark of its own."""

    name: str
    marked: Sequence[Marked]
    pass_share: float

    @property
    def right(self) -> int:
        return len([each for each in self.marked if each.answer.correct])

    @property
    def is_passed(self) -> bool:
        return self.right >= self.pass_share * len(self.marked) - 1e-9


class Verdict(NamedTuple):
    is_passed: bool
    lines: Sequence[str]
    to_study: Topic | None  # Where the errors cost most, unless they were only slips.


class Exam(Drill):
    gives_help = False
    _WHAT_A_PASS_SHOWS: str
    _MOST_INDEX_PLAYS: int  # That it sets out to ask.

    def __init__(self, setting: Setting) -> None:
        if setting.options.counts_by and setting.options.rules.shuffles_every_round:
            raise NothingToDrill(
                "This table shuffles after every round, so no count can help at it."
                " Take the exam without a count, or for another table."
            )
        super().__init__(setting)
        self._verdict: Verdict | None = None
        # A person who leaves while a job works out the verdict asks for it from a second thread.
        self._judging = Lock()

    @abstractmethod
    def _sections(self) -> list[Section]: ...

    @property
    @abstractmethod
    def _agenda(self) -> Agenda[Any]: ...

    @property
    def is_whole(self) -> bool:
        """Whether it was not cut short by the options."""
        return not self._agenda.places_left

    def summary(self, timed: bool) -> list[str]:
        if not self.is_over:
            return [f"The exam was left early, so it has no verdict. {self.status}."]
        return [*super().summary(timed), *self.verdict().lines]

    def verdict(self) -> Verdict:
        """It may take seconds, the first time."""
        with self._judging:
            if not self._verdict:
                self._verdict = self._judge()
                if self.is_whole:
                    self.answer_store.note_exam(" ".join(self._verdict.lines[:2]))
            return self._verdict

    def _hourly(self, bets_in_a_hundred: float) -> str:
        chips = bets_in_a_hundred * self.options.unit * self.options.speed / 100
        return f"{small(chips, 2)} chips an hour"

    def _judge(self) -> Verdict:
        options = self.options
        costs = cost_of_cells(options.rules, [marked.answer for marked in reversed(self.marked)])
        plays_missed = {}  # A play that was missed twice is priced once.
        for miss in self.misses:
            if miss.gain_lost:
                plays_missed[miss.answer.row, miss.answer.up] = miss.gain_lost
        cost = sum(costs.values()) + 100 * sum(plays_missed.values())
        sections = [section for section in self._sections() if section.marked]
        habits = habits_in(self.marked)
        is_passed = self.is_whole and not habits and all(each.is_passed for each in sections)
        to_study = None if is_passed else self._topic_to_study(costs, habits)

        value = value_of_play(options.rules)
        whose = "house" if value < 0 else "player"
        lines = [
            self._headline(is_passed),
            f"At {counted(options.unit, 'chip')} a hand and {options.speed:,} hands an hour,"
            f" these errors would cost {self._hourly(cost)}.",
            f"Beside that, the {whose}'s edge is {self._hourly(abs(value))}.",
            *(f"{each.name}: {each.right} of {len(each.marked)}." for each in sections),
            *self._pass_rule(),
        ]
        if to_study:
            lines.append(f'The lesson to study is "{to_study.title}".')
        lines += self._chart_misses(costs, habits)
        lines += self._counting_misses(habits)
        return Verdict(is_passed, lines, to_study)

    def _headline(self, is_passed: bool) -> str:
        if not self.is_whole:
            return "Not passed: this was only a part of the exam."
        if not is_passed:
            return "Not passed yet."
        if self.options.counts_by:
            return f"Passed: {self._WHAT_A_PASS_SHOWS}, counting too."
        return f"Passed: {self._WHAT_A_PASS_SHOWS}."

    def _pass_rule(self) -> list[str]:
        rule = f"A pass needs no habit, and {PASS_SHARE:.0%} of the moves right"
        if not self.options.counts_by:
            return [f"{rule}."]
        lines = [f"{rule}, and {COUNTING_PASS_SHARE:.0%} of the counting."]
        plays, asked = len(self.options.counters_playbook().plays), self._MOST_INDEX_PLAYS
        if plays > asked:
            lines.append(f"Of your {plays} index plays, this exam tests the first {asked}.")
        return lines

    @property
    def _grades(self) -> list[Grade]:
        return [marked.grade for marked in self.marked if marked.grade]

    def _topic_to_study(self, costs: dict[Cell, float], habits: Sequence[str]) -> Topic | None:
        if habits:  # They matter more than the costliest slip.
            cells = {cell_of(grade) for grade in self._grades if rule_for(grade) in habits}
            costs = {cell: cost for cell, cost in costs.items() if cell in cells}
        if not (costs and has_topic_lessons(self.options.rules)):
            return None
        chart = playbook(self.options.rules).chart
        by_topic: dict[Topic, float] = defaultdict(float)
        for cell, cost in costs.items():
            by_topic[topic_of(chart, cell)] += cost
        return max(by_topic, key=by_topic.__getitem__)

    def _chart_misses(self, costs: dict[Cell, float], habits: Sequence[str]) -> list[str]:
        """Each sentence that was misplayed, and under it the misses. The costliest is first."""
        missed = [grade for grade in self._grades if grade.cost]
        missed.sort(key=lambda grade: -costs.get(cell_of(grade), 0))
        by_rule: dict[str, dict[str, Cell]] = defaultdict(dict)
        for grade in missed:
            by_rule[rule_for(grade)][miss_words(grade)] = cell_of(grade)
        lines = []
        for rule, misses in by_rule.items():
            if rule:
                lines.append(f"Remember: {rule}")
            for words, cell in misses.items():
                lines.append(f"Missed: {words}. It costs {self._hourly(costs.get(cell, 0))}.")
            if rule in habits:
                lines.append(self._habit_words(rule))
        return lines

    def _habit_words(self, rule: str) -> str:
        rules = self.options.rules
        chart = playbook(rules).chart
        for sentence in sentences_of(chart, rules.move_words):
            if sentence.text == rule and (played := chart_by_habit(chart, sentence, self._grades)):
                cost = self._hourly(cost_of_chart(rules, played))
                return f"That is a habit. If it is in all of this rule's hands, it costs {cost}."
        return "That is a habit."

    def _counting_misses(self, habits: Sequence[str]) -> list[str]:
        misses = [marked for marked in self.misses if not marked.grade]
        lines = []
        for marked in misses:
            if marked.gain_lost:
                cost = self._hourly(100 * marked.gain_lost)
                lines.append(f"Missed: {marked.review} That play is worth {cost}.")
            else:
                lines.append(f"Missed: {marked.review}")
        rules_missed = {marked.case.rule for marked in misses if marked.case}
        for rule in habits:
            if rule in rules_missed:
                lines.append(f"You have a habit against this rule: {rule}")
        if lines:
            lines.append("The cost takes in missed deviations, but no other errors of counting.")
        return list(dict.fromkeys(lines))
