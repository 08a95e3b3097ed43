"""Grades a move by the chart, which a player can learn, and prices it by the exact cards."""

from collections.abc import Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from blackjack import analysis
from blackjack.analysis.coach.advice import Advice
from blackjack.games import Rules
from blackjack.strategy.chart import Chart, row_of, total_row, with_case
from blackjack.strategy.counting import System
from blackjack.strategy.indices import INSURANCE, IndexPlay
from blackjack.strategy.repertoire import ALL_PLAYS, Repertoire

_LOCKS: dict[object, Lock] = {}


class Playbook(NamedTuple):
    """What a player goes by: the chart and, for a counter, its index plays and a bet ramp."""

    chart: Chart
    plays: Sequence[IndexPlay] = ()
    gains: Sequence[float] = ()  # Of each play, in bets of 1 a round under the ramp.
    ramp: str = "0:1"


def playbook(
    rules: Rules, system: System | None = None, repertoire: Repertoire = ALL_PLAYS
) -> Playbook:
    """It takes a second or more the first time, so a second thread waits for the first."""
    with _LOCKS.setdefault((rules, system), Lock()):
        book = _playbook(rules, system)
    if system and repertoire.own is not None:
        book = _with_own_plays(book, repertoire.own)
    return book._replace(plays=book.plays[: repertoire.top], gains=book.gains[: repertoire.top])


def _with_own_plays(book: Playbook, own: Sequence[IndexPlay]) -> Playbook:
    """Each is taken to gain what the computed play with the same hand and move does."""
    computed = zip(book.plays, book.gains, strict=True)
    gains = {(play.hand, play.up, play.move): gain for play, gain in computed}
    own_gains = [gains.get((play.hand, play.up, play.move), 0.0) for play in own]
    return book._replace(plays=own, gains=own_gains)


@lru_cache(maxsize=16)
def _playbook(rules: Rules, system: System | None) -> Playbook:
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
    chart: Chart
    # For a counter, where index plays have a say in this hand: those plays, and the count.
    plays: Sequence[IndexPlay] = ()
    at_count: int | None = None

    @property
    def cost(self) -> float:
        """Per unit bet. Leaving the chart for a move that these cards favour is no mistake."""
        return self.advice.cost(self.made, self.charted)


def chart_row(advice: Advice) -> str:
    """The row of the chart that decides the hand."""
    if advice.is_insurance:
        return INSURANCE
    if "split" in advice.actions or advice.is_early_surrender:
        return with_case(row_of(advice.hand), advice.case)
    return with_case(total_row(advice.hand), advice.case)  # An unsplit pair plays as its total.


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
