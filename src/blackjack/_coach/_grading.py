"""Grades a move by the chart, which a player can learn, and prices it by the exact cards."""

from collections.abc import Sequence
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from blackjack._coach._advice import Advice
from blackjack._games import Rules
from blackjack._strategy.chart import Chart, row_of, total_row
from blackjack._strategy.indices import INSURANCE, IndexPlay

if TYPE_CHECKING:
    from blackjack._strategy.counting import System

_LOCKS: dict[object, Lock] = {}


class Playbook(NamedTuple):
    """What a player goes by: the chart and, for a counter, its index plays and a bet ramp."""

    chart: Chart
    plays: Sequence[IndexPlay] = ()
    gains: Sequence[float] = ()  # Of each play, in bets of 1 a round under the ramp.
    ramp: str = "0:1"


def playbook(rules: Rules, system: "System | None" = None) -> Playbook:
    """It takes a second or more the first time, so a second thread waits for the first."""
    with _LOCKS.setdefault((rules, system), Lock()):
        return _playbook(rules, system)


@lru_cache(maxsize=16)
def _playbook(rules: Rules, system: "System | None") -> Playbook:
    from blackjack import analysis

    if not system:
        return Playbook(analysis.chart(rules=rules))
    found = analysis.indices(rules=rules, count=system)
    plays = [row.play for row in found.indices]
    gains = [row.gain for row in found.indices]
    return Playbook(found.chart, plays, gains, found.spread)


class Grade(NamedTuple):
    advice: Advice
    made: str
    charted: str
    at_count: int | None = None  # For a counter, where an index has a say in this hand.

    @property
    def cost(self) -> float:
        """Per unit bet. Leaving the chart for a move that these cards favour is no mistake."""
        return self.advice.cost(self.made, self.charted)


def chart_row(advice: Advice) -> str:
    """The row of the chart that decides the hand."""
    if advice.is_insurance:
        return INSURANCE
    if "split" in advice.actions or advice.is_early_surrender:
        return row_of(advice.hand)
    return total_row(advice.hand)  # A pair that cannot be split plays as its total.


class Accuracy:
    """A player's moves so far, and what the mistakes cost."""

    def __init__(self) -> None:
        self.moves = 0
        self.mistakes = 0
        self.bets = 0.0  # The cost, in bets.
        self.chips = 0.0  # The same in chips, where there are any.

    def add(self, grade: Grade) -> None:
        self.moves += 1
        if grade.cost > 0:
            self.mistakes += 1
        self.bets += grade.cost
        self.chips += grade.cost * (grade.advice.bet or 0)
