"""A strategy chart, and how a hand is looked up in it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple

from blackjack.core.cards import BEST_TOTAL, best_total
from blackjack.core.errors import IllegalAction
from blackjack.core.rounds import Phase
from blackjack.core.tabular import Record, Tabular
from blackjack.core.variants import SUIT_WORDS, VARIANTS, Case
from blackjack.games import Move, Rules, View, legal_moves

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)  # The columns, by value.
VALUE_NAMES = dict(zip(UP_CARDS, "23456789TA", strict=True))
# A row is named by its kind of hand (H for hard, S for soft, P for a pair) and its total or card.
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
HAND_SIZES = range(2, BEST_TOTAL)  # The numbers of cards with which a hand can have a move.

Row = tuple[str, ...]
StrategyFunction = Callable[[Any], Move]  # It takes the view of its own game.


class HandKind(NamedTuple):
    """All that a function's move may go by."""

    row: str
    cards: int
    up: int
    legal: tuple[str, ...]
    case: Case


def total_row(values: Sequence[int]) -> str:
    """The row of a hand's total, such as H16 or S18. An ace's value is 1."""
    total = best_total(sum(values), 1 in values)
    is_soft = total != sum(values)
    return f"S{total}" if is_soft else f"H{total}"


def row_of(values: Sequence[int]) -> str:
    """The row of a hand's pair, such as P8, or else that of its total."""
    is_pair = len(values) == 2 and values[0] == values[1]
    return f"P{VALUE_NAMES[values[0]]}" if is_pair else total_row(values)


def with_case(row: str, case: Case) -> str:
    """The row for a hand in this case, such as H16-free. Only a pair's suit gives it another."""
    is_plain_pair = row[0] == "P" and case not in (Case.SUITED, Case.SPADES)
    return f"{row}-{case.value}" if case and not is_plain_pair else row


def parts_of(row: str) -> tuple[str, Case]:
    """From H16-free, H16 and its case."""
    plain, _, case = row.partition("-")
    return plain, Case(case)


def row_total(row: str) -> int:
    row, _, _ = row.partition("-")
    if row == "PA":
        return 12
    if row == "PT":
        return 20
    if row[0] == "P":
        return 2 * int(row[1])
    return int(row[1:])


def unpaired(row: str) -> str:
    """The row that a pair plays by when it cannot be split."""
    return "S12" if row == "PA" else f"H{row_total(row)}"


def row_is_soft(row: str) -> bool:
    return row[0] == "S" or row == "PA"


def trio_start(row: str) -> tuple[int, ...]:
    """The values of a row's two cards that one more could make into a bonus trio."""
    row, _ = parts_of(row)
    trios = [trio for variant in VARIANTS.values() for trio in variant.bonus_trios]
    return next(two for trio in trios for two in combinations(trio, 2) if row_of(two) == row)


def row_words(row: str) -> str:
    row, case = parts_of(row)
    if case in SUIT_WORDS:
        return "{}-{} {}".format(*trio_start(row), SUIT_WORDS[case])
    if case:
        return f"a {case.value} {row_words(row)}"
    if row == "PA":
        return "a pair of aces"
    if row == "PT":
        return "a pair of tens"
    if row[0] == "P":
        return f"a pair of {row[1]}s"
    kind = "hard" if row[0] == "H" else "soft"
    return f"{kind} {row[1:]}"


@dataclass(frozen=True)
class Chart(Tabular):
    """A move for each hand against each up card.

    `rows` maps H5 to H21, S13 to S21 and P2 to PA to ten cells, for up cards 2 to ace.
    In a variant it has further rows for each `Case`, such as H16-free, H16-doubled or H14-spades.
    `by_cards` maps a row and a number of cards to the cells that hold for that many.
    `game` is "lab" or "casino" for a computed chart. One that is written by hand has none.
    """

    rows: dict[str, Row]
    by_cards: dict[tuple[str, int], Row] = field(default_factory=dict)
    game: str | None = field(default=None, compare=False)

    def to_csv(self) -> str:
        lines = [("hand", *VALUE_NAMES.values())]
        lines += [(row, *self.rows[row]) for row in ROWS]
        return "".join(",".join(line) + "\n" for line in lines)

    def to_records(self) -> list[Record]:
        """The rows for a number of cards come last."""
        rows = {row: self.rows[row] for row in ROWS} | special_rows(self)
        rows |= {f"{row}, {cards} cards": cells for (row, cards), cells in self.by_cards.items()}
        columns = "hand", *VALUE_NAMES.values()
        return [dict(zip(columns, (row, *cells), strict=True)) for row, cells in rows.items()]

    def move(self, view: View) -> Move:
        """The chart's legal move for the hand in play. It declines insurance."""
        from blackjack.strategy.players import charted_move

        if view.phase not in (Phase.PLAY, Phase.INSURANCE, Phase.EARLY_SURRENDER):
            raise IllegalAction("No hand is in play, so the chart has no move")
        return charted_move(view, self)


@dataclass(frozen=True, kw_only=True)
class Answers(Chart):
    """A function's move for each kind of hand, in place of rows, which could not hold them all."""

    rules: Rules
    moves: dict[HandKind, str]

    def answer(self, values: Sequence[int], up: int, legal: Collection[str], case: Case) -> str:
        """`legal` must be all the hand's moves. A hand with no choice stands."""
        return self.moves.get(hand_kind(values, up, legal, case), "stand")

    def in_turn(self, values: Sequence[int], up: int, case: Case, hands: int) -> str:
        """The move for cards in the order dealt, at a seat that has so many hands."""
        return self.answer(values, up, legal_moves(self.rules, values, up, hands), case)

    def most_hands(self, value: int, up: int) -> int:
        """How many hands a pair of this value can become, once it is split."""
        case = self.rules.variant.case_of((value, value), [None])
        hands = 2
        while self.in_turn((value, value), up, case, hands) == "split":
            hands += 1
        return hands


