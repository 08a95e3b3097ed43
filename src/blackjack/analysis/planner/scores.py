"""Counting systems side by side: each one's SCORE, with its own indices and its best ramp."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

from blackjack import casino
from blackjack.analysis.counts.indices import index_plays
from blackjack.analysis.exact import chart
from blackjack.analysis.planner.goal import check_count, countable
from blackjack.analysis.simulator.reading import Given, read_rounds
from blackjack.analysis.simulator.request import Pace, Request
from blackjack.analysis.simulator.runner import MOST_OTHERS, Scenario
from blackjack.analysis.simulator.study import Study
from blackjack.analysis.simulator.summary import Simulation
from blackjack.core.numbers import whole
from blackjack.core.parallel import cores
from blackjack.core.progress import Progress, part_of
from blackjack.strategy.counting import System
from blackjack.strategy.repertoire import EVERY_PLAY, read_top
from blackjack.strategy.spreads import BetRange, read_range

_USUAL_ROUNDS = 100_000_000
_ROUNDS_FOR_INDICES = 30_000_000  # Computing them takes about as long as so many.
_FALSE_ALARMS = 0.05  # The chance that luck makes any gap in the whole list look clear.


class Contest(NamedTuple):
    """What all the systems are measured on."""

    rules: casino.Rules
    systems: Mapping[str, System]
    bets: BetRange
    others: int
    top: int | None  # So many of each system's index plays are used.
    rounds: int
    seed: int


@dataclass(frozen=True)
class Score:
    score: float | None  # None if it loses.
    score_se: float | None
    spread: str
    clearly_behind: bool  # The best system, by more than luck explains.


def read_contest(values: Mapping[str, Any], systems: Mapping[str, System]) -> Contest:
    given = Given(values)
    others = given.read("computers", whole(0, MOST_OTHERS)) or 0
    rules = countable(values["rules"], others)
    for system in systems.values():
        check_count(system, rules)
    top = given.read("top", read_top)
    return Contest(
        rules=rules,
        systems=systems,
        bets=given.read("spread", read_range) or BetRange(1, 1),
        others=others,
        top=None if top == EVERY_PLAY else top,
        rounds=given.read("rounds", read_rounds) or _USUAL_ROUNDS,
        seed=given.seed(),
    )


def score_systems(contest: Contest, progress: Progress) -> dict[str, Score]:
    """The best is first. `progress` is told each further share of the work."""
    systems = contest.systems
    runs = {
        name: _simulate(contest, system, part_of(progress, 1 / len(systems)))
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


def _simulate(contest: Contest, system: System, progress: Progress) -> Simulation:
    rules = contest.rules
    indices_share = _ROUNDS_FOR_INDICES / (_ROUNDS_FOR_INDICES + contest.rounds)
    plays = index_plays(rules, system, part_of(progress, indices_share))
    request = Request(
        scenario=Scenario(
            rules, chart(rules=rules), system, None, plays[: contest.top], contest.others
        ),
        rounds=contest.rounds,
        bets=contest.bets,
        leave=None,
        bankroll=None,
        unit=1,
        in_money=False,
        pace=Pace(),
        hours=None,
        threads=cores(),
        seed=contest.seed,
    )
    return Study(request).run(part_of(progress, 1 - indices_share))
