"""The sheets of an Excel workbook, as rows of text."""

import os
import re
import warnings
import zipfile
from datetime import date
from typing import TYPE_CHECKING

from blackjack._strategy.files.words import is_cell

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MOST_UNPACKED = 5_000_000  # Bytes. A chart unpacks to about 50,000.
MOST_CELLS = 500_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CURE = "save it as .xlsx or CSV"


class _Refused(ValueError):
    """A workbook that is sound, but is not read."""


def _start(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(len(_ZIP))


def is_workbook(path: str) -> bool:
    """Whether it starts as one. A pipe is text, since a look would use up its start."""
    return os.path.isfile(path) and _start(path) in (_ZIP, _OLD_OFFICE)


def read_sheets(path: str) -> list[tuple[str, list[list[str]]]]:
    """Each sheet's name and rows. A hidden sheet has no rows."""
    try:
        _check_package(path)
        return _load(path)
    except _Refused as reason:
        raise ValueError(f"{path!r} {reason}") from None
    except Exception:  # Damage surfaces as any error of zipfile, zlib, the XML parser or openpyxl.
        raise damaged(path) from None


def damaged(path: str) -> ValueError:
    return ValueError(f"{path!r} is a damaged workbook, or none at all; {_CURE} again")


def _check_package(path: str) -> None:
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
        parts = b"".join(package.read(name) for name in names if name.endswith(".xml"))
    from openpyxl.worksheet.cell_range import CellRange

    # Loading makes an object for every cell of these ranges.
    spans = re.findall(rb"(?:mergeCell|hyperlink) [^<>]{0,200}?ref=.(\w+:\w+)", parts)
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


def _load(path: str) -> list[tuple[str, list[list[str]]]]:
    import openpyxl

    with open(path, "rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and extensions, not values.
        sheets = openpyxl.load_workbook(file, data_only=True, keep_links=False).worksheets
    _check_cells(sum(sheet.max_row * sheet.max_column for sheet in sheets))
    return [(s.title, _rows(s) if s.sheet_state == "visible" else []) for s in sheets]


def _rows(sheet: "Worksheet") -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.iter_rows(values_only=True)]
    used = {column for row in rows for column, text in enumerate(row) if text}
    for merged in sheet.merged_cells.ranges:
        top, left = merged.min_row - 1, merged.min_col - 1
        text = rows[top][left] if used else ""
        # A move holds for each column that it spans, but a wide 8 is not 8,8.
        right = merged.max_col if is_cell(text) and not _is_alone(rows[top]) else left + 1
        for row in rows[top : merged.max_row]:
            for column in used.intersection(range(left, right)):
                row[column] = text
    return rows


def _is_alone(row: list[str]) -> bool:
    """Whether a row has one text, as a heading such as "Split" does."""
    return sum(map(bool, row)) == 1


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.strftime("%d-%b")
    return "" if value is None else str(value).removesuffix(".0")
