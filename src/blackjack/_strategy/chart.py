"""A strategy chart, and how a hand is looked up in it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from blackjack._cards import best_total
from blackjack._games import Rules, legal_moves

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)  # The columns, by value.
VALUE_NAMES = dict(zip(UP_CARDS, "23456789TA", strict=True))
ROWS = (
    *(f"H{total}" for total in range(5, 22)),
    *(f"S{total}" for total in range(13, 22)),
    *(f"P{name}" for name in VALUE_NAMES.values()),
)
# Each cell's moves: the first that is legal is made.
CELLS = {
    "H": ("hit",),
    "S": ("stand",),
    "P": ("split",),
    "Dh": ("double", "hit"),
    "Ds": ("double", "stand"),
    "Rh": ("surrender", "hit"),
    "Rs": ("surrender", "stand"),
    "Rp": ("surrender", "split"),
}
CELL_OF = {moves: cell for cell, moves in CELLS.items()}

Row = tuple[str, ...]


def total_row(values: Sequence[int]) -> str:
    """The row of a hand's total, such as H16 or S18. An ace's value is 1."""
    total = best_total(sum(values), 1 in values)
    return f"{'H' if total == sum(values) else 'S'}{total}"


def row_of(values: Sequence[int]) -> str:
    is_pair = len(values) == 2 and values[0] == values[1]
    return f"P{VALUE_NAMES[values[0]]}" if is_pair else total_row(values)


def row_total(row: str) -> int:
    if row[0] != "P":
        return int(row[1:])
    return {"A": 12, "T": 20}.get(row[1]) or 2 * int(row[1])


def unpaired(row: str) -> str:
    """The row that a pair plays by when it cannot be split."""
    return "S12" if row == "PA" else f"H{row_total(row)}"


def row_is_soft(row: str) -> bool:
    return row[0] == "S" or row == "PA"


def row_words(row: str) -> str:
    if row[0] == "P":
        return {"A": "a pair of aces", "T": "a pair of tens"}.get(row[1], f"a pair of {row[1]}s")
    return f"{'hard' if row[0] == 'H' else 'soft'} {row[1:]}"


@dataclass(frozen=True)
class Chart:
    """A move for each hand against each up card.

    `rows` maps H5 to H21, S13 to S21 and P2 to PA to ten cells, for up cards 2 to ace.
    `by_cards` maps a row and a number of cards to the cells that hold for that many.
    """

    rows: dict[str, Row]
    by_cards: dict[tuple[str, int], Row] = field(default_factory=dict)

    def to_csv(self) -> str:
        lines = [("hand", *VALUE_NAMES.values()), *((row, *self.rows[row]) for row in ROWS)]
        return "".join(",".join(line) + "\n" for line in lines)


def cell_moves(chart: Chart, row: str, cards: int, up: int) -> tuple[str, ...]:
    cells = chart.by_cards.get((row, cards)) or chart.rows.get(row)
    # Hard 4 and soft 12 have no row, and cannot bust.
    return CELLS[cells[UP_CARDS.index(up)]] if cells else ("hit",)


def chart_move(chart: Chart, values: Sequence[int], up: int, legal: Collection[str]) -> str:
    """The chart's first legal move for a hand. A hand that has none of them stands."""
    rows = row_of(values), total_row(values)
    moves = (move for row in rows for move in cell_moves(chart, row, len(values), up))
    return next((move for move in moves if move in legal), "stand")


def as_played(chart: Chart, rules: Rules) -> Chart:
    """The chart without the moves that the rules lack, whose fallbacks are what gets played."""

    def cell(row: str, up: int, legal: Collection[str]) -> str:
        moves = tuple(move for move in cell_moves(chart, row, 2, up) if move in legal)
        if moves in CELL_OF:
            return CELL_OF[moves]
        # This is a pair that may not be split, so its total says what else to do.
        as_total = cell(unpaired(row), up, legal)
        if "surrender" in moves:
            return CELL_OF["surrender", CELLS[as_total][-1]]
        return as_total

    def cells(row: str) -> Row:
        hand = _example(row)
        return tuple(
            cell(row, up, ("hit", "stand", *legal_moves(rules, hand, up))) for up in UP_CARDS
        )

    return Chart({row: cells(row) for row in ROWS}, chart.by_cards)


def _example(row: str) -> tuple[int, int]:
    """Two card values that make the row's hand."""
    total = row_total(row)
    if row_is_soft(row):
        return 1, total - 11
    return total // 2, total - total // 2


def simple_charts(rules: Rules) -> dict[str, Chart]:
    """Ways that people play without a chart, by name."""

    def chart(hard: int, soft: int) -> Chart:
        limits = {row: soft if row_is_soft(row) else hard for row in ROWS}
        return Chart({row: ("H" if row_total(row) < limits[row] else "S",) * 10 for row in ROWS})

    return {
        "always-stand": chart(0, 0),
        "never-bust": chart(12, 18),
        "dealer": chart(17, 17 + rules.hits_soft_17),
    }
