"""Reads a strategy file by its labels, in whatever layout it was saved."""

import csv
import unicodedata

from blackjack._files import read_text
from blackjack._quoting import quote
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


def read_chart(path: str, needs_pairs: bool = True) -> Chart:
    """The file's chart. ValueError names the line and label of what is wrong."""
    lines = unicodedata.normalize("NFKC", read_text(path)).split("\n")
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(',;|\t "')]
    if len(filled) > _MOST_LINES:
        raise ValueError(f"{path!r} is over the limit of {_MOST_LINES:,} lines")
    separator = _separator([line for _, line in filled])
    reader = _Reader()
    for number, line in filled:
        try:
            reader.read(number, _fields(line, separator))
        except (ValueError, csv.Error) as error:
            raise ValueError(f"{path!r}, line {number}: {error}") from None
    try:
        return reader.chart(needs_pairs)
    except ValueError as error:
        raise ValueError(f"{path!r}: {error}") from None


def _separator(lines: list[str]) -> str:
    """The one that parts most lines into a row's worth of fields, or else spaces."""
    votes = {mark: sum(line.count(mark) >= 8 for line in lines) for mark in "\t;|,"}
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] > 1 else " "


def _fields(line: str, separator: str) -> list[str]:
    if separator == " ":
        line = " ".join(line.split())
    fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    # Empty fields are padding. One in place of a cell shows up as a short row.
    return [text for field in fields if (text := field.strip().strip("\ufeff\u200b'*"))]


class _Reader:
    def __init__(self) -> None:
        self.columns: list[int] = list(UP_CARDS)
        self.has_notes = False  # Whether the header names columns after the cards.
        self.section = "H"
        self.rows: dict[str, Row] = {}
        self.sources: dict[str, str] = {}  # Where each row was read, or only named.

    def read(self, number: int, fields: list[str]) -> None:
        cards = [read_up_card(field) for field in fields]
        if len(set(cards) - {None}) >= 7:
            self._read_header(fields, cards)
            return
        if all(map(read_moves, fields[:10])):  # The labels are on the right.
            fields = fields[len(self.columns) :] + fields[: len(self.columns)]
        for size in range(min(len(fields), _MOST_LABEL_FIELDS), 0, -1):
            if rows := read_label(" ".join(fields[:size]), self.section):
                self._read_row(number, " ".join(fields[:size]), rows, fields[size:])
                return
        if section := read_section(" ".join(fields)):
            self.section = section
        # What is left is a title or a legend, unless it has the cells of a row.
        elif len(fields) > 10 and not read_moves(fields[0]) and all(map(read_moves, fields[-10:])):
            label = " ".join(fields[: -len(self.columns)] or fields[:1])
            raise ValueError(f"{quote(label)} is not a hand; write it like 16, A7 or 8,8")

    def _read_header(self, fields: list[str], cards: list[int | None]) -> None:
        places = [place for place, card in enumerate(cards) if card]
        for place in range(places[0], places[-1]):
            if not cards[place]:
                raise ValueError(f"the column {quote(fields[place])} is not a dealer's card")
        self.columns = [card for card in cards if card]
        for up, name in VALUE_NAMES.items():
            if up not in self.columns:
                raise ValueError(f"the header has no column for the dealer's {name}")
        self.has_notes = places[-1] + 1 < len(fields)
        corner = fields[: places[0]] or fields[places[-1] + 1 :]
        self.section = read_section(" ".join(corner)) or self.section

    def _read_row(self, number: int, label: str, rows: list[str], texts: list[str]) -> None:
        source, wanted = f"row {quote(label)} on line {number}", len(self.columns)
        if len(texts) < wanted and not any(map(read_moves, texts)):  # A title such as "H17 DAS".
            self.sources = dict.fromkeys(rows, source) | self.sources
            return
        if len(texts) < wanted or (len(texts) > wanted and not self.has_notes):
            raise ValueError(f"row {quote(label)} has {len(texts)} cells, not {wanted}")
        for row in rows:
            cells: dict[int, str] = {}
            for up, text in zip(self.columns, texts, strict=False):
                where = f"row {quote(label)} has {quote(text)} against {VALUE_NAMES[up]}"
                moves = read_moves(text)
                if not moves:
                    raise ValueError(f"{where}, which is not H, S, P, Dh, Ds, Rh, Rs or Rp")
                if "split" in moves and row[0] != "P":
                    raise ValueError(f"{where}, but {row_words(row)} is not a pair")
                if cells.setdefault(up, cell_for(moves, row)) != cell_for(moves, row):
                    raise ValueError(f"{where}, but {cells[up]} in another column of that value")
            ordered = tuple(cells[up] for up in UP_CARDS)
            if self.rows.setdefault(row, ordered) != ordered:
                raise ValueError(
                    f"row {quote(label)} disagrees about {row_words(row)} with {self.sources[row]}"
                )
            self.sources[row] = source

    def chart(self, needs_pairs: bool) -> Chart:
        if not self.rows:
            raise ValueError("no chart was found; a row is a hand and its ten moves")
        rows = {"H21": _ALL_STAND, "S21": _ALL_STAND} | self.rows
        for row in ROWS:
            if row[0] == "P" and not needs_pairs:
                rows.setdefault(row, rows.get(unpaired(row), _ALL_HIT))
        if missing := [row for row in ROWS if row not in rows]:
            names = ", ".join(f"{row_words(row)} ({row})" for row in missing[:3])
            more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
            bare = (
                f"; {self.sources[missing[0]]} has no moves" if missing[0] in self.sources else ""
            )
            raise ValueError(f"no row for {names}{more}{bare}")
        # Hard 4 and soft 12 hit unless a file says otherwise.
        return Chart(
            {row: cells for row, cells in rows.items() if row in ROWS or cells != _ALL_HIT}
        )