def hand_kind(values: Sequence[int], up: int, legal: Collection[str], case: Case) -> HandKind:
    """As in a chart, a rescue goes by the total alone, and a free pair splits as any other."""
    if case is Case.DOUBLED:
        return HandKind(total_row(values), 3, up, tuple(sorted(legal)), case)
    if case is Case.FREE and "split" in legal:
        case = Case.PLAIN
    return HandKind(row_of(values), len(values), up, tuple(sorted(legal)), case)


def cell_moves(chart: Chart, row: str, cards: int, up: int) -> tuple[str, ...]:
    """The moves that a cell names for a hand of so many cards, with the fallback last."""
    return CELLS[cells_of(chart, row, cards)[UP_CARDS.index(up)]]


def cells_of(chart: Chart, row: str, cards: int = 2) -> Row:
    """A row's cells, for a hand of so many cards."""
    return chart.by_cards.get((row, cards)) or chart.rows.get(row) or usual_cells(chart, row, cards)


def usual_cells(chart: Chart, row: str, cards: int = 2) -> Row:
    """What is played by one who does not have this row."""
    plain, case = parts_of(row)
    if case is Case.DOUBLED:
        return ("S",) * len(UP_CARDS)
    if case:
        return cells_of(chart, plain, cards)
    return ("H",) * len(UP_CARDS)  # Hard 4 and soft 12 have no row, and cannot bust.


def rows_with(chart: Chart, cards: int) -> dict[str, Row]:
    """The rows that change for a hand of so many cards."""
    return {row: chart.by_cards[row, cards] for row in ROWS if (row, cards) in chart.by_cards}


class SizeChange(NamedTuple):
    cards: int  # From so many on.
    up: int
    move: str


def changes_by_size(chart: Chart) -> dict[str, list[SizeChange]]:
    """Where one more card changes a row's move, at a table where any hand may double."""
    changes = defaultdict(list)
    for row, up in product(ROWS, UP_CARDS):
        moves = []
        for cards in range(2, _most_cards(row) + 1):
            first, *fallback = cell_moves(chart, row, cards, up)
            moves.append(fallback[0] if first == "surrender" else first)
        for cards, (before, move) in enumerate(pairwise(moves), start=3):
            if move != before:
                changes[row].append(SizeChange(cards, up, move))
    return {row: sorted(its_changes) for row, its_changes in changes.items()}


def _most_cards(row: str) -> int:
    """Below 12 a hard hand has no ace."""
    total = row_total(row)
    if row_is_soft(row):
        return total - 10
    return total if total >= 12 else total // 2


def special_rows(chart: Chart) -> dict[str, Row]:
    """The rows of cases that must be learnt, since the case changes some move of theirs."""
    of_cases = {row: cells for row, cells in chart.rows.items() if row not in ROWS}
    return {row: cells for row, cells in of_cases.items() if cells != usual_cells(chart, row)}


def chart_move(
    chart: Chart, values: Sequence[int], up: int, legal: Collection[str], case: Case = Case.PLAIN
) -> str:
    """The chart's first legal move for a hand. A hand that has none of them stands."""
    if isinstance(chart, Answers):
        return chart.answer(values, up, legal, case)
    for row in (row_of(values), total_row(values)):
        for move in cell_moves(chart, with_case(row, case), len(values), up):
            if move in legal:
                return move
    return "stand"


class Difference(NamedTuple):
    """A cell in which a chart departs from the best one."""

    row: str
    up: int
    cell: str
    best: str


def differing_cells(chart: Chart, best: Chart) -> list[Difference]:
    found = []
    for row in ROWS:
        for up, cell, right in zip(UP_CARDS, chart.rows[row], best.rows[row], strict=True):
            if cell != right:
                found.append(Difference(row, up, cell, right))
    return found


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

    def legal_for(row: str, up: int) -> Collection[str]:
        return {"hit", "stand", *legal_moves(rules, _example(row), up)}

    rows = {row: tuple(cell(row, up, legal_for(row, up)) for up in UP_CARDS) for row in ROWS}
    return Chart(chart.rows | rows, chart.by_cards)


def _example(row: str) -> tuple[int, int]:
    """Two card values that make the row's hand."""
    total = row_total(row)
    if row_is_soft(row):
        return 1, total - 11
    return total // 2, total - total // 2


def simple_charts(rules: Rules) -> dict[str, Chart]:
    """Ways that people play without a chart, by name."""
    hits_soft_17 = "H17" in str(rules).split()
    return {
        "always-stand": _standing_from(hard=0, soft=0),
        "never-bust": _standing_from(hard=12, soft=18),
        "dealer": _standing_from(hard=17, soft=18 if hits_soft_17 else 17),
    }


def _standing_from(hard: int, soft: int) -> Chart:
    """The chart that hits below these totals, whatever the dealer shows."""
    rows = {}
    for row in ROWS:
        limit = soft if row_is_soft(row) else hard
        cell = "H" if row_total(row) < limit else "S"
        rows[row] = (cell,) * len(UP_CARDS)
    return Chart(rows)
