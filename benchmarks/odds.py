"""The coach's time for a decision, and `edge` against Eric Farmer's calculator."""

import argparse
import os
import statistics
import time
from random import Random

from measuring import cost_of, empty_the_cache, in_turn, main, ours, report

from blackjack import read_cards
from blackjack.analysis.calculator import casino, splits
from blackjack.analysis.calculator.dealer import casino_dealer
from blackjack.analysis.coach import advising as _advising
from blackjack.analysis.coach.advising import advise_view as advise
from blackjack.casino import Bet, Move, Table, View

PEER_ANSWERS = "6 n y y n y y n y n 1.5 chart.txt 0 0\n"
# Every word that changes the coach's work, alone or in a mix that adds to it.
TABLES = ["PEEK", "ES", "ES10 LS 7:5", "OBO 2:1", "HSA", "DA3", "ES HSA DA3 CHARLIE7"]
REMEMBERING = (
    advise,
    _advising._odds,
    casino_dealer,
    casino._standing,
    splits._main_terms,
    splits._small_terms,
    splits._play_out,
    splits._expand,
)


def time_advice(view: View) -> float:
    for remembering in REMEMBERING:
        remembering.cache_clear()
    start = time.perf_counter()
    advise(view)
    return time.perf_counter() - start


def measure_coach(words: str) -> None:
    table, times = Table(f"6D DAS {words}", bankroll=10**6, rng=Random(1)), []
    while len(times) < 1000:
        table.apply(Bet(1))
        while not table.view.over:
            times.append(time_advice(table.view))
            table.apply(Move(advise(table.view).best))
        table.next_round()
    report(f"Coach, {words}, median, ms", 1000 * statistics.median(times))
    report(
        f"Coach, {words}, 99th percentile, ms",
        1000 * statistics.quantiles(times, n=100)[-1],
        at_most=100,
    )

    times = []
    for card in "A23456789T":
        for up in "A23456789T":
            table = Table(f"6D H17 DAS RSA {words}", cards=read_cards(f"{card} 7 {card} {up}", 6))
            table.apply(Bet(1))
            while Move.DECLINE in table.view.moves:
                times.append(time_advice(table.view))
                table.apply(Move.DECLINE)
            times.append(time_advice(table.view))
    report(f"Coach, {words}, worst pair, ms", 1000 * max(times), at_most=500)


def measure_edge(edge: list[str], name: str, other: list[str], typed: str = "") -> None:
    def first_time(command: list[str], typed: str = "") -> float:
        empty_the_cache()
        return cost_of(command, typed).seconds

    own, theirs = in_turn(21, lambda: first_time(edge), lambda: first_time(other, typed))
    report("edge, s", own)
    report(f"{name.capitalize()}, s", theirs)
    report(f"edge over {name}", own / theirs, at_most=1.0)


def measure() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH", type=os.path.abspath, help="the strategy program")
    parser.add_argument("--before", metavar="SRC", type=os.path.abspath, help="an older src folder")
    options = parser.parse_args()
    for words in TABLES:
        measure_coach(words)
    edge = ours("edge --rules '6D S17 DAS'")
    report("edge, MB", cost_of(edge).megabytes, at_most=300)
    if peer := options.peer:
        measure_edge(edge, "the peer", [peer], PEER_ANSWERS)
    if options.before:
        older = ["/usr/bin/env", f"PYTHONPATH={options.before}", *edge]
        measure_edge(edge, "the older source", older)


if __name__ == "__main__":
    main(measure)
