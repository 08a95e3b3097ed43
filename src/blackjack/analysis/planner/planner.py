"""`plan_bets`: trial runs choose the bets for each style, and fresh rounds measure them."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from os import PathLike

import numpy as np

from blackjack.analysis.counts.indices import Indices
from blackjack.analysis.exact import chart
from blackjack.analysis.planner.choosing import Ramps, best_choice, most_won
from blackjack.analysis.planner.goal import Goal, read_goal, usual_rounds
from blackjack.analysis.planner.plans import Plan, Plans, RiskPoint, Style, plan_of
from blackjack.analysis.planner.pricing import Trial, edges_of, prices_of
from blackjack.analysis.simulator.reading import Given, Warn, read_plays
from blackjack.analysis.simulator.request import Request
from blackjack.analysis.simulator.results import TALLY_COUNTS
from blackjack.analysis.simulator.runner import CHUNK, Betting, Scenario, Simulator
from blackjack.analysis.simulator.study import TRIAL_CHUNK, Study
from blackjack.analysis.simulator.trips import FEWEST_TRIPS
from blackjack.core.parallel import cores
from blackjack.core.progress import Cancelled, Progress, part_of, unwatched
from blackjack.games import Rules
from blackjack.strategy.counting import LARGEST_COUNT, System
from blackjack.strategy.indices import COMPUTED_INDICES
from blackjack.strategy.repertoire import USUAL_PLAYS
from blackjack.strategy.spreads import Spread, Step

_STYLES: tuple[Style, ...] = "play-all", "leave", "back-count"
_INDICES_SHARE = 0.15  # Of all the work.
_TRIAL_LENGTH = 3  # All trials together are so many times as long as one plan's measuring.
_LONGEST_TRIPS = 1.5  # And one plan's trips at most so many. Longer ones are not dealt.
# Leaving is tried at the counts that about these shares of all rounds are at or below.
_LEAVE_SHARES = 0.45, 0.27, 0.16, 0.08, 0.03
_SPREADING_STEPS = 1, 2, 4  # More spots are tried from each of these steps of the ramp.
_PLOTTED_RISKS = (0.001, 0.002, 0.005, *(percent / 100 for percent in range(1, 51)))


def plan_bets(
    *,
    money: float | str,
    limits: Sequence[int],
    risk: str | None = None,
    chip: float | str | None = None,
    spots: int | str | None = None,
    max_spread: float | str | None = None,
    rules: str | Rules | None = None,
    count: str | System | None = None,
    indices: str | PathLike[str] | Indices | None = None,
    top: int | str | None = None,
    computers: int | str | None = None,
    speed: float | str | None = None,
    walk: float | str | None = None,
    hours: float | str | None = None,
    rounds: int | str | None = None,
    seed: int | str | None = None,
    warn: Warn = lambda text: None,
    progress: Progress = unwatched,
) -> Plans:
    """The keywords are the options of `plan`, as numbers or as typed. None is the default.

    `limits` are the least and the most bet. A bad value raises `SimulationError` at once.
    `progress` is told each further share of the work, in this thread, and may raise to stop it.
    """
    goal = read_goal(dict(locals()))
    share_left = 1.0  # Indices that are read, or were solved before, take none of it.

    def follow_indices(share: float) -> None:
        nonlocal share_left
        share_left -= share * _INDICES_SHARE
        progress(share * _INDICES_SHARE)

    chosen = None if count is None else goal.system
    reader = partial(read_plays, goal.rules, chosen, warn, follow_indices)
    source = indices or COMPUTED_INDICES
    plays = Given({"indices": source}).read("indices", reader, Indices) or ()
    # A person's own list is what they know, and its order need not be that of value.
    top = goal.top or (USUAL_PLAYS if source == COMPUTED_INDICES else len(plays))
    scenario = Scenario(
        goal.rules, chart(rules=goal.rules), goal.system, None, plays[:top], goal.others
    )
    planner = _Planner(goal, scenario, part_of(progress, share_left))
    planner.run_trials()
    return Plans(
        plans=tuple(map(planner.plan, _STYLES)),
        money=goal.money,
        risk=goal.risk,
        limits=goal.limits,
        chip=goal.chip,
        computers=goal.others,
        speed=goal.pace.speed,
        walk=goal.pace.walk,
        hours=goal.hours,
        rounds=goal.rounds,
        seed=goal.seed,
        rules=goal.rules,
        count=goal.system,
        chart=scenario.chart,
        plays=scenario.indices,
        plays_listed=len(plays),
        indices=COMPUTED_INDICES if isinstance(source, Indices) else str(source),
    )


class _Planner:
    def __init__(self, goal: Goal, scenario: Scenario, progress: Progress) -> None:
        self._goal, self._scenario, self._progress = goal, scenario, progress
        self._simulator = Simulator(scenario)
        self._trials: list[Trial] = []
        self._next_chunk = TRIAL_CHUNK

        trip_rounds = (goal.hours or 0) * goal.pace.speed
        affordable = _LONGEST_TRIPS * max(goal.rounds, usual_rounds(goal.others, goal.spots))
        self._trips = FEWEST_TRIPS if FEWEST_TRIPS * trip_rounds <= affordable else 0
        rounds_a_plan = goal.rounds + self._trips * trip_rounds
        self._all_rounds = _TRIAL_LENGTH * goal.rounds + len(_STYLES) * rounds_a_plan

    def run_trials(self) -> None:
        """First for one spot, without leaving and with. Then for more, and the best leaving."""
        goal = self._goal
        rounds = _TRIAL_LENGTH * goal.rounds
        for_spots = rounds // 2 if goal.spots > 1 else 0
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
        goal, options = self._goal, self._ramps(style)
        choice = best_choice(options)
        request = Request(
            scenario=self._scenario,
            rounds=goal.rounds,
            bets=choice.spread,
            leave=choice.leave,
            bankroll=goal.bankroll,
            unit=goal.chip,
            in_money=True,
            pace=goal.pace,
            hours=goal.hours,
            threads=cores(),
            seed=goal.seed,
        )
        study = Study(request, self._simulator, self._trips)
        found = study.run(self._progress_of(study.all_rounds))
        wins = {risk: most_won(options, risk, goal) for risk in _PLOTTED_RISKS}
        points = tuple(RiskPoint(risk, win) for risk, win in wins.items() if win is not None)
        return plan_of(style, goal, choice, found, points)

    def _progress_of(self, rounds: int) -> Progress:
        return part_of(self._progress, rounds / self._all_rounds)

    def _try(self, bettings: Sequence[Betting], rounds: int) -> None:
        """Share so many rounds among the ways of betting, each with shoes of its own."""
        each = rounds // len(bettings)
        for betting in bettings:
            seed, chunk = self._goal.seed, self._next_chunk
            run = self._simulator.run(each, seed, cores(), self._progress_of(each), chunk, betting)
            if run.interrupted:
                raise Cancelled
            self._trials.append(Trial(betting, run))
            self._next_chunk += each // CHUNK + 1

    def _counts_to_leave(self) -> list[int]:
        rounds = self._trials[0].run.tally.sum(axis=1)
        share_up_to = rounds.cumsum() / rounds.sum()
        nearest = [TALLY_COUNTS[abs(share_up_to - share).argmin()] for share in _LEAVE_SHARES]
        highest = self._goal.system.start(self._goal.rules.decks) - 1
        return sorted(set(np.clip(nearest, -LARGEST_COUNT, highest).tolist()))

    def _ways_to_spread(self) -> list[Spread]:
        starts = edges_of(self._trials).starts
        counts = sorted({starts[min(step, len(starts) - 1)] for step in _SPREADING_STEPS})
        ways = product(range(2, self._goal.spots + 1), counts)
        return [Spread((Step(count - 1, 1), Step(count, 1, spots))) for spots, count in ways]

    def _ramps(self, style: Style) -> list[Ramps]:
        edges = edges_of(self._trials)
        leaves = style == "leave"
        trials = [each for each in self._trials if (each.betting.leave is not None) == leaves]
        sits_out = style == "back-count"
        return [Ramps(self._goal, prices_of(trial, edges), sits_out) for trial in trials]
