"""Slow work, and what runs it. The app itself starts no thread."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, Protocol

from blackjack.core.handing_over import unbroken
from blackjack.core.parallel import one_core
from blackjack.core.progress import Cancelled, Progress, unwatched


class Job:
    """Slow work that a flow or a page hands out."""

    def __init__(
        self, work: Callable[[Progress], Any], words: str = "", may_run_again: bool = True
    ) -> None:
        self.words = words  # For a progress bar.
        self._may_run_again = may_run_again  # As `hand_over` may ask.
        self.share_done = 0.0
        self.is_done = False
        self._work = work
        self.is_cancelled = False
        self._outcome: Any = None
        self._error: Exception | None = None

    def run(self, progress: Progress = unwatched) -> "Job":
        """It changes nothing but the job, so requests may be handled meanwhile."""
        share_left = 1 - self.share_done  # A job that is run again skips what it has saved.

        def follow(share: float) -> None:
            if self.is_cancelled:
                raise Cancelled
            self.share_done = min(self.share_done + share * share_left, 1)
            progress(share)

        try:
            with nullcontext() if self._may_run_again else unbroken():
                self._outcome = self._work(follow)
        except Exception as error:  # It is raised again for whoever wants the outcome.
            self._error = error
        self.is_done = True
        return self

    def cancel(self) -> None:
        """The work stops at its next word of progress."""
        self.is_cancelled = True

    def outcome(self) -> Any:
        if self._error:
            raise self._error
        return self._outcome


class Runner(Protocol):
    def start(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        """Do the work, now or later, on any thread. Call `then` in turn with the requests."""


class RunAtOnce:
    """The runner for a place that has no threads."""

    def start(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        with one_core():
            work()
        then()
