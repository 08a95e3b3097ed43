"""What every flow does: it asks, takes an answer, gives back events, and shows a scene.

A flow's order of questions is a generator, its script, which stops at each prompt and goes on
when it is sent the answer. So the script reads from top to bottom, as the player meets it.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Mapping, Sequence, Set
from itertools import count
from typing import Any, TypeVar

from blackjack.app.flows.events import Event, Refusal, Reply
from blackjack.app.flows.prompts import Kind, Prompt
from blackjack.app.flows.scenes import Aid, Scene
from blackjack.app.jobs import Job
from blackjack.core.errors import Quit
from blackjack.core.progress import Progress

Outcome = TypeVar("Outcome")
Script = Generator[Prompt, str, Outcome]

_OVER = Prompt(Kind.OVER)
# All flows share these, and each run begins at a place of its own. So an answer never fits a
# question of another flow, or of another run. Six bytes are few enough for JavaScript's numbers.
_question_numbers = count(1 + int.from_bytes(os.urandom(6), "big"))


def numbered(prompt: Prompt) -> Prompt:
    return prompt._replace(number=next(_question_numbers))


class EventQueue:
    """The events that wait to be given back, and the jobs that are out."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._jobs: dict[Job, Callable[[Any], None]] = {}

    def add(self, *events: Event) -> None:
        self._events += events

    def start_job(self, work: Callable[[], Outcome], then: Callable[[Outcome], None]) -> None:
        """For slow work that holds up no question."""
        job = Job(lambda progress: work())
        self._jobs[job] = then
        self.add(job)

    def finish_job(self, job: Job) -> None:
        then = self._jobs.pop(job, None)
        if then:
            then(job.outcome())

    def take(self) -> list[Event]:
        events, self._events = self._events, []
        return events


class Flow(ABC):
    """Any thread may use a flow, but only one at a time. Its jobs may run beside it.

    Several people may look on. Each is a `viewer`, named by `person_key`, with aids of their own.
    """

    def __init__(self) -> None:
        self._events = EventQueue()
        self._running: Script[None] | None = None
        self._asked = _OVER  # As the script gave it, without a number.
        self._prompt = _OVER
        self._awaited: Job | None = None
        self._usual_aids: frozenset[Aid] = frozenset()  # Open for a viewer who has chosen none.
        self._aids: dict[str, frozenset[Aid]] = {}  # By viewer.
        self._helped: set[str] = set()  # Who had a hint or closed an aid at the question in hand.
        self._answering = ""  # The viewer whose answer is being taken.

    # For a front end.

    def start(self) -> list[Event]:
        """Go on to the first question."""
        self._running = self._script()
        self._go_on(None)
        return self._events.take()

    def prompt(self) -> Prompt:
        return self._prompt

    def prompts(self) -> Sequence[Prompt]:
        """All that can be answered now. There are several where people bet at the same time."""
        return [self._prompt]

    def prompt_for(self, viewer: str) -> Prompt:
        return self._prompt

    def reconsider(self) -> list[Event]:
        """After a change from outside, such as of who sits where."""
        return []

    @abstractmethod
    def scene(self, viewer: str = "") -> Scene: ...

    def answer(self, typed: str, number: int | None = None, viewer: str = "") -> list[Event]:
        """Check the answer, act on it and save. With `number`, only that prompt is answered."""
        word, self._answering = typed.strip().lower(), viewer
        asides = self._asides()
        if number not in (None, self._prompt.number):
            self._events.add(Refusal("That answer was for an earlier question."))
        elif self._prompt.kind is Kind.OVER:
            self._events.add(Refusal("Nothing more is asked."))
        elif word in ("q", "quit"):
            self._stop()
        elif word in asides:
            asides[word]()
        elif self._prompt.kind is Kind.WAIT:
            self._events.add(Refusal("Wait for the question."))
        else:
            self._go_on(typed.strip())
        return self._events.take()

    def finish(self, job: Job) -> list[Event]:
        """Take in a job that has been run. One that is no longer wanted changes nothing."""
        if job is self._awaited:
            self._go_on("")
        else:
            self._events.finish_job(job)
        return self._events.take()

    def aids_of(self, viewer: str = "") -> frozenset[Aid]:
        return self._aids.get(viewer, self._usual_aids)

    def show_aids(self, aids: Collection[Aid], viewer: str = "") -> list[Event]:
        """Have these aids open, and no others."""
        if self.aids_of(viewer) & self._helpful_aids():
            self._helped.add(viewer)
        self._aids[viewer] = frozenset(aids)
        self._fill_aids()
        return self._events.take()

    def close(self) -> list[Event]:
        """End the flow wherever it stands, and sum up. A front end calls this once."""
        self._stop()
        self._sum_up()
        return self._events.take()

    # For each kind of flow to fill in.

    @abstractmethod
    def _script(self) -> Script[None]:
        """The questions, in their order."""

    def _who_may_answer(self) -> Sequence[str]:
        return ()

    def _helpful_aids(self) -> Set[Aid]:
        """Those that give away the answer to the question in hand."""
        return frozenset()

    def _fill_aids(self) -> None:  # noqa: B027
        """Start the jobs that the open aids need for the question in hand."""

    def _sum_up(self) -> None:  # noqa: B027
        """Give the last words, and close what was opened."""

    def _asides(self) -> Mapping[str, Callable[[], None]]:
        """The words that may be said at the question in hand, and leave it open."""
        return {"?": self._tell_help, "help": self._tell_help}

    def _tell_help(self) -> None:
        self._events.add(Reply(self.scene().help, to=self._answering))

    # For a script.

    @property
    def _open_aids(self) -> frozenset[Aid]:
        """Those that any viewer may have open."""
        return self._usual_aids.union(*self._aids.values())

    @property
    def _was_helped(self) -> bool:
        """Whether the one who answers has had a hint or a helpful aid at this question."""
        viewer = self._answering
        return viewer in self._helped or bool(self.aids_of(viewer) & self._helpful_aids())

    def _ask(
        self,
        prompt: Prompt,
        understand: Callable[[str], Outcome],
        is_stale: Callable[[], bool] = lambda: False,
    ) -> Script[Outcome | None]:
        """Ask until `understand` takes an answer without a ValueError.

        Gives None if a refusal shows that what was asked is no longer so.
        """
        while True:
            typed = yield prompt
            try:
                return understand(typed)
            except ValueError as reason:
                if typed.lower() == "exit":  # Where the question has no such answer of its own.
                    raise Quit from None
                self._events.add(Refusal(f"{reason}."))
                if is_stale():
                    return None

    def _wait_for(
        self, work: Callable[[Progress], Outcome], words: str, may_run_again: bool = True
    ) -> Script[Outcome]:
        """For slow work without which nothing more can be asked."""
        self._awaited = job = Job(work, words, may_run_again)
        self._events.add(job)
        yield Prompt(Kind.WAIT)
        self._awaited = None
        outcome: Outcome = job.outcome()
        return outcome

    # Running the script.

    def _go_on(self, typed: str | None) -> None:
        assert self._running
        try:
            asked = next(self._running) if typed is None else self._running.send(typed)
        except (StopIteration, Quit):
            self._stop()
            return
        except BaseException:
            self._stop()
            raise
        if asked is not self._asked:  # After a refusal, the question keeps its number.
            self._asked = asked
            self._helped = set()
            self._prompt = numbered(asked._replace(who=self._who_may_answer()))
            self._fill_aids()

    def _stop(self) -> None:
        if self._running:
            self._running.close()
        self._running = self._awaited = None
        self._asked = _OVER
        self._prompt = numbered(_OVER)
