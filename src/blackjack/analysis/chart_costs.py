"""What a chart's departures from the best one cost, in bets for each round."""

from typing import NamedTuple

from blackjack.analysis import exact
from blackjack.core.progress import Progress
from blackjack.games import Rules
from blackjack.strategy.chart import ROWS, UP_CARDS, Chart, Difference, differing_cells

MOST_PRICED = 25  # Each difference takes a whole solving of the game.


class ChartCosts(NamedTuple):
    total: float
    differences: list[Difference]  # The costliest first, if they are priced.
    alone: dict[Difference, float]  # What each would cost by itself. Empty if there are too many.


def chart_costs(chart: Chart, rules: Rules, progress: Progress) -> ChartCosts:
    # A person's chart cannot go by the number of cards or a case, so neither does the one to match.
    best = Chart({row: exact.chart(rules=rules).rows[row] for row in ROWS})
    differences = differing_cells(chart, best)
    if not differences:
        return ChartCosts(0, [], {})
    best_value = exact.chart_value(rules, best).ev

    def cost_of(played: Chart) -> float:
        return max(best_value - exact.chart_value(rules, played).ev, 0)

    if len(differences) > MOST_PRICED:
        return ChartCosts(cost_of(chart), differences, {})
    alone = {}
    for difference in differences:
        alone[difference] = cost_of(_with_difference(best, difference))
        progress(1 / len(differences))
    return ChartCosts(cost_of(chart), sorted(alone, key=lambda each: -alone[each]), alone)


def _with_difference(best: Chart, difference: Difference) -> Chart:
    cells = list(best.rows[difference.row])
    cells[UP_CARDS.index(difference.up)] = difference.cell
    return Chart(best.rows | {difference.row: tuple(cells)})
