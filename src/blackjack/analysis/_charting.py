"""The strategy chart, computed for the rules."""

from collections import defaultdict

import numpy as np

from blackjack._cards import BEST_TOTAL
from blackjack._games import Rules, legal_moves
from blackjack._strategy.chart import CELL_OF, CELLS, ROWS, UP_CARDS, Chart
from blackjack.analysis._asking import game_of
from blackjack.analysis._hands import chance_dealt, full_shoe, hands_of_row, ints, values_of
from blackjack.analysis._queries import solvers
from blackjack.analysis._values import Value, best_first


def chart(*, rules: str | Rules = "lab") -> Chart:
    """The best move for each total, over its hands weighted by how often each is dealt."""
    game = game_of(rules)
    groups = _groups(game)
    hands = ints(sorted({hand for group in groups.values() for hand in group}))
    columns: dict[tuple[str, int], list[str]] = defaultdict(list)
    changed = set()
    for _, solver in solvers(game, full_shoe(game.decks)):
        values, weights = solver.values(hands), chance_dealt(hands, solver.shoe)
        for (row, size), group in groups.items():
            members = np.searchsorted(hands, group)
            members = members[weights[members] > 0]
            means = {
                move: float(weights[members] @ value[members]) for move, value in values.items()
            }
            if row[0] != "P":
                means.pop("split", None)
            cell = _cell(means)
            if size > 2:
                legal = legal_moves(game, values_of(group[0]), solver.up)
                usual = _among(columns[row, 2][-1], legal)
                # One deck cannot deal some hands against this card, such as four aces and a fifth.
                cell = cell if len(members) else usual
                if cell != usual:
                    changed.add((row, size))
            columns[row, size].append(cell)
    rows = {row: tuple(columns[row, 2]) for row in ROWS}
    return Chart(rows, {place: tuple(columns[place]) for place in groups if place in changed})


def _groups(rules: Rules) -> dict[tuple[str, int], list[int]]:
    """The hands behind each row, and behind larger hands' rows where the rules go by cards."""
    doubles_later = any("double" in legal_moves(rules, (2, 3, 5), up) for up in UP_CARDS)
    limit = rules.card_limit or (BEST_TOTAL if doubles_later else 3)
    groups = {(row, size): hands_of_row(row, size) for row in ROWS for size in range(2, limit)}
    return {place: hands for place, hands in groups.items() if hands}


def _cell(means: dict[str, float]) -> str:
    """The best move, with the best of its possible fallbacks."""
    best, *rest = best_first({move: Value(mean) for move, mean in means.items()})
    return CELL_OF.get((best,)) or next(
        CELL_OF[best, move] for move in rest if (best, move) in CELL_OF
    )


def _among(cell: str, legal: tuple[str, ...]) -> str:
    """What a cell comes to when only these moves are legal."""
    return CELL_OF.get(tuple(move for move in CELLS[cell] if move in legal), "S")
