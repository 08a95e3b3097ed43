"""A strategy chart, and how a hand is looked up in it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from blackjack._cards import best_total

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

    def _with_only(self, extras: Callable[[str], Collection[str]]) -> "Chart":
        """The chart as it plays where a row has only these moves besides hit and stand."""

        def cell(row: str, up: int) -> str:
            legal = tuple(m for m in self._moves(row, 2, up) if m in ("hit", "stand", *extras(row)))
            return CELL_OF[legal] if legal else cell(unpaired(row), up)

        return Chart({row: tuple(cell(row, up) for up in UP_CARDS) for row in ROWS})

    def _move(self, values: Sequence[int], up: int, extras: Collection[str] = ()) -> str:
        """The move for a hand, when `extras` are legal besides hit and stand."""
        for row in (row_of(values), total_row(values)):
            for move in self._moves(row, len(values), up):
                if move in ("hit", "stand") or move in extras:
                    return move
        raise ValueError(f"the chart splits {row}, which is not a pair")

    def _moves(self, row: str, cards: int, up: int) -> tuple[str, ...]:
        cells = self.by_cards.get((row, cards)) or self.rows.get(row)
        # Hard 4 and soft 12 have no row, and cannot bust.
        return CELLS[cells[UP_CARDS.index(up)]] if cells else ("hit",)


def _habit(hits: Callable[[int, bool], bool]) -> Chart:
    cells = {row: "H" if hits(row_total(row), row_is_soft(row)) else "S" for row in ROWS}
    return Chart({row: (cell,) * len(UP_CARDS) for row, cell in cells.items()})


def habits(hits_soft_17: bool) -> dict[str, Chart]:
    """Ways that people play without a chart."""
    return {
        "always-stand": _habit(lambda total, soft: False),
        "never-bust": _habit(lambda total, soft: total < (18 if soft else 12)),
        "dealer": _habit(lambda total, soft: total < 17 + (soft and hits_soft_17)),
    }
