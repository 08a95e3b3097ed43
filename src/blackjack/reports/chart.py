"""The strategy chart in colour. Its letters say the same without the colour."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from rich.console import Console
from rich.text import Text

from blackjack.core.variants import SUIT_CASES, Case
from blackjack.games import Rules
from blackjack.reports.figures import has_colour
from blackjack.reports.sentences import case_sentences
from blackjack.strategy.chart import (
    CELLS,
    HAND_SIZES,
    ROWS,
    UP_CARDS,
    VALUE_NAMES,
    Chart,
    Row,
    cells_of,
    differing_cells,
    parts_of,
    row_words,
    rows_with,
    special_rows,
    trio_start,
    with_case,
)
from blackjack.strategy.counting import signed_count
from blackjack.strategy.indices import IndexPlay

_BACKGROUNDS = {"H": "#e8e8e8", "S": "#f2d04b", "D": "#6fd08c", "P": "#7db8f5", "R": "#f09090"}
LEGEND = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, or else hit",
    "Ds": "double, or else stand",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
}
LAB_WORDS = {"H": "draw", "S": "hold"}  # A lab chart shows these in place of letters.
_WORD_MEANINGS = {"draw": "draw a card", "hold": "hold what you have"}
_POINTED_STYLE = "bold reverse #000000 on #ffffff"
_NARROW = 3  # The width of a cell where room is short.
SECTIONS = {"H": "Hard", "S": "Soft", "P": "Pair"}
AT_LEAST = "\N{GREATER-THAN OR EQUAL TO}"
_CASE_TITLES = {
    Case.FREE: "On a free hand",
    Case.DOUBLED: "After a double, where R is a rescue",
    Case.MIXED: "One card from a bonus, in mixed suits",
    Case.SUITED: "One card from a bonus, in one suit",
    Case.SPADES: "One card from a bonus, in spades",
}
_INDEX_WIDTH = 7  # Of a cell that may hold an index.
# In the order in which a hand is decided.
_MOVE_LETTERS = {"surrender": "R", "split": "P", "double": "D", "stand": "S"}

Place = tuple[str, int, int]  # A row, a number of cards, and an up card.


class ChartLine(NamedTuple):
    rows: Sequence[str]  # They all have these cells.
    cells: Row
    pointed_up: int | None  # The up card in play, if the hand in play is on this line.


def chart_lines(
    chart: Chart, kind: str, pointed: Place | None, in_brief: bool
) -> Iterator[ChartLine]:
    """For the pointed hand's case and size. In brief, totals that play alike share a line."""
    row_in_play, cards, up_in_play = pointed or ("", 2, 0)
    row_in_play, case = parts_of(row_in_play)

    def its_cells(row: str) -> Row:
        return cells_of(chart, with_case(row, case), cards)

    if in_brief and kind != "P":
        groups = [list(alike) for _, alike in groupby(rows_of_kind(kind), its_cells)]
    else:
        groups = [[row] for row in rows_of_kind(kind)]
    for rows in groups:
        pointed_up = up_in_play if row_in_play in rows else None
        yield ChartLine(rows, its_cells(rows[0]), pointed_up)


def size_grids(chart: Chart) -> dict[str, dict[str, Row]]:
    """The rows that more cards change, under titles. Sizes that change the same share a grid."""
    grids = {}
    for rows, alike in groupby(HAND_SIZES, lambda cards: rows_with(chart, cards)):
        first, *more = alike
        sizes = f"{first} to {more[-1]}" if more else str(first)
        if HAND_SIZES[-1] in more:
            sizes = f"{first} or more"
        if rows:
            grids[f"{sizes} cards"] = rows
    return grids


def case_grids(chart: Chart) -> dict[str, list[ChartLine]]:
    """A variant's further rows, under titles. Totals that play alike share a line."""
    grids: dict[str, list[ChartLine]] = {}
    for sentence in case_sentences(chart):
        _, case = parts_of(sentence.rows[0])
        line = ChartLine(sentence.rows, sentence.moves, None)
        grids.setdefault(_CASE_TITLES[case], []).append(line)
    return grids


