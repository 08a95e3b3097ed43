"""Tables with a line for each hand and a column for each up card."""

import re
from itertools import pairwise, zip_longest

from blackjack.core.errors import quote
from blackjack.strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack.strategy.files import words
from blackjack.strategy.files.charts import headers
from blackjack.strategy.files.charts.headers import Header
from blackjack.strategy.files.charts.naming import Entry
from blackjack.strategy.files.hands import is_hand, not_a_hand
from blackjack.strategy.files.layout import NO_LINE, Grid, Line, Notes, faults_at
from blackjack.strategy.files.words import SURRENDER, is_cell, read_heading, read_moves

_MOST_LABEL_FIELDS = 7  # As in "2,2 / 3,3 / 6,6 / 7,7" in aligned columns.
_FEWEST_CELLS = 5  # Of a line that is surely a row.
_ACE_FIRST = (1, *UP_CARDS[:-1])
_HIGH_CARDS = (8, 9, 10, 1)
_NO_ROWS = ("key", "legend", "insurance")
_FRACTION = re.compile(r"[+\u2212-]?[0-9]*[.,][0-9]+ ?%?|.*[0-9] ?%")
_USUAL_ORDERS = (UP_CARDS, _ACE_FIRST, UP_CARDS[::-1], _ACE_FIRST[::-1])

Fields = list[tuple[int, str]]  # Each with its column.
Cells = list[tuple[int, str]]  # Each with its up card.


def read_tables(grid: Grid, heading: str | None, notes: Notes) -> list[Entry]:
    reader = _Reader(grid, heading, notes)
    for line, below in zip_longest(grid.lines, grid.lines[1:], fillvalue=NO_LINE):
        with faults_at(line.place, line):
            reader.read(line, below)
    if reader.unheaded:
        _check_order(grid, reader.unheaded, notes)
    return reader.entries


def is_row(line: Line) -> bool:
    """Whether it has so many cells that it is surely a row of a table."""
    return line.how_many(is_cell) >= _FEWEST_CELLS


def _is_narrow_row(line: Line) -> bool:
    """Whether it is a hand and a few cells, as in a table of surrenders against 9, 10 and ace."""
    if not line.fields or is_row(line) or not is_hand(line.texts[0]):
        return False
    rest = [text for text in line.texts[1:] if not is_hand(text)]
    return bool(rest) and all(map(is_cell, rest))


def _starts_with_a_cell(text: str) -> bool:
    first, *others = text.split() or [""]
    is_word = len(first) > 2 and not all(map(is_cell, others))
    return bool(read_moves(first)) and not (is_word or first.startswith("("))


