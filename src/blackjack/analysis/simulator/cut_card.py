"""What the cut card adds to the value of a round, measured on far fewer rounds than usual.

A round's surplus is its net result less the chart's exact value from a full shoe. The mean surplus
of all rounds is the figure wanted, and that of a shoe's first round is known to be 0. So the first
round's surplus, times the rounds in a shoe, can be taken from each shoe's total at no cost to the
mean. The rounds of a shoe could as well have come in another order, so the first round is replaced
by its mean over all such orders. It then cancels nearly all of the shoe's luck.
"""

import math
from itertools import count

import numpy as np

from blackjack.analysis.calculator.hands import Floats, Ints
from blackjack.analysis.simulator.runner import Scenario, Simulator
from blackjack.casino import Rules
from blackjack.core.progress import Progress
from blackjack.strategy.chart import Chart

_LANES = 128  # The kernel plays so many shoes side by side.
_ROUNDS_A_LANE = 2048  # After these, the shoe in play is still dealt to its end.
_FEWEST_CARDS = 3  # In a round.


def measure_cut_card(
    rules: Rules,
    chart: Chart,
    chart_ev: float,
    most_error: float,
    least_rounds: int,
    seed: int,
    progress: Progress,
) -> tuple[float, float]:
    """The effect, and its standard error.

    `progress` is told each further share of the work, as far as that can be foreseen.
    """
    simulator = Simulator(Scenario(rules, chart))
    total = squares = share_done = 0.0
    rounds = 0
    for batch in count():
        nets, gone = _deal_whole_shoes(simulator, seed, batch)
        surpluses = _surpluses_without_luck(nets / 10 - chart_ev, gone, simulator)
        total += float(surpluses.sum())
        squares += float(np.square(surpluses).sum())
        rounds += len(nets)

        error = math.sqrt(squares) / rounds
        rounds_needed = max(least_rounds, rounds * (error / most_error) ** 2)
        if rounds >= rounds_needed:
            break
        further = max(rounds / rounds_needed - share_done, 0)
        share_done += further
        progress(further)
    progress(1 - share_done)
    return total / rounds, error


def _deal_whole_shoes(simulator: Simulator, seed: int, batch: int) -> tuple[Ints, Ints]:
    """Shoe after shoe: each round's net result, and the cards gone by its end."""
    cut = simulator.setup.cut
    dealt = _ROUNDS_A_LANE + cut // _FEWEST_CARDS + 1
    chunks = range(batch * _LANES, (batch + 1) * _LANES)
    nets, gone = simulator.deal_round_by_round(dealt, seed, chunks)
    # To drop an unfinished shoe would favour short shoes, so each lane ends at a cut card.
    last_kept = _ROUNDS_A_LANE + (gone[:, _ROUNDS_A_LANE:] >= cut).argmax(axis=1)
    is_kept = np.arange(dealt) <= last_kept[:, None]
    return nets[is_kept], gone[is_kept]


def _surpluses_without_luck(surplus: Floats, gone: Ints, simulator: Simulator) -> Floats:
    """One for each shoe."""
    cut, size = simulator.setup.cut, simulator.setup.size
    is_last = gone >= cut
    lasts = np.flatnonzero(is_last)
    rounds = np.diff(lasts, prepend=-1)
    firsts = lasts - rounds + 1
    cards_used = np.diff(gone, prepend=0)
    cards_used[firsts] = gone[firsts]

    # A round could have come last if it is long enough to have begun before the cut card. One
    # that ran into the discards could have come nowhere else.
    end = np.repeat(gone[lasts], rounds)
    could_be_last = is_last | ((end - cards_used < cut) & (end <= size))
    mean_last = np.add.reduceat(surplus * could_be_last, firsts)
    mean_last /= np.add.reduceat(could_be_last.astype(float), firsts)

    total = np.add.reduceat(surplus, firsts)
    mean_first = np.where(rounds == 1, total, (total - mean_last) / np.maximum(rounds - 1, 1))
    without_luck: Floats = total - rounds.mean() * mean_first
    return without_luck
