"""Draws pages on threads, so that slow ones can show progress, be stopped, and be limited."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.exceptions import HTTPException

from blackjack.app.requests import CONFLICT, TOO_MANY, refusal
from blackjack.core.errors import Failure
from blackjack.core.progress import Cancelled, Progress

MOST_TASKS, MOST_LONG_TASKS = 12, 2
_NEWS_INTERVAL = 0.1  # Seconds.

Work = Callable[[Progress], str]  # Gives HTML.


def now_and_then(tell: Callable[[float], object]) -> Progress:
    """A report that passes on the share that is done, but not too often."""
    told_at = done = 0.0

    def progress(share: float) -> None:
        nonlocal told_at, done
        done += share
        if time.monotonic() - told_at > _NEWS_INTERVAL:
            told_at = time.monotonic()
            tell(done)

    return progress


class Task:
    def __init__(self, work: Work, is_long: bool, ticket: str | None) -> None:
        self.is_long = is_long
        self.ticket = ticket  # By which its page may stop it.
        self._loop = asyncio.get_running_loop()
        self._has_news = asyncio.Event()
        self._share_done = 0.0
        self._outcome: str | HTTPException | None = None
        self._is_stopped = False
        self.is_running = True
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def stop(self) -> None:
        """As Ctrl-C does in a terminal. A simulation then gives its result so far."""
        self._is_stopped = True

    def abandon(self) -> None:
        self.stop()
        self._end(HTTPException(CONFLICT, "The program was stopped."))

    async def wait_for_news(self) -> None:
        """HTTPException if the first news is a refusal."""
        await self._has_news.wait()
        if isinstance(self._outcome, HTTPException):
            raise self._outcome

    async def news(self) -> AsyncIterator[dict[str, object]]:
        while self._outcome is None:
            self._has_news.clear()
            yield {"share": self._share_done}
            if self._outcome is None:
                await self._has_news.wait()
        if isinstance(self._outcome, HTTPException):
            yield {"error": self._outcome.detail}
        else:
            yield {"html": self._outcome}

    def _run(self, work: Work) -> None:
        note_progress = now_and_then(self._note_progress)

        def progress(share: float) -> None:
            if self._is_stopped:
                raise Cancelled
            note_progress(share)

        outcome: str | HTTPException = HTTPException(500, "A bug in this program stopped the page.")
        try:
            outcome = work(progress)
        except (ValueError, Failure) as error:
            outcome = refusal(error)
        except Cancelled:
            outcome = HTTPException(CONFLICT, "It was stopped before it had a result.")
        finally:
            self.is_running = False
            self._end(outcome)

    def _note_progress(self, share: float) -> None:
        self._share_done = share
        self._wake()

    def _end(self, outcome: str | HTTPException) -> None:
        self._outcome = outcome
        self._wake()

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The server has ended.
            self._loop.call_soon_threadsafe(self._has_news.set)


class Workshop:
    def __init__(self) -> None:
        self._tasks: list[Task] = []

    @property
    def is_busy(self) -> bool:
        return any(task.is_running for task in self._tasks)

    def start(self, work: Work, is_long: bool, ticket: str | None) -> Task:
        self._tasks = [task for task in self._tasks if task.is_running]
        long_tasks = sum(task.is_long for task in self._tasks)
        if is_long and long_tasks >= MOST_LONG_TASKS:
            reason = f"{MOST_LONG_TASKS} long jobs are running. Stop one, or wait for it."
            raise HTTPException(TOO_MANY, reason)
        if len(self._tasks) >= MOST_TASKS:
            raise HTTPException(TOO_MANY, "Too many pages are being worked out. Try again soon.")
        task = Task(work, is_long, ticket)
        self._tasks.append(task)
        return task

    def stop(self, ticket: str) -> None:
        for task in self._tasks:
            if task.ticket == ticket:
                task.stop()

    def close(self) -> None:
        for task in self._tasks:
            task.abandon()