class _Reader:
    """Goes down a grid, and keeps the header and heading that are in force."""

    def __init__(self, grid: Grid, heading: str | None, notes: Notes) -> None:
        self.grid, self.heading, self.notes = grid, heading, notes
        self.header: Header | None = None
        self.whole_header: Header | None = None  # The last with all ten cards.
        self.gaps: list[int] | None = None  # The first row's empty fields, which all must share.
        self.side_headings: list[str] = []  # Those that were written beside a row.
        self.entries: list[Entry] = []
        self.unheaded: list[Entry] = []  # Those whose columns no real header names.
        self.has_values = False  # Whether the table is one of expected values, and not of moves.
        self.separator = ""  # That of the line being read.

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(self.header.columns.values()) if self.header else UP_CARDS

    def read(self, line: Line, below: Line) -> None:
        self.separator = line.separator
        if header := headers.read_header(line, is_row(below)):
            self._take_header(header)
        elif is_row(below) and (fault := headers.header_fault(line)):
            raise ValueError(fault)
        elif _is_narrow_row(below) and (header := headers.read_narrow_header(line)):
            self.header, self.gaps = header, None
            self.heading = read_heading(header.corner) or self.heading
        elif not is_row(line) and (heading := read_heading(line.text)):
            self.heading, self.side_headings = heading, []
            self.header = self.whole_header
        elif not line.is_comment:
            self._read_row(line)

    def _take_header(self, header: Header) -> None:
        self.heading = read_heading(header.corner) or self.heading
        if self.unheaded and not self.header and tuple(header.columns.values()) != UP_CARDS:
            raise ValueError("the header must come before the rows")
        self.header = self.whole_header = header
        self.gaps, self.side_headings, self.has_values = None, [], False

    def _read_row(self, line: Line) -> None:
        fields, texts = list(line.fields.items()), line.texts
        span = self._find_label(texts)
        if not span:
            self._check_no_row(texts)
            return
        start, end = span
        label = " ".join(texts[start:end])
        heading = self._heading_beside(texts[:start], fields[start][0])
        self.has_values |= line.how_many(_FRACTION.fullmatch) >= _FEWEST_CELLS
        if self.has_values and not any(map(is_cell, texts[end:])):
            return
        cells = self._cells(label, fields[end - 1][0], fields[end:], heading)
        if cells is None:
            return
        note = " ".join(text for text in texts[end + len(self.cards) :] if text != label)
        entry = Entry(line.place, heading, label, cells, note)
        self.entries.append(entry)
        if cells and not self.header:
            self.unheaded.append(entry)

    def _find_label(self, texts: list[str]) -> tuple[int, int] | None:
        """Where the label starts and ends among a line's texts. The longest wins."""
        starts = [0]
        if read_heading(texts[0]):  # Among spaces, "soft 18" is one label. Else it is two columns.
            starts = [0, 1] if self.separator == " " else [1, 0]
        for end in range(min(len(texts), _MOST_LABEL_FIELDS), 0, -1):
            for start in starts:
                if start < end and is_hand(" ".join(texts[start:end])):
                    return start, end
        return None

    def _heading_beside(self, before: list[str], label_column: int) -> str | None:
        """A row's heading. One that is written only once, as a merged cell is, holds below."""
        if named := [heading for text in before if (heading := read_heading(text))]:
            self.side_headings.append(named[-1])
            return named[-1]
        is_merged = self.side_headings and self.side_headings.count(self.side_headings[-1]) == 1
        return self.side_headings[-1] if is_merged and label_column > 0 else self.heading

    def _cells(self, label: str, column: int, rest: Fields, heading: str | None) -> Cells | None:
        """The cells after a label that ends in that column. None for a title such as "S17 DAS"."""
        texts, width = [text for _, text in rest], len(self.cards)
        if len(texts) == 1 and (always := re.fullmatch(r"(?i)(?:always|all) (\w+)", texts[0])):
            return [(up, always[1]) for up in UP_CARDS] if read_moves(always[1]) else None
        if self.header and self._is_sparse(self.header, column, rest, heading):
            if len(texts) < width:
                self.notes.add(self.grid.source, "an empty cell among marks was taken for a no")
            return [(up, dict(rest).get(at, "no")) for at, up in self.header.columns.items()]
        if not self._is_meant_for_a_row(label, texts, heading):
            return [] if all(map(is_cell, texts)) else None
        # A note after the cells may name a move, but a move that stands alone is a cell too many.
        after = " ".join(text for text in texts[width:] if text != label)
        is_cell_more = _starts_with_a_cell(after) or words.read_answer(after)
        if len(texts) < width or is_cell_more:
            raise ValueError(f"row {quote(label)} has {len(texts)} cells, not {width}")
        self._check_gaps(label, [column, *(at for at, _ in rest[:width])])
        return list(zip(self.cards, texts, strict=False))

    def _is_meant_for_a_row(self, label: str, texts: list[str], heading: str | None) -> bool:
        width = len(self.cards)
        known = sum(map(is_cell, texts[:width]))
        is_terse = self.separator != " " or all(len(text) < 3 for text in texts)
        if known >= _FEWEST_CELLS or (len(texts) == width and is_terse):
            return True
        # A short row of surrenders is refused here, since no later step would miss it.
        is_surrender = heading == SURRENDER and self.header and label.isdigit()
        is_sentence = any(len(text) > 1 and text.isalpha() and not is_cell(text) for text in texts)
        return bool(known and (width < len(UP_CARDS) or is_surrender) and not is_sentence)

    def _is_sparse(self, header: Header, start: int, rest: Fields, heading: str | None) -> bool:
        """Whether it is a row that marks only where to surrender or split, under the header."""
        if self.separator == " " or start >= min(header.columns):
            return False
        for column, text in rest:
            surrenders = heading == SURRENDER and "surrender" in read_moves(text)
            is_mark = surrenders or words.read_answer(text) == words.YES
            if column not in header.columns or not is_mark:
                return False
        # One mark against a low card is a list of rules, such as "S17, yes".
        is_high = any(header.columns[column] in _HIGH_CARDS for column, _ in rest)
        return len(rest) > 1 or (heading == SURRENDER and is_high)

    def _check_gaps(self, label: str, columns: list[int]) -> None:
        is_under_header = self.header and columns[1:] == list(self.header.columns)
        if self.separator == "\t":  # Tabs may line the cells up after labels of any length.
            columns = columns[1:]
        gaps = [max(after - before - 1, 0) for before, after in pairwise(columns)]
        self.gaps = self.gaps or gaps
        if gaps != self.gaps and not is_under_header:
            raise ValueError(f"row {quote(label)} and the rows above differ by an empty cell")

    def _check_no_row(self, texts: list[str]) -> None:
        """A line with no label is a title or a legend, unless it has the cells of a row."""
        width = min(len(self.cards), len(UP_CARDS))
        has_cells = len(texts) > width and all(map(is_cell, texts[-width:]))
        if has_cells and not (read_moves(texts[0]) or texts[0].lower().strip(":") in _NO_ROWS):
            raise ValueError(not_a_hand(" ".join(texts[: -len(self.cards)] or texts[:1])))


def _check_order(grid: Grid, unheaded: list[Entry], notes: Notes) -> None:
    """Without a header, refuse columns that are plainly not in the order that was taken."""
    taken = tuple(up for up, _ in unheaded[0].cells)
    stands = [[read_moves(text) == ("stand",) for _, text in entry.cells] for entry in unheaded]
    for order in _USUAL_ORDERS:
        # Nearly every chart stands on 13 to 16 against 2 to 6, and only there.
        if order != taken and stands.count([2 <= up <= 6 for up in order]) > 1:
            raise ValueError(
                f"{unheaded[0].place}: there is no header, and the columns look like"
                f" {_names(order)} rather than {_names(taken)};"
                f" add a first line such as hand,{_names(order)}"
            )
    notes.add(grid.source, f"it has no header, so its columns were taken to be {_names(taken)}")


def _names(cards: tuple[int, ...]) -> str:
    return ",".join(VALUE_NAMES[card] for card in cards)
