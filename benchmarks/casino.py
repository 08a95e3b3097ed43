"""The casino engine, with one seat that reads a view before each move, and its side bets' odds."""

import statistics
import time
import tracemalloc
from random import Random

from measuring import cost_of, main, ours, report

from blackjack.casino import Bet, Move, Table


def play(table: Table, rounds: int) -> float:
    """Hit below 17 and never insure. Gives the rounds a second."""
    bet, hit, stand, decline = Bet(1), Move.HIT, Move.STAND, Move.DECLINE
    start = time.perf_counter()
    for _ in range(rounds):
        table.apply(bet)
        while not (view := table.view).over:
            if decline in view.moves:
                table.apply(decline)
            else:
                table.apply(hit if view.seats[0].hands[view.hand].total < 17 else stand)
        table.next_round()
    return rounds / (time.perf_counter() - start)


def measure() -> None:
    table = Table("6D S17 DAS", bankroll=10**9, rng=Random(1))
    speeds = [play(table, 20_000) for _ in range(31)]
    report("Rounds a second, median", statistics.median(speeds), at_least=20_000)
    report("Rounds a second, slowest run", min(speeds))
    report("Rounds a second, fastest run", max(speeds))
    tracemalloc.start()
    peaks = []
    for rounds in (10_000, 100_000):
        play(table, rounds)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1000)
        report(f"Peak of Python's heap over {rounds:,} rounds, kB", peaks[-1])
    report("Growth of the peak, kB", peaks[1] - peaks[0], at_most=10)
    seconds = statistics.median(cost_of(ours("side-bets")).seconds for _ in range(7))
    report("Seconds for the values of all five side bets", seconds, at_most=1)


if __name__ == "__main__":
    main(measure)
