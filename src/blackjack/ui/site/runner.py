"""Runs the app's jobs between taps, and hands their slow sums to the second worker.

A job cannot be paused while it waits for a sum. So it is broken off, and is run again from its
start once the answer has come.
"""

import pickle
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextvars import copy_context
from typing import Any, NamedTuple

from blackjack.core.errors import Failure
from blackjack.core.handing_over import Work, may_break_off
from blackjack.core.parallel import one_core
from blackjack.core.progress import Cancelled, Progress
from blackjack.ui.site.second_worker import Outcome
from blackjack.ui.site.solved import SOLVED, look_up_or_do


class _Task(NamedTuple):
    work: Callable[[], object]
    then: Callable[[], object]
    outcomes: dict[Hashable, Outcome]  # Of what it has handed over.


class _Sum(NamedTuple):
    task: _Task
    question: Hashable
    work: Work
    progress: Progress


class _BrokenOff(BaseException):
    """It is no `Exception`, so that the job does not take it for a fault."""


class SiteRunner:
    def __init__(self) -> None:
        self._ready: deque[_Task] = deque()
        self._sums: deque[_Sum] = deque()  # The second worker has the first, if it has any.
        self._running: _Task | None = None
        self.has_handed_over = False

    def start(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        self._ready.append(_Task(work, then, {}))

    @property
    def has_job_to_run(self) -> bool:
        return bool(self._ready)

    def run_next_job(self) -> None:
        task = self._running = self._ready.popleft()
        context = copy_context()
        context.run(may_break_off.set, True)
        try:
            context.run(_on_one_core, task.work)
        except _BrokenOff:
            return
        finally:
            self._running = None
        task.then()

    def do(self, question: Hashable, work: Work, progress: Progress) -> Any:
        """As `hand_over` asks."""
        task = self._running
        if not task or not may_break_off.get() or question in SOLVED:
            return look_up_or_do(question, work, progress)
        if question in task.outcomes:
            return task.outcomes[question].take()
        self._sums.append(_Sum(task, question, work, progress))
        self.has_handed_over = True
        raise _BrokenOff

    # For the script that talks to the second worker.

    def next_sum(self) -> bytes | None:
        """Pickled. Those that are no longer wanted are passed over."""
        while self._sums:
            if self.goes_on(0):
                import cloudpickle  # Unlike pickle, it takes a function with its closure.

                return bytes(cloudpickle.dumps(self._sums[0].work))
        return None

    def goes_on(self, share: float) -> bool:
        """Is told the sum's progress. If it was stopped, it is over."""
        try:
            self._sums[0].progress(share)
        except Cancelled as stop:
            self._end_sum(Outcome.of_error(stop))
            return False
        return True

    def take_outcome(self, pickled: Iterable[int]) -> None:
        self._end_sum(pickle.loads(bytes(pickled)))

    def take_failure(self, reason: str) -> None:
        self._end_sum(Outcome.of_error(Failure(f"that could not be worked out: {reason}")))

    def _end_sum(self, outcome: Outcome) -> None:
        task, question, _, _ = self._sums.popleft()
        task.outcomes[question] = outcome
        if isinstance(question, str) and not outcome.error_class:
            SOLVED[question] = outcome.answer
        self._ready.append(task)


def _on_one_core(work: Callable[[], object]) -> None:
    with one_core():
        work()
