"""The strategy chart, computed for the rules."""

from collections import defaultdict

import numpy as np

from blackjack._games import Rules, read_rules
from blackjack._strategy.chart import CELL_OF, ROWS, Chart, row_of
from blackjack.analysis._hands import SIZE, chance_dealt, full_shoe, values_of
from blackjack.analysis._queries import solvers
from blackjack.analysis._values import Value, best_first


def chart(*, rules: str | Rules = "lab") -> Chart:
    """The best move for each total, over its hands weighted by how often each is dealt."""
    game = read_rules(rules)
    groups = _groups(game)
    hands = np.array(sorted({hand for group in groups.values() for hand in group}))
    columns: dict[tuple[str, int], list[str]] = defaultdict(list)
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
            # Hands that one deck cannot deal against this card, such as four aces against a fifth.
            unreal = _plain(columns[row, 2][-1]) if size > 2 and not len(members) else ""
            columns[row, size].append(unreal or _cell(means))
    rows = {row: tuple(columns[row, 2]) for row in ROWS}
    by_cards = {
        (row, size): tuple(cells)
        for (row, size), cells in columns.items()
        if size > 2 and cells != [_plain(cell) for cell in rows[row]]
    }
    return Chart(rows, by_cards)


def _groups(rules: Rules) -> dict[tuple[str, int], list[int]]:
    """The hands behind each row, and behind larger hands' rows where a card limit matters."""
    limit = rules.card_limit or 0
    found = defaultdict(list)
    for hand in np.flatnonzero((SIZE >= 2) & (max(limit, 4) > SIZE)).tolist():
        found[row_of(values_of(hand)), int(SIZE[hand])].append(hand)
    # Hard 20 has no two-card hand but a pair, and hard 21 none at all.
    found["H20", 2], found["H21", 2] = found["PT", 2], found["H21", 3]
    return {
        (row, size): found[row, size]
        for row in ROWS
        for size in range(2, max(limit, 3))
        if found[row, size]
    }


def _cell(means: dict[str, float]) -> str:
    """The best move, with the best of its possible fallbacks."""
    best, *rest = best_first({move: Value(mean) for move, mean in means.items()})
    return CELL_OF.get((best,)) or next(
        CELL_OF[best, move] for move in rest if (best, move) in CELL_OF
    )


def _plain(cell: str) -> str:
    """What a cell comes to when only hit and stand are legal."""
    return cell[-1].upper()
