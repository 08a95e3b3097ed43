"""`simulate` against libreblackjack, as whole processes, on 6D S17 DAS."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from measuring import cost_of, in_turn, main, ours, peer_option, report

from blackjack.strategy.spreads import read_spread

PEER_OPTIONS = ["-i", "-n10000000", "--decks=6", "--rules=s17 das"]
PEER_ROUNDS = 10**7
INDICES = Path(__file__).resolve().parent.parent / "tests" / "data" / "indices-hi-lo.csv"
PLAYS = {
    "flat": [],
    "Hi-Lo with 22 indices": ["--spread", "1:1,2:4,3:8,4:12", "--indices", str(INDICES)],
    "the best ramp with computed indices": ["--spread", "1-12", "--indices", "computed"],
    "Hi-Lo with two spots and leaving": [
        *("--spread", "1:1,2:2x3,3:2x6,4:2x9", "--leave", "-2", "--indices", str(INDICES))
    ],
}
FLAT, COUNTER, BEST_RAMP, SPOTS = PLAYS
PLAN = "plan --rules '6D H17 LS' --money 10000 --limits 15-500 --seed 1"
PLANS = "--spots 1", "--spots 3 --computers 3", "--spots 2 --hours 20"
TRIP = "trip --rules '6D H17' --bet 15 --money 500 --hours 5"


class Run(NamedTuple):
    play: str
    rounds: int
    threads: int
    target: float | None = None  # The least ratio to the peer, in hands a second.
    others: int = 0

    @property
    def command(self) -> list[str]:
        options = (
            f"--rounds {self.rounds} --threads {self.threads} --computers {self.others} --seed 1"
        )
        return ours(f"simulate --rules '6D S17 DAS' {options}") + PLAYS[self.play]

    def hands_a_round(self) -> float:
        """A hand for each seat and spot, however it is split, as the peer counts them."""
        if self.play != SPOTS:
            return self.others + 1
        short = self._replace(rounds=10**7)
        found = json.loads(subprocess.check_output([*short.command, "--json"]))
        spread = read_spread(found["spread"])
        spots = sum(band["rounds"] * spread.spots(band["low"]) for band in found["by_count"])
        return self.others + spots / short.rounds

    def __str__(self) -> str:
        threads = "1 thread" if self.threads == 1 else f"{self.threads} threads"
        return f"{self.rounds:.0e} rounds, {self.play}, {self.others} others, {threads}"


RUNS = (
    Run(FLAT, 10**7, 1),  # A short run is mostly start-up, and has no target.
    Run(FLAT, 10**8, 1, 5),
    Run(FLAT, 10**8, 2, 8),
    Run(FLAT, 10**9, 1, 20),
    Run(FLAT, 10**9, 2, 8),
    Run(COUNTER, 10**9, 1, 11),
    Run(FLAT, 3 * 10**8, 1, 17, others=3),
    Run(COUNTER, 3 * 10**8, 1, others=3),
    Run(SPOTS, 3 * 10**8, 1, 12.8, others=3),
)


def measure_speed(run: Run, peer: str | None) -> None:
    """The peer is timed beside each run, because a machine's speed drifts within minutes."""

    def own_speed() -> float:
        return run.rounds / cost_of(run.command).seconds

    def peer_speed() -> float:
        return PEER_ROUNDS / cost_of([peer, *PEER_OPTIONS]).seconds

    if not peer:
        (own,) = in_turn(3, own_speed)
        report(f"{run}, million rounds a second", own / 1e6)
        return
    own, theirs = in_turn(3, own_speed, peer_speed)
    report(f"{run}, million rounds a second", own / 1e6)
    report("The peer beside it, million rounds a second", theirs / 1e6)
    report(f"{run}, over the peer", own * run.hands_a_round() / theirs, at_least=run.target)


def measure() -> None:
    peer = peer_option(__doc__, "its blackjack program")
    cost_of(Run(FLAT, 1, 1).command)  # Warms the compile cache.
    for play in (FLAT, BEST_RAMP):
        short, long = (cost_of(Run(play, rounds, 2).command).megabytes for rounds in (10**7, 10**9))
        report(f"Memory at 1e7 rounds, {play}, MB", short, at_most=400)
        report(f"Memory at 1e9 rounds, {play}, MB", long, at_most=400)
        report(f"Growth of memory, {play}", long / short, at_most=1.05)

    for options in PLANS:
        seconds, megabytes = cost_of(ours(f"{PLAN} {options}"))
        report(f"plan {options}, seconds", seconds, at_most=20)
        report(f"plan {options}, MB", megabytes, at_most=400)

    cost_of(ours(TRIP))  # Solves the table.
    seconds, megabytes = cost_of(ours(TRIP))
    report("trip, five systems over 500 rounds, seconds", seconds, at_most=5)
    report("trip, five systems over 500 rounds, MB", megabytes, at_most=400)

    for run in RUNS:
        measure_speed(run, peer)


if __name__ == "__main__":
    main(measure)
