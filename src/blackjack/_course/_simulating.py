"""The two figures of the course that cannot be exact. A fixed seed keeps them the same."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from blackjack._strategy.indices import COMPUTED_INDICES
from blackjack._training import DrillOptions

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
    assert evening.trip_bankroll_needed is not None
    return _BETS_ROUNDED_TO * math.ceil(evening.trip_bankroll_needed / _BETS_ROUNDED_TO)


def counters_lot(options: DrillOptions) -> "Simulation":
    """In bets of 1, for the learner's count and ramp, with all the computed index plays."""
    return _simulate(
        rules=options.rules,
        rounds=COUNTERS_ROUNDS,
        count=options.system,
        spread=str(options.ramp()),
        indices=COMPUTED_INDICES,
        speed=options.speed,
    )


@lru_cache(maxsize=4)
def _simulate(**given: object) -> "Simulation":
    from blackjack.analysis import Study, read_request

    simulation = Study(read_request({**given, "seed": 1}, lambda note: None)).run()
    if simulation.interrupted:
        raise KeyboardInterrupt
    return simulation