class ChartLayout:
    """Draws one chart, in full or in brief."""

    def __init__(self, chart: Chart, rules: Rules, narrow: bool = False) -> None:
        self._chart = chart
        # A game that has its own word for a move shows that word in place of the letters.
        self._words = {cell: rules.move_words.get(CELLS[cell][0], cell) for cell in LEGEND}
        self._legend = {
            cell: _WORD_MEANINGS.get(word, LEGEND[cell]) for cell, word in self._words.items()
        }
        longest = max(map(len, self._words.values()))
        self._width = _NARROW if narrow else longest + 2

    def rows(self, best: Chart | None = None) -> Iterator[Text]:
        """The grid. Cells that differ from `best` get a star."""
        best = best or self._chart
        for kind, title in SECTIONS.items():
            yield self.heading(title)
            for row in rows_of_kind(kind):
                yield self._row(row, self._chart.rows[row], best.rows[row])
        if self._chart.by_cards:
            yield Text()
            yield from self._rows_by_cards()
        for title, lines in case_grids(self._chart).items():
            yield Text()
            yield Text(f"{title}:", "bold")
            for kind, alike in groupby(lines, lambda line: line.rows[0][0]):
                yield self.heading(SECTIONS[kind])
                for rows, cells, _ in alike:
                    yield Text(f"{_span_label(rows):>4}".ljust(5)) + Text().join(
                        map(self._cell, cells)
                    )

    def _rows_by_cards(self) -> Iterator[Text]:
        yield Text("Where more cards change the move:", "bold")
        for sizes, changes in size_grids(self._chart).items():
            yield Text(f"With {sizes}")
            for kind, rows in groupby(changes, lambda row: row[0]):
                yield self.heading(SECTIONS[kind])
                for row in rows:
                    yield self._row(row, changes[row], changes[row])

    def brief_sections(self, pointed: Place | None) -> Iterator[tuple[Text, list[Text]]]:
        """The grid for a hand's number of cards, with totals that play alike on one line.

        Gives each kind of hand's heading, with its rows.
        """
        for kind, title in SECTIONS.items():
            lines = chart_lines(self._chart, kind, pointed, in_brief=True)
            yield Text(" ") + self.heading(title), [self._brief_row(*line) for line in lines]

    def _brief_row(self, rows: Sequence[str], cells: Row, pointed_up: int | None) -> Text:
        pointer = " " if pointed_up is None else ">"
        line = Text(f"{pointer}{_span_label(rows):>5}")
        for up, cell in zip(UP_CARDS, cells, strict=True):
            if up == pointed_up:
                line += Text(f">{self._word(cell)}<"[: self._width], _POINTED_STYLE)
            else:
                line += self._cell(cell)
        return line

    def marked_rows(self, marks: Mapping[tuple[str, int], tuple[str, str]]) -> Iterator[Text]:
        """The rows that have marks, with each cell's mark and style in place of its colour."""
        for kind, title in SECTIONS.items():
            rows = [row for row in rows_of_kind(kind) if (row, UP_CARDS[0]) in marks]
            if rows:
                yield self.heading(title)
            for row in rows:
                line = Text(f" {row_label(row):>3} ")
                for up, cell in zip(UP_CARDS, self._chart.rows[row], strict=True):
                    mark, style = marks.get((row, up), (" ", ""))
                    line.append(self._marked(cell, mark).ljust(self._width), style)
                yield line

    def _marked(self, cell: str, mark: str) -> str:
        if mark == ".":  # A dot stands alone, with no move.
            return " ."
        margin = " " if self._width > _NARROW else ""
        return margin + self._word(cell) + mark

    def brief_legend(self) -> Iterator[Text]:
        """In two or three short lines."""
        used = {cell for cells in self._chart.rows.values() for cell in cells}
        first_moves = {}
        for cell, meaning in self._legend.items():
            if cell in used:
                first_moves[cell[0]] = meaning.partition(",")[0]
        keys = [Text.assemble(self._cell(cell), f" {move} ") for cell, move in first_moves.items()]
        for start in range(0, len(keys), 3):
            yield Text().join(keys[start : start + 3])
        if any(len(CELLS[cell]) > 1 for cell in used):
            yield Text("Small letters are the second choice.")

    def legend(self) -> Iterator[Text]:
        all_rows = (*self._chart.rows.values(), *self._chart.by_cards.values())
        used = {cell for cells in all_rows for cell in cells}
        for cell, meaning in self._legend.items():
            if cell in used:
                yield Text.assemble(self._cell(cell), " ", meaning)

    def heading(self, title: str) -> Text:
        return _heading(title, self._width)

    def _row(self, row: str, cells: Row, best: Row) -> Text:
        line = Text(f" {row_label(row):>3} ")
        for cell, right in zip(cells, best, strict=True):
            line.append(self._cell(cell, "" if cell == right else "*"))
        return line

    def _word(self, cell: str) -> str:
        """What a cell shows. If room is short, that is the key that makes the move."""
        word = self._words.get(cell, cell)
        return word if len(word) < self._width else word[0]

    def _cell(self, cell: str, mark: str = "") -> Text:
        text = f" {self._word(cell)}{mark}".ljust(self._width)
        return Text(text, _cell_style(cell))


