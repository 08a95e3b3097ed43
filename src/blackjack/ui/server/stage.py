"""One flow on the server, shown alike on every open page."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException

from blackjack.app.flows.events import Closing, Event, Farewell, Job, Refusal
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.scenes import Aid
from blackjack.app.requests import BAD_REQUEST, CONFLICT, sentence
from blackjack.app.updates import Update, passing_parts, standing_parts
from blackjack.core.errors import Failure
from blackjack.ui.server.workshop import now_and_then

_MOST_JOBS = 3  # At once. Others wait their turn.
_BACKLOG = 32  # Of the updates for a page that is slow to take them. Older ones are dropped.


class Audience:
    """The open pages."""

    def __init__(self) -> None:
        self._pages: list[asyncio.Queue[Update]] = []

    @contextmanager
    def seat(self) -> Iterator[asyncio.Queue[Update]]:
        updates: asyncio.Queue[Update] = asyncio.Queue(_BACKLOG)
        self._pages.append(updates)
        try:
            yield updates
        finally:
            self._pages.remove(updates)

    def tell(self, update: Update) -> None:
        for updates in self._pages:
            if updates.full():  # Each update holds the whole scene, so the latest is enough.
                updates.get_nowait()
            updates.put_nowait(update)


class Stage:
    def __init__(self, name: str, audience: Audience, warnings: list[str]) -> None:
        self.flow: Flow | None = None
        self.latest: Update = {"stage": name, "version": 0}  # For a page that opens now.
        self._name, self._audience, self._warnings = name, audience, warnings
        self._ending: list[str] = []  # Why the flow ended, and its summing-up.
        self._is_closed = False
        self._first_number = 0  # Of the flow's first question.
        self._turn = asyncio.Lock()
        self._job_limit = CapacityLimiter(_MOST_JOBS)
        self._jobs: set[asyncio.Task[None]] = set()

    @property
    def is_open(self) -> bool:
        return bool(self.flow and self.flow.prompt().kind is not Kind.OVER)

    async def begin(self, prepare: Callable[[], Flow | None]) -> Update:
        """Start the flow that `prepare` gives. If it gives none or raises, nothing changes."""

        def start() -> Sequence[Event]:
            flow = prepare()
            if not flow:
                return []
            if flow is not self.flow:
                self.close()
            self.flow, self._ending, self._is_closed = flow, [], False
            happened = self._carry_out(flow.start)
            self._first_number = flow.prompt().number
            return happened

        return await self._act(start)

    async def answer(self, typed: str, number: int) -> Update:
        refusals: list[HTTPException] = []

        def give(flow: Flow) -> Sequence[Event]:
            status = BAD_REQUEST if number == flow.prompt().number else CONFLICT
            happened = []
            for event in flow.answer(typed, number):
                if isinstance(event, Refusal):  # It is for the page that answered, and no other.
                    refusals.append(HTTPException(status, event.text))
                else:
                    happened.append(event)
            return happened

        update = await self._with_flow(give)
        if refusals:
            raise refusals[0]
        return update

    async def show_aids(self, aids: Sequence[Aid]) -> Update:
        return await self._with_flow(lambda flow: flow.show_aids(aids))

    async def finish(self, number: int) -> Update:
        """End the flow, if it is the one that asked the question with this number."""

        def end(flow: Flow) -> Sequence[Event]:
            if not self._first_number <= number <= flow.prompt().number:
                raise HTTPException(CONFLICT, "That was for an earlier lesson or drill.")
            return self.close()

        return await self._with_flow(end)

    def close(self) -> Sequence[Event]:
        """End the flow, if that is still to do."""
        if not self.flow or self._is_closed:
            return []
        self._is_closed = True
        return self.flow.close()

    async def _with_flow(self, action: Callable[[Flow], Sequence[Event]]) -> Update:
        def act() -> Sequence[Event]:
            flow = self.flow
            if not flow:
                raise HTTPException(CONFLICT, "Nothing is asked yet.")
            return self._carry_out(lambda: action(flow))

        return await self._act(act)

    def _carry_out(self, action: Callable[[], Sequence[Event]]) -> list[Event]:
        try:
            happened = list(action())
        except Failure as failure:
            happened = [Closing(sentence(str(failure)), may_choose_again=True)]
        if not self.is_open:
            happened += self.close()
        self._ending += [event.text for event in happened if isinstance(event, Closing | Farewell)]
        return happened

    async def _act(self, action: Callable[[], Sequence[Event]]) -> Update:
        """On a thread, since the store may have to wait for another window."""

        def act() -> tuple[Sequence[Event], dict[str, Any]]:
            happened = action()
            return happened, standing_parts(self.flow, self._ending) if self.flow else {}

        async with self._turn:
            happened, standing = await to_thread.run_sync(act)
            self.latest = {"stage": self._name, "version": self.latest["version"] + 1, **standing}
            update = self.latest | passing_parts(happened, self._take_warnings())
            self._audience.tell(update)
            for event in happened:
                if isinstance(event, Job):
                    self._start_job(event)
            return update

    def _take_warnings(self) -> list[str]:
        return [self._warnings.pop(0) for _ in list(self._warnings)]

    def _start_job(self, job: Job) -> None:
        flow, loop = self.flow, asyncio.get_running_loop()

        def tell(share: float) -> None:
            if self.flow is not flow or not self.is_open:
                raise Failure("it is no longer wanted")
            news = {"stage": self._name, "progress": {"words": job.words, "share": share}}
            loop.call_soon_threadsafe(self._audience.tell, news)

        async def run() -> None:
            progress = now_and_then(tell)
            await to_thread.run_sync(
                job.run, progress, abandon_on_cancel=True, limiter=self._job_limit
            )
            await self._with_flow(lambda current: current.finish(job))

        running = asyncio.create_task(run())
        self._jobs.add(running)  # The loop itself would not keep it alive.
        running.add_done_callback(self._jobs.discard)
