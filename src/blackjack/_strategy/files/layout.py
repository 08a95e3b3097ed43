"""A file as both readers get it: grids of lines, and lines of fields."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from blackjack._strategy.files.vocabulary.phrases import FIELD_BREAK

LAST_COLUMN = sys.maxsize
Assume = Callable[[str], None]  # Is told each thing that a file left unsaid.


class Line(NamedTuple):
    """A line of text or a row of a sheet."""

    number: int
    fields: dict[int, str]  # Those that are not empty, by column from 0.
    written: str = ""  # The line before it was split, where it may be a sentence.
    has_footnote: bool = False
    indent: int = 0  # The spaces before what is written.

    @property
    def texts(self) -> list[str]:
        return list(self.fields.values())

    @property
    def text(self) -> str:
        return " ".join(self.fields.values())

    @property
    def is_comment(self) -> bool:
        """Whether it starts with # or //. So does a Markdown heading."""
        return bool(re.match(r"(#+|//) ?[^\s#]", self.text))

    @property
    def spans(self) -> list[range]:
        """Where on the line each word stands."""
        words = re.finditer(r"\S+", " " * self.indent + self.written)
        return [range(*word.span()) for word in words]

    def how_many(self, fits: Callable[[str], object]) -> int:
        return sum(1 for text in self.fields.values() if fits(text))

    def field(self, column: int) -> str:
        return self.fields.get(column, "")

    def within(self, columns: range) -> "Line":
        return Line(self.number, {at: text for at, text in self.fields.items() if at in columns})

    def left_of(self, edge: int) -> "Line":
        return self.within(range(edge))

    def right_of(self, edge: int) -> "Line":
        """The fields from that column on."""
        return self.within(range(edge, LAST_COLUMN))

    def joined_at(self, column: int, mark: str) -> "Line":
        """The line with that field and the next as one."""
        fields = self.left_of(column).fields
        fields[column] = self.field(column) + mark + self.field(column + 1)
        fields |= {at - 1: text for at, text in self.right_of(column + 2).fields.items()}
        return Line(self.number, fields)


@dataclass(frozen=True)
class Grid:
    """The lines of one text file or one sheet, without the empty ones."""

    path: str
    lines: list[Line]
    sheet: str | None = None
    separator: str = ""
    unsaved_formula: str | None = None  # The first cell, such as B2, whose value is lacking.

    @property
    def name(self) -> str:
        return self.sheet or Path(self.path).stem

    @property
    def source(self) -> str:
        if self.sheet is None:
            return repr(self.path)
        return f"{self.path!r}, sheet {self.sheet!r}"

    def sentence(self, line: Line) -> str:
        """The line as words. Commas, colons and spaces may be a sentence's own."""
        if line.written and self.separator in (",", ":", " "):
            return line.written.replace('"', "").strip(", ")
        return FIELD_BREAK.join(line.texts)

    def place(self, line: Line) -> str:
        """Where the line is, to start a message."""
        unit = "line" if self.sheet is None else "row"
        return f"{self.source}, {unit} {line.number}"


@contextmanager
def faults_at(place: str) -> Iterator[None]:
    """Puts the place in front of the message of a ValueError."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


class Notes:
    """What was assumed or passed over. Each is said once, with the first place where it was."""

    def __init__(self) -> None:
        self._places: dict[str, str] = {}

    def add(self, place: str, text: str) -> None:
        self._places.setdefault(text, place)

    def add_about(self, source: str, text: str) -> None:
        """Note something of a whole file, sheet or line, which the text follows on from."""
        self._places.setdefault(f"{source} {text}", "")

    def lines(self) -> list[str]:
        return [f"{place}: {text}" if place else text for text, place in self._places.items()]
