"""The full screen in a pseudo-terminal: its start, its answer to a key, and its idling."""

import os
import statistics
import sys
import time
from pathlib import Path

import pexpect
from measuring import in_turn, main, ours, report

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""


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


def key_times(size: tuple[int, int]) -> list[float]:
    """From a key to the next question on screen, for deals and holds of saved games."""
    times = []
    with open_app(ours("--players 4"), size) as child:
        child.expect_exact("[p]lay")
        for _ in range(10):
            for key, player in zip("phhh", "1234", strict=True):
                time.sleep(0.3)
                start = time.perf_counter()
                child.send(key)
                child.expect_exact(f"Player {player}, you have")
                times.append(1000 * (time.perf_counter() - start))
            for key, text in (("h", "dealer plays"), (" ", "Play again")):
                time.sleep(0.3)
                child.send(key)
                child.expect_exact(text)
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
    for rows, columns in ((24, 80), (45, 140)):
        os.environ["BLACKJACK_HOME"] += "-new"
        first, *times = key_times((rows, columns))
        report(f"{columns} x {rows}: the first deal, which makes the store, ms", first, at_most=300)
        report(f"{columns} x {rows}: a key, median, ms", statistics.median(times))
        report(f"{columns} x {rows}: a key, slowest, ms", max(times), at_most=50)
    report("Idle, % of a core", 100 * idle_share(), at_most=0.5)


if __name__ == "__main__":
    main(measure)
