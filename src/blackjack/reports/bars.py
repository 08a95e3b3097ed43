"""Amounts as bars that lie one under another, on one scale."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.reports.axes import axis_over


class Bar(NamedTuple):
    label: str
    amount: float
    words: str  # The amount, as it is written.


class Span(NamedTuple):
    """In percentages of the whole width."""

    left: float
    width: float


def spans_of(bars: Sequence[Bar]) -> list[Span]:
    """Every bar starts at 0, which is at the left edge unless the amounts differ in sign."""
    amounts = [bar.amount for bar in bars]
    if all(amount <= 0 for amount in amounts):
        amounts = [-amount for amount in amounts]
    axis = axis_over("", amounts)
    spans = []
    for amount in amounts:
        left, right = sorted([axis.place(0), axis.place(amount)])
        spans.append(Span(left, round(right - left, 2)))
    return spans
