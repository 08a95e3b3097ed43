"""Step two: grids give labelled cells, whichever way their tables are laid out."""

from pathlib import Path

from blackjack._strategy.files.layout import Assume, Entry, Grid
from blackjack._strategy.files.lists import is_list, read_list
from blackjack._strategy.files.shapes import is_sideways, side_by_side, upright
from blackjack._strategy.files.tables import read_tables
from blackjack._strategy.files.words import is_cell, kinds_in


def read_cells(grids: list[Grid], assume: Assume) -> list[Entry]:
    sideways = any(map(is_sideways, grids))
    has_moves = any(map(_has_moves, grids))
    entries: list[Entry] = []
    for grid in grids:
        heading = _named_kind(grid) if len(grids) > 1 else None
        if has_moves and not (heading or _has_moves(grid)):  # Such as a sheet of odds.
            found = []
        elif is_list(grid, heading):
            found = read_list(grid, heading)
        else:
            parts = side_by_side(upright(grid, sideways, assume))
            found = [entry for part in parts for entry in read_tables(part, heading, assume)]
        if any(entry.cells for entry in found):
            entries += found
        else:
            assume(f"{grid.source} was taken to be no part of the chart")
    return entries


def _has_moves(grid: Grid) -> bool:
    return any(is_cell(text) for line in grid.lines for text in line.texts)


def _named_kind(grid: Grid) -> str | None:
    """The kind of table that a sheet's name gives, or else its file's."""
    kinds = kinds_in(grid.sheet or "") or kinds_in(Path(grid.path).stem)
    return kinds[0] if len(kinds) == 1 else None
