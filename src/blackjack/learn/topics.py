"""The parts into which the chart falls. Each has a lesson of the same name."""

from enum import Enum

from blackjack.core.variants import ORDINARY
from blackjack.games import Rules
from blackjack.reports.sentences import Cell
from blackjack.strategy.chart import ROWS, Chart, cell_moves, row_total
from blackjack.strategy.indices import INSURANCE

_LEAST_STIFF = 12  # The least hard total that one card can bust.


class Topic(Enum):
    STIFF_HANDS = "stiff-hands"
    DOUBLING = "doubling"
    SOFT_HANDS = "soft-hands"
    PAIRS = "pairs"
    SURRENDER = "surrender"
    INSURANCE = "insurance"

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = {
    Topic.STIFF_HANDS: "Stiff hands",
    Topic.DOUBLING: "Doubling hard hands",
    Topic.SOFT_HANDS: "Soft hands",
    Topic.PAIRS: "Pairs",
    Topic.SURRENDER: "Surrender",
    Topic.INSURANCE: "Insurance and even money",
}


def has_course(rules: Rules) -> bool:
    """The lessons teach the casino's game. The lab has only drills."""
    return rules.has_bets


def has_topic_lessons(rules: Rules) -> bool:
    """A variant has one lesson in place of those."""
    return has_course(rules) and rules.variant is ORDINARY


def topic_of(chart: Chart, cell: Cell) -> Topic:
    row, up = cell
    if row == INSURANCE:
        return Topic.INSURANCE
    if "surrender" in cell_moves(chart, row, 2, up):
        return Topic.SURRENDER
    return topic_of_row(row)


def topic_of_row(row: str) -> Topic:
    """Leaving surrender aside."""
    if row[0] == "P":
        return Topic.PAIRS
    if row[0] == "S":
        return Topic.SOFT_HANDS
    return Topic.STIFF_HANDS if row_total(row) >= _LEAST_STIFF else Topic.DOUBLING


def is_obvious(chart: Chart, row: str) -> bool:
    """Whether a total and both its neighbours have one move throughout, as hard 5 and 19 do."""
    if row not in ROWS:  # A case has a row to learn only where it changes a move.
        return False
    place = ROWS.index(row)
    near = [each for each in ROWS[max(place - 1, 0) : place + 2] if each[0] == row[0]]
    moves = {cell for each in near for cell in chart.rows[each]}
    return row[0] != "P" and len(moves) == 1
