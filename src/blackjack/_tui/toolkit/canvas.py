"""A grid of styled characters to draw on, with places that answer a click."""

import textwrap
from collections.abc import Iterable
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from rich.text import Text

PLAIN = Style()


class Canvas:
    """As tall as the screen's area at first, and taller if more is drawn."""

    def __init__(self, width: int, height: int, ground: Style, ascii_only: bool) -> None:
        self.width, self.height = width, height
        self.ground = ground
        self.ascii_only = ascii_only
        self.rows = [self._blank() for _ in range(height)]
        self.focus = 0  # The row that must be in sight.
        self.pinned = 0  # The rows at the top that do not scroll.
        self._keys: dict[tuple[int, int], str] = {}

    def put(self, x: int, y: int, text: str, style: Style = PLAIN, key: str = "") -> None:
        """Write text, which is never read as markup. A click on it presses `key`."""
        while len(self.rows) <= y:
            self.rows.append(self._blank())
        style = self.ground + style
        for column, char in enumerate(text, x):
            if 0 <= column < self.width:
                shown = char.isprintable() and (char.isascii() or not self.ascii_only)
                self.rows[y][column] = char if shown else "?", style
                if key:
                    self._keys[column, y] = key

    def centre(self, y: int, text: str, style: Style = PLAIN) -> None:
        self.put(max(self.width - len(text), 0) // 2, y, text, style)

    def centre_wrapped(self, y: int, text: str, style: Style = PLAIN, margin: int = 1) -> None:
        for row, line in enumerate(self.wrap(text, margin), y):
            self.centre(row, line, style)

    def wrap(self, text: str, margin: int = 1) -> list[str]:
        width = max(self.width - 2 * margin, 8)
        return [
            line
            for paragraph in text.split("\n")
            for line in textwrap.wrap(paragraph, width, subsequent_indent=_indent(paragraph))
            or [""]
        ]

    def write(self, y: int, paragraphs: Iterable[str | Text], style: Style = PLAIN) -> int:
        """Write from the left margin down, and give the next free row. Only strings wrap."""
        for paragraph in paragraphs:
            if isinstance(paragraph, Text):
                self.put(1, y, paragraph.plain, Style.parse(str(paragraph.style)))
                for start, end, span_style in paragraph.spans:
                    self.put(1 + start, y, paragraph.plain[start:end], Style.parse(str(span_style)))
                y += 1
                continue
            for line in self.wrap(paragraph):
                self.put(1, y, line, style)
                y += 1
        return y

    def key_at(self, x: int, y: int) -> str | None:
        return self._keys.get((x, y))

    def segments(self, y: int) -> list[Segment]:
        row = self.rows[y] if y < len(self.rows) else self._blank()
        runs = groupby(row, key=lambda cell: id(cell[1]))
        cells = (list(run) for _, run in runs)
        return [Segment("".join([char for char, _ in run]), run[0][1]) for run in cells]

    def _blank(self) -> list[tuple[str, Style]]:
        return [(" ", self.ground)] * self.width


def cut_short(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(width - 3, 0)] + "..."


def _indent(text: str) -> str:
    return " " * (len(text) - len(text.lstrip()))
