"""Grids give a chart.

`shapes` stands a grid's tables upright, and `tables` (with `headers`) or `lists` reads them as
entries. `naming` says which hands their labels mean. `charting` makes the chart of those and of the
`sentences`.
"""

from blackjack.games import Rules
from blackjack.strategy.chart import Chart
from blackjack.strategy.files.charts.charting import make_chart
from blackjack.strategy.files.charts.lists import read_list
from blackjack.strategy.files.charts.naming import Entry
from blackjack.strategy.files.charts.sentences import SentenceReader
from blackjack.strategy.files.charts.shapes import is_sideways, side_by_side, upright
from blackjack.strategy.files.charts.tables import read_tables
from blackjack.strategy.files.layout import Grid, Notes
from blackjack.strategy.files.words import is_cell, mentioned_kind


def chart_from(source: str, grids: list[Grid], rules: Rules, notes: Notes) -> Chart:
    sideways = any(is_sideways(grid.lines) for grid in grids)
    has_moves = [any(line.how_many(is_cell) for line in grid.lines) for grid in grids]
    entries: list[Entry] = []
    for grid, has_own_moves in zip(grids, has_moves, strict=True):
        named = filter(None, map(mentioned_kind, grid.names))
        heading = next(named, None) if len(grids) > 1 else None
        if any(has_moves) and not (heading or has_own_moves):  # Such as a sheet of odds.
            found = []
        elif not (found := read_list(grid, heading)):
            for lines in side_by_side(upright(grid.lines, sideways)):
                found += read_tables(grid._replace(lines=lines), heading, notes)
        if any(entry.cells for entry in found):
            entries += found
        else:
            notes.add("", f"{grid.source} was taken to be no part of the chart's tables")
    if not entries:
        cure = "each row needs a hand's label, such as 16, A7 or 8,8, and then its ten moves"
        raise ValueError(f"{source}: no chart was found; {cure}")
    reader = SentenceReader({entry.place: entry for entry in entries if entry.cells}, rules, notes)
    advice = [each for grid in grids for each in reader.read(grid)]
    return make_chart(source, entries, advice, rules, notes)
