"""Reads a strategy file by its labels, in whatever layout it was saved."""

import csv
import re
import unicodedata
from itertools import pairwise

from blackjack._errors import quote
from blackjack._files import read_text
from blackjack._games import Rules
from blackjack._strategy.chart import (
    ROWS,
    UP_CARDS,
    VALUE_NAMES,
    Chart,
    Row,
    row_words,
    unpaired,
)
from blackjack._strategy.labels import cell_for, read_label, read_moves, read_section, read_up_card

_MOST_LABEL_FIELDS = 4  # "A,2-A,3" without quotes, or "hard 17 or more" in aligned columns.
_MOST_LINES = 5000
_ALL_HIT, _ALL_STAND = ("H",) * 10, ("S",) * 10


def read_chart(path: str, rules: Rules) -> Chart:
    """The file's chart. ValueError names the line and label of what is wrong."""
    lines = unicodedata.normalize("NFKC", read_text(path)).split("\n")
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(',;|\t "')]
    if len(filled) > _MOST_LINES:
        raise ValueError(f"{path!r} is over the limit of {_MOST_LINES:,} lines")
    reader = _Reader(_separator([line for _, line in filled]), rules)
    for number, line in filled:
        try:
            reader.read(number, line)
        except (ValueError, csv.Error) as error:
            raise ValueError(f"{path!r}, line {number}: {error}") from None
    try:
        return reader.chart()
    except ValueError as error:
        raise ValueError(f"{path!r}: {error}") from None


def _separator(lines: list[str]) -> str:
    """The one that parts most lines into a row's worth of fields, or else spaces."""
    votes = {mark: sum(line.count(mark) >= 8 for line in lines) for mark in "\t;|,:"}
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] > 1 else " "


def _fields(line: str, separator: str) -> list[tuple[int, str]]:
    """The fields that are not empty, each with its place."""
    if separator == " ":
        line = " ".join(line.split())
    fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    texts = (field.strip().strip("\ufeff\u200b'*") for field in fields)
    return [(place, text) for place, text in enumerate(texts) if text]


def _is_legend(fields: list[str]) -> bool:
    return bool(read_moves(fields[0])) or fields[0].lower().strip(":") in ("key", "legend")


