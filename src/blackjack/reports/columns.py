"""Rows of text, set in columns. Rich's tables take longer to load than most answers take."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from blackjack.reports.figures import width_of


def in_columns(rows: Iterable[Sequence[str]], align: str) -> list[str]:
    """`align` has < or > for each column, as a format does. A cell may have several lines."""
    lines = [line for row in rows for line in _lines_of(row)]
    widths = [max(map(width_of, column)) for column in zip_longest(*lines, fillvalue="")]
    return ["  ".join(map(_aligned, line, widths, align)).rstrip() for line in lines]


def _lines_of(row: Sequence[str]) -> Iterable[Sequence[str]]:
    return zip_longest(*(cell.split("\n") for cell in row), fillvalue="")


def _aligned(text: str, width: int, side: str) -> str:
    spaces = " " * (width - width_of(text))
    return text + spaces if side == "<" else spaces + text
