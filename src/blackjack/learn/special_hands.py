"""The hands that a variant's chart has besides the usual ones: those of cases, and longer ones."""

from typing import NamedTuple

from blackjack.analysis.coach import playbook
from blackjack.games import Rules
from blackjack.learn.pricing import rates_of
from blackjack.reports.sentences import Cell, case_sentences
from blackjack.strategy.chart import (
    UP_CARDS,
    Chart,
    cell_moves,
    changes_by_size,
    usual_cells,
)


class SpecialHand(NamedTuple):
    cell: Cell
    cards: int = 2  # A doubled hand has three whatever this says.

    def moves_by(self, chart: Chart) -> tuple[str, ...]:
        row, up = self.cell
        return cell_moves(chart, row, self.cards, up)


def special_hands(rules: Rules) -> list[list[SpecialHand]]:
    """For each sentence about such hands: those in which it departs from the usual move."""
    if not rules.variant.cases:
        return []
    chart, rates = playbook(rules).chart, rates_of(rules)
    groups = []
    for sentence in case_sentences(chart):
        usual = dict(zip(UP_CARDS, usual_cells(chart, sentence.rows[0]), strict=True))
        moves = dict(zip(UP_CARDS, sentence.moves, strict=True))
        cells = [(row, up) for row, up in sentence.cells if moves[up] != usual[up]]
        groups.append([SpecialHand(cell) for cell in cells if cell in rates])
    for row, changes in changes_by_size(chart).items():
        groups.append([SpecialHand((row, up), cards) for cards, up, _ in changes])
    return [group for group in groups if group]
