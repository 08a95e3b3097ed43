"""What each step of reading hands to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

Assume = Callable[[str], None]


class Line(NamedTuple):
    """A line of text or a row of a sheet. `fields` has those not empty, by column from 0."""

    number: int
    fields: dict[int, str]

    @property
    def texts(self) -> list[str]:
        return list(self.fields.values())

    @property
    def text(self) -> str:
        return " ".join(self.fields.values())


@dataclass(frozen=True)
class Grid:
    """The lines of one text file or one sheet, without the empty ones."""

    path: str
    lines: list[Line]
    sheet: str | None = None
    separator: str = ""

    @property
    def source(self) -> str:
        return repr(self.path) + ("" if self.sheet is None else f", sheet {self.sheet!r}")

    def place(self, line: Line) -> str:
        """Where the line is, to start a message."""
        return f"{self.source}, {'line' if self.sheet is None else 'row'} {line.number}"


class Entry(NamedTuple):
    """A hand's label and its cells on one line, as they were written."""

    place: str
    table: str  # The place where its table starts.
    heading: str | None
    label: str
    cells: list[tuple[int, str]]  # Each with its up card. Empty if the line only names the hand.
