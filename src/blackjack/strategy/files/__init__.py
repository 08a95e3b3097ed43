"""Reads a strategy file by its labels, in whatever layout it was saved.

1. Bytes to lines of fields: `grids`, with `splitting` and `markup` for text, and `workbook`.
   `layout` has the types that they give.
2. Fields to meanings, for both readers. `words` and `hands` read one field, and `columns` tells
   what a column holds. `phrases` reads a sentence by the tables of `terms`, and `statements` groups
   its phrases by play.
3. Meanings to a result: `charts` or `index_lists`, each of which has its own map.

A line that may hold a play is understood whole, or it refuses the file and is quoted.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from blackjack.core.text_files import FileContents
from blackjack.games import Rules
from blackjack.strategy.chart import Chart
from blackjack.strategy.files.charts import chart_from
from blackjack.strategy.files.grids import read_grids
from blackjack.strategy.files.index_lists import plays_from
from blackjack.strategy.files.layout import Grid, Notes
from blackjack.strategy.files.phrases import read_whole
from blackjack.strategy.indices import IndexList

Assume = Callable[[str], None]
Source = str | FileContents  # Only a string is a path: to a file, a folder or FILE.xlsx:SHEET.
_Opened = tuple[str, list[Grid], Notes]  # With the name that messages give it.


def read_chart(source: Source, rules: Rules, assume: Assume) -> Chart:
    """ValueError names what is wrong, and where.

    The rules settle words such as "with H17". `assume` is told each thing that the file left
    unsaid, once the whole file has been accepted.
    """
    with _reading(source, rules, assume) as (name, grids, notes):
        return chart_from(repr(name), grids, rules, notes)


def read_indices(source: Source, rules: Rules, assume: Assume) -> IndexList:
    """All is as for a chart."""
    with _reading(source, rules, assume) as (name, grids, notes):
        lines = tuple(line.text for grid in grids for line in grid.lines)
        return IndexList(plays_from(repr(name), grids, rules, notes), lines)


@contextmanager
def _reading(source: Source, rules: Rules, assume: Assume) -> Iterator[_Opened]:
    name = source if isinstance(source, str) else source.name
    grids, notes = read_grids(source), Notes()
    unsaved = [grid.unsaved_formula for grid in grids if grid.unsaved_formula]
    try:
        yield name, grids, notes
        for grid in grids:
            _check_footnotes(grid, rules)
    except ValueError as error:
        if unsaved:  # The likely cause of whatever went wrong.
            cure = "open the workbook in a spreadsheet and save it"
            raise ValueError(f"{unsaved[0]}; {cure} ({error})") from None
        sheets = [grid.names[0] for grid in grids if grid.source.startswith(f"{name!r}, sheet")]
        if len(sheets) > 1 and isinstance(source, str):
            cure = " or ".join(repr(f"{name}:{sheet}") for sheet in sheets[:10])
            raise ValueError(f"{error}. To read one sheet alone, give {cure}") from None
        raise
    for text in [*unsaved, *notes.lines.values()]:
        assume(text)


def _check_footnotes(grid: Grid, rules: Rules) -> None:
    marked = [line for line in grid.lines if line.has_footnote]
    for line in grid.lines:
        if marked and line.is_footnote and line.number > marked[0].number:
            said = read_whole(line.sentence)
            may_change_a_play = said.sets_a_condition or "surrender" in said.moves
            if may_change_a_play and not (said.has_subject or said.is_ruled_out(rules)):
                cure = "write what it means in the marked play, or delete it"
                raise ValueError(f"{line.place}: {line.quoted} may change a play; {cure}")
