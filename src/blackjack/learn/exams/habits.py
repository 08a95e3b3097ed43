"""Habits: the rules, or the parts of a rule, that a person mostly gets wrong."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from blackjack.analysis.coach import Grade, chart_row
from blackjack.games import LAB
from blackjack.learn.drills.hands import cell_of
from blackjack.learn.drills.problems import Case, Marked
from blackjack.reports.sentences import Sentence
from blackjack.strategy.chart import CELL_OF, CELLS, Chart, cell_moves

MISSES_OF_A_HABIT = 3  # Two slips can fall on one hand by chance, but three hardly ever do.
_CHART_WORDS = {lab_word: word for word, lab_word in LAB.move_words.items()}


def habits_in(answers: Sequence[Marked]) -> list[str]:
    """The rules in which there is a habit, be it in one of their moves or in a single hand."""
    results: dict[Case, list[bool]] = defaultdict(list)
    for marked in answers:
        if case := marked.case:
            for part in {Case(case.rule), Case(case.rule, case.clause), case}:
                results[part].append(marked.answer.correct)

    rules = []
    for part, marks in results.items():
        misses = marks.count(False)
        if misses >= MISSES_OF_A_HABIT and misses > marks.count(True):
            rules.append(part.rule)
    return sorted(set(rules))


def may_be_a_habit(marked: Marked, answers: Sequence[Marked]) -> bool:
    """Whether this is a miss that more questions must tell from a slip. It is in `answers`."""
    if marked.answer.correct or not marked.case:
        return False
    misses = [each for each in answers if each.case == marked.case and not each.answer.correct]
    return len(misses) < MISSES_OF_A_HABIT


def chart_by_habit(chart: Chart, sentence: Sentence, grades: Sequence[Grade]) -> Chart | None:
    """The chart as the person plays this sentence, or None if only odd cells of it were missed."""
    by_right_move = defaultdict(list)
    for grade in grades:
        if chart_row(grade.advice) in sentence.rows:
            by_right_move[_in_chart_words(grade, grade.charted)].append(grade)

    swaps = {}
    for right, given in by_right_move.items():
        misses = [grade for grade in given if grade.cost]
        cells_asked, cells_missed = set(map(cell_of, given)), set(map(cell_of, misses))
        if len(misses) > 1 and 2 * len(cells_missed) > len(cells_asked):
            made = Counter(_in_chart_words(grade, grade.made) for grade in misses)
            swaps[right] = made.most_common(1)[0][0]
    if not swaps:
        return None
    played = tuple(_with_swaps(cell, swaps) for cell in sentence.moves)
    return Chart(chart.rows | dict.fromkeys(sentence.rows, played), chart.by_cards)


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
