"""Reads a strategy file by its labels, in whatever layout it was saved.

A path gives grids of text (`grids`), the grids give labelled cells (`cells`), and the cells give
a chart (`charting`). The same grids can give index plays (`index_tables`).
"""

from collections.abc import Callable

from blackjack._strategy.chart import Chart
from blackjack._strategy.files.cells import read_cells
from blackjack._strategy.files.charting import make_chart
from blackjack._strategy.files.grids import read_grids
from blackjack._strategy.files.index_tables import read_plays
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.words import read_hand, read_moves, read_up_card
from blackjack._strategy.indices import IndexPlay

__all__ = [
    "Grid",
    "Line",
    "read_chart",
    "read_grids",
    "read_hand",
    "read_indices",
    "read_moves",
    "read_up_card",
]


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


def read_indices(path: str, assume: Callable[[str], None]) -> tuple[IndexPlay, ...]:
    """The index plays in a file or folder, in its order. Errors and `assume` are as for a chart."""
    assumed: dict[str, str] = {}  # Each kind of assumption, with the place of its first use.
    plays = read_plays(read_grids(path), lambda place, text: assumed.setdefault(text, place))
    if not plays:
        raise ValueError(f"{path!r} has no index play; write them like H16,T,stand,0,above")
    for text, place in assumed.items():
        assume(f"{place}: {text}")
    return plays
