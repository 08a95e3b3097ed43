"""A day's practice: what is due, then the costliest weaknesses, then what is new.

What a change of table has left to relearn counts as due.
"""

import math
import time
from datetime import date, timedelta

from blackjack.analysis.coach import playbook
from blackjack.learn import mastery
from blackjack.learn.drills.drill import Setting
from blackjack.learn.drills.hand_drills import CellDrill
from blackjack.learn.drills.problems import Marked, Picker
from blackjack.learn.mastery import CellState, LearnerRecord, Level
from blackjack.learn.pricing import rates_of
from blackjack.learn.topics import is_obvious
from blackjack.reports.figures import counted
from blackjack.reports.sentences import Cell, cells_in_brief

MINUTES = 10
QUESTIONS_A_MINUTE = 15  # The most. So a quick player, or a script, ends before the time is up.

_RANK = {Level.WEAK: 0, Level.UNSEEN: 0, Level.LEARNING: 1, Level.MASTERED: 2}


class Practice(CellDrill):
    def __init__(self, setting: Setting, minutes: float) -> None:
        """It takes a moment, since it works out the chart."""
        options, picker, _, record = setting
        self._before = record
        self._states_before = mastery.states_of(record)
        questions = math.ceil(minutes * QUESTIONS_A_MINUTE)
        due, weak, others = self._choose_cells(picker, questions)
        self.opening = _opening(len(due), len(weak), bool(record.answers))
        cells = [*due, *weak, *others][:questions]
        super().__init__(setting._replace(options=options._replace(questions=questions)), cells)
        self._seconds = 60 * minutes
        self._started_at = time.monotonic()
        self._share_of_time = 0.0  # As of the last answer, so that no question is cut off.

    def _choose_cells(
        self, picker: Picker, questions: int
    ) -> tuple[list[Cell], list[Cell], list[Cell]]:
        record, states, today = self._before, self._states_before, mastery.today()
        rates, chart = rates_of(record.rules), playbook(record.rules).chart
        costs = mastery.weaknesses(record)

        due = picker.shuffled(cell for cell, state in states.items() if state.is_due(today))
        due.sort(key=lambda cell: (-costs.get(cell, 0), is_obvious(chart, cell[0])))
        due = list(dict.fromkeys([*mastery.cells_to_relearn(record), *due]))
        weak = [cell for cell in costs if cell not in due]

        def urgency(cell: Cell) -> tuple[bool, date, float]:
            """Unseen cells come first, the common ones before the rare."""
            return is_obvious(chart, cell[0]), states[cell].due_on or date.min, -sum(rates[cell])

        others = sorted((cell for cell in states if cell not in {*due, *weak}), key=urgency)
        room = max(questions - len(due) - len(weak), 0)
        return due, weak, picker.shuffled(others[:room])

    def _note(self, marked: Marked, was_helped: bool) -> None:
        super()._note(marked, was_helped)
        self._share_of_time = (time.monotonic() - self._started_at) / self._seconds

    @property
    def is_over(self) -> bool:
        return super().is_over or self._share_of_time >= 1

    @property
    def share_done(self) -> float:
        return min(max(super().share_done or 0, self._share_of_time), 1)

    @property
    def record(self) -> LearnerRecord:
        """With this session's answers."""
        new = [marked.answer for marked in reversed(self.unaided)]
        return self._before._replace(answers=[*new, *self._before.answers])

    def summary(self, timed: bool) -> list[str]:
        before, after = self._states_before, mastery.states_of(self.record)
        lines = super().summary(timed)
        better = [cell for cell in after if _is_better(before[cell], after[cell])]
        first_right = [cell for cell in better if before[cell].level is Level.UNSEEN]
        improved = [cell for cell in better if cell not in first_right]
        if improved:
            lines.append(f"Better than before: {cells_in_brief(improved)}.")
        if first_right:
            lines.append(f"Right at first sight: {counted(len(first_right), 'new hand')}.")
        if self.marked and not better:
            lines.append("No hand moved up a level today. That takes three right in a row.")
        if weakest := list(mastery.weaknesses(self.record)):
            lines.append(f"To work on: {cells_in_brief(weakest)}.")
        tomorrow = mastery.today() + timedelta(days=1)
        due = [cell for cell, state in after.items() if state.is_due(tomorrow)]
        lines.append(f"Due tomorrow: {counted(len(due), 'hand') if due else 'nothing'}.")
        return lines


def _is_better(before: CellState, after: CellState) -> bool:
    return _RANK[after.level] > _RANK[before.level]


def _opening(due: int, weak: int, has_answers: bool) -> str:
    if not has_answers:
        return "Nothing is due yet, so today starts with the commonest hands."
    if not (due or weak):
        return "Nothing is due, so today goes on with new hands and those that are due next."
    parts = []
    if due:
        parts.append(f"{counted(due, 'hand')} due")
    if weak:
        parts.append(counted(weak, "weak hand"))
    return f"Today: {', then '.join(parts)}, then others if there is time."
