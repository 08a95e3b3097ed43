"""The strategy chart, computed for the rules."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from blackjack.analysis.calculator.hands import (
    Floats,
    Ints,
    chance_dealt,
    hands_of_row,
    ints,
    shoe_of,
    values_of,
)
from blackjack.analysis.calculator.solving import solvers
from blackjack.analysis.calculator.variant import VariantSolver
from blackjack.analysis.values import Value, best_first
from blackjack.core.cards import BEST_TOTAL
from blackjack.core.variants import SUIT_CASES, Case, Variant
from blackjack.games import Rules, legal_moves
from blackjack.strategy.chart import (
    CELL_OF,
    CELLS,
    HAND_SIZES,
    ROWS,
    UP_CARDS,
    Chart,
    row_total,
    with_case,
)

_Place = tuple[str, int]  # A row, and a number of cards.


def best_chart(game: Rules) -> Chart:
    """The best move for each total, over its hands weighted by how often each is dealt."""
    groups = _groups(game)
    hands = ints(sorted({hand for group in groups.values() for hand in group}))
    cells: dict[_Place, list[str]] = defaultdict(list)  # Each up card adds one.
    changed_by_size = set()
    case_cells: dict[str, list[str]] = defaultdict(list)
    for _, solver in solvers(game, shoe_of(game)):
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
        if isinstance(solver, VariantSolver):
            for row, cell in _cells_of_cases(solver):
                case_cells[row].append(cell)
    rows = {row: tuple(cells[row, 2]) for row in ROWS}
    rows |= {row: tuple(its_cells) for row, its_cells in case_cells.items()}
    by_cards = {place: tuple(cells[place]) for place in groups if place in changed_by_size}
    for (row, size), its_cells in list(by_cards.items()):
        if size + 1 == game.variant.most_bonus_cards:  # Any larger hand plays alike.
            by_cards |= {(row, larger): its_cells for larger in HAND_SIZES if larger > size}
    return Chart(rows, by_cards)


def _groups(rules: Rules) -> dict[_Place, list[int]]:
    """The hands behind each row, and behind larger hands' rows where the rules go by cards."""
    variant = rules.variant
    if rules.card_limit:
        sizes = range(2, rules.card_limit)
    elif variant.most_bonus_cards:
        sizes = range(2, variant.most_bonus_cards)
    elif any("double" in legal_moves(rules, (2, 3, 5), up) for up in UP_CARDS):
        sizes = HAND_SIZES
    else:
        sizes = range(2, 3)
    groups = {(row, size): hands_of_row(row, size) for row in ROWS for size in sizes}
    for row in ROWS:  # A hand that could become a bonus trio has rows of its own.
        if row[0] != "P":
            groups[row, 2] = [each for each in groups[row, 2] if not _starts_trio(variant, each)]
    return {place: hands for place, hands in groups.items() if hands}


def _starts_trio(variant: Variant, hand: int) -> bool:
    return bool(variant.completing_value(values_of(hand)))


def _cells_of_cases(solver: VariantSolver) -> Iterator[tuple[str, str]]:
    """Each row that a case has of its own, with its cell against the solver's up card."""
    rules = solver.rules
    for case in rules.variant.cases:
        groups = _groups_in(case, rules.variant)
        hands = ints(sorted({hand for group in groups.values() for hand in group}))
        values, weights = solver.values(hands, "good", case), chance_dealt(hands, solver.shoe)
        for row, group in groups.items():
            legal = values
            if case is Case.FREE:  # Such a hand comes from a split.
                moves = legal_moves(rules, values_of(group[0])[::-1], solver.up, hands=2)
                legal = {move: evs for move, evs in values.items() if move in ("stand", *moves)}
            members = np.searchsorted(hands, group)
            yield with_case(row, case), _best_cell(row, legal, weights, members)


@cache
def _groups_in(case: Case, variant: Variant) -> dict[str, list[int]]:
    groups = {}
    for row in ROWS:
        hands = hands_of_row(row, 3 if case is Case.DOUBLED else 2)
        if case in SUIT_CASES:
            hands = [hand for hand in hands if _starts_trio(variant, hand)]
        if hands and with_case(row, case) != row and row_total(row) < BEST_TOTAL:
            groups[row] = hands
    return groups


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
