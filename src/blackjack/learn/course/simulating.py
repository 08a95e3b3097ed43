"""The figures of the course that cannot be exact. A fixed seed keeps them the same."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack.core.handing_over import hand_over
from blackjack.core.progress import Progress
from blackjack.games import casino_only
from blackjack.learn.drills.drill import DrillOptions
from blackjack.strategy.indices import IndexPlay

if TYPE_CHECKING:
    from blackjack.analysis import Simulation, TripBudget

EVENING_HOURS = 4
COUNTERS_ROUNDS = 20_000_000


def an_evening(options: DrillOptions) -> "TripBudget":
    """What `trip` finds for the learner's table and bet, with the money that it says to bring."""
    return _budget(casino_only(options.rules), options.unit, EVENING_HOURS, options.speed)


@lru_cache(maxsize=4)
def _budget(rules: casino.Rules, bet: int, hours: float, speed: int) -> "TripBudget":
    def work(progress: Progress) -> "TripBudget":
        from blackjack.analysis import budget_trip
        from blackjack.analysis.options import TripOptions

        return budget_trip(TripOptions(rules, bet, hours, speed=speed), always_compares=True)

    return hand_over((rules, bet, hours, speed), work)


def counters_result(options: DrillOptions) -> "Simulation":
    """In bets of 1, for the learner's count, ramp and index plays."""
    return _simulate(
        tuple(options.counters_playbook().plays),
        rules=options.rules,
        rounds=COUNTERS_ROUNDS,
        count=options.system,
        spread=str(options.ramp()),
        speed=options.speed,
    )


@lru_cache(maxsize=4)
def _simulate(plays: tuple[IndexPlay, ...], **given: object) -> "Simulation":
    return hand_over((plays, *given.items()), lambda progress: _run(plays, given))


def _run(plays: tuple[IndexPlay, ...], given: dict[str, object]) -> "Simulation":
    from blackjack.analysis import finished, read_request, run_simulation
    from blackjack.analysis.simulator.reading import read_keywords

    request = read_request(read_keywords({**given, "seed": 1}), lambda note: None)
    scenario = replace(request.scenario, indices=plays)
    return finished(run_simulation(replace(request, scenario=scenario)))
