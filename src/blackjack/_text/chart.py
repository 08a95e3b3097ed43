"""The strategy chart in colour. Its letters carry all the meaning."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from rich.console import Console
from rich.text import Text

from blackjack._games import Rules
from blackjack._strategy.chart import CELLS, ROWS, UP_CARDS, VALUE_NAMES, Chart, Row, row_words
from blackjack._strategy.counting import signed_count
from blackjack._strategy.indices import IndexPlay
from blackjack._text.figures import has_colour

_GROUNDS = {"H": "#e8e8e8", "S": "#f2d04b", "D": "#6fd08c", "P": "#7db8f5", "R": "#f09090"}
_LEGEND = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, or else hit",
    "Ds": "double, or else stand",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
}
# With and without bets: what each cell shows, and what that means.
_KEYS = {
    True: ({cell: cell for cell in _LEGEND}, _LEGEND),
    False: ({"H": "draw", "S": "hold"}, {"H": "draw a card", "S": "hold what you have"}),
}
_SECTIONS = {"H": "Hard", "S": "Soft", "P": "Pair"}
_INDEX_WIDTH = 7  # Of a cell that may hold an index.
# In the order in which a hand is decided.
_MOVE_LETTERS = {"surrender": "R", "split": "P", "double": "D", "stand": "S"}

Place = tuple[str, int, int]  # A row, a number of cards, and an up card.


class ChartLayout:
    def __init__(self, chart: Chart, rules: Rules, narrow: bool = False) -> None:
        self.chart = chart
        self.letters, self.meanings = _KEYS[rules.has_bets]
        self.width = 3 if narrow else 2 + max(map(len, self.letters.values()))

    def rows(self, best: Chart | None = None) -> Iterator[Text]:
        """The grid. Cells that differ from `best` get a star."""
        for index, row in enumerate(ROWS):
            if index == 0 or row[0] != ROWS[index - 1][0]:
                yield self.heading(_SECTIONS[row[0]])
            yield self._row(_label(row), self.chart.rows[row], (best or self.chart).rows[row])
        if self.chart.by_cards:
            yield Text()
            yield Text("Where more cards change the move:", "bold")
        sizes = sorted({size for _, size in self.chart.by_cards})
        for changes, alike in groupby(sizes, self._changes_with):
            first, *more = alike
            yield Text(f"With {first}{f' to {more[-1]}' if more else ''} cards")
            for kind, rows in groupby(changes, lambda row: row[0]):
                yield self.heading(_SECTIONS[kind])
                yield from (self._row(row[1:], changes[row]) for row in rows)

    def _changes_with(self, cards: int) -> dict[str, Row]:
        by_cards = self.chart.by_cards
        return {row: by_cards[row, cards] for row in ROWS if (row, cards) in by_cards}

    def brief_rows(self, pointed: Place | None) -> Iterator[Text]:
        """The grid for a hand's number of cards, with totals that play alike on one line."""
        row_in_play, cards, up_in_play = pointed or ("", 2, 0)

        def kind_and_cells(row: str) -> tuple[str, Row]:
            cells = self.chart.by_cards.get((row, cards)) or self.chart.rows[row]
            return row if row[0] == "P" else row[0], cells

        section = "H"
        for (_, cells), alike in groupby(ROWS, kind_and_cells):
            rows = list(alike)
            if rows[0][0] != section:
                section = rows[0][0]
                yield Text(_SECTIONS[section], "bold")
            label = "-".join(dict.fromkeys([_label(rows[0]), _label(rows[-1])]))
            line = Text(f"{'>' if row_in_play in rows else ' '}{label:>5}")
            for up, cell in zip(UP_CARDS, cells, strict=True):
                is_pointed = row_in_play in rows and up == up_in_play
                mark = Text(
                    f">{self._letter(cell)}<"[: self.width], "bold reverse #000000 on #ffffff"
                )
                line += mark if is_pointed else self._cell(cell)
            yield line

    def marked_rows(self, marks: Mapping[tuple[str, int], tuple[str, str]]) -> Iterator[Text]:
        """The rows that have marks, with each cell's mark and style in place of its colour."""
        for kind, title in _SECTIONS.items():
            rows = [row for row in ROWS if row[0] == kind and (row, UP_CARDS[0]) in marks]
            yield from [self.heading(title)] * bool(rows)
            for row in rows:
                line = Text(f" {_label(row):>3} ")
                for up, cell in zip(UP_CARDS, self.chart.rows[row], strict=True):
                    mark, style = marks.get((row, up), (" ", ""))
                    text = (
                        " ." if mark == "." else " " * (self.width > 3) + self._letter(cell) + mark
                    )
                    line.append(text.ljust(self.width), style)
                yield line

    def brief_legend(self) -> Iterator[Text]:
        """In two or three short lines."""
        used = {cell for cells in self.chart.rows.values() for cell in cells}
        moves = {
            cell[0]: meaning.split(",")[0]
            for cell, meaning in self.meanings.items()
            if cell in used
        }
        keys = [Text.assemble(self._cell(cell), f" {move} ") for cell, move in moves.items()]
        yield from (Text().join(keys[start : start + 3]) for start in range(0, len(keys), 3))
        if len(used) > len(moves) or "D" in moves:
            yield Text("Small letters are the second choice.")

    def legend(self) -> Iterator[Text]:
        grids = (*self.chart.rows.values(), *self.chart.by_cards.values())
        used = {cell for cells in grids for cell in cells}
        for cell, meaning in (self.meanings).items():
            if cell in used:
                yield Text.assemble(self._cell(cell), " ", meaning)

    def heading(self, title: str) -> Text:
        return _heading(title, self.width)

    def _row(self, label: str, cells: Row, best: Row | None = None) -> Text:
        pairs = zip(cells, best or cells, strict=True)
        return Text.assemble(
            f" {label:>3} ", *(self._cell(c, "*" * (c != right)) for c, right in pairs)
        )

    def _letter(self, cell: str) -> str:
        word = self.letters.get(cell, cell)
        return word if len(word) < self.width else word[0]  # The move's key, if room is short.

    def _cell(self, cell: str, mark: str = "") -> Text:
        text = f" {self._letter(cell)}{mark}".ljust(self.width)
        return Text(text, _cell_style(cell))


