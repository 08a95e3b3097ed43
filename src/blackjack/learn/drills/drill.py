"""What every drill has in common."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from blackjack.analysis.coach import Playbook, playbook
from blackjack.core.rounds import FIRST_PERSON
from blackjack.games import Rules, nearest_casino
from blackjack.history import AnswerStore, now
from blackjack.learn.drills.glances import AtATime
from blackjack.learn.drills.problems import Marked, Picker, Problem, Question
from blackjack.learn.mastery import LearnerRecord
from blackjack.play.options import UNIT
from blackjack.reports.figures import percent
from blackjack.strategy.counting import HI_LO, System
from blackjack.strategy.repertoire import ALL_PLAYS, Repertoire
from blackjack.strategy.spreads import Spread, read_spread

PACE = 1.0  # Seconds for each card of the running count.
SPEED = 100  # Hands an hour.

_WITH_HELP = "With help, it does not count toward mastery."


class DrillOptions(NamedTuple):
    """Who practises, and for what table."""

    rules: Rules
    name: str = FIRST_PERSON
    counts_by: System | None = None  # Where none is chosen, the counting drills use Hi-Lo.
    spread: Spread | None = None
    repertoire: Repertoire = ALL_PLAYS
    questions: int | None = None
    pace: float = PACE
    unit: int = UNIT
    speed: int = SPEED
    seed: int | None = None
    saves: bool = False
    at_a_time: AtATime = AtATime.ONE

    @property
    def system(self) -> System:
        return self.counts_by or HI_LO

    def at_casino(self) -> "DrillOptions":
        """For what needs bets or a shoe. The usual casino table takes the lab's place."""
        return self._replace(rules=nearest_casino(self.rules))

    def counters_playbook(self) -> Playbook:
        return playbook(self.rules, self.system, self.repertoire)

    def playbook_of_exam(self) -> Playbook:
        """An exam has index plays only if a count was chosen."""
        return self.counters_playbook() if self.counts_by else playbook(self.rules)

    def ramp(self) -> Spread:
        """Without a spread, one from 1 to 8 that is worked out for the count and the rules."""
        return self.spread or read_spread(self.counters_playbook().ramp)


class Setting(NamedTuple):
    """All that a drill is made from."""

    options: DrillOptions
    picker: Picker
    answer_store: AnswerStore
    record: LearnerRecord  # Empty, unless the drill reads the past.


class Feedback(NamedTuple):
    right: bool | None  # None in an exam, which does not tell.
    comment: str
    seconds: float = 0

    def __str__(self) -> str:
        if self.right is None:
            return self.comment
        verdict = "Right." if self.right else "Wrong."
        return f"{verdict} {self.comment}".strip()


class NothingToDrill(Exception):
    """The drill has no questions for this person or table, for the reason given."""


class Drill(ABC):
    gives_help = True  # Without help there is no hint, no chart, and no mark until the end.

    def __init__(self, setting: Setting) -> None:
        self.options, self.picker, self.answer_store, _ = setting
        self.length = self.options.questions  # None if it goes on until it is left.
        self.marked: list[Marked] = []
        self.unaided: list[Marked] = []  # Only these are stored.
        self.start_clock()

    @abstractmethod
    def _next_problem(self) -> Problem: ...

    def _note(self, marked: Marked, was_helped: bool) -> None:  # noqa: B027
        """Let an answer change what is asked later."""

    def _ask_at_most(self, questions: int) -> None:
        """The options may ask for fewer."""
        self.length = min(questions, self.options.questions or questions)

    def ask(self) -> Question:
        """The next question. The first may take seconds, and marking an answer then takes none."""
        self._problem = self._next_problem()
        return self._problem.question

    @property
    def hint(self) -> str:
        """For the question in hand."""
        return self._problem.hint

    def start_clock(self) -> None:
        """To be called once the whole question can be seen."""
        self._asked_at = time.monotonic()
        self._stopped_at: float | None = None

    def stop_clock(self) -> None:
        """For a question in which it is the cards that are timed, and not the answer."""
        self._stopped_at = time.monotonic()

    def answer(self, typed: str, was_helped: bool = False) -> Feedback:
        """ValueError if it is no answer."""
        assert self._problem.mark
        seconds = (self._stopped_at or time.monotonic()) - self._asked_at
        marked = self._problem.mark(typed)
        marked = marked._replace(answer=marked.answer._replace(seconds=seconds, answered_at=now()))
        self.marked.append(marked)
        if not was_helped:
            self.unaided.append(marked)
            self.answer_store.note_answer(marked.answer)
        if marked.situation and not marked.answer.correct:
            self.answer_store.note_streak(marked.situation, 0)
        self._note(marked, was_helped)

        if not self.gives_help:
            return Feedback(None, "", seconds)
        comment = marked.comment
        if was_helped and marked.answer.correct:
            comment = f"{comment} {_WITH_HELP}".strip()
        return Feedback(marked.answer.correct, comment, seconds)

    @property
    def is_over(self) -> bool:
        return len(self.marked) == self.length

    @property
    def misses(self) -> list[Marked]:
        return [marked for marked in self.marked if not marked.answer.correct]

    @property
    def share_done(self) -> float | None:
        return len(self.marked) / self.length if self.length else None

    @property
    def status(self) -> str:
        """To be shown beside each question."""
        return self.score

    @property
    def score(self) -> str:
        asked = len(self.marked)
        right = asked - len(self.misses)
        if not asked:
            return "0 of 0 right"
        return f"{right} of {asked} right ({percent(right / asked, 0)})"

    def summary(self, timed: bool) -> list[str]:
        """What is said at the end."""
        words = self.score
        if helped := len(self.marked) - len(self.unaided):
            words += f", {helped} with help"
        if timed and self.marked:
            seconds = fmean(marked.answer.seconds or 0 for marked in self.marked)
            words += f", in {seconds:.1f} s an answer"
        return [f"{words}."]


class Repeating(Drill):
    """One kind of problem, over and over."""

    def __init__(self, make: Callable[[DrillOptions, Picker], Problem], setting: Setting) -> None:
        super().__init__(setting)
        self._make = make

    def _next_problem(self) -> Problem:
        return self._make(self.options, self.picker)
