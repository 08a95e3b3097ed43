"""The table's flow, or one person's lesson, as the pages that are open follow it."""

from collections.abc import Callable, Sequence

from blackjack.app.flows.events import Closing, Event, Farewell, Refusal
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.prompts import Kind, Prompt
from blackjack.app.flows.scenes import Aid
from blackjack.app.jobs import Job, Runner
from blackjack.app.requests import Forbidden, sentence
from blackjack.core.errors import Failure
from blackjack.core.rounds import person_key


class OpenFlow:
    """It passes on each change, runs the flow's jobs, and keeps its last words."""

    def __init__(
        self,
        runner: Runner,
        tell_change: Callable[[Sequence[Event]], None],
        tell_progress: Callable[[Job], None],
    ) -> None:
        """`tell_progress` is called from wherever the runner does the work."""
        self.flow: Flow | None = None
        self.last_words: list[str] = []  # Why the flow ended, and its summing-up.
        self._runner, self._tell_change, self._tell_progress = runner, tell_change, tell_progress
        self._is_closed = False
        self._first_number = 0  # Of the flow's first question.
        self._jobs: set[Job] = set()

    @property
    def is_open(self) -> bool:
        return bool(self.flow and self.flow.prompt().kind is not Kind.OVER)

    def begin(self, flow: Flow) -> None:
        if flow is not self.flow:
            self.close()
        self.flow, self.last_words, self._is_closed = flow, [], False

        def start() -> list[Event]:
            happened = flow.start()
            self._first_number = flow.prompt().number
            return happened

        self._carry_out(start)

    def question(self, number: int) -> Prompt:
        for prompt in self._flow_in_hand().prompts():
            if prompt.number == number:
                return prompt
        raise Failure("that answer was for an earlier question")

    def answer(self, typed: str, number: int, person: str, plays_for_all: bool) -> None:
        """A refusal is raised, since it is for the page that answered and no other."""
        flow = self._flow_in_hand()
        prompt = self.question(number)
        may_answer = not prompt.who or person_key(person) in map(person_key, prompt.who)
        if not (may_answer or plays_for_all):
            raise Forbidden(f"that is for {' or '.join(prompt.who)} to answer")
        for event in self._carry_out(lambda: flow.answer(typed, number, person_key(person))):
            if isinstance(event, Refusal):
                raise ValueError(event.text)

    def show_aids(self, aids: Sequence[Aid], person: str) -> None:
        flow = self._flow_in_hand()
        self._carry_out(lambda: flow.show_aids(aids, person_key(person)))

    def show_again(self) -> None:
        """After a change that asked nothing."""
        self._tell_change([])

    def reconsider(self) -> None:
        if self.flow:
            self._carry_out(self.flow.reconsider)
        else:
            self.show_again()

    def finish(self, number: int) -> None:
        """End the flow, if it is the one that asked the question with this number."""
        if not self._first_number <= number <= self._flow_in_hand().prompt().number:
            raise Failure("that was for an earlier lesson or drill")
        self._carry_out(self.close)

    def close(self) -> list[Event]:
        """End the flow, if that is still to do."""
        if not self.flow or self._is_closed:
            return []
        self._is_closed = True
        for job in self._jobs:
            job.cancel()
        return self.flow.close()

    def _flow_in_hand(self) -> Flow:
        if not self.flow:
            raise Failure("nothing is asked yet")
        return self.flow

    def _carry_out(self, action: Callable[[], list[Event]]) -> list[Event]:
        try:
            happened = action()
        except Failure as failure:
            happened = [Closing(sentence(str(failure)), may_choose_again=True)]
        if not self.is_open:
            happened += self.close()
        self.last_words += [each.text for each in happened if isinstance(each, Closing | Farewell)]
        self._tell_change(happened)
        for event in happened:
            if isinstance(event, Job):
                self._start(event)
        return happened

    def _start(self, job: Job) -> None:
        flow = self._flow_in_hand()

        def finish() -> None:
            self._jobs.discard(job)
            if flow is self.flow:
                self._carry_out(lambda: flow.finish(job))

        self._jobs.add(job)
        self._runner.start(lambda: job.run(lambda share: self._tell_progress(job)), finish)
