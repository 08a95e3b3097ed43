"""The names of `analysis` that need NumPy. They are loaded when one is first asked for."""

from blackjack.analysis.options import USUAL_SPEED as USUAL_SPEED
from blackjack.analysis.planner.planner import plan_bets as plan_bets
from blackjack.analysis.planner.plans import Plan as Plan, Plans as Plans
from blackjack.analysis.planner.scores import Score as Score
from blackjack.analysis.simulator.budget import (
    SystemResult as SystemResult,
    TripBudget as TripBudget,
    budget_trip as budget_trip,
    check_trip as check_trip,
    trip as trip,
)
from blackjack.analysis.simulator.reading import SimulationError as SimulationError
from blackjack.analysis.simulator.request import Request as Request, read_request as read_request
from blackjack.analysis.simulator.results import Z95 as Z95, Band as Band
from blackjack.analysis.simulator.risk import TOLERABLE_RISK as TOLERABLE_RISK
from blackjack.analysis.simulator.runner import compile_kernel as compile_kernel
from blackjack.analysis.simulator.simulate import (
    finished as finished,
    run_simulation as run_simulation,
    simulate as simulate,
)
from blackjack.analysis.simulator.summary import Simulation as Simulation
from blackjack.analysis.simulator.trips import TripPoint as TripPoint
