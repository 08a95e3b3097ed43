"""A grid of styled characters to draw on, with places that answer a click."""

import textwrap
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from blackjack.core.errors import printable

PLAIN = Style()
_CHAR, _STYLE = itemgetter(0), itemgetter(1)  # Of a cell.


class Canvas:
    """As tall as the screen's area at first, and taller if more is drawn."""

    def __init__(self, width: int, height: int, ground: Style, ascii_only: bool) -> None:
        self.width, self.height = width, height
        self.ground = ground
        self.ascii_only = ascii_only
        self.rows = [self._blank() for _ in range(height)]
        self.focus = 0  # The row that must be in sight.
        self.pinned = 0  # The rows at the top that do not scroll.
        self.headings: list[int] = []  # Rows that stay on top while those below them scroll.
        self._keys: dict[tuple[int, int], str] = {}

    def put(self, x: int, y: int, text: str, style: Style = PLAIN, key: str = "") -> None:
        """Write text, which is never read as markup. A click on it presses `key`."""
        self.grow_to(y + 1)
        row = self.rows[y]
        cells = _cells(text, self.ground + style, self.ascii_only)
        start = max(x, 0)
        end = min(x + len(cells), self.width)
        # A wide character that lies across an edge is left out.
        if _is_second_half(cells, start - x):
            start += 1
        if _is_second_half(cells, end - x):
            end -= 1
        if start < end:
            self._cut_wide_glyph(row, start)
            self._cut_wide_glyph(row, end)
            row[start:end] = cells[start - x : end - x]
            if key:
                self._keys |= {(column, y): key for column in range(start, end)}

    def grow_to(self, height: int) -> None:
        while len(self.rows) < height:
            self.rows.append(self._blank())

    def centre(self, y: int, text: str, style: Style = PLAIN) -> None:
        self.centre_in(0, self.width, y, text, style)

    def centre_in(self, x: int, room: int, y: int, text: str, style: Style = PLAIN) -> None:
        self.put(x + max(room - cell_len(text), 0) // 2, y, text, style)

    def centre_wrapped(self, y: int, text: str, style: Style = PLAIN, margin: int = 1) -> int:
        """Gives the next free row."""
        lines = self.wrap(text, self.width - 2 * margin) if text else []
        for row, line in enumerate(lines, y):
            self.centre(row, line, style)
        return y + len(lines)

    def wrap(self, text: str, width: int | None = None) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            # Wide characters are few, so it is enough to leave room for all of them on each line.
            room = (width or self.width - 2) - (cell_len(paragraph) - len(paragraph))
            wrapped = textwrap.wrap(paragraph, max(room, 8), subsequent_indent=_indent(paragraph))
            lines += wrapped or [""]
        return lines

    def write(
        self,
        y: int,
        paragraphs: Iterable[str | Text],
        style: Style = PLAIN,
        x: int = 1,
        widest: int = 999,
    ) -> int:
        """Write from a left margin down, and give the next free row. Only strings wrap."""
        for paragraph in paragraphs:
            if isinstance(paragraph, Text):
                self.put(x, y, paragraph.plain, Style.parse(str(paragraph.style)))
                for start, end, span_style in paragraph.spans:
                    self.put(x + start, y, paragraph.plain[start:end], Style.parse(str(span_style)))
                y += 1
                continue
            for line in self.wrap(paragraph, min(self.width - x - 1, widest)):
                self.put(x, y, line, style)
                y += 1
        return y

    def key_at(self, x: int, y: int) -> str | None:
        return self._keys.get((x, y))

    def segments(self, y: int) -> list[Segment]:
        row = self.rows[y] if y < len(self.rows) else self._blank()
        return [Segment("".join(map(_CHAR, run)), style) for style, run in groupby(row, _STYLE)]

    def _cut_wide_glyph(self, row: list[tuple[str, Style]], column: int) -> None:
        """Blank a wide character that lies across the left edge of this column."""
        if column < self.width and not row[column][0]:
            row[column - 1 : column + 1] = [(" ", row[column][1])] * 2

    def _blank(self) -> list[tuple[str, Style]]:
        return [(" ", self.ground)] * self.width


def _is_second_half(cells: Sequence[tuple[str, Style]], place: int) -> bool:
    """Whether a wide character starts in the cell before this one."""
    return 0 < place < len(cells) and not cells[place][0]


@lru_cache(maxsize=2048)
def _cells(text: str, style: Style, ascii_only: bool) -> tuple[tuple[str, Style], ...]:
    """What goes in each cell. The second cell of a wide character is empty."""
    text = printable(text)
    glyphs = []
    for start, end, width in split_graphemes(text)[0]:
        glyph = text[start:end]
        if ascii_only and not glyph.isascii():
            glyphs += ["?", "?"][:width]
        else:
            glyphs += [glyph, ""][:width]
    return tuple((glyph, style) for glyph in glyphs)


def cut_short(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 3, 0)) + "..."


def fitting(ways: Sequence[str], width: int) -> str:
    """The first way of saying something that fits, or else the last."""
    for way in ways:
        if cell_len(way) <= width:
            return way
    return ways[-1] if ways else ""


def _indent(text: str) -> str:
    return " " * (len(text) - len(text.lstrip()))
