"""The pages that are being worked out. A slow one shows its progress, and can be stopped."""

from itertools import count
from typing import NamedTuple

from blackjack.app.jobs import Job, Runner
from blackjack.app.requests import Forbidden, NotFound, Response, TooBusy
from blackjack.core.errors import Failure
from blackjack.core.progress import Cancelled

MOST_JOBS, MOST_LONG_JOBS = 12, 2
KEPT_RESULTS = 16
_STOPPED = "it was stopped before it had a result"


class _PageJob(NamedTuple):
    job: Job  # It gives HTML.
    is_long: bool
    tab: str
    key: str  # Under which its page is kept. Without one, it is not.


class PageJobs:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._jobs: dict[int, _PageJob] = {}  # Each stays until its outcome is taken.
        self._numbers = count(1)
        self._kept: dict[str, str] = {}  # So that going back starts no run again. Oldest first.

    def start(self, job: Job, is_long: bool, tab: str, key: str = "") -> Response:
        if key in self._kept:
            return {"html": self._kept[key]}
        running = [each for each in self._jobs.values() if not each.job.is_done]
        if is_long and sum(each.is_long for each in running) >= MOST_LONG_JOBS:
            raise TooBusy(f"{MOST_LONG_JOBS} long jobs are running. Stop one, or wait for it")
        if len(running) >= MOST_JOBS:
            raise TooBusy("too many pages are being worked out. Try again soon")
        number = next(self._numbers)
        self._jobs[number] = _PageJob(job, is_long, tab, key)
        self._runner.start(job.run, then=lambda: None)
        return self.news(number)

    def news(self, number: int) -> Response:
        """The page or, while it is not ready, the job's number with the share that is done."""
        if number not in self._jobs:
            raise NotFound("that page is no longer being worked out")
        job, _, _, key = self._jobs[number]
        if job.is_cancelled and not job.share_done:
            # It may be compiling the kernel, which takes seconds and cannot be broken off.
            del self._jobs[number]
            raise Failure(_STOPPED)
        if not job.is_done:
            return {"job": number, "share": job.share_done}
        del self._jobs[number]
        try:
            html = job.outcome()
        except Cancelled:
            raise Failure(_STOPPED) from None
        if key:
            self._kept[key] = html
            self._kept = dict(list(self._kept.items())[-KEPT_RESULTS:])
        return {"html": html}

    def check_is_for(self, number: int, tab: str) -> None:
        if number in self._jobs and self._jobs[number].tab != tab:
            raise Forbidden("that page is another's")

    def stop(self, number: int) -> None:
        if number in self._jobs:
            self._jobs[number].job.cancel()

    def drop(self, tab: str | None = None) -> None:
        """Those of a tab that was closed, or else all."""
        for number, each in list(self._jobs.items()):
            if tab in (None, each.tab):
                each.job.cancel()
                del self._jobs[number]
