"""Grids give a chart.

`shapes` stands a grid's tables upright, and `tables` or `lists` reads them as `entries`. `naming`
says which hands their labels mean. `charting` makes the chart of those and of the `sentences`.
"""

from pathlib import Path

from blackjack._strategy.chart import Chart
from blackjack._strategy.files.charts.charting import make_chart
from blackjack._strategy.files.charts.entries import Entry
from blackjack._strategy.files.charts.lists import is_list, read_list
from blackjack._strategy.files.charts.sentences import read_rules
from blackjack._strategy.files.charts.shapes import is_sideways, side_by_side, upright
from blackjack._strategy.files.charts.tables import read_tables
from blackjack._strategy.files.layout import Grid, Notes
from blackjack._strategy.files.vocabulary.headings import kinds_in
from blackjack._strategy.files.vocabulary.moves import is_cell


def chart_from(
    source: str, grids: list[Grid], splits: bool, double_after_split: bool, notes: Notes
) -> Chart:
    entries = _read_entries(grids, notes)
    if not entries:
        raise ValueError(f"{source}: no chart was found; a row is a hand and its ten moves")
    row_places = {entry.place for entry in entries if entry.cells}
    rules = [rule for grid in grids for rule in read_rules(grid, row_places, notes)]
    return make_chart(source, entries, rules, splits, double_after_split, notes)


def _read_entries(grids: list[Grid], notes: Notes) -> list[Entry]:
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
            parts = side_by_side(upright(grid, sideways, notes))
            found = [entry for part in parts for entry in read_tables(part, heading, notes)]
        if any(entry.cells for entry in found):
            entries += found
        else:
            notes.add_about(grid.source, "was taken to be no part of the chart's tables")
    return entries


def _has_moves(grid: Grid) -> bool:
    return any(line.how_many(is_cell) for line in grid.lines)


def _named_kind(grid: Grid) -> str | None:
    """The kind of table that a sheet's name gives, or else its file's."""
    kinds = kinds_in(grid.sheet or "") or kinds_in(Path(grid.path).stem)
    return kinds[0] if len(kinds) == 1 else None
