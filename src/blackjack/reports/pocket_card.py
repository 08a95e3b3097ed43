"""The pocket card: a chart that folds to the size of a bank card, and fills a phone's screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack.core.variants import Case
from blackjack.games import Rules
from blackjack.reports.chart import (
    BACKGROUNDS,
    LEGEND,
    SECTIONS,
    case_grids,
    chart_lines,
    row_label,
    span_label,
)
from blackjack.reports.game import describe
from blackjack.reports.templating import render
from blackjack.strategy.chart import CELLS, ROWS, VALUE_NAMES, Chart, Row, parts_of, row_total

_MOST_CARDS = 7  # Hands of more are too rare to be worth the room.
_LINES_A_SIDE = 21
_LONGEST_HEADING = 200  # Characters. Rules that take more are given in brief.
_CASE_TITLES = {
    Case.FREE: "Free hand",
    Case.DOUBLED: "Doubled",
    Case.MIXED: "Mixed suits",
    Case.SUITED: "One suit",
    Case.SPADES: "Spades",
}


class _Move(NamedTuple):
    letters: str
    meaning: str
    colour: str  # The letter that its colour goes by.


_Section = dict[str, list[_Move]]  # Each line's label, with its cells.


def pocket_card_html(chart: Chart, rules: Rules, title: str, notes: Sequence[str]) -> str:
    """A whole page that needs no other file."""
    hard, soft, pairs = ({name: _section(chart, kind, rules)} for kind, name in SECTIONS.items())
    used = {cell for cells in (*chart.rows.values(), *chart.by_cards.values()) for cell in cells}
    words = describe(rules)
    is_too_long = len(words.sentences) > _LONGEST_HEADING
    return render(
        "pocket-card.html",
        title=title,
        table=f"For {words.summary}." if is_too_long else words.sentences,
        up_cards=[_card_name(name) for name in VALUE_NAMES.values()],
        front=hard,
        back=soft | pairs,
        more=_on_sides(_further_sections(chart, rules)),
        legend=[_move(cell, rules) for cell in LEGEND if cell in used],
        notes=notes,
        colours=BACKGROUNDS,
    )


def _move(cell: str, rules: Rules) -> _Move:
    """A game with its own word for a move goes by that word's first letter."""
    if own_word := rules.move_words.get(CELLS[cell][0]):
        return _Move(own_word[0].upper(), own_word, cell[0])
    return _Move(cell, LEGEND[cell].replace(", or else", ", else"), cell[0])


def _moves(cells: Row, rules: Rules) -> list[_Move]:
    return [_move(cell, rules) for cell in cells]


def _card_name(text: str) -> str:
    return text.replace("T", "10")


def _section(chart: Chart, kind: str, rules: Rules) -> _Section:
    """Hard totals that play alike share a line. Any other hand is found by its two cards."""
    section = {}
    for rows, cells, _ in chart_lines(chart, kind, None, in_brief=kind == "H"):
        label = _card_name(row_label(rows[0]))
        if kind == "S":
            label = f"A,{row_total(rows[0]) - 11}"
        elif len(rows) > 1:
            label += f"\N{EN DASH}{row_label(rows[-1])}"
        section[label] = _moves(cells, rules)
    return section


def _further_sections(chart: Chart, rules: Rules) -> Iterator[tuple[str, _Section]]:
    """The moves that change with the number of cards, or in a variant's cases."""

    def changes_with(cards: int) -> _Section:
        changed = {row: chart.by_cards.get((row, cards)) for row in ROWS}
        return {
            f"{SECTIONS[row[0]]} {row_label(row)}": _moves(cells, rules)
            for row, cells in changed.items()
            if cells
        }

    for section, alike in groupby(range(3, _MOST_CARDS + 1), changes_with):
        first, *more = alike
        if section:
            yield (f"{first}\N{EN DASH}{more[-1]} cards" if more else f"{first} cards"), section
    for lines in case_grids(chart).values():
        _, case = parts_of(lines[0].rows[0])
        section = {_label_of(rows): _moves(cells, rules) for rows, cells, _ in lines}
        yield _CASE_TITLES[case], section


def _label_of(rows: Sequence[str]) -> str:
    label = span_label(rows)
    return label if "," in label else f"{SECTIONS[rows[0][0]]} {label}"


def _on_sides(sections: Iterable[tuple[str, _Section]]) -> list[dict[str, _Section]]:
    sides: list[dict[str, _Section]] = []
    room = 0
    for title, section in sections:
        lines = len(section) + 1  # With its heading.
        if lines > room:
            sides.append({})
            room = _LINES_A_SIDE
        sides[-1][title] = section
        room -= lines
    return sides
