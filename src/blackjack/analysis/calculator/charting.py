"""The strategy chart, computed for the rules."""

from collections import defaultdict

import numpy as np

from blackjack.analysis.calculator.hands import (
    Floats,
    Ints,
    chance_dealt,
    full_shoe,
    hands_of_row,
    ints,
    values_of,
)
from blackjack.analysis.calculator.solving import solvers
from blackjack.analysis.values import Value, best_first
from blackjack.core.cards import BEST_TOTAL
from blackjack.games import Rules, legal_moves
from blackjack.strategy.chart import CELL_OF, CELLS, ROWS, UP_CARDS, Chart

_Place = tuple[str, int]  # A row, and a number of cards.


def best_chart(game: Rules) -> Chart:
    """The best move for each total, over its hands weighted by how often each is dealt."""
    groups = _groups(game)
    hands = ints(sorted({hand for group in groups.values() for hand in group}))
    cells: dict[_Place, list[str]] = defaultdict(list)  # Each up card adds one.
    changed_by_size = set()
    for _, solver in solvers(game, full_shoe(game.decks)):
        values = solver.values(hands, "good")
        weights = chance_dealt(hands, solver.shoe)
        for (row, size), group in groups.items():
            members = np.searchsorted(hands, group)
            members = members[weights[members] > 0]
            cell = _best_cell(row, values, weights, members)
            if size > 2:
                legal = legal_moves(game, values_of(group[0]), solver.up)
                usual = _among(cells[row, 2][-1], legal)
                if not len(members):  # One deck cannot deal four aces against a fifth.
                    cell = usual
                if cell != usual:
                    changed_by_size.add((row, size))
            cells[row, size].append(cell)
    rows = {row: tuple(cells[row, 2]) for row in ROWS}
    by_cards = {place: tuple(cells[place]) for place in groups if place in changed_by_size}
    return Chart(rows, by_cards)


def _groups(rules: Rules) -> dict[_Place, list[int]]:
    """The hands behind each row, and behind larger hands' rows where the rules go by cards."""
    if rules.card_limit:
        sizes = range(2, rules.card_limit)
    elif any("double" in legal_moves(rules, (2, 3, 5), up) for up in UP_CARDS):
        sizes = range(2, BEST_TOTAL)
    else:
        sizes = range(2, 3)
    groups = {(row, size): hands_of_row(row, size) for row in ROWS for size in sizes}
    return {place: hands for place, hands in groups.items() if hands}


def _best_cell(row: str, values: dict[str, Floats], weights: Floats, members: Ints) -> str:
    """The best move over these members of a row, with the best of its possible fallbacks."""
    worth = {move: Value(float(weights[members] @ evs[members])) for move, evs in values.items()}
    if row[0] != "P":
        worth.pop("split", None)
    best, *rest = best_first(worth)
    if (best,) in CELL_OF:
        return CELL_OF[(best,)]
    fallback = next(move for move in rest if (best, move) in CELL_OF)
    return CELL_OF[best, fallback]


def _among(cell: str, legal: tuple[str, ...]) -> str:
    """What a cell comes to when only these moves are legal."""
    moves = tuple(move for move in CELLS[cell] if move in legal)
    return CELL_OF.get(moves, "S")