class _Reader:
    def __init__(self, separator: str, rules: Rules) -> None:
        self.separator, self.rules = separator, rules
        self.header: list[int] | None = None
        self.has_notes = False  # Whether the header names columns after the cards.
        self.gaps: list[int] | None = None  # The first row's empty fields, which all must share.
        self.section = "H"
        self.rows: dict[str, Row] = {}
        self.sources: dict[str, str] = {}  # Where each row was read, or only named.

    @property
    def columns(self) -> list[int]:
        return self.header or list(UP_CARDS)

    def read(self, number: int, line: str) -> None:
        placed = _fields(line, self.separator)
        fields = [text for _, text in placed]
        # A header that is not understood must not pass for a title.
        if len({*map(read_up_card, fields)}) > 7 or len({*re.findall("[2-9]", line)}) > 7:
            self._read_header(fields if len(fields) >= 8 else re.split(r"[\s,;|]+", line.strip()))
            return
        if all(map(read_moves, fields[:10])):  # The labels are on the right.
            if not self.header and read_label(" ".join(fields[10:]), self.section):
                raise ValueError("with labels on the right, a header must name the columns")
            placed = placed[len(self.columns) :] + placed[: len(self.columns)]
            fields = [text for _, text in placed]
        for size in range(min(len(fields), _MOST_LABEL_FIELDS), 0, -1):
            if rows := read_label(label := " ".join(fields[:size]), self.section):
                source = f"row {quote(label)} on line {number}"
                if self._is_title(fields[size:]):
                    self.sources = dict.fromkeys(rows, source) | self.sources
                else:
                    self._check_shape(label, placed[size - 1 :])
                    self._read_row(source, label, rows, fields[size:])
                return
        if section := read_section(" ".join(fields)):
            self.section = section
        # What is left is a title or a legend, unless it has the cells of a row.
        elif len(fields) > 10 and all(map(read_moves, fields[-10:])) and not _is_legend(fields):
            label = " ".join(fields[: -len(self.columns)] or fields[:1])
            raise ValueError(f"{quote(label)} is not a hand; write it like 16, A7 or 8,8")

    def _is_title(self, texts: list[str]) -> bool:
        """Whether a line only starts like a hand, as "S17, DAS, surrender" does."""
        fills_the_columns = len(texts) == len(self.columns) and self.separator != " "
        return sum(map(bool, map(read_moves, texts))) < 5 and not fills_the_columns

    def _read_header(self, fields: list[str]) -> None:
        cards = [read_up_card(field) for field in fields]
        places = [place for place, card in enumerate(cards) if card]
        if not places:
            raise ValueError("the header names no dealer's cards; write them like 2, 10 and A")
        for place in range(places[0], places[-1]):
            if not cards[place]:
                raise ValueError(f"the column {quote(fields[place])} is not a dealer's card")
        header = [card for card in cards if card]
        for up, name in VALUE_NAMES.items():
            if up not in header:
                raise ValueError(f"the header has no column for the dealer's {name}")
        if self.rows and not self.header and header != self.columns:
            raise ValueError("the header must come before the rows")
        self.header, self.gaps = header, None
        self.has_notes = places[-1] + 1 < len(fields)
        corner = fields[: places[0]] or fields[places[-1] + 1 :]
        self.section = read_section(" ".join(corner)) or self.section

    def _check_shape(self, label: str, placed: list[tuple[int, str]]) -> None:
        """Check the cells that follow the label's last field."""
        cells, wanted = placed[1:], len(self.columns)
        surplus = [text for _, text in cells[wanted:] if read_moves(text) or not self.has_notes]
        if len(cells) < wanted or surplus:
            raise ValueError(f"row {quote(label)} has {len(cells)} cells, not {wanted}")
        # Tabs may line the cells up after labels of any length.
        places = [place for place, _ in placed[self.separator == "\t" : wanted + 1]]
        gaps = [max(after - before - 1, 0) for before, after in pairwise(places)]
        self.gaps = self.gaps or gaps
        if gaps != self.gaps:
            raise ValueError(f"row {quote(label)} and the rows above differ by an empty cell")

    def _read_row(self, source: str, label: str, rows: list[str], texts: list[str]) -> None:
        double_after_split = self.rules.double_after_split
        for row in rows:
            cells: dict[int, str] = {}
            for up, text in zip(self.columns, texts, strict=False):
                where = f"row {quote(label)} has {quote(text)} against {VALUE_NAMES[up]}"
                moves = read_moves(text)
                if not moves:
                    raise ValueError(f"{where}, which is not H, S, P, Dh, Ds, Rh, Rs or Rp")
                if "split" in moves and row[0] != "P":
                    raise ValueError(f"{where}, but {row_words(row)} is not a pair")
                cell = cell_for(moves, row, double_after_split)
                if cells.setdefault(up, cell) != cell:
                    raise ValueError(f"{where}, but {cells[up]} in another column of that value")
            ordered = tuple(cells[up] for up in UP_CARDS)
            if self.rows.setdefault(row, ordered) != ordered:
                raise ValueError(
                    f"row {quote(label)} disagrees about {row_words(row)} with {self.sources[row]}"
                )
            self.sources[row] = source

    def chart(self) -> Chart:
        if not self.rows:
            raise ValueError("no chart was found; a row is a hand and its ten moves")
        rows = {"H21": _ALL_STAND, "S21": _ALL_STAND} | self.rows
        for row in ROWS:
            if row[0] == "P" and not self.rules.has_bets:
                rows.setdefault(row, rows.get(unpaired(row), _ALL_HIT))
        if missing := [row for row in ROWS if row not in rows]:
            names = ", ".join(f"{row_words(row)} ({row})" for row in missing[:3])
            more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
            bare = (
                f"; {self.sources[missing[0]]} has too few moves"
                if missing[0] in self.sources
                else ""
            )
            raise ValueError(f"no row for {names}{more}{bare}")
        # Hard 4 and soft 12 hit unless a file says otherwise.
        return Chart(
            {row: cells for row, cells in rows.items() if row in ROWS or cells != _ALL_HIT}
        )
