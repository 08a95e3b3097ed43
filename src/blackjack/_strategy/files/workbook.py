"""The sheets of an Excel workbook, as rows of text."""

import os
import re
import warnings
import zipfile
from collections import Counter
from datetime import date, time
from typing import TYPE_CHECKING, NamedTuple, cast

from blackjack._strategy.files.vocabulary.moves import is_cell

if TYPE_CHECKING:
    from openpyxl.cell import Cell, MergedCell
    from openpyxl.worksheet.worksheet import Worksheet

MOST_UNPACKED = 5_000_000  # Bytes. A chart unpacks to about 50,000.
MOST_CELLS = 500_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CURE = "save it as .xlsx or CSV"


class Sheet(NamedTuple):
    name: str
    rows: list[list[str]]  # None of a hidden sheet.
    unsaved_formula: str | None = None  # The first cell with a formula and no saved value.


class _Refused(ValueError):
    """A workbook that is sound, but is not read."""


def _start(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(len(_ZIP))


def is_workbook(path: str) -> bool:
    """Whether it starts as one. A pipe is text, since a look would use up its start."""
    return os.path.isfile(path) and _start(path) in (_ZIP, _OLD_OFFICE)


def read_sheets(path: str) -> list[Sheet]:
    try:
        xml = _unpack(path)
        _check_ranges(xml)
        return _read_sheets(path, has_formulas=bool(re.search(rb"[<:]f[ >]", xml)))
    except _Refused as reason:
        raise ValueError(f"{path!r} {reason}") from None
    except Exception:  # Damage surfaces as any error of zipfile, zlib, the XML parser or openpyxl.
        raise damaged(path) from None


def damaged(path: str) -> ValueError:
    return ValueError(f"{path!r} is a damaged workbook, or none at all; {_CURE} again")


def _unpack(path: str) -> bytes:
    """All the XML of a workbook that is within the limits."""
    if _start(path) == _OLD_OFFICE:
        raise _Refused(f"is an old .xls workbook, or has a password; {_CURE}, without one")
    if os.path.getsize(path) > MOST_UNPACKED:
        raise _Refused(f"is over the limit of {MOST_UNPACKED:,} bytes for a workbook")
    with zipfile.ZipFile(path) as package:
        # zipfile gives no more of a part than the size that is declared for it.
        if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED:
            raise _Refused(f"unpacks to more than the limit of {MOST_UNPACKED:,} bytes")
        names = package.namelist()
        if not any(re.fullmatch(r"xl/workbook.*\.xml", name) for name in names):
            raise _Refused(f"is {_other_format(names)}, not an .xlsx workbook; {_CURE}")
        return b"".join(package.read(name) for name in names if name.endswith(".xml"))


def _check_ranges(xml: bytes) -> None:
    """Loading makes an object for every cell of a merged or linked range."""
    from openpyxl.worksheet.cell_range import CellRange

    spans = re.findall(rb"(?:mergeCell|hyperlink) [^<>]{0,200}?ref=.(\w+:\w+)", xml)
    sizes = (CellRange(span.decode()).size for span in spans)
    _check_cells(sum(size["rows"] * size["columns"] for size in sizes))


def _other_format(names: list[str]) -> str:
    if "content.xml" in names:
        return "an OpenDocument file (.ods)"
    if any(name.endswith(".iwa") for name in names):
        return "a Numbers file"
    return "a zip archive"


def _check_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise _Refused(f"is over the limit of {MOST_CELLS:,} cells; copy the chart to a new one")


def _read_sheets(path: str, has_formulas: bool) -> list[Sheet]:
    worksheets = _load(path, saved_values=True)
    with_formulas = _load(path, saved_values=False) if has_formulas else worksheets
    sheets = []
    cell_count = 0
    for worksheet, formulas in zip(worksheets, with_formulas, strict=True):
        if worksheet.sheet_state != "visible":
            sheets.append(Sheet(worksheet.title, []))
            continue
        height, width = _size(worksheet)
        cell_count += height * width
        _check_cells(cell_count)
        rows = _rows(worksheet, height, width)
        sheets.append(Sheet(worksheet.title, rows, _unsaved_formula(worksheet, formulas)))
    return sheets


def _load(path: str, saved_values: bool) -> list["Worksheet"]:
    import openpyxl

    with open(path, "rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and extensions, not values.
        book = openpyxl.load_workbook(file, data_only=saved_values, keep_links=False)
    return cast("list[Worksheet]", book.worksheets)


def _filled_cells(sheet: "Worksheet") -> dict[tuple[int, int], "Cell | MergedCell"]:
    """The cells that have a value, by row and column from 1."""
    # openpyxl's public ways go through every empty cell up to the last one that has a colour.
    cells = sheet._cells  # noqa: SLF001
    return {place: cell for place, cell in cells.items() if cell.value is not None}


def _size(sheet: "Worksheet") -> tuple[int, int]:
    places = _filled_cells(sheet)
    height = max((row for row, _ in places), default=0)
    width = max((column for _, column in places), default=0)
    return height, width


def _unsaved_formula(values: "Worksheet", formulas: "Worksheet") -> str | None:
    for (row, column), cell in _filled_cells(formulas).items():
        saved = values.cell(row, column)
        # A formula that gives empty text is saved with the type of text.
        if cell.data_type == "f" and saved.value is None and saved.data_type == "n":
            return cell.coordinate
    return None


def _rows(sheet: "Worksheet", height: int, width: int) -> list[list[str]]:
    rows = [[""] * width for _ in range(height)]
    cells = _filled_cells(sheet)
    for (row, column), cell in cells.items():
        rows[row - 1][column - 1] = _text(cell)
    used_columns = {column - 1 for _, column in cells}
    # A row with one text is a heading, even if that is a move such as "Split".
    texts_in_row = Counter(row - 1 for row, _ in cells)
    for merged in sheet.merged_cells.ranges:
        if (merged.min_row, merged.min_col) not in cells:
            continue
        top, left = merged.min_row - 1, merged.min_col - 1
        text = rows[top][left]
        # A move holds for each column that it spans, but a wide 8 is not 8,8.
        is_move = is_cell(text) and texts_in_row[top] > 1
        right = merged.max_col if is_move else left + 1
        for covered in rows[top : merged.max_row]:
            for column in used_columns.intersection(range(left, right)):
                covered[column] = text
    return rows


def _text(cell: "Cell | MergedCell") -> str:
    value = cell.value
    if isinstance(value, date):
        return _typed_as_date(value, cell.number_format)
    if isinstance(value, time) and value.hour == value.minute:
        return f"{value.hour}:{value.minute}"
    return str(value).removesuffix(".0")


def _typed_as_date(day: date, number_format: str) -> str:
    """A spreadsheet makes a date of the pair 8-8 or the totals 5-8, and shows it without a year."""
    low, high = sorted((day.month, day.day))
    if low == high or "y" not in number_format.lower():
        return f"{low}-{high}"
    return day.strftime("%d-%b")
