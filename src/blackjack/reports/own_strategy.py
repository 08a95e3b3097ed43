"""What a page says of a person's own chart or index list."""

from typing import TYPE_CHECKING

from blackjack.games import Rules
from blackjack.reports.chart import LEGEND
from blackjack.reports.figures import counted, small
from blackjack.reports.indices import play_words as play_words
from blackjack.strategy.chart import VALUE_NAMES, Difference, row_words
from blackjack.strategy.indices import INSURANCE, IndexPlay

if TYPE_CHECKING:
    from blackjack.analysis.chart_costs import ChartCosts


def chart_headline(costs: "ChartCosts") -> str:
    if not costs.differences:
        return "Your chart is basic strategy for this table, in every hand."
    hands = counted(len(costs.differences), "hand")
    return (
        f"Your chart differs from basic strategy in {hands},"
        f" which adds {cost_words(costs.total)} to the house edge."
    )


def cost_words(cost: float) -> str:
    """As a share of the bet."""
    digits = 2 if cost >= 0.001 else 3
    return f"{small(100 * cost, digits)}%"


def hand_words(hand: Difference | IndexPlay) -> str:
    row = hand.row if isinstance(hand, Difference) else hand.hand
    if row == INSURANCE:
        return "Insurance"
    return f"{row_words(row).capitalize()} against {VALUE_NAMES[hand.up].replace('T', '10')}"


def move_words(cell: str, rules: Rules) -> str:
    return rules.word_for(LEGEND[cell])
