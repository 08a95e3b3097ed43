"""Counting systems side by side: each one's SCORE, with its own indices and its best ramp."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

from blackjack.analysis.counts.indices import index_plays
from blackjack.analysis.exact import chart
from blackjack.analysis.options import ScoreOptions, seed_or_random
from blackjack.analysis.planner.checks import check_counting
from blackjack.analysis.simulator.request import Request
from blackjack.analysis.simulator.runner import Scenario
from blackjack.analysis.simulator.simulate import finished, run_simulation
from blackjack.analysis.simulator.summary import Simulation
from blackjack.core.progress import Progress, part_of
from blackjack.strategy.counting import System

_ROUNDS_FOR_INDICES = 30_000_000  # Computing them takes about as long as so many.
_FALSE_ALARMS = 0.05  # The chance that luck makes any gap in the whole list look clear.


@dataclass(frozen=True)
class Score:
    score: float | None  # None if it loses.
    score_se: float | None
    spread: str
    clearly_behind: bool  # The best system, by more than luck explains.


def check_systems(options: ScoreOptions, systems: Mapping[str, System]) -> None:
    for system in systems.values():
        check_counting(system, options.rules, options.computers)


def score_systems(
    options: ScoreOptions, systems: Mapping[str, System], progress: Progress
) -> dict[str, Score]:
    """The best is first."""
    runs = {
        name: _simulate(options, system, part_of(progress, 1 / len(systems)))
        for name, system in systems.items()
    }
    best_first = sorted(runs, key=lambda name: -_desirability(runs[name]))
    best = runs[best_first[0]]
    pairs = max(math.comb(len(runs), 2), 1)
    clear_gap = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / pairs)  # In standard errors.

    def score_of(run: Simulation) -> Score:
        gap = _desirability(best) - _desirability(run)
        is_behind = gap > clear_gap * math.sqrt(1 / best.rounds + 1 / run.rounds)
        # A square is off by twice the share that its root is.
        error = None if run.score is None else 2 * run.score * run.se / run.ev
        return Score(run.score, error, run.spread, is_behind)

    return {name: score_of(runs[name]) for name in best_first}


def _desirability(run: Simulation) -> float:
    """SCORE goes by its square. Unlike that, it has a sign, and an error of 1 / sqrt(rounds)."""
    return run.ev / run.sd if run.sd else 0


def _simulate(options: ScoreOptions, system: System, progress: Progress) -> Simulation:
    rules = options.rules
    indices_share = _ROUNDS_FOR_INDICES / (_ROUNDS_FOR_INDICES + options.rounds)
    plays = index_plays(rules, system, part_of(progress, indices_share))[: options.top]
    scenario = Scenario(rules, chart(rules=rules), system, None, plays, options.computers)
    request = Request(scenario, options.rounds, seed_or_random(options.seed), options.spread)
    return finished(run_simulation(request, part_of(progress, 1 - indices_share)))
