"""Reads a strategy file by its labels, in whatever layout it was saved.

A path gives grids of text (`grids`). The grids give a chart (`charts`) or index plays
(`index_lists`), and both of those know words only through `vocabulary`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack._strategy.chart import Chart
from blackjack._strategy.files.charts import chart_from
from blackjack._strategy.files.grids import read_grids
from blackjack._strategy.files.index_lists import plays_from
from blackjack._strategy.files.layout import Assume, Grid, Notes
from blackjack._strategy.indices import IndexPlay

__all__ = ["read_chart", "read_indices"]


def read_chart(path: str, *, splits: bool, double_after_split: bool, assume: Assume) -> Chart:
    """The chart in a file or folder. ValueError names the place and cause of what is wrong.

    Pair rows may be left out unless the game `splits`. `assume` is told each thing that the
    file left unsaid, once the whole file has been accepted.
    """
    with _reading(path, assume) as (grids, notes):
        return chart_from(repr(path), grids, splits, double_after_split, notes)


def read_indices(path: str, assume: Assume) -> tuple[IndexPlay, ...]:
    """The index plays in a file or folder, in its order. Errors and `assume` are as for a chart."""
    with _reading(path, assume) as (grids, notes):
        return plays_from(repr(path), grids, notes)


@contextmanager
def _reading(path: str, assume: Assume) -> Iterator[tuple[list[Grid], Notes]]:
    grids = read_grids(path)
    notes = Notes()
    unsaved = [
        f"{grid.source}: cell {grid.unsaved_formula} has a formula with no saved value"
        for grid in grids
        if grid.unsaved_formula
    ]
    try:
        yield grids, notes
    except ValueError as error:
        if unsaved:  # The likely cause of whatever went wrong.
            cure = "open the workbook in a spreadsheet and save it"
            raise ValueError(f"{unsaved[0]}; {cure} ({error})") from None
        raise
    for grid in grids:
        for line in grid.lines:
            if line.has_footnote:
                notes.add(grid.place(line), "a footnote mark was passed over")
    for text in [*unsaved, *notes.lines()]:
        assume(text)
