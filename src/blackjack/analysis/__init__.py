"""Exact odds and simulation for both games. NumPy loads only when there is something to solve.

The names in `__all__` are public. The others here are for the rest of this project alone.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack.analysis.comparing import (
    Change as Change,
    Rating as Rating,
    changes_of as changes_of,
    rate_tables as rate_tables,
    table_value as table_value,
)
from blackjack.analysis.counts.indices import (
    Index,
    Indices,
    index_plays as index_plays,
    indices,
    values_at_count as values_at_count,
)
from blackjack.analysis.counts.removal import (
    Correlations,
    Effects,
    effects_of_removal,
    systems_by_name as systems_by_name,
)
from blackjack.analysis.exact import (
    chart,
    chart_value as chart_value,
    decision_rates as decision_rates,
    edge,
    odds,
    odds_for as odds_for,
)
from blackjack.analysis.hand_query import (
    Query as Query,
    read_query as read_query,
    read_values as read_values,
)
from blackjack.analysis.values import (
    Odds,
    OddsError,
    Value,
    best_first as best_first,
    clean as clean,
)
from blackjack.strategy.chart import Chart

_QUESTIONS = "Comparison", "SideBets", "compare", "plan", "side_bets"

if TYPE_CHECKING:
    from blackjack.analysis.questions import Comparison, SideBets, compare, plan, side_bets
    from blackjack.analysis.simulating import *  # noqa: F403
else:

    def __getattr__(name):
        if name in _QUESTIONS:
            return getattr(import_module("blackjack.analysis.questions"), name)
        if not name.startswith("_"):
            simulating = import_module("blackjack.analysis.simulating")
            if hasattr(simulating, name):
                return getattr(simulating, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = ["Chart", "Odds", "OddsError", "Value", "chart", "edge", "odds"]
__all__ += ["Correlations", "Effects", "Index", "Indices", "effects_of_removal", "indices"]
__all__ += ["Simulation", "SimulationError", "simulate"]  # noqa: F405
__all__ += ["TripBudget", "trip"]  # noqa: F405
__all__ += ["Comparison", "Plans", "SideBets", "compare", "plan", "side_bets"]  # noqa: F405
