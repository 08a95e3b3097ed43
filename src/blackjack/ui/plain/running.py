"""Runs a flow: prints its events, and reads a line for each of its questions."""

import sys
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager

from blackjack.app.flows import events
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.scenes import Flash
from blackjack.app.jobs import Job
from blackjack.core.errors import Failure
from blackjack.core.progress import Progress
from blackjack.reports.figures import is_terminal
from blackjack.ui.plain import drawing
from blackjack.ui.plain.terminal import Terminal, read_answer

# Is given its label, and gives the progress of a job.
ProgressBar = Callable[[str], AbstractContextManager[Progress]]


def run_flow(flow: Flow, ascii_only: bool, progress_bar: ProgressBar) -> None:
    runner = _Runner(flow, Terminal(ascii_only), progress_bar)
    try:
        runner.show(flow.start())
        while flow.prompt().kind is not Kind.OVER:
            runner.show(flow.answer(runner.get_answer()))
    finally:
        runner.show(flow.close())


class _Runner:
    def __init__(self, flow: Flow, terminal: Terminal, progress_bar: ProgressBar) -> None:
        self._flow, self._terminal, self._progress_bar = flow, terminal, progress_bar

    def get_answer(self) -> str:
        prompt = self._flow.prompt()
        if prompt.kind is Kind.PAUSE and not prompt.line:
            return ""
        if prompt.kind is Kind.FLASH:
            flash = self._flow.scene().find(Flash)
            assert flash
            drawing.draw_flash(self._terminal, flash)
            return ""
        try:
            return read_answer(self._terminal.text_of(prompt.line))
        except EOFError:
            if prompt.in_hand:
                raise Failure("the input ended in the middle of a game") from None
            raise

    def show(self, happened: Iterable[events.Event]) -> None:
        terminal = self._terminal
        for event in happened:
            match event:
                case events.Line():
                    self._tell(event)
                case events.Refusal(text) | events.Closing(text):
                    print(text)
                case events.Reply(text):
                    terminal.say(text)
                case events.Farewell(text):
                    terminal.say(f"\n{text}")
                case Job():
                    with self._progress_bar(event.words) as progress:
                        event.run(progress)
                    self.show(self._flow.finish(event))
                case events.Frame():
                    pass  # The lines tell the same.
                case _:
                    drawing.draw_block(terminal, event)

    def _tell(self, line: events.Line) -> None:
        if line.delay and is_terminal(sys.stdout):
            sys.stdout.flush()
            time.sleep(line.delay)
        if line.starts_paragraph:
            print()
        self._terminal.tell(line.words)
