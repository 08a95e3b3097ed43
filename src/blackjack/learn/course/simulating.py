"""The two figures of the course that cannot be exact. A fixed seed keeps them the same."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from blackjack.core.handing_over import hand_over
from blackjack.learn.drills.drill import DrillOptions
from blackjack.strategy.indices import IndexPlay

if TYPE_CHECKING:
    from blackjack.analysis import Simulation

EVENING_HOURS = 4
COUNTERS_ROUNDS = 20_000_000
_FLAT_ROUNDS = 100_000  # The trips that give the bankroll are dealt besides these.
_BETS_ROUNDED_TO = 5


def bets_for_an_evening(options: DrillOptions) -> int:
    """The bankroll, in bets, that lasts 19 evenings in 20. It is rounded up, to be remembered."""
    evening = _simulate(
        rules=options.rules, rounds=_FLAT_ROUNDS, hours=EVENING_HOURS, speed=options.speed
    )
    _, surely_enough = evening.intervals["trip_bankroll_needed"]
    assert surely_enough is not None
    return _BETS_ROUNDED_TO * math.ceil(surely_enough / _BETS_ROUNDED_TO)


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
def _simulate(plays: tuple[IndexPlay, ...] = (), **given: object) -> "Simulation":
    return hand_over((plays, *given.items()), lambda progress: _run(plays, given))


def _run(plays: tuple[IndexPlay, ...], given: dict[str, object]) -> "Simulation":
    from blackjack.analysis import finished, read_request, run_simulation
    from blackjack.analysis.simulator.reading import read_keywords

    request = read_request(read_keywords({**given, "seed": 1}), lambda note: None)
    scenario = replace(request.scenario, indices=plays)
    return finished(run_simulation(replace(request, scenario=scenario)))
