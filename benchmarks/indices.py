"""The time and memory of `indices` and `counts`, and `indices` against Eric Farmer's program."""

import argparse
import os

from measuring import cost_of, in_turn, main, ours, report
from odds import PEER_ANSWERS


def measure() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH", type=os.path.abspath, help="the strategy program")
    peer = parser.parse_args().peer
    indices = ours("indices --rules '6D S17 DAS'")
    for name, command in ("indices", indices), ("counts", ours("counts --rules '6D S17 DAS'")):
        cost = cost_of(command)
        report(f"{name}, one run, s", cost.seconds)
        report(f"{name}, MB", cost.megabytes, at_most=400)
    if peer:
        own, other = in_turn(
            5, lambda: cost_of(indices).seconds, lambda: cost_of([peer], PEER_ANSWERS).seconds
        )
        report("indices, s", own)
        report("The peer, s", other)
        report("indices over the peer", own / other, at_most=8)


if __name__ == "__main__":
    main(measure)
