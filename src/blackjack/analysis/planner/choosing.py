"""Chooses the bets, in whole chips, that win most an hour within a risk of ruin.

A ramp is an array with the bet on each spot for each step. The risk is exp(-2 x bankroll x
safety), where the safety is a round's mean over its variance.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.calculator.hands import Floats
from blackjack.analysis.options import PlanOptions
from blackjack.analysis.planner.pricing import Prices
from blackjack.analysis.simulator.ramps import rising
from blackjack.strategy.spreads import Spread, Step

_FACTORS = 1500  # So many sizes of ramp are tried,
_LEAST_BETS = 60  # for so many least bets, if the spread is limited.
_WORTH_A_CHANGE = 1.003  # A neighbour that gains less would only follow the trial's luck.


class Choice(NamedTuple):
    spread: Spread
    leave: int | None
    within_risk: bool


class Ramps:
    """The ramps that are worth a look, for one choice of spots and leaving."""

    def __init__(self, goal: PlanOptions, prices: Prices, sits_out: bool) -> None:
        self._goal, self._prices, self._sits_out = goal, prices, sits_out
        self._ramps = np.zeros((0, len(prices.starts)))
        self.wins = self.safeties = np.zeros(0)  # The wins are chips an hour.
        for least_total in self._least_totals():
            self._add(self._in_proportion(least_total))
        if len(self._ramps):
            self._search_neighbours()

    def best(self) -> tuple[tuple[int, float], int]:
        """The best ramp's merit and place. A merit is a grade, and a figure within that grade.

        Best is to win most within the risk, then to risk least, and last to lose least.
        """
        within = self.safeties >= safety_for(self._goal.risk, self._goal)
        if within.any():
            grade, figures = 2, np.where(within, self.wins, -np.inf)
        elif self.safeties.max() > 0:
            grade, figures = 1, self.safeties
        else:
            grade, figures = 0, self.wins
        place = int(figures.argmax())
        return (grade, float(figures[place])), place

    def choice(self) -> Choice:
        (grade, _), place = self.best()
        prices = self._prices
        steps: list[Step] = []
        for start, bet, spots in zip(prices.starts, self._ramps[place], prices.spots, strict=True):
            step = Step(start, int(bet), int(spots) if bet else 1)
            if not steps or (step.bet, step.spots) != (steps[-1].bet, steps[-1].spots):
                steps.append(step)
        if len(steps) > 1:  # The first step is named by its last count, as players write it.
            steps[0] = steps[0]._replace(start=steps[1].start - 1)
        else:  # Any count would do, and this one cannot be taken for a mistyped range.
            steps[0] = steps[0]._replace(start=-1)
        return Choice(Spread(tuple(steps)), prices.leave, within_risk=grade == 2)

    def _least_totals(self) -> Floats:
        """With a limited spread it can pay to raise the least bet, for a larger top bet."""
        least, most = self._goal.bets
        if math.isinf(self._goal.max_spread):
            return np.array([least], float)
        totals = np.geomspace(least, most * self._prices.spots.max(), _LEAST_BETS)
        return np.unique(np.rint(totals))

    def _in_proportion(self, least_total: float) -> Floats:
        """The best bet is some factor times a step's mean over its mean square, so try factors."""
        goal, prices = self._goal, self._prices
        lows = np.maximum(np.ceil(least_total / prices.spots), goal.bets.least)
        highs = np.minimum(np.floor(least_total * goal.max_spread / prices.spots), goal.bets.most)
        squares = np.maximum(prices.square, 1e-12)  # A step may never have been met.
        ratios = rising(prices.spots * prices.mean / squares, squares) / prices.spots
        wanted = np.zeros((1, len(ratios)))
        if ratios[-1] > 0:
            smallest = lows.min() / 2 / ratios.max()
            largest = goal.bets.most / ratios[ratios > 0].min()
            wanted = np.outer(np.geomspace(smallest, largest, _FACTORS), ratios)
        ramps: Floats = np.clip(np.rint(wanted), lows, highs)
        if self._sits_out:
            # No bet is nearer than the least to what is wanted. But the top step is always played.
            ramps[:, :-1][wanted[:, :-1] < lows[:-1] / 2] = 0
        is_new = np.diff(ramps, axis=0, prepend=-1).any(axis=1)
        return ramps[is_new]

    def _search_neighbours(self) -> None:
        """Rounding to chips can leave room: try a chip more or less, at one step or two."""
        one = np.eye(self._ramps.shape[1])
        singles = [*one, *-one]
        moves = np.array(
            [*singles, *(first + second for first, second in combinations(singles, 2))]
        )
        least = self._goal.bets.least
        while True:
            (grade, figure), place = self.best()
            neighbours = self._ramps[place] + moves
            # Between no bet and the least there is nothing, so a move goes all the way.
            neighbours[(neighbours == least - 1) & (moves < 0)] = 0
            neighbours[(neighbours == 1) & (moves > 0)] = least
            before = self._ramps, self.wins, self.safeties
            self._add(neighbours)
            if self.best()[0] <= (grade, max(figure, figure * _WORTH_A_CHANGE)):
                self._ramps, self.wins, self.safeties = before
                return

    def _add(self, ramps: Floats) -> None:
        prices = self._prices
        ramps = ramps[self._are_allowed(ramps)]
        means = ramps @ prices.mean
        variances = np.maximum(ramps**2 @ prices.square - means**2, 1e-12)
        # The risk allows for one standard error of the trials and of the rounds that will measure
        # it, so that those seldom find it higher.
        error = np.sqrt(ramps**2 @ prices.squared_error + variances / self._goal.rounds)
        safeties = (means - error) / variances
        wins = means * self._goal.pace.rounds_per_hour(prices.leaves)
        self._ramps = np.concatenate([self._ramps, ramps])
        self.wins = np.concatenate([self.wins, wins])
        self.safeties = np.concatenate([self.safeties, safeties])

    def _are_allowed(self, ramps: Floats) -> NDArray[np.bool_]:
        least, most = self._goal.bets
        is_a_bet = (least <= ramps) & (ramps <= most)
        is_legal = is_a_bet | (ramps == 0) if self._sits_out else is_a_bet
        totals = ramps * self._prices.spots
        never_falls = (np.diff(totals, axis=1) >= 0).all(axis=1)
        least_total = np.where(totals > 0, totals, np.inf).min(axis=1)
        within_spread = totals[:, -1] / least_total <= self._goal.max_spread
        allowed: NDArray[np.bool_] = is_legal.all(axis=1) & is_a_bet[:, -1]
        allowed &= never_falls & within_spread
        return allowed


def safety_for(risk: float, goal: PlanOptions) -> float:
    return -math.log(risk) / (2 * goal.bankroll)


def best_choice(options: Sequence[Ramps]) -> Choice:
    possible = [ramps for ramps in options if len(ramps.wins)]
    return max(possible, key=lambda ramps: ramps.best()[0]).choice()


def most_won(options: Sequence[Ramps], risk: float, goal: PlanOptions) -> float | None:
    """The best win an hour within some other risk, in money, if any bets are within it."""
    safety = safety_for(risk, goal)
    wins = np.concatenate([ramps.wins[ramps.safeties >= safety] for ramps in options])
    return float(wins.max()) * goal.chip if len(wins) else None
