"""Bettors who follow their systems through the same trips.

The size of a bet changes no card, so the kernel deals each trip once, at a flat bet. Money is in
tenths of a chip, which every pay comes to exactly.
"""

import math
from collections.abc import Sequence

import numpy as np

from blackjack.analysis.calculator.hands import Ints
from blackjack.analysis.options import TripOptions
from blackjack.analysis.simulator.runner import Simulator
from blackjack.analysis.simulator.trips import MOST_TRIPS
from blackjack.core.progress import Progress
from blackjack.strategy.betting_systems import BettingSystem

_ENDLESS = 10**18  # More than any trip wins or loses.
_LANES = 256  # The most shoes that the kernel takes at once.
# So many trips and rounds are followed at a time, which keeps the arrays in the processor's cache.
_TRIPS_AT_A_TIME, _ROUNDS_AT_A_TIME = 16 * _LANES, 256


class Bettors:
    """One for each trip, all with the same system and money. Without money, none goes broke."""

    def __init__(self, system: BettingSystem, money: float | None, options: TripOptions) -> None:
        self.system = system
        self._least = 10 * options.bet
        self._start = math.floor(round(10 * money, 1)) if money else _ENDLESS
        goal = math.ceil(round(10 * options.stop_win, 1)) if options.stop_win else _ENDLESS
        self._enough = self._start + goal
        self._cash = np.full(MOST_TRIPS, self._start, np.int64)
        self._lowest = self._cash.copy()
        self._steps = np.zeros(MOST_TRIPS, np.intp)
        self.wagered = np.zeros(MOST_TRIPS, np.int64)  # In whole chips.

        _, most = options.table_limits
        steps = range(options.rounds)
        bets = [min(options.bet * system.units(step), most) for step in steps]
        self._bets = np.array(bets, np.int64)
        # Each step has three places: for where a loss, a push and a win lead.
        moves = [(system.after_loss(step), step, system.after_win(step)) for step in steps]
        self._next_steps = np.array(moves, np.intp).ravel()

    def play(self, trips: slice, rounds: Ints) -> None:
        """`rounds` has a row for each round, with its net in each of these trips."""
        cash, lowest, wagered = self._cash[trips], self._lowest[trips], self.wagered[trips]
        steps = self._steps[trips]
        for nets in rounds:
            is_playing = (cash >= self._least) & (cash < self._enough)
            bets = np.minimum(self._bets[steps], cash // 10) * is_playing
            wagered += bets
            cash += bets * nets
            np.minimum(lowest, cash, out=lowest)
            steps = self._next_steps[3 * steps + 1 + np.sign(nets)]
        self._steps[trips] = steps

    @property
    def won(self) -> Ints:
        return self._cash - self._start

    @property
    def deepest(self) -> Ints:
        """The most that each was down."""
        return self._start - self._lowest

    @property
    def is_broke(self) -> np.ndarray:
        return self._cash < self._least


def play_trips(
    simulator: Simulator, everyone: Sequence[Bettors], options: TripOptions, progress: Progress
) -> None:
    """The same seed deals the same trips, whoever bets on them."""
    trips, rounds = MOST_TRIPS, options.rounds
    for first in range(0, trips, _TRIPS_AT_A_TIME):
        these = slice(first, min(first + _TRIPS_AT_A_TIME, trips))
        all_shoes = [
            simulator.shoes_for_trips(options.seed, start, min(_LANES, trips - start))
            for start in range(these.start, these.stop, _LANES)
        ]
        for played in range(0, rounds, _ROUNDS_AT_A_TIME):
            dealt = []
            for shoes in all_shoes:
                dealt.append(simulator.deal_nets(min(_ROUNDS_AT_A_TIME, rounds - played), shoes))
                progress(dealt[-1].size / (trips * rounds))
            nets = np.hstack(dealt)
            for bettors in everyone:
                bettors.play(these, nets)
