"""Reads a strategy file by its labels, in whatever layout it was saved.

A path gives grids of text (`grids`), the grids give labelled cells (`cells`), and the cells give
a chart (`charting`).
"""

from collections.abc import Callable

from blackjack._strategy.chart import Chart
from blackjack._strategy.files.cells import read_cells
from blackjack._strategy.files.charting import make_chart
from blackjack._strategy.files.grids import read_grids
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.words import read_hand, read_moves, read_up_card

__all__ = ["Grid", "Line", "read_chart", "read_grids", "read_hand", "read_moves", "read_up_card"]


def read_chart(
    path: str, *, splits: bool, double_after_split: bool, assume: Callable[[str], None]
) -> Chart:
    """The chart in a file or folder. ValueError names the place and cause of what is wrong.

    Pair rows may be left out unless the game `splits`. `assume` is told each thing that the
    file left unsaid, once the whole file has been accepted.
    """
    assumed: list[str] = []
    entries = read_cells(read_grids(path), assumed.append)
    chart = make_chart(repr(path), entries, splits, double_after_split, assumed.append)
    for assumption in dict.fromkeys(assumed):
        assume(assumption)
    return chart
