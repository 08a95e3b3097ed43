"""The full screen in a pseudo-terminal: its start, its answer to a key, and its idling."""

import os
import re
import statistics
import sys
import time
from itertools import product
from pathlib import Path

import pexpect
import pyte
from measuring import cost_of, in_turn, main, ours, report

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
KEYS = 40
# Synchronized output, by which a terminal learns where a frame ends.
ASKS_FOR_FRAMES, MARK_FRAMES, END_OF_FRAME = "\x1b[?2026$p", "\x1b[?2026;2$y", "\x1b[?2026l"
SEVEN_SEATS = "--rules casino --names Ada,Ben --computers 5 --bet 1"
CASINO_KEYS = {
    "(Ada|Ben), you have.*": "s",
    r"(insure|even money).*\?": "n",
    "Play again": "p",
}
TABLES = {
    "The lab, four players": ("--players 4", {".*you have.*": "h", "Play again": "p"}),
    "Seven seats": (SEVEN_SEATS, CASINO_KEYS),
    "Seven seats, --train": (f"{SEVEN_SEATS} --train", CASINO_KEYS),
}


def open_app(command: list[str], size: tuple[int, int] = (24, 80)) -> pexpect.spawn:
    child = pexpect.spawn(
        command[0], command[1:], dimensions=size, env=os.environ | {"TERM": "xterm-256color"}
    )
    child.delaybeforesend = child.delayafterread = None
    return child


def time_to_show(command: list[str], text: str) -> float:
    start = time.perf_counter()
    with open_app(command) as child:
        child.expect_exact(text)
        return time.perf_counter() - start


def frames(child: pexpect.spawn, terminal: pyte.ByteStream, wait: float) -> list[tuple[float, str]]:
    """Each frame's arrival and the screen after it, until the app has been still for a while."""
    drawn = []
    while child.expect_exact([END_OF_FRAME, pexpect.TIMEOUT], timeout=0.3 if drawn else wait) == 0:
        drawn.append((time.perf_counter(), child.before))
    screens = []
    for arrival, output in drawn:  # Only now, so that emulating the terminal is not timed.
        terminal.feed(output)
        screens.append((arrival, "\n".join(terminal.listener.display)))
    return screens


def key_times(arguments: str, size: tuple[int, int], keys: dict[str, str]) -> list[float]:
    """From a key to the first whole frame with the next question. `keys` answers each question."""
    times, terminal = [], pyte.ByteStream(pyte.Screen(*reversed(size)))
    with open_app(ours(f"{arguments} --pace 0"), size) as child:
        child.expect_exact(ASKS_FOR_FRAMES)
        child.send(MARK_FRAMES)
        child.expect_exact("[p]lay")
        frames(child, terminal, wait=1)
        key = "p"
        for _ in range(KEYS + 1):
            start, screens, asked = time.perf_counter(), [], None
            child.send(key)
            while not asked:
                screens += frames(child, terminal, wait=10) or sys.exit("no question was asked")
                asked = next(filter(None, (re.search(q, screens[-1][1]) for q in keys)), None)
            arrival = next(arrival for arrival, screen in screens if asked[0] in screen)
            times.append(1000 * (arrival - start))
            key = keys[asked.re.pattern]
    return times


def idle_share() -> float:
    """The share of one core that the app takes as it waits for a move. Linux only."""

    def busy() -> float:
        tasks = Path(f"/proc/{child.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    with open_app(ours("--seed 1 --players 1 --games 1")) as child:
        child.expect_exact("[h]old")
        time.sleep(1)
        before = busy()
        time.sleep(10)
        return (busy() - before) / 10


def measure() -> None:
    empty, own = in_turn(
        15,
        lambda: time_to_show([sys.executable, "-c", EMPTY_APP], "ready"),
        lambda: time_to_show(ours(""), "[p]lay"),
    )
    report("An empty Textual app, ms", 1000 * empty)
    report("First screen, ms", 1000 * own)
    report("First screen over the empty app", own / empty, at_most=1.5)
    cost_of(ours("chart --rules casino"))  # The computers' table is a known one.
    for (table, (arguments, keys)), size in product(TABLES.items(), [(24, 80), (45, 140)]):
        os.environ["BLACKJACK_HOME"] += "-new"
        first, *times = key_times(arguments, size, keys)
        name = f"{table}, {size[1]} x {size[0]}"
        report(f"{name}: the first deal, ms", first, at_most=300)
        report(f"{name}: a key, median, ms", statistics.median(times))
        report(f"{name}: a key, slowest, ms", max(times), at_most=50)
    report("Idle, % of a core", 100 * idle_share(), at_most=0.5)


if __name__ == "__main__":
    main(measure)
