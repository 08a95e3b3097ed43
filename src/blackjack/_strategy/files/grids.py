"""A text file, a workbook or a folder of them gives grids of text."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from blackjack._errors import file_failure
from blackjack._files import read_text
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.markup import has_footnote_mark, plain
from blackjack._strategy.files.splitting import (
    Record,
    find_separator,
    has_words,
    split_records,
    text_lines,
)
from blackjack._strategy.files.workbook import Sheet, damaged, is_workbook, read_sheets

MOST_LINES = 5000
MOST_FIELDS = 100_000
MOST_FILES = 20
_TEXT_SUFFIXES = ("", ".csv", ".tsv", ".tab", ".txt", ".dat", ".md")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_OTHER_FORMATS = {
    "JSON": r'(\[\s*)?\{\s*"|\[\s*\[',
    "a web page or XML": r"(?i)<(!doctype|html|table|\?xml)",
    "RTF": r"\{\\rtf",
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
    files = [file for file in Path(folder).iterdir() if file.is_file() and file.name[0] not in ".~"]
    if len(files) > MOST_FILES:
        raise ValueError(f"{folder!r} is over the limit of {MOST_FILES} files")
    grids = []
    for file in sorted(files):
        if file.suffix.lower() in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES:
            grids += _read_file(str(file))
        else:
            grids.append(Grid(str(file), []))
    return grids


def _read_file(path: str) -> list[Grid]:
    if is_workbook(path):
        return [_sheet_grid(path, sheet) for sheet in read_sheets(path)]
    if Path(path).suffix.lower() not in _WORKBOOK_SUFFIXES:
        return [_text_grid(path)]
    # Some programs write plain text under a workbook's name.
    with suppress(ValueError):
        grid = _text_grid(path)
        if len(grid.lines) > 1:
            return [grid]
    raise damaged(path)


def _sheet_grid(path: str, sheet: Sheet) -> Grid:
    rows = enumerate(sheet.rows, 1)
    records = [Record(number, row) for number, row in rows if has_words("".join(row))]
    _check_lines(path, len(records))
    return Grid(path, _lines(path, records), sheet.name, unsaved_formula=sheet.unsaved_formula)


def _text_grid(path: str) -> Grid:
    text = read_text(path)
    for name, start in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip()):
            raise ValueError(f"{path!r} is {name}; save the chart as CSV, a line for each hand")
    lines = text_lines(text)
    _check_lines(path, sum(map(has_words, lines)))
    separator = find_separator(lines)
    return Grid(path, _lines(path, split_records(path, lines, separator)), separator=separator)


def _check_lines(path: str, count: int) -> None:
    if count > MOST_LINES:
        raise ValueError(f"{path!r} is over the limit of {MOST_LINES:,} lines")


def _lines(path: str, records: Iterable[Record]) -> list[Line]:
    lines = []
    field_count = 0
    for record in records:
        filled = {column: text for column, text in enumerate(record.fields) if text.strip()}
        field_count += len(filled)
        if field_count > MOST_FIELDS:
            raise ValueError(f"{path!r} is over the limit of {MOST_FIELDS:,} fields")
        texts = {column: plain(text) for column, text in filled.items()}
        fields = {column: text for column, text in texts.items() if text}
        if fields:
            has_footnote = has_footnote_mark(" ".join(filled.values()))
            indent = len(record.written) - len(record.written.lstrip(" "))
            lines.append(Line(record.number, fields, plain(record.written), has_footnote, indent))
    return lines
