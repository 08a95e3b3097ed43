"""A file as both readers get it: grids of lines, and lines of fields."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

FIELD_BREAK = " ¦ "  # Stands between the fields of a row that is read as a sentence.
_LONGEST_QUOTE = 200  # Characters.


class Line(NamedTuple):
    """A line of text or a row of a sheet."""

    place: str  # Where it is, to start a message.
    number: int
    fields: dict[int, str]  # Those that are not empty, by column from 0.
    separator: str = ""  # The mark that parted them.
    written: str = ""  # The line before it was split.
    has_footnote: bool = False
    is_footnote: bool = False

    @property
    def texts(self) -> list[str]:
        return list(self.fields.values())

    @property
    def text(self) -> str:
        return " ".join(self.fields.values())

    @property
    def sentence(self) -> str:
        """The line as words. Commas, colons and spaces may be a sentence's own."""
        if self.separator in (",", ":", " "):
            return self.written.replace('"', "").strip(", ")
        return FIELD_BREAK.join(self.texts)

    @property
    def is_comment(self) -> bool:
        """Whether it starts with # or //. So does a Markdown heading."""
        return bool(re.match(r"(#+|//) ?[^\s#]", self.text))

    @property
    def is_struck_out(self) -> bool:
        """Whether it is so marked, or follows a single # or //."""
        is_comment = self.is_comment and not self.text.startswith("##")
        return is_comment or bool(re.search(r"~~|<(s|del|strike)>", self.text))

    @property
    def quoted(self) -> str:
        text = self.sentence.replace(FIELD_BREAK, " | ")
        return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")

    def how_many(self, fits: Callable[[str], object]) -> int:
        return sum(1 for text in self.fields.values() if fits(text))

    def field(self, column: int) -> str:
        return self.fields.get(column, "")

    def part(self, start: int = 0, end: int = sys.maxsize) -> "Line":
        """The line with only the fields from one column up to another."""
        fields = {at: text for at, text in self.fields.items() if start <= at < end}
        return self._replace(fields=fields)

    def joined_at(self, column: int, mark: str) -> "Line":
        """The line with that field and the next as one."""
        fields = self.part(end=column).fields
        fields[column] = self.field(column) + mark + self.field(column + 1)
        fields |= {at - 1: text for at, text in self.part(column + 2).fields.items()}
        return self._replace(fields=fields)


NO_LINE = Line("", 0, {})


class Grid(NamedTuple):
    """The lines of one text file or one sheet, without the empty ones."""

    source: str  # Which it is, to start a message.
    names: tuple[str, ...]  # The sheet's, if it is one, and the file's.
    lines: list[Line]
    unsaved_formula: str = ""  # A message about the first cell whose value is lacking.


@contextmanager
def faults_at(place: str, line: Line | None = None) -> Iterator[None]:
    """Puts the place in front of the message of a ValueError, and the line's words after it."""
    try:
        yield
    except ValueError as error:
        words = f". The line is {line.quoted}" if line else ""
        raise ValueError(f"{place}: {error}{words}") from None


class Notes:
    """What was assumed or passed over. Each is said once, with the first place where it was."""

    def __init__(self) -> None:
        self.lines: dict[str, str] = {}

    def add(self, place: str, text: str) -> None:
        self.lines.setdefault(text, f"{place}: {text}" if place else text)
