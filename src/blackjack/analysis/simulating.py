"""The simulator's and the planner's part of the face, which loads when it is first asked for."""

from blackjack.analysis.planner.goal import read_goal as read_goal
from blackjack.analysis.planner.planner import plan_bets as plan_bets
from blackjack.analysis.planner.plans import Plan as Plan, Plans as Plans
from blackjack.analysis.planner.scores import (
    Contest as Contest,
    Score as Score,
    read_contest as read_contest,
    score_systems as score_systems,
)
from blackjack.analysis.simulator.reading import (
    SimulationError as SimulationError,
    read_rounds as read_rounds,
)
from blackjack.analysis.simulator.request import (
    USUAL_SPEED as USUAL_SPEED,
    Request as Request,
    read_request as read_request,
)
from blackjack.analysis.simulator.results import Z95 as Z95, Band as Band
from blackjack.analysis.simulator.risk import TOLERABLE_RISK as TOLERABLE_RISK
from blackjack.analysis.simulator.runner import compile_kernel as compile_kernel
from blackjack.analysis.simulator.study import Study as Study, simulate as simulate
from blackjack.analysis.simulator.summary import Simulation as Simulation
from blackjack.analysis.simulator.trips import TripPoint as TripPoint
