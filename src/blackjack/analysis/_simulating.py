"""The simulator's and the planner's part of the face, which loads when it is first asked for."""

from blackjack.analysis._planning.goal import read_goal as read_goal
from blackjack.analysis._planning.planner import plan_bets as plan_bets
from blackjack.analysis._planning.plans import Plan as Plan, Plans as Plans
from blackjack.analysis._planning.scores import (
    Contest as Contest,
    Score as Score,
    read_contest as read_contest,
    score_systems as score_systems,
)
from blackjack.analysis._simulation.reading import (
    SimulationError as SimulationError,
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
from blackjack.analysis._simulation.study import Study as Study, simulate as simulate
from blackjack.analysis._simulation.summary import Simulation as Simulation
from blackjack.analysis._simulation.trips import TripPoint as TripPoint
