"""Habits: the sentences of the chart under which most answers were wrong."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from blackjack._coach import Grade, chart_row
from blackjack._strategy.chart import CELL_OF, CELLS, Chart, cell_moves
from blackjack._strategy.players import LAB_MOVE_WORDS
from blackjack._text.sentences import Sentence

_FEWEST_MISSES = 2  # One is a slip.
_CHART_WORDS = {lab_word: word for word, lab_word in LAB_MOVE_WORDS.items()}


def chart_by_habit(chart: Chart, sentence: Sentence, grades: Sequence[Grade]) -> Chart | None:
    """The chart as the person plays this sentence, or None if they show no habit in it.

    To be mostly wrong about one of a sentence's moves is a habit too, as never to double 11.
    """
    under_it = [grade for grade in grades if chart_row(grade.advice) in sentence.rows]
    by_right_move = defaultdict(list)
    for grade in under_it:
        by_right_move[_in_chart_words(grade, grade.charted)].append(grade)
    if not any(map(_is_habit, [under_it, *by_right_move.values()])):
        return None

    swaps = {}
    for right, given in by_right_move.items():
        if _is_mostly_wrong(given):
            made = Counter(_in_chart_words(grade, grade.made) for grade in given if grade.cost)
            swaps[right] = made.most_common(1)[0][0]
    played = tuple(_with_swaps(cell, swaps) for cell in sentence.moves)
    return Chart(chart.rows | dict.fromkeys(sentence.rows, played), chart.by_cards)


def _is_mostly_wrong(grades: Sequence[Grade]) -> bool:
    return 2 * _misses(grades) > len(grades)


def _is_habit(grades: Sequence[Grade]) -> bool:
    return _is_mostly_wrong(grades) and _misses(grades) >= _FEWEST_MISSES


def _misses(grades: Sequence[Grade]) -> int:
    return len([grade for grade in grades if grade.cost])


def _in_chart_words(grade: Grade, move: str) -> str:
    if move == "decline":  # An early surrender, which leaves the cell's other move.
        moves = cell_moves(grade.chart, chart_row(grade.advice), 2, grade.advice.up)
        return next(other for other in moves if other != "surrender")
    return _CHART_WORDS.get(move, move)


def _with_swaps(cell: str, swaps: Mapping[str, str]) -> str:
    right, right_fallback = CELLS[cell][0], CELLS[cell][-1]
    first = swaps.get(right, right)
    fallback = swaps.get(right_fallback, right_fallback)
    # The first of these that makes a cell.
    ways = [(first,), (first, fallback), (first, right_fallback), (first, "hit")]
    return next(CELL_OF[moves] for moves in ways if moves in CELL_OF)
