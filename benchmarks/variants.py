"""Free Bet and Spanish 21 against ordinary blackjack: `edge`, the coach and the simulator."""

import statistics
import time
from functools import partial
from random import Random

from measuring import cost_of, empty_the_cache, in_turn, main, ours, report
from odds import time_advice

from blackjack import analysis
from blackjack.analysis.coach import advise
from blackjack.analysis.simulator.runner import CHUNK, Scenario, Simulator
from blackjack.casino import Bet, Move, Rules, Table

ORDINARY, GAMES = "casino", ("free-bet", "spanish-21")
ROUNDS = 16 * CHUNK


def time_edge(words: str) -> float:
    empty_the_cache()
    return cost_of(ours(f"edge --rules {words}")).seconds


def time_simulator(simulator: Simulator) -> float:
    start = time.process_time()
    simulator.run(ROUNDS, seed=1, threads=1)
    return time.process_time() - start


def measure_coach(words: str) -> None:
    table, times = Table(words, bankroll=10**6, rng=Random(1)), []
    while len(times) < 1000:
        table.apply(Bet(1))
        while not table.view.over:
            times.append(1000 * time_advice(table.view))
            table.apply(Move(advise(table.view).best))
        table.next_round()
    report(f"Coach, {words}, median, ms", statistics.median(times))
    slow = statistics.quantiles(times, n=100)[-1]
    report(f"Coach, {words}, 99th percentile, ms", slow, at_most=100)


def measure() -> None:
    usual, *others = in_turn(5, *(partial(time_edge, words) for words in (ORDINARY, *GAMES)))
    for words, seconds in zip(GAMES, others, strict=True):
        report(f"edge, {words}, over the ordinary game's time", seconds / usual, at_most=4)

    tables = map(Rules.parse, (ORDINARY, *GAMES))
    simulators = [Simulator(Scenario(rules, analysis.chart(rules=rules))) for rules in tables]
    usual, *others = in_turn(5, *(partial(time_simulator, each) for each in simulators))
    for words, seconds in zip(GAMES, others, strict=True):
        report(f"Simulator, {words}, over the ordinary game's speed", usual / seconds, at_least=0.5)

    for words in GAMES:
        measure_coach(words)


if __name__ == "__main__":
    main(measure)
