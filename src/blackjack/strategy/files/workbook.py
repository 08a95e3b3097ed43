"""The sheets of an Excel workbook give lines of fields, as they were written."""

import re
import warnings
import zipfile
from collections import defaultdict
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, cast

from blackjack.core.text_files import FileContents
from blackjack.strategy.files.layout import Grid, Line
from blackjack.strategy.files.words import is_cell

if TYPE_CHECKING:
    from openpyxl.cell import Cell, MergedCell
    from openpyxl.worksheet.worksheet import Worksheet

MOST_UNPACKED = 5_000_000  # Bytes. A chart unpacks to about 50,000.
MOST_CELLS = 500_000
_LONGEST_FIRST_LINE = 10_000  # Bytes, of a text that was saved under a workbook's name.
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = {"content.xml": "an OpenDocument file (.ods)", ".iwa": "a Numbers file"}
_CURE = "save it as .xlsx or CSV"


class _Refused(ValueError):
    """A workbook that is sound, but is not read."""


def is_workbook(file: FileContents) -> bool:
    """Whether it starts as one, or is named as one and has no lines of text."""
    start = file.data[:_LONGEST_FIRST_LINE]
    is_broken = file.name.lower().endswith(".xlsx") and b"\n" not in start
    return is_broken or start.startswith((_ZIP, _OLD_OFFICE))


def read_sheets(file: FileContents) -> list[Grid]:
    try:
        xml = _unpack(file.data)
        _check_ranges(xml)
        sheets = _load(file.data, saved_values=True)
        has_formulas = re.search(rb"[<:]f[ >]", xml)
        formulas = _load(file.data, saved_values=False) if has_formulas else sheets
        return [_grid(file.name, *both) for both in zip(sheets, formulas, strict=True)]
    except _Refused as reason:
        raise ValueError(f"{file.name!r} {reason}") from None
    except Exception:  # Damage surfaces as any error of zipfile, zlib, the XML parser or openpyxl.
        raise ValueError(f"{file.name!r} is a damaged workbook, or none; {_CURE} again") from None


def _unpack(data: bytes) -> bytes:
    """All the XML of a workbook that is within the limits."""
    if data.startswith(_OLD_OFFICE):
        raise _Refused(f"is an old .xls workbook, or has a password; {_CURE}, without one")
    if len(data) > MOST_UNPACKED:
        raise _Refused(f"is over the limit of {MOST_UNPACKED:,} bytes for a workbook")
    with zipfile.ZipFile(BytesIO(data)) as package:
        # zipfile gives no more of a part than the size that is declared for it.
        if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED:
            raise _Refused(f"unpacks to more than the limit of {MOST_UNPACKED:,} bytes")
        names = package.namelist()
        if not any(re.fullmatch(r"xl/workbook.*\.xml", name) for name in names):
            formats = (what for part, what in _OTHER_FORMATS.items() if part in " ".join(names))
            raise _Refused(f"is {next(formats, 'a zip archive')}, not an .xlsx workbook; {_CURE}")
        return b"".join(package.read(name) for name in names if name.endswith(".xml"))


def _check_ranges(xml: bytes) -> None:
    """Loading makes an object for every cell of a merged or linked range."""
    from openpyxl.worksheet.cell_range import CellRange

    spans = re.findall(rb"(?:mergeCell|hyperlink) [^<>]{0,200}?ref=.(\w+:\w+)", xml)
    sizes = (CellRange(span.decode()).size for span in spans)
    if sum(size["rows"] * size["columns"] for size in sizes) > MOST_CELLS:
        raise _Refused(f"is over the limit of {MOST_CELLS:,} cells; copy the chart to a new one")


def _load(data: bytes, saved_values: bool) -> list["Worksheet"]:
    import openpyxl

    with BytesIO(data) as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and extensions, not values.
        book = openpyxl.load_workbook(file, data_only=saved_values, keep_links=False)
    return cast("list[Worksheet]", book.worksheets)


def _filled_cells(sheet: "Worksheet") -> dict[tuple[int, int], "Cell | MergedCell"]:
    """The cells that have a value, by row and column from 1."""
    # openpyxl's public ways go through every empty cell up to the last one that has a colour.
    cells = sheet._cells  # noqa: SLF001
    return {place: cell for place, cell in cells.items() if cell.value is not None}


def _grid(path: str, sheet: "Worksheet", formulas: "Worksheet") -> Grid:
    source, names = f"{path!r}, sheet {sheet.title!r}", (sheet.title, Path(path).stem)
    if sheet.sheet_state != "visible":
        return Grid(source, names, [])
    lines = [
        Line(f"{source}, row {number}", number, dict(sorted(fields.items())))
        for number, fields in sorted(_rows(sheet).items())
    ]
    for place, cell in _filled_cells(formulas).items():
        saved = sheet.cell(*place)
        # A formula that gives empty text is saved with the type of text.
        if cell.data_type == "f" and saved.value is None and saved.data_type == "n":
            fault = f"{source}: cell {cell.coordinate} has a formula with no saved value"
            return Grid(source, names, lines, fault)
    return Grid(source, names, lines)


def _rows(sheet: "Worksheet") -> dict[int, dict[int, str]]:
    cells = _filled_cells(sheet)
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), cell in cells.items():
        rows[row][column - 1] = _text(cell)
    used_columns, last_row = {column - 1 for _, column in cells}, max(rows, default=0)
    # A row with one text is a heading, even if that is a move such as "Split".
    headings = {row for row, fields in rows.items() if len(fields) == 1}
    for merged in sheet.merged_cells.ranges:
        top, left = merged.min_row, merged.min_col - 1
        if text := rows[top].get(left):
            # A move holds for each column that it spans, but a wide 8 is not 8,8.
            right = merged.max_col if is_cell(text) and top not in headings else left + 1
            for row in range(top, min(merged.max_row, last_row) + 1):
                rows[row] |= dict.fromkeys(used_columns.intersection(range(left, right)), text)
    return rows


def _text(cell: "Cell | MergedCell") -> str:
    """A spreadsheet makes a date of the pair 8-8 or the totals 5-8."""
    value = cell.value
    if isinstance(value, date):
        low, high = sorted((value.month, value.day))
        has_year = "y" in cell.number_format.lower()
        return value.strftime("%d-%b") if has_year and low != high else f"{low}-{high}"
    return str(value).removesuffix(".0")
