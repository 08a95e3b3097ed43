"""Reads the keywords of `simulate`, which are the command's options."""

from collections.abc import Mapping
from types import UnionType

from blackjack.analysis.counts.indices import Indices
from blackjack.analysis.options import SIMULATION_OPTIONS, SimulationOptions
from blackjack.games import Rules
from blackjack.strategy.chart import Chart
from blackjack.strategy.counting import System

# What a keyword may be besides text or numbers.
_OBJECTS: dict[str, type | UnionType] = {
    "rules": Rules,
    "strategy": Chart,
    "count": System,
    "indices": Indices,
}


class SimulationError(ValueError):
    """A simulation that cannot be run. The message starts with the argument at fault."""


def read_keywords(keywords: Mapping[str, object]) -> SimulationOptions:
    """A keyword that is None counts as not given."""
    values = {}
    for name, value in keywords.items():
        if name not in SIMULATION_OPTIONS:
            raise TypeError(f"simulate() got an unexpected keyword argument {name!r}")
        if isinstance(value, _OBJECTS.get(name, ())):
            values[name] = value
        elif value is not None:
            values[name] = SIMULATION_OPTIONS[name].value_of(_as_typed(value))
    return SIMULATION_OPTIONS.with_values(values)


def _as_typed(value: object) -> str:
    """A value as it would be on the command line."""
    if isinstance(value, list | tuple):
        return ",".join(map(_as_typed, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
