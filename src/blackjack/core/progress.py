"""How slow work says how far it has come, and how it is stopped."""

from collections.abc import Callable

# It is told each further share of the work that is done, so the shares add up to 1.
# It may raise Cancelled.
Progress = Callable[[float], None]


class Cancelled(Exception):
    """The work is no longer wanted. A simulation that meets this gives its result so far."""


def unwatched(share: float) -> None:
    """The progress of work that nobody follows."""


def part_of(progress: Progress, size: float) -> Progress:
    """For a step that is this share of the whole work."""
    return lambda share: progress(share * size)
