"""What mistakes cost, in bets for every hundred hands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean

from blackjack.analysis.coach import playbook
from blackjack.games import Rules
from blackjack.history import FIRST_CARDS, MORE_CARDS, Answer
from blackjack.reports.sentences import Cell
from blackjack.strategy.chart import UP_CARDS, Chart, cell_moves

RECENT = 10  # The answers in a cell that price it.


def cell_answered(answer: Answer) -> Cell | None:
    if answer.topic in (FIRST_CARDS, MORE_CARDS) and answer.row and answer.up in UP_CARDS:
        return answer.row, answer.up
    return None


def by_cell(answers: Iterable[Answer]) -> dict[Cell, list[Answer]]:
    cells = defaultdict(list)
    for answer in answers:
        if cell := cell_answered(answer):
            cells[cell].append(answer)
    return dict(cells)


@lru_cache(maxsize=4)
def rates_of(rules: Rules) -> Mapping[Cell, tuple[float, float]]:
    """How often a round brings each cell of the computed chart, with two cards and with more."""
    from blackjack.analysis import decision_rates

    return decision_rates(rules, playbook(rules).chart)


def cost_of_cells(rules: Rules, answers: Sequence[Answer]) -> dict[Cell, float]:
    """How often each cell comes, times the mean cost of its answers.

    The answers are newest first, and the result has the costliest cell first.
    """
    chart, rates = playbook(rules).chart, rates_of(rules)
    costs = {}
    for (row, up), given in by_cell(answers).items():
        with_two = [answer.bets for answer in given if answer.topic == FIRST_CARDS][:RECENT]
        with_more = [answer.bets for answer in given if answer.topic == MORE_CARDS][:RECENT]
        # A wrong hit or stand on two cards is taken to be made on more cards too.
        if not with_more and cell_moves(chart, row, 2, up) in (("hit",), ("stand",)):
            with_more = with_two
        rate_of_two, rate_of_more = rates.get((row, up), (0, 0))
        cost = rate_of_two * fmean(with_two or [0]) + rate_of_more * fmean(with_more or [0])
        if cost:
            costs[row, up] = 100 * cost
    return dict(sorted(costs.items(), key=lambda each: -each[1]))


def value_of_play(rules: Rules) -> float:
    """To a player of the chart. This is the house edge, negated."""
    from blackjack.analysis import table_value

    return 100 * table_value(rules)


def cost_of_chart(rules: Rules, played: Chart) -> float:
    """Of playing by another chart than the computed one. It is exact, for a full shoe."""
    from blackjack.analysis import chart_value

    right = chart_value(rules, playbook(rules).chart).ev
    return max(100 * (right - chart_value(rules, played).ev), 0)
