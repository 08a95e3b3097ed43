"""A text file, a workbook or a folder of them gives grids of plain text."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from blackjack.core.errors import file_failure
from blackjack.core.text_files import read_text
from blackjack.strategy.files import markup
from blackjack.strategy.files.layout import Grid, Line
from blackjack.strategy.files.markup import has_words, normalized, plain
from blackjack.strategy.files.splitting import split_lines
from blackjack.strategy.files.workbook import is_workbook, read_sheets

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
    book, _, sheet = path.rpartition(":")
    try:
        if not os.path.exists(path) and is_workbook(book):
            return [_read_sheet(book, sheet)]
        return _read_folder(path) if os.path.isdir(path) else _read_file(path)
    except OSError as error:
        raise file_failure("read", path, error) from None


def _read_sheet(book: str, name: str) -> Grid:
    sheets = {grid.names[0].casefold(): grid for grid in _read_file(book)}
    if name.casefold() not in sheets:
        names = ", ".join(repr(grid.names[0]) for grid in sheets.values())
        raise ValueError(f"{book!r} has no sheet {name!r}; its sheets are {names}")
    return sheets[name.casefold()]


def _read_folder(folder: str) -> list[Grid]:
    # Office keeps a lock file, ~$name, beside a workbook that is open.
    files = [file for file in Path(folder).iterdir() if file.is_file() and file.name[0] not in ".~"]
    _check_limit(folder, len(files), MOST_FILES, "files")
    grids = []
    for file in sorted(files):
        if file.suffix.lower() in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES:
            grids += _read_file(str(file))
        else:
            grids.append(Grid(repr(str(file)), (file.stem,), []))
    return grids


def _read_file(path: str) -> list[Grid]:
    if is_workbook(path):
        return [grid._replace(lines=_plain_lines(path, grid.lines)) for grid in read_sheets(path)]
    text = read_text(path)
    for name, start in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip()):
            raise ValueError(f"{path!r} is {name}; save the chart as CSV, a line for each hand")
    texts = normalized(text).split("\n")
    _check_limit(path, sum(map(has_words, texts)), MOST_LINES, "lines")
    return [Grid(repr(path), (Path(path).stem,), _plain_lines(path, split_lines(path, texts)))]


def _plain_lines(path: str, raw_lines: Iterable[Line]) -> list[Line]:
    lines: list[Line] = []
    field_count = 0
    for line in raw_lines:
        field_count += line.how_many(str.strip)
        _check_limit(path, field_count, MOST_FIELDS, "fields")
        fields = {at: text for at, raw in line.fields.items() if raw and (text := plain(raw))}
        if any(map(has_words, fields.values())):
            written = plain(markup.without_bullet(line.written))
            has_mark = markup.has_footnote_mark(line.text)
            is_note = bool(markup.FOOTNOTE.match(line.written or line.text))
            line = line._replace(fields=fields, written=written)
            lines.append(line._replace(has_footnote=has_mark, is_footnote=is_note))
        _check_limit(path, len(lines), MOST_LINES, "lines")
    return lines


def _check_limit(path: str, count: int, most: int, what: str) -> None:
    if count > most:
        raise ValueError(f"{path!r} is over the limit of {most:,} {what}")
