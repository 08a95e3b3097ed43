"""A text file, a workbook or a folder of them gives grids of plain text."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from blackjack.core.errors import file_failure
from blackjack.core.text_files import FileContents, read_file, text_of
from blackjack.strategy.files import markup
from blackjack.strategy.files.layout import Grid, Line
from blackjack.strategy.files.markup import has_words, normalized, plain
from blackjack.strategy.files.splitting import split_lines
from blackjack.strategy.files.workbook import MOST_UNPACKED, is_workbook, read_sheets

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


def read_grids(source: str | FileContents) -> list[Grid]:
    """A grid for each text file and each sheet. ValueError if one is broken or over a limit."""
    if isinstance(source, FileContents):
        return [_read_sheet(source)] if source.sheet else _read_file(source)
    book, _, sheet = source.rpartition(":")
    may_name_a_sheet = not os.path.exists(source) and os.path.isfile(book)
    if may_name_a_sheet and is_workbook(file := read_file(book, MOST_UNPACKED)):
        return [_read_sheet(file._replace(sheet=sheet))]
    try:
        is_folder = os.path.isdir(source)
        return _read_folder(source) if is_folder else _read_file(read_file(source, MOST_UNPACKED))
    except OSError as error:
        raise file_failure("read", source, error) from None


def _read_sheet(book: FileContents) -> Grid:
    sheets = {grid.names[0].casefold(): grid for grid in _read_file(book)}
    if book.sheet.casefold() not in sheets:
        names = ", ".join(repr(grid.names[0]) for grid in sheets.values())
        raise ValueError(f"{book.name!r} has no sheet {book.sheet!r}; its sheets are {names}")
    return sheets[book.sheet.casefold()]


def _read_folder(folder: str) -> list[Grid]:
    # Office keeps a lock file, ~$name, beside a workbook that is open.
    files = [file for file in Path(folder).iterdir() if file.is_file() and file.name[0] not in ".~"]
    _check_limit(folder, len(files), MOST_FILES, "files")
    grids = []
    for file in sorted(files):
        if file.suffix.lower() in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES:
            grids += _read_file(read_file(str(file), MOST_UNPACKED))
        else:
            grids.append(Grid(repr(str(file)), (file.stem,), []))
    return grids


def _read_file(file: FileContents) -> list[Grid]:
    path = file.name
    if is_workbook(file):
        return [grid._replace(lines=_plain_lines(path, grid.lines)) for grid in read_sheets(file)]
    text = text_of(file)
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
