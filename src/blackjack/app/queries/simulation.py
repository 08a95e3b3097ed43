"""Answers that are dealt: a simulation, and a counter's plans."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blackjack import analysis
from blackjack.analysis import Plans as Plans, TripPoint as TripPoint
from blackjack.core.progress import Progress, part_of
from blackjack.play.options import read_limits


class Simulated(NamedTuple):
    request: analysis.Request
    found: analysis.Simulation
    notes: list[str]  # What was assumed.


def simulate(typed: Mapping[str, str], progress: Progress) -> Simulated:
    """`typed` has the command's options, but none that names a file."""
    notes: list[str] = []
    request = analysis.read_request(typed, notes.append, part_of(progress, 0))
    return Simulated(request, analysis.Study(request).run_until_cancelled(progress), notes)


def plan(typed: Mapping[str, str], progress: Progress) -> tuple[Plans, list[str]]:
    """`typed` has the command's options, but none that names a file. Also gives the notes."""
    given: dict[str, Any] = {"money": None, **typed}
    given["limits"] = read_limits(typed.get("limits", "none"))
    notes: list[str] = []
    return analysis.plan_bets(**given, warn=notes.append, progress=progress), notes
