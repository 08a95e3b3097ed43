"""Tables with a line for each hand and a column for each up card."""

import re
from itertools import pairwise, zip_longest

from blackjack._errors import quote
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack._strategy.files.headers import (
    Header,
    card_runs,
    header_fault,
    header_of,
    is_comment,
    read_header,
)
from blackjack._strategy.files.layout import Assume, Entry, Grid, Line
from blackjack._strategy.files.words import (
    SURRENDER,
    YES,
    is_cell,
    is_hand,
    kinds_in,
    read_answer,
    read_heading,
    read_moves,
)

_MOST_LABEL_FIELDS = 5  # "A,2-A,3" without quotes, or "hard 17 or more" in aligned columns.
_ACE_FIRST = (1, *UP_CARDS[:-1])
_HIGH = (8, 9, 10, 1)
_NO_ROWS = ("key", "legend", "insurance")
_USUAL_ORDERS = (UP_CARDS, _ACE_FIRST, UP_CARDS[::-1], _ACE_FIRST[::-1])

Fields = list[tuple[int, str]]


def read_tables(grid: Grid, heading: str | None, assume: Assume) -> list[Entry]:
    reader = _Reader(grid, heading, assume)
    for line, below in zip_longest(grid.lines, grid.lines[1:]):
        try:
            reader.read(line, below)
        except ValueError as error:
            raise ValueError(f"{grid.place(line)}: {error}") from None
    reader.check_labels()
    reader.check_order()
    return reader.entries


def _is_row(line: Line | None) -> bool:
    return line is not None and sum(map(is_cell, line.texts)) >= 5


def _is_narrow_row(line: Line | None) -> bool:
    """Whether it is a hand and a few cells, as in a table of surrenders against 9, 10 and ace."""
    if line is None or _is_row(line) or not is_hand(line.texts[0]):
        return False
    rest = [text for text in line.texts[1:] if not is_hand(text)]
    return bool(rest) and all(map(is_cell, rest))


def _without_comment(line: Line) -> Line:
    fields: dict[int, str] = {}
    for column, text in line.fields.items():
        text, mark, _ = text.partition("#") if len(fields) > 1 else (text, "", "")
        if text.strip():
            fields[column] = text.strip()
        if mark:
            break
    return Line(line.number, fields)


def _names(cards: tuple[int, ...]) -> str:
    return ",".join(VALUE_NAMES[card] for card in cards)


