"""`simulate`: a trial run to choose the bets, if need be, and then the run that measures them."""

import time
import warnings
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

import numpy as np

from blackjack.analysis.counts.indices import Indices
from blackjack.analysis.exact import chart_value, edge
from blackjack.analysis.simulator.ramps import best_ramp
from blackjack.analysis.simulator.request import Request, read_request
from blackjack.analysis.simulator.runner import CHUNK, Betting, DealtTrips, Run, Simulator
from blackjack.analysis.simulator.summary import Simulation, summarise, trip_of
from blackjack.analysis.simulator.trips import trips_to_deal
from blackjack.core.progress import Cancelled, Progress, part_of, unwatched
from blackjack.games import Rules
from blackjack.strategy.chart import Chart
from blackjack.strategy.spreads import BetRange, Spread

TRIAL_CHUNK = 1 << 31  # Far beyond the chunks of any run.
_LEAST_TRIAL, _MOST_TRIAL = CHUNK, 256 * CHUNK
_FEW_TRIPS = 1000  # If a cancelled run has fewer, a smooth walk says more than they do.


def simulate(
    *,
    rounds: int | float | str,
    rules: str | Rules = "casino",
    strategy: str | PathLike[str] | Chart | None = None,
    count: str | Sequence[float] | None = None,
    spread: str | None = None,
    insure: int | str | None = None,
    indices: str | PathLike[str] | Indices | None = None,
    computers: int | str = 0,
    bankroll: int | str | None = None,
    unit: float | str = 1,
    speed: float | str = 100,
    hours: float | str | None = None,
    threads: int | str | None = None,
    seed: int | str | None = None,
    leave: int | str | None = None,
    walk: float | str = 3,
    money: float | str | None = None,
    top: int | str | None = None,
) -> Simulation:
    """What a way of playing and betting is worth. The keywords are the command's options."""
    given = dict(locals())  # The keywords, since nothing else is defined yet.
    notes: list[str] = []
    request = read_request(given, notes.append)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return Study(request).run()


class Study:
    """One simulation. Making it takes a few seconds if the kernel must be compiled."""

    def __init__(
        self, request: Request, simulator: Simulator | None = None, trips: int | None = None
    ) -> None:
        """A caller may have a simulator for the scenario, and its own number of trips to deal."""
        self._request = request
        scenario = request.scenario
        self._exact_best_play = edge(rules=scenario.rules).ev
        self._exact = None
        if not (scenario.rules.penetration or scenario.system):
            # Every round starts from a full shoe.
            self._exact = chart_value(scenario.rules, scenario.chart).ev
        self._simulator = simulator or Simulator(scenario)
        self._trial_rounds = 0
        if isinstance(request.bets, BetRange):
            self._trial_rounds = min(max(request.rounds // 4, _LEAST_TRIAL), _MOST_TRIAL)
        longest_trip = (request.hours or 0) * request.pace.speed  # Walks would shorten it.
        self._trips = trips_to_deal(longest_trip) if trips is None else trips
        self.all_rounds = self._trial_rounds + request.rounds + round(self._trips * longest_trip)

    def run(self, progress: Progress = unwatched) -> Simulation:
        simulation = self.run_until_cancelled(progress)
        if simulation.interrupted:
            raise Cancelled
        return simulation

    def run_until_cancelled(self, progress: Progress) -> Simulation:
        """It gives the result so far, and raises Cancelled only if there is none."""
        request = self._request
        started = time.perf_counter()

        bets = request.bets
        # A range is played on one spot, so any bets will do for the dealing.
        betting = Betting(bets if isinstance(bets, Spread) else Spread(), request.leave)

        def play(rounds: int, first_chunk: int = 0) -> Run:
            seed, threads = request.seed, request.threads
            its_part = part_of(progress, rounds / self.all_rounds)
            return self._simulator.run(rounds, seed, threads, its_part, first_chunk, betting)

        # Bets would fit the luck of the rounds that chose them, so other rounds measure them.
        trial = play(self._trial_rounds, TRIAL_CHUNK)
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
        for_trips = part_of(progress, 1 - (self._trial_rounds + request.rounds) / self.all_rounds)
        dealt = self._deal_trips(run, Betting(spread, request.leave), for_trips)
        if dealt and dealt.interrupted:
            run = replace(run, interrupted=True)
        return summarise(
            request,
            run,
            spread,
            dealt if dealt and len(dealt.won) >= _FEW_TRIPS else None,
            trial_rounds=int(chosen_on.sum()),
            rounds_per_second=int(chosen_on.sum() + run.tally.sum()) / seconds,
            exact_best_play=self._exact_best_play,
            exact=self._exact,
        )

    def _deal_trips(self, run: Run, betting: Betting, progress: Progress) -> DealtTrips | None:
        request = self._request
        trip = trip_of(request, run)
        if not (trip and self._trips) or run.interrupted:
            return None
        return self._simulator.deal_trips(
            self._trips, trip.stops, betting, request.seed, request.threads, progress
        )
