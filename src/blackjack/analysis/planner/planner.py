"""`plan_bets`: trial runs choose the bets for each style, and fresh rounds measure them."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from blackjack.analysis.exact import chart
from blackjack.analysis.options import PlanOptions, seed_or_random
from blackjack.analysis.planner.checks import check_plan
from blackjack.analysis.planner.choosing import Ramps, best_choice, most_won
from blackjack.analysis.planner.plans import Plan, Plans, RiskPoint, Style, plan_of
from blackjack.analysis.planner.pricing import Trial, edges_of, prices_of
from blackjack.analysis.simulator.request import Request
from blackjack.analysis.simulator.results import TALLY_COUNTS
from blackjack.analysis.simulator.runner import CHUNK, Betting, Scenario, Simulator
from blackjack.analysis.simulator.simulate import TRIAL_CHUNK, finished, run_simulation
from blackjack.analysis.simulator.trips import FEWEST_TRIPS
from blackjack.analysis.strategies import Warn, read_plays
from blackjack.core.parallel import cores
from blackjack.core.progress import Cancelled, Progress, part_of, unwatched
from blackjack.strategy.counting import LARGEST_COUNT
from blackjack.strategy.indices import COMPUTED_INDICES
from blackjack.strategy.repertoire import USUAL_PLAYS
from blackjack.strategy.spreads import Spread, Step

_STYLES: tuple[Style, ...] = "play-all", "leave", "back-count"
_USUAL_ROUNDS = 50_000_000  # That measure a plan, for one seat alone.
_INDICES_SHARE = 0.15  # Of all the work.
_TRIAL_LENGTH = 3  # All trials together are so many times as long as one plan's measuring.
_LONGEST_TRIPS = 1.5  # And one plan's trips at most so many. Longer ones are not dealt.
# Leaving is tried at the counts that about these shares of all rounds are at or below.
_LEAVE_SHARES = 0.45, 0.27, 0.16, 0.08, 0.03
_SPREADING_STEPS = 1, 2, 4  # More spots are tried from each of these steps of the ramp.
_PLOTTED_RISKS = (0.001, 0.002, 0.005, *(percent / 100 for percent in range(1, 51)))


def plan_bets(options: PlanOptions, warn: Warn, progress: Progress = unwatched) -> Plans:
    """Options for which no plan could be made raise OptionError at once."""
    check_plan(options)
    options = options._replace(rounds=options.rounds or _usual_rounds(options))
    rules, seed = options.rules, seed_or_random(options.seed)
    share_left = 1.0  # Indices that are read, or were solved before, take none of it.

    def follow_indices(share: float) -> None:
        nonlocal share_left
        share_left -= share * _INDICES_SHARE
        progress(share * _INDICES_SHARE)

    source = options.indices or COMPUTED_INDICES
    plays = read_plays(source, rules, options.count, warn, follow_indices)
    # A person's own list is what they know, and its order need not be that of value.
    top = options.top or (USUAL_PLAYS if source == COMPUTED_INDICES else len(plays))
    its_chart = chart(rules=rules)
    scenario = Scenario(rules, its_chart, options.system, None, plays[:top], options.computers)
    planner = _Planner(options, scenario, seed, part_of(progress, share_left))
    planner.run_trials()
    return Plans(
        plans=tuple(map(planner.plan, _STYLES)),
        money=options.money,
        risk=options.risk,
        limits=options.limits,
        chip=options.chip,
        computers=options.computers,
        speed=options.speed,
        walk=options.walk,
        hours=options.hours,
        rounds=options.rounds,
        seed=seed,
        rules=options.rules,
        count=options.system,
        chart=scenario.chart,
        plays=scenario.indices,
        plays_listed=len(plays),
        indices=source if isinstance(source, str) else COMPUTED_INDICES,
    )


def _usual_rounds(options: PlanOptions) -> int:
    """Fewer at a fuller table, so that every plan takes about as long."""
    work_a_round = 1 + 0.6 * options.computers + 0.3 * (options.spots - 1)
    return int(round(_USUAL_ROUNDS / work_a_round, -6))


class _Planner:
    def __init__(
        self, options: PlanOptions, scenario: Scenario, seed: int, progress: Progress
    ) -> None:
        self._options, self._scenario, self._seed, self._progress = (
            options,
            scenario,
            seed,
            progress,
        )
        self._simulator = Simulator(scenario)
        self._trials: list[Trial] = []
        self._next_chunk = TRIAL_CHUNK

        trip_rounds = (options.hours or 0) * options.speed
        affordable = _LONGEST_TRIPS * max(options.rounds, _usual_rounds(options))
        self._trips = FEWEST_TRIPS if FEWEST_TRIPS * trip_rounds <= affordable else 0
        self._rounds_a_plan = options.rounds + self._trips * trip_rounds
        self._all_rounds = _TRIAL_LENGTH * options.rounds + len(_STYLES) * self._rounds_a_plan

    def run_trials(self) -> None:
        """First for one spot, without leaving and with. Then for more, and the best leaving."""
        options = self._options
        rounds = _TRIAL_LENGTH * options.rounds
        for_spots = rounds // 2 if options.spots > 1 else 0
        for_one_spot = rounds - for_spots
        self._try([Betting()], for_one_spot // 4)
        self._try(
            [Betting(leave=count) for count in self._counts_to_leave()], for_one_spot * 3 // 4
        )
        if for_spots:
            leaves = None, best_choice(self._ramps("leave")).leave
            ways = product(self._ways_to_spread(), leaves)
            self._try([Betting(spread, leave) for spread, leave in ways], for_spots)

    def plan(self, style: Style) -> Plan:
        options, ramps = self._options, self._ramps(style)
        choice = best_choice(ramps)
        request = Request(
            scenario=self._scenario,
            rounds=options.rounds,
            bets=choice.spread,
            leave=choice.leave,
            bankroll=options.bankroll,
            unit=options.chip,
            in_money=True,
            pace=options.pace,
            hours=options.hours,
            seed=self._seed,
        )
        progress = self._progress_of(self._rounds_a_plan)
        found = finished(run_simulation(request, progress, self._simulator, self._trips))
        wins = {risk: most_won(ramps, risk, options) for risk in _PLOTTED_RISKS}
        points = tuple(RiskPoint(risk, win) for risk, win in wins.items() if win is not None)
        return plan_of(style, options, choice, found, points)

    def _progress_of(self, rounds: float) -> Progress:
        return part_of(self._progress, rounds / self._all_rounds)

    def _try(self, bettings: Sequence[Betting], rounds: int) -> None:
        """Share so many rounds among the ways of betting, each with shoes of its own."""
        each = rounds // len(bettings)
        for betting in bettings:
            seed, chunk = self._seed, self._next_chunk
            run = self._simulator.run(each, seed, cores(), self._progress_of(each), chunk, betting)
            if run.interrupted:
                raise Cancelled
            self._trials.append(Trial(betting, run))
            self._next_chunk += each // CHUNK + 1

    def _counts_to_leave(self) -> list[int]:
        rounds = self._trials[0].run.tally.sum(axis=1)
        share_up_to = rounds.cumsum() / rounds.sum()
        nearest = [TALLY_COUNTS[abs(share_up_to - share).argmin()] for share in _LEAVE_SHARES]
        highest = self._options.system.start(self._options.rules.decks) - 1
        return sorted(set(np.clip(nearest, -LARGEST_COUNT, highest).tolist()))

    def _ways_to_spread(self) -> list[Spread]:
        starts = edges_of(self._trials).starts
        counts = sorted({starts[min(step, len(starts) - 1)] for step in _SPREADING_STEPS})
        ways = product(range(2, self._options.spots + 1), counts)
        return [Spread((Step(count - 1, 1), Step(count, 1, spots))) for spots, count in ways]

    def _ramps(self, style: Style) -> list[Ramps]:
        edges = edges_of(self._trials)
        leaves = style == "leave"
        trials = [each for each in self._trials if (each.betting.leave is not None) == leaves]
        sits_out = style == "back-count"
        return [Ramps(self._options, prices_of(trial, edges), sits_out) for trial in trials]
