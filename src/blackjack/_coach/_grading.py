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

_WORKING: dict[object, Lock] = {}


class Playbook(NamedTuple):
    """What a player goes by: the chart and, for a counter, its index plays and a bet ramp."""

    chart: Chart
    plays: Sequence[IndexPlay] = ()
    gains: Sequence[float] = ()  # Of each play, in bets of 1 a round under the ramp.
    ramp: str = "0:1"


def playbook(rules: Rules, system: "System | None" = None) -> Playbook:
    """It takes a second or more the first time, so a second thread waits for the first."""
    with _WORKING.setdefault((rules, system), Lock()):
        return _playbook(rules, system)


@lru_cache(maxsize=16)
def _playbook(rules: Rules, system: "System | None") -> Playbook:
    from blackjack import analysis

    if not system:
        return Playbook(analysis.chart(rules=rules))
    found = analysis.indices(rules=rules, count=system)
    rows = found.indices
    return Playbook(
        found.chart, [row.play for row in rows], [row.gain for row in rows], found.spread
    )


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
    splits = "split" in advice.actions or advice.is_early_surrender
    return row_of(advice.hand) if splits else total_row(advice.hand)


class Accuracy:
    """A player's moves so far, and what the mistakes cost."""

    moves = mistakes = 0
    bets = chips = 0.0

    def add(self, grade: Grade) -> None:
        self.moves += 1
        self.mistakes += grade.cost > 0
        self.bets += grade.cost
        self.chips += grade.cost * (grade.advice.bet or 0)
