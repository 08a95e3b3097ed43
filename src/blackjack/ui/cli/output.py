"""What commands share in their output: warnings, progress, and the choice of screen."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from blackjack.core.errors import printable
from blackjack.core.progress import Cancelled, Progress, unwatched
from blackjack.reports.figures import is_terminal


def warn(text: str) -> None:
    sys.stdout.flush()
    print(f"blackjack: warning: {printable(text)}", file=sys.stderr)


@contextmanager
def warnings_after() -> Iterator[Callable[[str], None]]:
    """They wait for the work to succeed, so that a refusal is the only line printed."""
    texts: list[str] = []
    yield texts.append
    for text in texts:
        warn(text)


def wants_full_screen(plain: bool) -> bool:
    # Textual draws on standard error.
    at_terminal = all(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    return at_terminal and not plain and os.environ.get("TERM") != "dumb"


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It shows on a terminal only, and not before some work is done."""
    if not is_terminal(sys.stderr):
        yield unwatched
        return
    with ExitStack() as stack:
        move_on: Progress | None = None

        def progress(share: float) -> None:
            nonlocal move_on
            if not move_on and share < 1:
                move_on = stack.enter_context(_drawn_bar(label))
            if move_on:
                move_on(share)

        yield progress


@contextmanager
def _drawn_bar(label: str) -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        label,
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.advance(task, share)


@contextmanager
def cancelled_by_ctrl_c(progress: Progress) -> Iterator[Progress]:
    """For work that has something to show if it is stopped at a step of its own."""
    pressed: list[bool] = []

    def follow(share: float) -> None:
        if pressed:
            raise Cancelled
        progress(share)

    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield follow
    finally:
        signal.signal(signal.SIGINT, usual)
