"""Step one: a text file, a workbook or a folder of them gives grids of text."""

import csv
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from blackjack._errors import file_failure
from blackjack._files import read_text
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.words import is_cell
from blackjack._strategy.files.workbook import damaged, is_workbook, read_sheets

MOST_LINES = 5000
MOST_FIELDS = 100_000
MOST_FILES = 20
_TEXT_SUFFIXES = ("", ".csv", ".tsv", ".tab", ".txt", ".dat", ".md")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_OTHER_FORMATS = {
    "JSON": r'\s*(\[\s*)?\{\s*"|\s*\[\s*\[',
    "a web page or XML": r"(?i)\s*<(!doctype|html|table|\?xml)",
}


def read_grids(path: str) -> list[Grid]:
    """A grid for each text file and each sheet. ValueError if one is broken or over a limit."""
    try:
        return _read_folder(path) if os.path.isdir(path) else _read_file(path)
    except OSError as error:
        raise file_failure("read", path, error) from None


def _read_folder(folder: str) -> list[Grid]:
    if Path(folder).suffix == ".numbers":
        raise ValueError(f"{folder!r} is a Numbers file; export it as .xlsx or CSV")
    # Office keeps a lock file, ~$name, beside a workbook that is open.
    files = [f for f in Path(folder).iterdir() if f.is_file() and f.name[0] not in ".~"]
    if len(files) > MOST_FILES:
        raise ValueError(f"{folder!r} is over the limit of {MOST_FILES} files")
    grids = []
    for file in sorted(files):
        may_be_chart = file.suffix.lower() in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES
        grids += _read_file(str(file)) if may_be_chart else [Grid(str(file), [])]
    return grids


def _read_file(path: str) -> list[Grid]:
    if is_workbook(path):
        return [
            Grid(path, _lines(path, _filled(path, enumerate(rows, 1))), sheet)
            for sheet, rows in read_sheets(path)
        ]
    if Path(path).suffix.lower() in _WORKBOOK_SUFFIXES:
        # Some programs write plain text under a workbook's name.
        with suppress(ValueError):
            if len((grid := _read_text(path)).lines) > 1:
                return [grid]
        raise damaged(path)
    return [_read_text(path)]


def _read_text(path: str) -> Grid:
    text = unicodedata.normalize("NFKC", read_text(path))
    for name, start in _OTHER_FORMATS.items():
        if re.match(start, text):
            raise ValueError(f"{path!r} is {name}; save the chart as CSV, a line for each hand")
    text = re.sub("[\u2502\u2503\u2551]", "|", text)  # The bars of a drawn box.
    lines = _filled(path, ((number, [line]) for number, line in enumerate(text.split("\n"), 1)))
    separator = _separator([line for _, (line,) in lines])
    rows = []
    for number, (line,) in lines:
        try:
            rows.append((number, _split(line, separator)))
        except csv.Error as error:
            raise ValueError(f"{path!r}, line {number}: {error}") from None
    return Grid(path, _lines(path, rows), separator=separator)


def _filled(path: str, rows: Iterable[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """The rows that are neither empty nor a ruled line."""
    filled = [(number, row) for number, row in rows if re.search(r"[^\W_]", "".join(row))]
    if len(filled) > MOST_LINES:
        raise ValueError(f"{path!r} is over the limit of {MOST_LINES:,} lines")
    return filled


def _lines(path: str, rows: list[tuple[int, list[str]]]) -> list[Line]:
    if sum(len(row) - row.count("") for _, row in rows) > MOST_FIELDS:
        raise ValueError(f"{path!r} is over the limit of {MOST_FIELDS:,} fields")
    lines = []
    for number, row in rows:
        texts = enumerate(map(_plain, row))
        if fields := {column: text for column, text in texts if text}:
            lines.append(Line(number, fields))
    return lines


def _plain(field: str) -> str:
    """A field without Markdown's emphasis, and the marks that keep a spreadsheet's text as text."""
    field = unicodedata.normalize("NFKC", field).strip().strip("\ufeff\u200b'*`_ ")
    return re.sub(r'^="(.*)"$', r"\1", field)


def _split(line: str, separator: str) -> list[str]:
    if separator == " ":
        line = " ".join(line.split())
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _separator(lines: list[str]) -> str:
    """The one that sets the most moves and numbers apart, so that prose has no say."""

    def votes(mark: str) -> float:
        fields = Counter(field for line in lines for field in line.split(mark.strip(" ") or None))
        texts = ((_plain(field).strip('"'), count) for field, count in fields.items())
        total = sum(count for text, count in texts if text.isdigit() or is_cell(text))
        return total / 2 if mark == " " else total  # Spaces also pad the other marks.

    return max("\t;|,: ", key=votes)
