"""A sentence of the chart has a clause for each of its moves. To test it is to test each clause."""

from itertools import pairwise
from typing import NamedTuple

from blackjack.learn.drills.hands import hands_of
from blackjack.learn.topics import is_obvious
from blackjack.reports.sentences import Cell, Sentence
from blackjack.strategy.chart import UP_CARDS, Chart, cell_moves


class Clause(NamedTuple):
    cells: list[Cell]  # Those that two cards can bring to a decision.
    borders: list[Cell]  # Those beside another move, where mistakes are made.


def clauses_of(chart: Chart, sentence: Sentence) -> list[Clause]:
    moves = dict(zip(UP_CARDS, sentence.moves, strict=True))
    border_ups = set()
    for up, next_up in pairwise(UP_CARDS):
        if moves[up] != moves[next_up]:
            border_ups |= {up, next_up}

    clauses = []
    for move in dict.fromkeys(sentence.moves):
        cells = [(row, up) for row, up in sentence.cells if moves[up] == move and is_dealt(row)]
        if border_ups:
            borders = [(row, up) for row, up in cells if up in border_ups]
        else:  # The row of such a sentence that lies beside another sentence.
            borders = [(row, up) for row, up in cells if not is_obvious(chart, row)]
        if cells:
            clauses.append(Clause(cells, borders or cells))
    return clauses


def stands_if_it_cannot(chart: Chart, cell: Cell) -> bool:
    """Whether the cell's sentence has one more move to learn, for a hand of three cards."""
    row, up = cell
    return cell_moves(chart, row, 2, up)[1:] == ("stand",) and bool(hands_of(row, cards=3))


def is_dealt(row: str) -> bool:
    """Whether two cards can bring the row to a decision."""
    return row != "S21" and bool(hands_of(row))  # Soft 21 in two cards is a blackjack.
