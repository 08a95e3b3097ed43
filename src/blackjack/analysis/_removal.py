"""The effects of removal, and how well a system's tags follow them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from blackjack._games import Rules
from blackjack._strategy.counting import RANKS, SYSTEMS, System
from blackjack.analysis._hands import VALUES, copies_of, full_shoe
from blackjack.analysis._queries import round_value
from blackjack.analysis._tags import casino_rules, correlation, system_of


@dataclass(frozen=True)
class Correlations:
    tags: dict[str, float]
    betting: float
    insurance: float


@dataclass(frozen=True)
class Effects:
    rules: str
    effects: dict[str, float]  # By rank, the change in a round's value when one such card is gone.
    systems: dict[str, Correlations]


def effects_of_removal(
    *,
    rules: str | Rules = "casino",
    count: str | System | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Effects:
    """The exact effect of each rank, and the correlations of one system or of all named ones.

    `progress` is told each further share of the work that is done.
    """
    game = casino_rules(rules)
    systems = systems_by_name(count)

    def value_without(gone: list[int]) -> float:
        value = round_value(game, full_shoe(game.decks) - copies_of(gone)).ev
        progress(1 / (len(VALUES) + 1))
        return value

    full = value_without([])
    effects = np.array([value_without([value]) - full for value in VALUES.tolist()])
    for_insurance = np.where(VALUES == 10, -1.0, 0.0)

    def correlations(system: System) -> Correlations:
        tags = np.array(system.tags, float)
        by_rank = dict(zip(RANKS, system.tags, strict=True))
        return Correlations(by_rank, correlation(tags, effects), correlation(tags, for_insurance))

    return Effects(
        str(game),
        dict(zip(RANKS, effects.tolist(), strict=True)),
        {name: correlations(system) for name, system in systems.items()},
    )


def systems_by_name(count: str | System | None) -> dict[str, System]:
    """All that have a name, or this one, under the name that --count takes if it has one."""
    if count is None:
        return SYSTEMS
    system = system_of(count)
    for name, known in SYSTEMS.items():
        if known == system:
            return {name: system}
    return {system.name: system}
