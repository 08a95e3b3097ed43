"""The coach's time for a decision, and `edge` against Eric Farmer's `strategy` program."""

import argparse
import os
import statistics
import time
from random import Random

from measuring import cost_of, in_turn, main, ours, report

from blackjack import read_cards
from blackjack._coach._advising import advise_view as advise
from blackjack.analysis._dealer import casino_dealer
from blackjack.casino import Bet, Move, Table, View

PEER_ANSWERS = "6 n y y n y y n y n 1.5 chart.txt 0 0\n"


def time_advice(view: View) -> float:
    advise.cache_clear()
    casino_dealer.cache_clear()
    start = time.perf_counter()
    advise(view)
    return time.perf_counter() - start


def measure_coach() -> None:
    table, times = Table("6D S17 DAS", bankroll=10**6, rng=Random(1)), []
    while len(times) < 1000:
        table.apply(Bet(1))
        while not table.view.over:
            times.append(time_advice(table.view))
            table.apply(Move(advise(table.view).best))
        table.next_round()
    report("Coach, median, ms", 1000 * statistics.median(times))
    report("Coach, 99th percentile, ms", 1000 * statistics.quantiles(times, n=100)[-1], at_most=100)

    times = []
    for card in "A23456789T":
        for up in "A23456789T":
            table = Table("6D H17 DAS RSA", cards=read_cards(f"{card} 7 {card} {up}", 6))
            table.apply(Bet(1))
            if Move.DECLINE in table.view.moves:
                table.apply(Move.DECLINE)
            times.append(time_advice(table.view))
    report("Coach, worst pair, ms", 1000 * max(times), at_most=500)


def measure() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH", type=os.path.abspath, help="the strategy program")
    peer = parser.parse_args().peer
    measure_coach()
    edge = ours("edge --rules '6D S17 DAS'")
    report("edge, MB", cost_of(edge).megabytes, at_most=300)
    if peer:
        own, other = in_turn(
            21, lambda: cost_of(edge).seconds, lambda: cost_of([peer], PEER_ANSWERS).seconds
        )
        report("edge, s", own)
        report("The peer, s", other)
        report("edge over the peer", own / other, at_most=1.5)


if __name__ == "__main__":
    main(measure)
