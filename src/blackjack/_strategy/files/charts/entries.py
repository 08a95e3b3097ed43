"""What the readers of tables and lists hand on."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A hand's label and its cells on one line, as they were written."""

    place: str
    table: str  # The place where its table starts.
    heading: str | None
    label: str
    cells: list[tuple[int, str]]  # Each with its up card. Empty if the line only names the hand.
