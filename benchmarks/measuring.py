"""What the benchmarks share. Each prints its figures, and fails if one misses its target."""

import argparse
import json
import os
import platform
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

BLACKJACK = str(Path(sys.executable).with_name("blackjack"))
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")

_scratch = tempfile.TemporaryDirectory()
SCRATCH = Path(_scratch.name)
os.environ["BLACKJACK_HOME"] = str(SCRATCH / "home")
os.environ["BLACKJACK_CACHE"] = str(SCRATCH / "cache")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
os.environ.pop("PYTHONUNBUFFERED", None)  # And its output is buffered.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command sets it.

# A child's peak memory starts at its parent's, so a bare Python stands between.
_WATCHER = """
import json, os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(json.dumps([status, time.perf_counter() - start, usage.ru_maxrss]))
"""
_missed: list[str] = []


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def ours(arguments: str) -> list[str]:
    return [BLACKJACK, *shlex.split(arguments)]


def peer_option(description: str, what: str) -> str | None:
    """The path of the other program to time, if --peer gives one."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--peer", metavar="PATH", type=os.path.abspath, help=what)
    return parser.parse_args().peer


def empty_the_cache() -> None:
    shutil.rmtree(SCRATCH / "cache", ignore_errors=True)


def cost_of(command: Sequence[str], typed: str = "") -> Cost:
    """The time and peak memory of a whole process."""
    watcher = [sys.executable, "-S", "-c", _WATCHER, *command]
    done = subprocess.run(watcher, input=typed, stdout=subprocess.PIPE, text=True, cwd=SCRATCH)
    status, seconds, peak = json.loads(done.stdout)
    if status:
        sys.exit(f"{shlex.join(command)} failed")
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))


def time_to_first_question(command: Sequence[str]) -> float:
    start = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as game:
        shown = b""
        while b"[e]xit:" not in shown:
            shown += os.read(game.stdout.fileno(), 4096) or sys.exit("no question was asked")
        return time.perf_counter() - start


def time_of_bare_python() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.perf_counter() - start


def in_turn(turns: int, *timers: Callable[[], float]) -> list[float]:
    """Each timer's median. They take turns, so that a busy spell hits all alike."""
    times = [[timer() for timer in timers] for _ in range(turns)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def report(
    name: str, figure: float, at_most: float | None = None, at_least: float | None = None
) -> None:
    target = ""
    if at_most is not None or at_least is not None:
        met = figure <= at_most if at_most is not None else figure >= at_least
        bound = f"at most {at_most:,}" if at_most is not None else f"at least {at_least:,}"
        target = f"  ({bound}: {'met' if met else 'MISSED'})"
        if not met:
            _missed.append(name)
    print(f"{name}: {figure:,.{0 if figure >= 100 else 2}f}{target}", flush=True)


def main(measure: Callable[[], None]) -> None:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    processor = names[0] if names else platform.processor()
    system = f"{platform.system()}, Python {platform.python_version()}"
    print(f"{processor}, {os.cpu_count()} cores, {system}")
    measure()
    sys.exit(bool(_missed))
