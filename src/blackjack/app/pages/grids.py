"""A chart as rows of cells, for a template. A cell's letters carry all its meaning."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack.app.flows.scenes import ChartScene
from blackjack.games import Rules
from blackjack.reports.chart import (
    LEGEND,
    SECTIONS,
    ChartLine,
    case_grids,
    chart_lines,
    row_label,
    size_grids,
)
from blackjack.strategy.chart import UP_CARDS, VALUE_NAMES, Row, row_words

UP_NAMES = [name.replace("T", "10") for name in VALUE_NAMES.values()]


class GridCell(NamedTuple):
    row: str
    up: int
    code: str  # Such as H or Dh.
    text: str
    meaning: str
    is_pointed: bool

    @property
    def name(self) -> str:
        """As a request names it."""
        return f"{self.row}:{VALUE_NAMES[self.up]}"

    @property
    def hand_words(self) -> str:
        return f"{row_words(self.row)} against {UP_NAMES[UP_CARDS.index(self.up)]}"


class GridLine(NamedTuple):
    label: str
    cells: Sequence[GridCell]


class GridSection(NamedTuple):
    title: str
    lines: Sequence[GridLine]


def sections(shown: ChartScene, in_brief: bool) -> Iterator[GridSection]:
    """In brief, totals that play alike share a line."""
    assert shown.chart
    for kind, title in SECTIONS.items():
        lines = chart_lines(shown.chart, kind, shown.place, in_brief)
        yield GridSection(title, [_line(shown.rules, line) for line in lines])


def by_cards(shown: ChartScene) -> dict[str, list[GridSection]]:
    """The rows that change with the number of cards in the hand, under their titles."""
    assert shown.chart
    grids = {}
    for sizes, rows in size_grids(shown.chart).items():
        lines = [ChartLine([row], codes, None) for row, codes in rows.items()]
        grids[f"With {sizes}"] = _by_kind(shown.rules, lines)
    return grids


def by_case(shown: ChartScene) -> dict[str, list[GridSection]]:
    """A variant's further rows, under their titles."""
    assert shown.chart
    return {title: _by_kind(shown.rules, lines) for title, lines in case_grids(shown.chart).items()}


def _by_kind(rules: Rules, lines: Sequence[ChartLine]) -> list[GridSection]:
    found = []
    for kind, title in SECTIONS.items():
        if of_kind := [_line(rules, line) for line in lines if line.rows[0][0] == kind]:
            found.append(GridSection(title, of_kind))
    return found


def _line(rules: Rules, line: ChartLine) -> GridLine:
    rows, codes, pointed_up = line
    label = row_label(rows[0])
    if len(rows) > 1:
        label += f"\N{EN DASH}{row_label(rows[-1])}"
    return GridLine(label, _cells(rules, rows[0], codes, pointed_up))


def legend(shown: ChartScene) -> list[GridCell]:
    """One cell for each move that the chart has."""
    assert shown.chart
    rows = (*shown.chart.rows.values(), *shown.chart.by_cards.values())
    used = {code for codes in rows for code in codes}
    return [cell_of(code, shown.rules) for code in LEGEND if code in used]


def cell_of(code: str, rules: Rules | None = None) -> GridCell:
    own_word = rules.move_words.get(LEGEND[code]) if rules else None
    if own_word:
        return GridCell("", 0, code, own_word[0].upper(), own_word, is_pointed=False)
    return GridCell("", 0, code, code, LEGEND[code], is_pointed=False)


def _cells(rules: Rules, row: str, codes: Row, pointed_up: int | None) -> list[GridCell]:
    cells = []
    for up, code in zip(UP_CARDS, codes, strict=True):
        cell = cell_of(code, rules)
        cells.append(cell._replace(row=row, up=up, is_pointed=up == pointed_up))
    return cells
