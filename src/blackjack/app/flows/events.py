"""What a flow gives back for an answer. A screen shows what it can use, at its own pace."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from blackjack.app.flows.prompts import Words
from blackjack.app.flows.scenes import ChartRow, ChartScene, Example, Felt, Trend
from blackjack.core.errors import Failure
from blackjack.core.progress import Progress, unwatched

# For every screen.


class Refusal(NamedTuple):
    """The answer was not taken, for this reason."""

    text: str


class Reply(NamedTuple):
    """A word to the player that no scene holds, such as a hint."""

    text: str


class Closing(NamedTuple):
    """Why the flow ends here, though the player did not ask to leave."""

    text: str
    may_choose_again: bool  # Whether another choice on a first page would help.


class Farewell(NamedTuple):
    """A summing-up, to be left in the terminal once a screen has gone."""

    text: str


class Job:
    """Slow work. The front end runs it on a thread of its choice, then has the flow finish it."""

    def __init__(self, work: Callable[[Progress], Any], words: str = "") -> None:
        self.words = words  # For a progress bar.
        self._work = work
        self._outcome: Any = None
        self._failure: Failure | None = None

    def run(self, progress: Progress = unwatched) -> "Job":
        """It touches nothing of the flow's, so answers may be given meanwhile."""
        try:
            self._outcome = self._work(progress)
        except Failure as failure:
            self._failure = failure
        return self

    def outcome(self) -> Any:
        if self._failure:
            raise self._failure
        return self._outcome


# For a screen that keeps the table in view.


class Frame(NamedTuple):
    """The felt on the way to the next question, such as after one more card of the deal."""

    felt: Felt
    seconds: float
    words: str = ""


# For lines of text, or a screen reader: what the others can see for themselves.


class Told(NamedTuple):
    words: Words
    starts_paragraph: bool = False
    delay: float = 0  # Seconds to wait first, so that a computer's move can be followed.


class TableShown(NamedTuple):
    felt: Felt


class ArrayShown(NamedTuple):
    array: Sequence[str]


class ChartShown(NamedTuple):
    chart: ChartScene


class ExampleShown(NamedTuple):
    rows: Sequence[Example]


class RowsShown(NamedTuple):
    rows: Sequence[ChartRow]


class TrendShown(NamedTuple):
    trend: Trend


class TrayShown(NamedTuple):
    share: float
    is_picture: bool  # Whether it is to be judged by eye, and not only glanced at.


Event = (
    Refusal
    | Reply
    | Closing
    | Farewell
    | Job
    | Frame
    | Told
    | TableShown
    | ArrayShown
    | ChartShown
    | ExampleShown
    | RowsShown
    | TrendShown
    | TrayShown
)


def told(*words: Any, starts_paragraph: bool = False, delay: float = 0) -> Told:
    return Told(words, starts_paragraph, delay)