def _cell_style(cell: str) -> str:
    return f"#101010 on {_GROUNDS[cell[0]]}"


def _heading(title: str, width: int) -> Text:
    names = "".join(f" {name}".ljust(width) for name in VALUE_NAMES.values())
    return Text(f"{title:<5}{names}".rstrip(), "bold")


def _rows_of_kind(kind: str) -> list[str]:
    """The chart's hard totals (H), soft totals (S) or pairs (P)."""
    return [row for row in ROWS if row[0] == kind]


def _label(row: str) -> str:
    return f"{row[1]},{row[1]}" if row[0] == "P" else row[1:]


def index_chart(chart: Chart, plays: Sequence[IndexPlay], ascii_only: bool) -> Iterator[Text]:
    """The chart with each play in its cell. A cell's further moves are on lines of their own."""
    at_least = ">=" if ascii_only else "\N{GREATER-THAN OR EQUAL TO}"
    blank = Text(" " * _INDEX_WIDTH)
    for kind, title in _SECTIONS.items():
        yield _heading(title, _INDEX_WIDTH)
        for row in _rows_of_kind(kind):
            cells = []
            for up, cell in zip(UP_CARDS, chart.rows[row], strict=True):
                here = [play for play in plays if (play.hand, play.up) == (row, up)]
                cells.append(_index_cell(cell, here, at_least))
            label = _label(row)
            for line in zip_longest(*cells, fillvalue=blank):
                yield Text.assemble(f" {label:>3} ", *line)
                label = ""
    yield Text()
    yield Text(f"S{at_least}+2 stands from +2 up, and not below. S<+2 stands only below +2.")
    yield Text("D doubles, P splits, R surrenders, and H hits. A small letter is the fallback.")
    yield Text("Read a cell from the top, and make the first move that applies. If none, hit.")
    yield Text("A pair that is not split plays as its total, with that total's indices.")


def _index_cell(cell: str, plays: Sequence[IndexPlay], at_least: str) -> list[Text]:
    """A cell's lines: its index plays, among the chart's moves that have no index."""

    def line(text: str, style: str) -> Text:
        return Text(f" {text}".ljust(_INDEX_WIDTH), style)

    if not plays:
        return [line(cell, _cell_style(cell))]
    lines = []
    for move, letter in _MOVE_LETTERS.items():
        indexed = [play for play in plays if play.move == move]
        for play in indexed:
            sign = at_least if play.side == "above" else "<"
            text = f"{letter}{sign}{signed_count(play.index)}"
            lines.append(line(text, f"bold {_GROUNDS[letter]} on #101010"))
        if not indexed and move in CELLS[cell]:
            lines.append(line(letter, _cell_style(letter)))
    return lines


def coloured(lines: Iterable[Text]) -> str:
    """The lines for standard output, with colour if that shows it."""
    # Rich would end the program in its own way on a closed pipe, so it never gets the real output.
    text = io.StringIO()
    console = Console(
        file=text, color_system="256" if has_colour() else None, force_terminal=True, width=200
    )
    for line in lines:
        console.print(line)
    return text.getvalue()


def differences(chart: Chart, best: Chart, rules: Rules) -> Iterator[str]:
    """The cells that the grid marks with a star, each with its best move."""
    words = _LEGEND if rules.has_bets else _KEYS[False][0]
    found = [
        f"  {row_words(row)} against {name}: {words[cell]} (best: {words[right]})"
        for row in ROWS
        for name, cell, right in zip(
            VALUE_NAMES.values(), chart.rows[row], best.rows[row], strict=True
        )
        if cell != right
    ]
    yield (
        f"* Cells that differ from best play: {len(found)}" if found else "Every cell is best play."
    )
    yield from found
    if best.by_cards:
        yield "Best play also goes by the number of cards held, which a file cannot."
