"""A lesson's two sets of problems: its practice, and its check."""

from abc import abstractmethod
from collections.abc import Sequence

from blackjack.learn.drills.drill import Drill, Setting
from blackjack.learn.drills.problems import Maker, Marked, Problem


class QuestionList(Drill):
    def __init__(self, setting: Setting, makers: Sequence[Maker]) -> None:
        super().__init__(setting)
        self._makers = list(makers)
        self.results: list[bool] = []
        self._number = 0  # Of the question in hand, which stays in view while it is corrected.

    def take_up(self, results: Sequence[bool]) -> None:
        """Go on after the answers of an earlier run."""
        for is_right in results:
            if not self.is_over:
                self._add_result(is_right)

    def _next_problem(self) -> Problem:
        self._number = len(self.results) + 1
        return self._makers[len(self.results)]()

    def _note(self, marked: Marked, was_helped: bool) -> None:
        self._add_result(marked.answer.correct)

    def _add_result(self, is_right: bool) -> None:
        if not is_right:
            self._ask_again(self._makers[len(self.results)])
        self.results.append(is_right)

    @abstractmethod
    def _ask_again(self, missed: Maker) -> None:
        """Have the point of a miss come back at the end, in a new problem."""

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self._makers)

    @property
    def share_done(self) -> float:
        return 1 if self.is_over else len(self.results) / len(self._makers)

    @property
    def status(self) -> str:
        return f"{self._number} of {len(self._makers)}"


class Exercise(QuestionList):
    """Each answer is marked at once."""

    _MOST_REPEATS = 3

    def _ask_again(self, missed: Maker) -> None:
        if self.results.count(False) < self._MOST_REPEATS:
            self._makers.append(missed)


class Check(QuestionList):
    """One slip is forgiven. Its point is asked again, so that a habit cannot pass for a slip."""

    gives_help = False

    def __init__(self, setting: Setting, makers: Sequence[Maker]) -> None:
        # The last place is there from the start, so that the length gives no slip away.
        super().__init__(setting, [*makers, makers[0]])

    def _ask_again(self, missed: Maker) -> None:
        if all(self.results):
            self._makers[-1] = missed

    @property
    def is_passed(self) -> bool:
        return self.is_over and self.results.count(False) <= 1
