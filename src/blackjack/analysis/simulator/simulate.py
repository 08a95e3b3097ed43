"""`simulate`: a trial run to choose the bets, if need be, and then the run that measures them."""

import time
from dataclasses import replace

import numpy as np

from blackjack.analysis.exact import chart_value, edge
from blackjack.analysis.keywords import keywords_at_fault, warn_caller
from blackjack.analysis.simulator.ramps import best_ramp
from blackjack.analysis.simulator.reading import SimulationError, read_keywords
from blackjack.analysis.simulator.request import Request, read_request
from blackjack.analysis.simulator.runner import CHUNK, Betting, Run, Scenario, Simulator
from blackjack.analysis.simulator.summary import Simulation, summarise, trip_of
from blackjack.analysis.simulator.trips import trips_to_deal
from blackjack.core.progress import Cancelled, Progress, part_of, unwatched
from blackjack.strategy.spreads import BetRange, Spread

TRIAL_CHUNK = 1 << 31  # Far beyond the chunks of any run.
_LEAST_TRIAL, _MOST_TRIAL = CHUNK, 256 * CHUNK
_FEW_TRIPS = 1000  # If a cancelled run has fewer, the formula for a trip is more exact than they.


def simulate(*, rounds: int | float | str, **options: object) -> Simulation:
    """What a way of playing and betting is worth. The keywords are the command's options.

    Each is text as on the command line, or a number. `rules` may also be Rules, `strategy` a
    Chart or a function from a View to a Move, `count` ten tags, and `indices` an Indices.
    """
    notes: list[str] = []
    with keywords_at_fault(SimulationError):
        request = read_request(read_keywords({"rounds": rounds, **options}), notes.append)
    warn_caller(notes)
    return finished(run_simulation(request))


def finished(simulation: Simulation) -> Simulation:
    """For a caller that has no use for the result of a run that was cancelled."""
    if simulation.interrupted:
        raise Cancelled
    return simulation


def run_simulation(
    request: Request,
    progress: Progress = unwatched,
    simulator: Simulator | None = None,
    trips: int | None = None,
) -> Simulation:
    """If it is cancelled it gives the result so far, and raises Cancelled only if there is none.

    A caller may have a simulator for the scenario, and its own number of trips to deal.
    """
    bets, seed, threads = request.bets, request.seed, request.threads
    exact_best_play, exact = edge(rules=request.scenario.rules).ev, _exact_value(request.scenario)
    simulator = simulator or Simulator(request.scenario)
    trial_rounds = 0
    if isinstance(bets, BetRange):
        trial_rounds = min(max(request.rounds // 4, _LEAST_TRIAL), _MOST_TRIAL)
    longest_trip = (request.hours or 0) * request.pace.speed  # Walks would shorten it.
    trips = trips_to_deal(longest_trip) if trips is None else trips
    trip_rounds = round(trips * longest_trip)
    all_rounds = trial_rounds + request.rounds + trip_rounds
    # A range is played on one spot, so any bets will do for the dealing.
    betting = Betting(bets if isinstance(bets, Spread) else Spread(), request.leave)

    def play(rounds: int, first_chunk: int = 0) -> Run:
        its_part = part_of(progress, rounds / all_rounds)
        return simulator.run(rounds, seed, threads, its_part, first_chunk, betting)

    # Bets would fit the luck of the rounds that chose them, so other rounds measure them.
    started = time.perf_counter()
    trial = play(trial_rounds, TRIAL_CHUNK)
    run = None if trial.interrupted else play(request.rounds)
    if run and run.tally.any():
        chosen_on = trial.tally
    else:
        # There is only the trial. One half of it chooses the bets, and the other measures.
        chosen_on, measured_on = trial.halves
        run = replace(trial, halves=(measured_on, np.zeros_like(measured_on)), interrupted=True)
    if not run.tally.any():
        raise Cancelled
    seconds = time.perf_counter() - started

    spread = best_ramp(chosen_on, bets) if isinstance(bets, BetRange) else bets
    trip, dealt = trip_of(request, run), None
    if trip and trips and not run.interrupted:
        for_trips = part_of(progress, trip_rounds / all_rounds)
        chosen = Betting(spread, request.leave)
        dealt = simulator.deal_trips(trips, trip.stops, chosen, seed, threads, for_trips)
        run = replace(run, interrupted=dealt.interrupted)
    return summarise(
        request,
        run,
        spread,
        dealt if dealt and len(dealt.won) >= _FEW_TRIPS else None,
        trial_rounds=int(chosen_on.sum()),
        rounds_per_second=int(chosen_on.sum() + run.tally.sum()) / seconds,
        exact_best_play=exact_best_play,
        exact=exact,
    )


def _exact_value(scenario: Scenario) -> float | None:
    """It is known only where every round is played by the chart, from a full shoe."""
    if scenario.system or not scenario.rules.shuffles_every_round:
        return None
    return chart_value(scenario.rules, scenario.chart).ev
