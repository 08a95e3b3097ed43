"""A lesson's two sets of problems: its practice, and its check."""

from collections.abc import Sequence

from blackjack.learn.drills.drill import Drill, Setting
from blackjack.learn.drills.problems import Maker, Marked, Problem


class QuestionList(Drill):
    _NAME: str
    _REPEATS: int  # So many of the first misses are asked again at the end, in a new problem.

    def __init__(self, setting: Setting, makers: Sequence[Maker]) -> None:
        super().__init__(setting)
        self._makers = list(makers)
        self.results: list[bool] = []

    def take_up(self, results: Sequence[bool]) -> None:
        """Go on after the answers of an earlier run."""
        for is_right in results:
            if not self.is_over:
                self._add_result(is_right)

    def _next_problem(self) -> Problem:
        return self._makers[len(self.results)]()

    def _note(self, marked: Marked, was_helped: bool) -> None:
        self._add_result(marked.answer.correct)

    def _add_result(self, is_right: bool) -> None:
        if not is_right and self.results.count(False) < self._REPEATS:
            self._makers.append(self._makers[len(self.results)])
        self.results.append(is_right)

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self._makers)

    @property
    def share_done(self) -> float:
        return 1 if self.is_over else len(self.results) / len(self._makers)

    @property
    def status(self) -> str:
        return f"{self._NAME}: {len(self.results)} of {len(self._makers)} done"


class Exercise(QuestionList):
    """Each answer is marked at once."""

    _NAME, _REPEATS = "Practice", 3


class Check(QuestionList):
    """One slip is forgiven. Its point is asked again, so that a habit cannot pass for a slip."""

    _NAME, _REPEATS = "Check", 1
    gives_help = False

    @property
    def is_passed(self) -> bool:
        return self.is_over and self.results.count(False) <= 1
