"""Bettors who follow their systems through the same trips.

The size of a bet changes no card, so the kernel deals each trip once, at a flat bet. Money is in
tenths of a chip, which every pay comes to exactly.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from blackjack.analysis.calculator.hands import Ints
from blackjack.analysis.options import TripOptions
from blackjack.analysis.simulator.runner import Simulator
from blackjack.analysis.simulator.threads import in_threads
from blackjack.analysis.simulator.trips import MOST_TRIPS
from blackjack.core.parallel import cores
from blackjack.core.progress import Cancelled, Progress
from blackjack.strategy.betting_systems import BettingSystem

_ENDLESS = 10**18  # More than any trip wins or loses.
_LANES = 256  # The most shoes that the kernel takes at once.
# So much is followed at a time, which keeps the arrays small. The trips are whole sets of lanes.
_TRIPS_AT_A_TIME, _ROUNDS_AT_A_TIME = MOST_TRIPS // 10, 256
_MOST_THREADS = 2  # More would wait for Python's lock, and each takes memory.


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
        self.wagered = np.zeros(MOST_TRIPS, np.int64)  # In whole chips.

        _, most = options.table_limits
        steps = range(options.rounds)
        bets = [min(options.bet * system.units(step), most) for step in steps]
        # Here a step has three places, for a loss, a push and a win, and goes by the middle one.
        self._bets = np.repeat(np.array(bets, np.int64), 3)
        moves = [(system.after_loss(step), step, system.after_win(step)) for step in steps]
        self._next_steps = 3 * np.array(moves, np.intp).ravel() + 1
        self._steps = np.ones(MOST_TRIPS, np.intp)

    def play(self, trips: slice, rounds: Ints) -> None:
        """`rounds` has a row for each round, with its net in each of these trips."""
        cash, lowest, wagered = self._cash[trips], self._lowest[trips], self.wagered[trips]
        steps = self._steps[trips]
        for nets in rounds:
            is_playing = (cash >= self._least) & (cash < self._enough)
            bets = np.minimum(self._bets.take(steps), cash // 10) * is_playing
            wagered += bets
            cash += bets * nets
            np.minimum(lowest, cash, out=lowest)
            steps = self._next_steps.take(steps + np.sign(nets))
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
    rounds = options.rounds
    firsts = iter(range(0, MOST_TRIPS, _TRIPS_AT_A_TIME))  # Each thread takes the next from here.

    def work(thread: int) -> Iterator[float]:
        for first in firsts:
            these = slice(first, first + _TRIPS_AT_A_TIME)
            starts = range(these.start, these.stop, _LANES)
            all_shoes = [simulator.shoes_for_trips(options.seed, start, _LANES) for start in starts]
            for played in range(0, rounds, _ROUNDS_AT_A_TIME):
                leg, dealt = min(_ROUNDS_AT_A_TIME, rounds - played), []
                for shoes in all_shoes:
                    dealt.append(simulator.deal_nets(leg, shoes))
                    yield leg * _LANES / (rounds * MOST_TRIPS)
                nets = np.hstack(dealt)
                for bettors in everyone:
                    bettors.play(these, nets)

    threads = min(cores(), _MOST_THREADS) if simulator.compiled else 1
    if in_threads(work, threads, progress):
        raise Cancelled
