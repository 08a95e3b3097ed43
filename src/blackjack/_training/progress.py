"""How far a person has come: each cell of the chart, each skill, and what to practise next."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from statistics import fmean, median
from typing import NamedTuple

from rich.text import Text

from blackjack._coach import playbook
from blackjack._games import Rules
from blackjack._history import FIRST_CARDS, MORE_CARDS, Answer, Reader
from blackjack._strategy.chart import ROWS, UP_CARDS, VALUE_NAMES, cell_moves, row_words
from blackjack._strategy.indices import INSURANCE
from blackjack._text.chart import ChartLayout
from blackjack._text.figures import percent, small

Cell = tuple[str, int]  # A row of the chart, or INSURANCE, and an up card.

ANSWERS_READ = 50_000
RECENT = 10  # The answers in a cell that price it. A skill takes twice as many.
STREAK = 3  # Right answers in a row master a cell.
_SKILLS = {
    "count": "Running count",
    "true-count": "True count",
    "decks": "Decks left",
    "bets": "Bets",
    "indices": "Index plays",
}
_DRILL_OF = {"H": "hard", "S": "soft", "P": "pairs"}


class Level(Enum):
    """With the mark and the style that show it."""

    MASTERED = "+", "#101010 on #6fd08c"
    LEARNING = " ", "#101010 on #f2d04b"
    WEAK = "!", "bold #ffffff on #b3261e"
    UNSEEN = ".", "#8a938d on #2b332e"


class Progress(NamedTuple):
    rules: Rules
    levels: dict[Cell, Level]  # For the cells in which a decision can come up.
    costs: dict[Cell, float]  # In bets for every hundred hands, the highest first.
    skills: dict[str, str]
    exam: str


def _by_cell(answers: Sequence[Answer]) -> dict[Cell, list[Answer]]:
    cells = defaultdict(list)
    for answer in answers:
        if answer.topic in (FIRST_CARDS, MORE_CARDS) and answer.row and answer.up in UP_CARDS:
            cells[answer.row, answer.up].append(answer)
    return cells


@lru_cache(maxsize=4)  # Progress and the exam each need them for their cells, and then for prices.
def rates_of(rules: Rules) -> Mapping[Cell, tuple[float, float]]:
    """How often a round brings each cell of the computed chart, with two cards and with more."""
    from blackjack.analysis import decision_rates

    return decision_rates(rules, playbook(rules).chart)


def cost_of_cells(rules: Rules, answers: Sequence[Answer]) -> dict[Cell, float]:
    """What each cell's mistakes cost in a hundred hands: how often it comes, times their mean.

    The answers are newest first, and the result has the costliest cell first.
    """
    chart = playbook(rules).chart
    rates, costs = rates_of(rules), {}
    for (row, up), given in _by_cell(answers).items():
        first, more = (
            [answer.bets for answer in given if answer.topic == topic][:RECENT]
            for topic in (FIRST_CARDS, MORE_CARDS)
        )
        # Who hits or stands wrongly on two cards is taken to do so on more.
        if not more and cell_moves(chart, row, 2, up) in (("hit",), ("stand",)):
            more = first
        parts = zip(rates.get((row, up), (0, 0)), (first, more), strict=True)
        costs[row, up] = 100 * sum(rate * fmean(bets or [0]) for rate, bets in parts)
    return {
        cell: costs[cell] for cell in sorted(costs, key=lambda cell: -costs[cell]) if costs[cell]
    }


def progress_of(reader: Reader, rules: Rules) -> Progress:
    answers = [given for at, given in reader.answers(ANSWERS_READ) if at == str(rules)]
    cells = _by_cell(answers)
    met = rates_of(rules)
    levels = {cell: _level(cells.get(cell, [])) for cell in met if cell[0] in ROWS}
    costs = cost_of_cells(rules, answers)
    costs = {cell: cost for cell, cost in costs.items() if _level(cells[cell]) is Level.WEAK}
    skills = {}
    for topic, name in _SKILLS.items():
        if given := [answer for answer in answers if answer.topic == topic][: 2 * RECENT]:
            share, seconds = fmean(a.correct for a in given), median(a.seconds or 0 for a in given)
            skills[name] = f"{percent(share, 0)} right of the last {len(given)}, in {seconds:.1f} s"
    return Progress(rules, levels, costs, skills, dict(reader.exams()[::-1]).get(str(rules), ""))


def _level(answers: Sequence[Answer]) -> Level:
    if not all(answer.correct for answer in answers[:STREAK]):
        return Level.WEAK
    return Level.MASTERED if len(answers) >= STREAK else Level.LEARNING if answers else Level.UNSEEN


def cell_words(cell: Cell) -> str:
    row, up = cell
    return "insurance" if row == INSURANCE else f"{row_words(row)} against {VALUE_NAMES[up]}"


def suggestion(progress: Progress) -> str:
    if progress.costs:
        cell, cost = next(iter(progress.costs.items()))
        where = f"The drill `{_DRILL_OF[cell[0][0]]}` has it." if cell[0] in ROWS else "Decline it."
        return (
            f"Practise next: {cell_words(cell)}. Your mistakes there cost about"
            f" {small(cost, 2)} bets in 100 hands. {where}"
        )
    levels = list(progress.levels.values())
    if levels.count(Level.UNSEEN) > len(levels) / 2:
        return "Practise next: the drills `hard`, `soft` and `pairs`. Most cells are still unseen."
    return "No weakness shows. Practise next with the drill `mixed`, or take the drill `exam`."


def summary_lines(progress: Progress) -> Iterator[str]:
    levels = list(progress.levels.values())
    yield suggestion(progress)
    yield ", ".join(f"{levels.count(level)} {level.name.lower()}" for level in Level) + " cells."
    yield from (f"{name}: {words}." for name, words in progress.skills.items())
    if progress.exam:
        yield f"Last exam, {progress.exam}"


def mastery_map(progress: Progress, narrow: bool = False) -> Iterator[Text]:
    """The chart, with each cell's move and how well it is known."""
    layout = ChartLayout(playbook(progress.rules).chart, progress.rules, narrow)
    marks: Mapping[Cell, tuple[str, str]] = {c: level.value for c, level in progress.levels.items()}
    yield from layout.marked_rows(marks)
    yield Text()
    for level, meaning in zip(Level, _MEANINGS, strict=True):
        yield Text.assemble((f" {level.value[0]} ", level.value[1]), f" {meaning}")


_MEANINGS = (
    f"mastered: the last {STREAK} were right",
    "learning: right so far",
    f"weak: a miss in the last {STREAK}",
    "not yet seen",
)
