"""Reads a strategy file by its labels, in whatever layout it was saved.

1. Bytes to lines of fields: `grids`, with `splitting` and `markup` for text, and `workbook`.
   `layout` has the types that they give.
2. Fields to meanings, for both readers. `words` and `hands` read one field, and `columns` tells
   what a column holds. `phrases` reads a sentence by the tables of `terms`, and `statements` groups
   its phrases by play.
3. Meanings to a result: `charts` or `index_lists`, each of which has its own map.

Words that may change a play are understood, or else noted or refused.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from blackjack._strategy.chart import Chart
from blackjack._strategy.files.charts import chart_from
from blackjack._strategy.files.grids import read_grids
from blackjack._strategy.files.index_lists import plays_from
from blackjack._strategy.files.layout import Grid, Notes
from blackjack._strategy.indices import IndexPlay

__all__ = ["read_chart", "read_indices"]

Assume = Callable[[str], None]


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
    grids, notes = read_grids(path), Notes()
    unsaved = [grid.unsaved_formula for grid in grids if grid.unsaved_formula]
    try:
        yield grids, notes
    except ValueError as error:
        if unsaved:  # The likely cause of whatever went wrong.
            cure = "open the workbook in a spreadsheet and save it"
            raise ValueError(f"{unsaved[0]}; {cure} ({error})") from None
        raise
    for line in (line for grid in grids for line in grid.lines if line.has_footnote):
        notes.add(line.place, "a footnote mark was passed over")
    for text in [*unsaved, *notes.lines.values()]:
        assume(text)
