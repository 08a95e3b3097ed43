"""Shares a command's slow sums among the processor's cores.

The sums are too fine-grained for threads, so each core gets a process. Only a command asks for
that: it would surprise a program that uses the API, and a screen has threads of its own.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar

_MOST_PROCESSES = 4  # Each takes some 60 MB, and more would gain little.
_allowed = ContextVar("processes", default=1)

_is_held_to_one = ContextVar("one core", default=False)

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def cores() -> int:
    """How many this work may use."""
    if _is_held_to_one.get():
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def one_core() -> Iterator[None]:
    """Within this, slow work starts no thread and no process."""
    before = _is_held_to_one.set(True)
    try:
        yield
    finally:
        _is_held_to_one.reset(before)


@contextmanager
def all_cores() -> Iterator[None]:
    """Within this, and in this thread, `share_out` may start processes."""
    before = _allowed.set(min(cores(), _MOST_PROCESSES))
    try:
        yield
    finally:
        _allowed.reset(before)


def share_out(work: Callable[[_Task], _Result], tasks: Sequence[_Task]) -> Iterator[_Result]:
    """As `map`. The work must give the same result in any process, and be fit to pickle."""
    done = 0
    processes = min(_allowed.get(), len(tasks))
    if processes > 1:
        for result in _in_processes(work, tasks, processes):
            done += 1
            yield result
    yield from map(work, tasks[done:])


def _in_processes(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], processes: int
) -> Iterator[_Result]:
    """It ends early at any fault. The rest is then done here, where a bug shows as it should."""
    from concurrent.futures import ProcessPoolExecutor

    with suppress(Exception):
        pool = ProcessPoolExecutor(processes, initializer=_follow_the_command)
        try:
            with _deaf_to_ctrl_c():
                results = pool.map(work, tasks)
            yield from results
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes that start meanwhile stay so, and leave it to the command to end them."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _follow_the_command() -> None:
    """End this process when the command ends, even if that is killed."""
    from multiprocessing import parent_process

    def end_after_it() -> None:
        command = parent_process()
        assert command
        command.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand that on.
    _allowed.set(1)
    threading.Thread(target=end_after_it, daemon=True).start()