def excerpt(rows: Sequence[tuple[str, Sequence[str]]], width: int = 80) -> Iterator[Text]:
    """A few lines of a casino's chart, each a label and its cells, under the up cards."""
    names = "".join(f" {name}".ljust(_NARROW) for name in VALUE_NAMES.values())
    room = max(width - len(names) - 1, 0)
    label_width = min(max(len(label) for label, _ in rows), room)
    yield Text(f"{'':{label_width}} {names}".rstrip(), "bold")
    for label, cells in rows:
        if len(label) > label_width:
            yield Text(label)
            label = ""
        line = Text(f"{label:>{label_width}} ")
        for cell in cells:
            line.append(f" {cell}".ljust(_NARROW), _cell_style(cell))
        yield line


def _cell_style(cell: str) -> str:
    return f"#101010 on {_BACKGROUNDS[cell[0]]}"


def _heading(title: str, width: int) -> Text:
    names = "".join(f" {name}".ljust(width) for name in VALUE_NAMES.values())
    return Text(f"{title:<5}{names}".rstrip(), "bold")


def rows_of_kind(kind: str) -> list[str]:
    """The chart's hard totals (H), soft totals (S) or pairs (P)."""
    return [row for row in ROWS if row[0] == kind]


def row_label(row: str) -> str:
    """Such as 16 for H16, and 8,8 for P8."""
    row, case = parts_of(row)
    if case in SUIT_CASES:
        return "{},{}".format(*trio_start(row))
    return f"{row[1]},{row[1]}" if row[0] == "P" else row[1:]


def _span_label(rows: Sequence[str]) -> str:
    first, last = row_label(rows[0]), row_label(rows[-1])
    return first if len(rows) == 1 else f"{first}-{last}"


def index_chart(chart: Chart, plays: Sequence[IndexPlay], ascii_only: bool) -> Iterator[Text]:
    """The chart with each play in its cell. A cell's further moves are on lines of their own."""
    at_least = ">=" if ascii_only else AT_LEAST
    blank = Text(" " * _INDEX_WIDTH)
    for kind, title in SECTIONS.items():
        yield _heading(title, _INDEX_WIDTH)
        for row in rows_of_kind(kind):
            moves = [moves_in_cell(chart, plays, row, up, at_least) for up in UP_CARDS]
            cells = [map(_index_move, each) for each in moves]
            label = row_label(row)
            for line in zip_longest(*cells, fillvalue=blank):
                yield Text.assemble(f" {label:>3} ", *line)
                label = ""
    yield Text()
    yield Text(f"S{at_least}+2 stands from +2 up, and not below. S<+2 stands only below +2.")
    yield Text("D doubles, P splits, R surrenders, and H hits. A small letter is the fallback.")
    yield Text("Read a cell from the top, and make the first move that applies. If none, hit.")
    yield Text("A pair that is not split plays as its total, with that total's indices.")


def _index_move(move: str) -> Text:
    style = f"bold {_BACKGROUNDS[move[0]]} on #101010" if has_index(move) else _cell_style(move)
    return Text(f" {move}".ljust(_INDEX_WIDTH), style)


def moves_in_cell(
    chart: Chart, plays: Sequence[IndexPlay], row: str, up: int, at_least: str = AT_LEAST
) -> list[str]:
    """A cell's index plays among the chart's moves that have no index, such as R and S>=0."""
    cell = chart.rows[row][UP_CARDS.index(up)]
    plays = [play for play in plays if (play.hand, play.up) == (row, up)]
    if not plays:
        return [cell]
    moves = []
    for move, letter in _MOVE_LETTERS.items():
        indexed = [play for play in plays if play.move == move]
        for play in indexed:
            sign = at_least if play.side == "above" else "<"
            moves.append(f"{letter}{sign}{signed_count(play.index)}")
        if not indexed and move in CELLS[cell]:
            moves.append(letter)
    return moves


def has_index(move: str) -> bool:
    """For one of `moves_in_cell`."""
    return move[-1].isdigit()


def coloured(lines: Iterable[Text]) -> str:
    """The lines for standard output, with colour if that shows it."""
    # Rich would end the program in its own way on a closed pipe, so it never gets the real output.
    text = io.StringIO()
    colours: Literal["256"] | None = "256" if has_colour() else None
    console = Console(file=text, color_system=colours, force_terminal=True, width=200)
    for line in lines:
        console.print(line)
    return text.getvalue()


def differences(chart: Chart, best: Chart, rules: Rules) -> Iterator[str]:
    """The cells that the grid marks with a star, each with its best move."""
    words = {cell: rules.word_for(meaning) for cell, meaning in LEGEND.items()}
    found = []
    for row, up, cell, right in differing_cells(chart, best):
        hand = f"{row_words(row)} against {VALUE_NAMES[up]}"
        found.append(f"  {hand}: {words[cell]} (best: {words[right]})")
    if found:
        yield f"* Cells that differ from best play: {len(found)}"
    else:
        yield "Every cell is best play."
    yield from found
    if best.by_cards:
        yield "Best play also goes by the number of cards held, which a file cannot."
    if special_rows(best):
        yield "This game's own chart also has rows for hands of other kinds, which a file lacks."
