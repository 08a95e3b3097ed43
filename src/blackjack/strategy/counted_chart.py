"""A chart as it stands at one count, with its index plays written into their cells."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from blackjack.games import Rules, legal_moves
from blackjack.strategy.chart import (
    CELL_OF,
    UP_CARDS,
    VALUE_NAMES,
    Chart,
    Row,
    row_of,
    unpaired,
)
from blackjack.strategy.indices import IndexPlay, choose_move

_ALWAYS_LEGAL = ("hit", "stand")


def chart_at_count(chart: Chart, plays: Sequence[IndexPlay], rules: Rules, count: int) -> Chart:
    def cells_of(row: str, cells: Row, cards: int) -> Row:
        rows_asked = {row, unpaired(row)} if row[0] == "P" else {row}
        ups = {play.up for play in plays if play.hand in rows_asked}
        hand = _hand_of(row, cards) if ups else None
        counted = []
        for up, cell in zip(UP_CARDS, cells, strict=True):
            counted.append(cell_of(hand, up) if hand and up in ups else cell)
        return tuple(counted)

    def cell_of(hand: Sequence[int], up: int) -> str:
        legal = {*_ALWAYS_LEGAL, *legal_moves(rules, hand, up)}
        first = choose_move(chart, plays, hand, up, legal, count)
        if first not in ("double", "surrender"):
            return CELL_OF[(first,)]
        second = choose_move(chart, plays, hand, up, legal - {"double", "surrender"}, count)
        return CELL_OF[first, second]

    rows = {row: cells_of(row, cells, 2) for row, cells in chart.rows.items()}
    by_cards = {
        (row, cards): cells_of(row, cells, cards) for (row, cards), cells in chart.by_cards.items()
    }
    return Chart(rows, by_cards)


def _hand_of(row: str, cards: int) -> Sequence[int] | None:
    """Some card values that the row decides, if there are any."""
    hands = combinations_with_replacement(VALUE_NAMES, cards)
    return next((hand for hand in hands if row_of(hand) == row), None)