class _Reader:
    """Goes down a grid, and keeps the header and heading that are in force."""

    def __init__(self, grid: Grid, heading: str | None, assume: Assume) -> None:
        self.grid, self.heading, self.assume = grid, heading, assume
        self.header: Header | None = None
        self.whole_header: Header | None = None  # The last with all ten cards.
        self.gaps: list[int] | None = None  # The first row's empty fields, which all must share.
        self.side_headings: list[str] = []  # Those that were written beside a row.
        self.entries: list[Entry] = []
        self.unheaded: list[Entry] = []  # Those whose columns no real header names.
        self.table, self.last_row = "", -1

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(self.header.columns.values()) if self.header else UP_CARDS

    def read(self, line: Line, below: Line | None) -> None:
        if header := read_header(line, _is_row(below)):
            self._take_header(header)
        elif _is_row(below) and (fault := header_fault(line)):
            raise ValueError(fault)
        elif header := self._narrow_header(line, below):
            self.header, self.gaps = header, None
            self.heading = read_heading(header.corner) or self.heading
        elif not _is_row(line) and (heading := self._heading(line, below)):
            self.heading, self.side_headings = heading, []
            self.header = self.whole_header
        elif not is_comment(line):
            self._read_row(_without_comment(line))

    def _heading(self, line: Line, below: Line | None) -> str | None:
        """Between a table and the next header, a line need only mention one kind."""
        kinds, last = kinds_in(line.text), self.entries[-1] if self.entries else None
        ends_table = last and last.cells and last.heading == self.heading
        is_between = ends_table and below and read_header(below) and not _is_narrow_row(line)
        return kinds[0] if is_between and len(kinds) == 1 else read_heading(line.text)

    def _take_header(self, header: Header) -> None:
        self.heading = read_heading(header.corner) or self.heading
        if header.is_prose and self.whole_header and not self.whole_header.is_prose:
            return
        if self.unheaded and not self.header:
            if header.is_prose:
                return
            if tuple(header.columns.values()) != UP_CARDS:
                raise ValueError("the header must come before the rows")
        self.header = self.whole_header = header
        self.gaps, self.side_headings = None, []

    def _narrow_header(self, line: Line, below: Line | None) -> Header | None:
        """The header of a table that leaves out the up cards against which nobody surrenders."""
        runs = card_runs(line)
        if len(runs) != 1 or not _is_narrow_row(below) or any(map(is_cell, line.texts[1:])):
            return None
        header = header_of(line, runs[0])
        is_plain = not (header.has_notes or header.is_prose or is_hand(line.text))
        return header if is_plain and 1 < len(runs[0]) == len({*runs[0].values()}) else None

    def _read_row(self, line: Line) -> None:
        fields, width = list(line.fields.items()), len(self.cards)
        if len(fields) >= 10 and all(map(is_cell, line.texts[:10])):  # The label is on the right.
            if not self.header and is_hand(" ".join(line.texts[10:])):
                raise ValueError("with labels on the right, a header must name the columns")
            fields = fields[width:] + fields[:width]
        texts = [text for _, text in fields]
        start, end = self._find_label(line, texts)
        if not end:
            self._pass_over(line, texts)
            return
        label = " ".join(texts[start:end])
        heading = self._heading_beside(fields[:start], fields[start][0])
        cells = self._cells(label, heading, fields[end - 1 :])
        if cells is None:
            self._pass_over(line, [])
            return
        if line.number > self.last_row + 1 or not self.table:
            self.table = self.grid.place(line)
        self.last_row = line.number
        entry = Entry(self.grid.place(line), self.table, heading, label, cells)
        self.entries.append(entry)
        if cells and (not self.header or self.header.is_prose):
            self.unheaded.append(entry)

    def _find_label(self, line: Line, texts: list[str]) -> tuple[int, int]:
        """Where the label starts and ends among a line's texts. The longest wins."""
        starts = [0]
        if read_heading(texts[0]):  # Among spaces, "soft 18" is one label. Else it is two columns.
            starts = [0, 1] if self.grid.separator == " " else [1, 0]
        ends = range(min(len(texts), _MOST_LABEL_FIELDS), 0, -1)
        spans = [(start, end) for end in ends for start in starts if start < end]
        if self.header and all(is_cell(line.fields.get(at, "")) for at in self.header.columns):
            # The label is next to the cells. Left of it may be a row number, or "Your hand".
            end = sum(column < min(self.header.columns) for column in line.fields)
            spans = [(start, end) for start in (*starts, end - 1) if 0 <= start < end] + spans
        return next(((a, b) for a, b in spans if is_hand(" ".join(texts[a:b]))), (0, 0))

    def _heading_beside(self, before: Fields, column: int) -> str | None:
        """A row's heading. One that is written only once, as a merged cell is, holds below."""
        if named := [heading for _, text in before if (heading := read_heading(text))]:
            self.side_headings.append(named[-1])
            return named[-1]
        is_merged = self.side_headings and self.side_headings.count(self.side_headings[-1]) == 1
        return self.side_headings[-1] if is_merged and column else self.heading

    def _cells(self, label: str, heading: str | None, fields: Fields) -> Fields | None:
        """The cells after a label's last field, or None for a title such as "S17 DAS"."""
        texts, width = [text for _, text in fields[1:]], len(self.cards)
        if len(texts) == 1 and (match := re.fullmatch(r"(?i)(?:always|all) (\w+)", texts[0])):
            return [(up, match[1]) for up in UP_CARDS] if read_moves(match[1]) else None
        if self._has_blanks_for_no(heading, fields):
            assert self.header
            if len(texts) < width:
                self.assume(f"{self.grid.source}: an empty cell among marks was taken for a no")
            return [(up, dict(fields[1:]).get(at, "no")) for at, up in self.header.columns.items()]
        known = sum(map(is_cell, texts[:width]))
        is_terse = self.grid.separator != " " or all(len(text) < 3 for text in texts)
        # A short row of surrenders is refused here, since no later step would miss it.
        is_surrender = heading == SURRENDER and self.header and label.isdigit()
        is_short_row = known and (width < len(UP_CARDS) or is_surrender)
        if known < 5 and not (len(texts) == width and is_terse) and not is_short_row:
            return [] if known == len(texts) else None
        has_notes = self.header and self.header.has_notes
        surplus = [t for t in texts[width:] if (read_moves(t) or not has_notes) and t != label]
        if len(texts) < width or surplus:
            raise ValueError(f"row {quote(label)} has {len(texts)} cells, not {width}")
        self._check_gaps(label, [column for column, _ in fields[: width + 1]])
        return list(zip(self.cards, texts, strict=False))

    def _has_blanks_for_no(self, heading: str | None, fields: Fields) -> bool:
        """Whether it is a row that marks only where to surrender or split, under the header."""
        if not self.header or self.header.is_prose or self.grid.separator == " ":
            return False
        (column, _), *cells = fields
        is_under = column < min(self.header.columns) and dict(cells).keys() <= {
            *self.header.columns
        }
        marks = (
            read_answer(text) == YES or (heading == SURRENDER and "surrender" in read_moves(text))
            for _, text in cells
        )
        # One mark against a low card is a list of rules, such as "S17, yes".
        is_high = any(self.header.columns.get(at) in _HIGH for at, _ in cells)
        return is_under and all(marks) and (len(cells) > 1 or (heading == SURRENDER and is_high))

    def _check_gaps(self, label: str, columns: list[int]) -> None:
        is_under_header = self.header and columns[1:] == list(self.header.columns)
        # Tabs may line the cells up after labels of any length.
        columns = columns[self.grid.separator == "\t" :]
        gaps = [max(after - before - 1, 0) for before, after in pairwise(columns)]
        self.gaps = self.gaps or gaps
        if gaps != self.gaps and not is_under_header:
            raise ValueError(f"row {quote(label)} and the rows above differ by an empty cell")

    def _pass_over(self, line: Line, texts: list[str]) -> None:
        """Skip a title or a legend, unless it has the cells of a row."""
        width = min(len(self.cards), 10)
        if len(texts) > width and all(map(is_cell, texts[-width:])):
            if not (read_moves(texts[0]) or texts[0].lower().strip(":") in _NO_ROWS):
                label = " ".join(texts[: -len(self.cards)] or texts[:1])
                raise ValueError(f"{quote(label)} is not a hand; write it like 16, A7 or 8,8")
        elif self.heading == SURRENDER and re.search(r"\b1[56]\b", line.text):
            self.assume(f"{self.grid.place(line)} was taken for a remark, and not a surrender")

    def check_labels(self) -> None:
        bare = [line for line in self.grid.lines if _is_row(line) and all(map(is_cell, line.texts))]
        if len(bare) > 5 and not any(entry.cells for entry in self.entries):
            raise ValueError(
                f"{self.grid.place(bare[0])}: the rows have moves but no labels;"
                " start each with its hand, such as 16, A7 or 8,8"
            )

    def check_order(self) -> None:
        """Without a header, refuse columns that are plainly not in the order that was taken."""
        if not self.unheaded:
            return
        first = self.unheaded[0]
        taken = tuple(up for up, _ in first.cells)
        stands = [[read_moves(text) == ("stand",) for _, text in e.cells] for e in self.unheaded]
        for order in _USUAL_ORDERS:
            # Nearly every chart stands on 13 to 16 against 2 to 6, and only there.
            if order != taken and stands.count([2 <= up <= 6 for up in order]) > 1:
                raise ValueError(
                    f"{first.place}: there is no header, and the columns look like {_names(order)}"
                    f" rather than {_names(taken)}; add a first line such as hand,{_names(order)}"
                )
        self.assume(
            f"{self.grid.source} has no header, so its columns were taken to be {_names(taken)}"
        )
