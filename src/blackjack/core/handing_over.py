"""Lets a front end with no threads have slow sums done somewhere else.

The site does so: its second worker does them, while its first goes on answering taps.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from blackjack.core.progress import Progress, unwatched

Answer = TypeVar("Answer")
Work = Callable[[Progress], Any]


def do_here(question: Hashable, work: Work, progress: Progress) -> Any:
    return work(progress)


doer: ContextVar[Callable[[Hashable, Work, Progress], Any]] = ContextVar("doer", default=do_here)
may_break_off = ContextVar("may break off", default=False)  # The front end sets it for a job.


def hand_over(
    question: Hashable, work: Callable[[Progress], Answer], progress: Progress = unwatched
) -> Answer:
    """What the work gives. It must change nothing, and give one answer to one question.

    The work and its answer may be pickled. A job that calls this may be broken off here, and run
    again from its start once the answer is known.
    """
    answer: Answer = doer.get()(question, work, progress)
    return answer


@contextmanager
def unbroken() -> Iterator[None]:
    """For a job that changes something, and so must not be run twice."""
    before = may_break_off.set(False)
    try:
        yield
    finally:
        may_break_off.reset(before)
