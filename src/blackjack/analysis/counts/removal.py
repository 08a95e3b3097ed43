"""The effects of removal, and how well a system's tags follow them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import correlation

from blackjack.analysis.exact import cached_values, chart_value, table_key
from blackjack.analysis.hand_query import casino_rules, system_of
from blackjack.core.cards import Suit
from blackjack.core.progress import Progress, unwatched
from blackjack.core.tabular import Record, Tabular
from blackjack.games import Rules
from blackjack.strategy.counting import RANKS, SYSTEMS, System

_VALUES = range(1, 11)


@dataclass(frozen=True)
class Correlations:
    tags: dict[str, float]
    betting: float
    insurance: float


@dataclass(frozen=True)
class Effects(Tabular):
    rules: str
    effects: dict[str, float]  # By rank, the change in a round's value when one such card is gone.
    systems: dict[str, Correlations]

    def to_records(self) -> list[Record]:
        """Each rank's effect, beside its tag in each system."""
        records = []
        for rank, effect in self.effects.items():
            tags = {name: system.tags[rank] for name, system in self.systems.items()}
            records.append({"rank": rank, "effect": effect, **tags})
        return records


def effects_of_removal(
    *,
    rules: str | Rules = "casino",
    count: str | System | None = None,
    progress: Progress = unwatched,
) -> Effects:
    """The exact effect of each rank, and the correlations of one system or of all named ones.

    `progress` is told each further share of the work that is done.
    """
    game = casino_rules(rules)
    systems = systems_by_name(count)

    question = ["removal", table_key(game)]
    removals = [[], *([value] for value in _VALUES)]
    full, *without_each = cached_values(question, partial(_value_without, game), removals, progress)
    effects = [value - full for value in without_each]
    for_insurance = [-1 if value == 10 else 0 for value in _VALUES]

    def correlations(system: System) -> Correlations:
        by_rank = dict(zip(RANKS, system.tags, strict=True))
        betting = _correlation(game, system.tags, effects)
        return Correlations(by_rank, betting, _correlation(game, system.tags, for_insurance))

    return Effects(
        str(game),
        dict(zip(RANKS, effects, strict=True)),
        {name: correlations(system) for name, system in systems.items()},
    )


def _value_without(rules: Rules, gone: list[int]) -> float:
    return chart_value(rules, None, gone).ev


def _correlation(rules: Rules, first: Sequence[float], second: Sequence[float]) -> float:
    """Over the deck's ranks, so that the tens count several times."""
    places = [card.value - 1 for card in rules.deck if card.suit is Suit.SPADES]
    return correlation([first[place] for place in places], [second[place] for place in places])


def systems_by_name(count: str | System | None) -> dict[str, System]:
    """All that have a name, or this one, under the name that --count takes if it has one."""
    if count is None:
        return SYSTEMS
    system = system_of(count)
    for name, known in SYSTEMS.items():
        if known == system:
            return {name: system}
    return {system.name: system}
