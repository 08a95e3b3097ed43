"""Exact odds and simulation for both games. Importing this package loads NumPy.

The names in `__all__` are public. The others here are for the rest of this project alone.
"""

from blackjack._strategy.chart import Chart
from blackjack.analysis._asking import (
    Query as Query,
    read_query as read_query,
    read_values as read_values,
)
from blackjack.analysis._charting import chart
from blackjack.analysis._comparing import (
    Change as Change,
    Rating as Rating,
    best_tables_first as best_tables_first,
    changes_of as changes_of,
    rate_table as rate_table,
    single_changes as single_changes,
    with_cut_card as with_cut_card,
)
from blackjack.analysis._decisions import decision_rates as decision_rates
from blackjack.analysis._indices import (
    Index,
    Indices,
    index_plays as index_plays,
    indices,
    values_at_count as values_at_count,
)
from blackjack.analysis._planning.goal import read_goal as read_goal
from blackjack.analysis._planning.planner import plan_bets as plan_bets
from blackjack.analysis._planning.plans import Plan as Plan, Plans as Plans
from blackjack.analysis._planning.scores import (
    Contest as Contest,
    Score as Score,
    read_contest as read_contest,
    score_systems as score_systems,
)
from blackjack.analysis._queries import (
    chart_value as chart_value,
    edge,
    hand_odds as hand_odds,
    odds,
    odds_for as odds_for,
)
from blackjack.analysis._removal import (
    Correlations,
    Effects,
    effects_of_removal,
    systems_by_name as systems_by_name,
)
from blackjack.analysis._simulation.reading import (
    COMPUTED_INDICES as COMPUTED_INDICES,
    SimulationError,
    read_rounds as read_rounds,
)
from blackjack.analysis._simulation.request import (
    USUAL_SPEED as USUAL_SPEED,
    Request as Request,
    read_request as read_request,
)
from blackjack.analysis._simulation.results import Z95 as Z95, Band as Band
from blackjack.analysis._simulation.risk import TOLERABLE_RISK as TOLERABLE_RISK
from blackjack.analysis._simulation.runner import compile_kernel as compile_kernel
from blackjack.analysis._simulation.study import Study as Study, simulate
from blackjack.analysis._simulation.summary import Simulation
from blackjack.analysis._simulation.trips import TripPoint as TripPoint
from blackjack.analysis._tags import NO_SHOE as NO_SHOE
from blackjack.analysis._values import (
    Odds,
    OddsError,
    Value,
    best_first as best_first,
    clean as clean,
)

__all__ = ["Chart", "Odds", "OddsError", "Value", "chart", "edge", "odds"]
__all__ += ["Correlations", "Effects", "Index", "Indices", "effects_of_removal", "indices"]
__all__ += ["Simulation", "SimulationError", "simulate"]
