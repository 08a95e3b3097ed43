"""The coach's time for a decision, and `edge` against Eric Farmer's calculator."""

import statistics
import time
from random import Random

from measuring import cost_of, empty_the_cache, in_turn, main, ours, peer_option, report

from blackjack import read_cards
from blackjack.analysis.calculator import casino, splits
from blackjack.analysis.calculator.dealer import casino_dealer
from blackjack.analysis.coach import advising
from blackjack.analysis.coach.advising import advise_view as advise
from blackjack.casino import Bet, Move, Table, View

PEER_ANSWERS = "6 n y y n y y n y n 1.5 chart.txt 0 0\n"
# Every word that changes the coach's work, alone or in a mix that adds to it.
TABLES = ["PEEK", "ES", "ES10 LS 7:5", "OBO 2:1", "HSA", "DA3", "ES HSA DA3 CHARLIE7"]
CACHED = (
    advise,
    advising._odds,
    casino_dealer,
    casino.standing,
    splits._main_terms,
    splits._small_terms,
    splits._play_out,
    splits._expand,
)


def time_advice(view: View) -> float:
    for function in CACHED:
        function.cache_clear()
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


def measure_edge(edge: list[str], peer: str) -> None:
    def first_time() -> float:
        empty_the_cache()
        return cost_of(edge).seconds

    own, theirs = in_turn(21, first_time, lambda: cost_of([peer], PEER_ANSWERS).seconds)
    report("edge, s", own)
    report("The peer, s", theirs)
    report("edge over the peer", own / theirs, at_most=1.0)


def measure() -> None:
    peer = peer_option(__doc__, "the strategy program")
    for words in TABLES:
        measure_coach(words)
    edge = ours("edge --rules '6D S17 DAS'")
    report("edge, MB", cost_of(edge).megabytes, at_most=300)
    if peer:
        measure_edge(edge, peer)


if __name__ == "__main__":
    main(measure)
