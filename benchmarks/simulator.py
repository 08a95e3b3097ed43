"""`simulate` against libreblackjack, as whole processes, on 6D S17 DAS."""

import argparse
import os

from measuring import cost_of, in_turn, main, ours, report

PEER_OPTIONS = ["-i", "-n10000000", "--decks=6", "--rules=s17 das"]
PEER_ROUNDS = 10**7
# Rounds, threads, and the least ratio. A short run is mostly start-up, and has no target.
RUNS = ((10**7, 1, None), (10**8, 1, 5), (10**8, 2, 8), (10**9, 1, 5), (10**9, 2, 8))


def simulate(rounds: int, threads: int) -> list[str]:
    return ours(f"simulate --rules '6D S17 DAS' --rounds {rounds} --threads {threads} --seed 1")


def measure() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer", metavar="PATH", type=os.path.abspath, help="its blackjack program"
    )
    peer = parser.parse_args().peer
    cost_of(simulate(1, 1))  # Warms the compile cache.
    peaks = [cost_of(simulate(rounds, 2)).megabytes for rounds in (10**7, 10**9)]
    report("Memory at 1e7 rounds, MB", peaks[0], at_most=400)
    report("Memory at 1e9 rounds, MB", peaks[1], at_most=400)
    report("Growth of memory", peaks[1] / peaks[0], at_most=1.05)

    timers = [lambda run=run: cost_of(simulate(*run[:2])).seconds for run in RUNS]
    if peer:
        timers.append(lambda: cost_of([peer, *PEER_OPTIONS]).seconds)
    times = in_turn(3, *timers)
    if peer:
        report("The peer, million rounds a second", PEER_ROUNDS / times[-1] / 1e6)
    for (rounds, threads, target), seconds in zip(RUNS, times, strict=False):
        name = f"{rounds:.0e} rounds, {threads} thread{'s' * (threads > 1)}"
        report(f"{name}, million rounds a second", rounds / seconds / 1e6)
        if peer:
            report(
                f"{name}, over the peer",
                rounds / seconds * times[-1] / PEER_ROUNDS,
                at_least=target,
            )


if __name__ == "__main__":
    main(measure)
