"""What commands share in their output: warnings, progress, and the choice of screen."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from blackjack._text.figures import is_terminal


def warn(text: str) -> None:
    sys.stdout.flush()
    print(f"blackjack: warning: {text}", file=sys.stderr)


def wants_full_screen(plain: bool) -> bool:
    # Textual draws on standard error.
    at_terminal = all(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    return at_terminal and not plain and os.environ.get("TERM") != "dumb"


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function that moves the bar on by so many steps. It shows on a terminal only."""
    if not (total and is_terminal(sys.stderr)):
        yield lambda steps: None
        return
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        label,
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    with bar:
        task = bar.add_task(label, total=total)
        yield lambda steps: bar.advance(task, steps)


@contextmanager
def reporting_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives the `report` for a query or a job. The bar appears only once that is told of a step."""
    with ExitStack() as stack:
        advance = None

        def report(done: int, total: int) -> None:
            nonlocal advance
            advance = advance or stack.enter_context(progress_bar(label, total))
            advance(1)

        yield report
