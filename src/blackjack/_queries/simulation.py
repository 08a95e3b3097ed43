"""Answers that are dealt: a simulation, and a counter's plans."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blackjack import analysis
from blackjack._flows.events import Report
from blackjack._play.options import read_limits
from blackjack.analysis import Plans as Plans, TripPoint as TripPoint

_STEPS = 1_000_000  # Of work that tells its progress in shares.


class Simulated(NamedTuple):
    request: analysis.Request
    found: analysis.Simulation
    notes: list[str]  # What was assumed.


def simulate(typed: Mapping[str, str], report: Report) -> Simulated:
    """`typed` has the command's options, but none that names a file.

    A report that raises KeyboardInterrupt gets the result so far.
    """
    notes: list[str] = []
    request = analysis.read_request(typed, notes.append, lambda share: report(0, 0))
    report(0, 0)
    study = analysis.Study(request)
    rounds_played = 0

    def advance(rounds: int) -> None:
        nonlocal rounds_played
        rounds_played += rounds
        report(rounds_played, study.all_rounds)

    return Simulated(request, study.run(advance), notes)


def plan(typed: Mapping[str, str], report: Report) -> tuple[Plans, list[str]]:
    """`typed` has the command's options, but none that names a file. Also gives the notes."""
    given: dict[str, Any] = {"money": None, **typed}
    given["limits"] = read_limits(typed.get("limits", "none"))
    notes: list[str] = []
    share_done = 0.0

    def advance(share: float) -> None:
        nonlocal share_done
        share_done += share
        report(round(share_done * _STEPS), _STEPS)

    return analysis.plan_bets(**given, warn=notes.append, progress=advance), notes
