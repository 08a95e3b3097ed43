"""Solved tables: the first and later runs of the slow commands, against Eric Farmer's program."""

import statistics
import time

import pexpect
from measuring import cost_of, empty_the_cache, in_turn, main, ours, peer_option, report
from odds import PEER_ANSWERS

# The most that the first run may take, in runs of the peer.
COMMANDS = {"compare 6D": 8, "counts --rules 6D": 2.5, "indices --rules 6D": 2}
TABLE = "--plain --pace 0 --rules casino --players 1 --games 1"
# A command, its questions with their answers, and what is waited for after the last of them.
WAITS = {
    "The first deal with computers": (
        f"{TABLE} --computers 3 --cards '2S 2H 2D TS 9D 3S 3H 3D 6H 7C'",
        [("bet", "1")],
        "[h]it",
    ),
    "The first correction by the count": (
        f"{TABLE} --bet 1 --train --count hi-lo --cards 'TS 9D TH 6C'",
        [("[h]it", "h")],
        "Coach",
    ),
    "The first lesson, from the start": ("learn --plain", [], "Enter"),
}


def measure_command(arguments: str, at_most: float, peer: str | None) -> None:
    command = ours(arguments)

    def first() -> float:
        empty_the_cache()
        return cost_of(command).seconds

    def of_peer() -> float:
        return cost_of([peer], PEER_ANSWERS).seconds if peer else 0.0

    empty_the_cache()
    report(f"{arguments}, its largest process, MB", cost_of(command).megabytes, at_most=400)
    cold, warm, theirs = in_turn(7, first, lambda: cost_of(command).seconds, of_peer)
    report(f"{arguments}, the first time, s", cold)
    report(f"{arguments}, again, s", warm)
    if peer:
        report("The peer, s", theirs)
        report(f"{arguments}, the first time, over the peer", cold / theirs, at_most=at_most)
        report(f"{arguments}, again, over the peer", warm / theirs, at_most=0.4)


def wait_in(arguments: str, questions: list[tuple[str, str]], awaited: str) -> float:
    program, *words = ours(f"{arguments} --no-save")
    start = time.perf_counter()
    with pexpect.spawn(program, words, encoding="utf-8") as child:
        child.delaybeforesend = None
        for question, answer in questions:
            child.expect_exact(question)
            start = time.perf_counter()
            child.sendline(answer)
        child.expect_exact(awaited)
        return time.perf_counter() - start


def measure() -> None:
    peer = peer_option(__doc__, "the strategy program")
    for name, wait in WAITS.items():
        _, *known = (wait_in(*wait) for _ in range(8))
        report(f"{name}, at a known table, s", statistics.median(known), at_most=0.3)
    cost_of(ours("simulate --rounds 1"))  # This compiles the kernel, which `compare` needs.
    for arguments, at_most in COMMANDS.items():
        measure_command(arguments, at_most, peer)


if __name__ == "__main__":
    main(measure)
