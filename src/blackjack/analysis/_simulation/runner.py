"""Runs the kernel on all threads, in chunks that each have their own seed.

A chunk's rounds depend only on the seed and the chunk's number, and tallies are whole numbers,
so the result is the same whichever thread plays which chunk.
"""

import itertools
import math
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack import casino
from blackjack._cards import RANK_VALUES
from blackjack._games import Rules
from blackjack._strategy.chart import Chart
from blackjack._strategy.counting import HI_LO, System
from blackjack._strategy.indices import INSURANCE, IndexPlay
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.compiling import Loop, compile_loop, load_numba
from blackjack.analysis._simulation.shortcut import build_shortcut
from blackjack.analysis._simulation.tables import VALUES, Tables

CHUNK = 1 << 20  # Rounds. Each chunk starts a new shoe, which matters little in so many.
_LANES = 4  # Chunks that one thread plays in step.
_PYTHON_BATCH = 1 << 11  # Rounds of each that plain Python plays between two looks at Ctrl-C.
MOST_OTHERS = 6

Tally = NDArray[np.int64]  # Rounds, by the count before them and by their net result.


@dataclass(frozen=True)
class Scenario:
    """The table and the way of playing. The bets are put on afterwards."""

    rules: Rules
    chart: Chart
    system: System | None = None
    insure_from: int | None = None  # This takes the place of an index play that insures.
    indices: tuple[IndexPlay, ...] = ()
    others: int = 0  # Players who sit first, play the chart and never insure.

    @property
    def plays(self) -> tuple[IndexPlay, ...]:
        """The index plays, with `insure_from` as one of them."""
        if self.insure_from is None:
            return self.indices
        insurance = IndexPlay(INSURANCE, 1, "insure", self.insure_from)
        return insurance, *(play for play in self.indices if play.move != "insure")


@dataclass(frozen=True)
class Run:
    halves: tuple[Tally, Tally]  # Shoes go to each in turn, so the two are independent.
    reach: tuple[int, int]  # The first and last rows also hold any counts beyond, out to these.
    interrupted: bool  # By Ctrl-C.

    @property
    def tally(self) -> Tally:
        return self.halves[0] + self.halves[1]


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def setup_of(scenario: Scenario) -> kernel.Setup:
    decks, system = scenario.rules.decks, scenario.system or HI_LO
    # The lab's loop reads only the size, so any casino's rules will do for the rest.
    rules = scenario.rules if isinstance(scenario.rules, casino.Rules) else casino.Rules()
    return kernel.Setup(
        size=52 * decks,
        cut=math.ceil(52 * decks * rules.penetration / 100),
        others=scenario.others,
        peek=int(rules.peek),
        natural_pays=int(10 * rules.natural_pays),
        early=sum(1 << up for up in VALUES if casino.surrenders_early(rules, up)),
        original_bet_only=int(rules.original_bet_only),
        counts=int(scenario.system is not None),
        balanced=int(system.balanced),
        first_count=2 * system.start(decks),
        least=min((play.index - 1 for play in scenario.plays), default=0),
        most=max((play.index for play in scenario.plays), default=0),
    )


class Simulator:
    """Compiles the kernel as it is made, unless `fast` is off or Numba cannot be used."""

    def __init__(self, scenario: Scenario, fast: bool = True) -> None:
        numba = load_numba() if fast else None
        self.compiled = numba is not None
        self.setup = setup_of(scenario)
        tables = Tables(scenario.rules, scenario.chart, scenario.plays)
        tags = [0, *(scenario.system or HI_LO).halves]  # By card value, which starts at 1.
        self.loop: Loop = kernel.play_lab
        shortcut = []
        if scenario.rules.has_bets:
            self.loop = kernel.play_casino
            shortcut = build_shortcut(tables, self.setup)
        self.tables = (
            self._cells(tables.table, np.uint16),
            self._cells(tables.forks, np.int64),
            self._cells(shortcut, np.uint16),
            self._cells(tags, np.int64),
        )
        self._stop = threading.Event()
        if numba:
            self.loop = compile_loop(numba, self.loop, self._try_out)

    def _cells(self, numbers: Any, dtype: type) -> Any:
        """An array for Numba. For Python a list, whose numbers are faster and cannot overflow."""
        array: NDArray[Any] = np.asarray(numbers, dtype)
        return array if self.compiled else array.tolist()

    def new_shoes(self, seed: int, chunks: Sequence[int]) -> tuple[Any, Any, Any]:
        """For each chunk a shoe, its running counts and its position, as the kernel takes them."""
        size = self.setup.size
        room = (10,) * (kernel.SHOE_SIZE - size)  # For a round that runs past the end.
        cards = RANK_VALUES * (size // len(RANK_VALUES)) + room
        positions = []
        for chunk in chunks:
            dice = np.random.SeedSequence(seed, spawn_key=(chunk,)).generate_state(4).tolist()
            positions.append([size, kernel.HALF, *dice])  # At the end, so that it is shuffled.
        shoes = self._cells([cards] * len(chunks), np.uint8)
        runnings = self._cells(np.zeros((len(chunks), kernel.SHOE_SIZE), np.int32), np.int32)
        return shoes, runnings, self._cells(positions, np.int64)

    def _new_tally(self) -> Any:
        return self._cells(np.zeros(kernel.TALLY_SIZE, np.int64), np.int64)

    def run(
        self,
        rounds: int,
        seed: int,
        threads: int,
        advance: Callable[[int], None] = lambda _: None,
        first_chunk: int = 0,
    ) -> Run:
        """Runs with one seed share no shoe if their chunks are numbered far enough apart."""
        if not self.compiled:
            threads = 1  # Plain Python would gain nothing from more.
        threads = max(1, min(threads, math.ceil(rounds / CHUNK)))
        tallies = [self._new_tally() for _ in range(threads)]
        full_chunks, rest = divmod(rounds, CHUNK)
        lanes = max(1, min(_LANES, full_chunks // threads))
        chunks = range(first_chunk, first_chunk + full_chunks)
        # The threads share this counter. Each takes from it the next chunks that are not played.
        starts = itertools.count(0, lanes)

        def work(tally: Any) -> None:
            for start in starts:
                if self._stop.is_set() or start >= full_chunks + lanes:
                    return
                if start < full_chunks:
                    self._play(CHUNK, seed, chunks[start : start + lanes], tally, advance)
                else:  # The first start beyond the full chunks takes the short one.
                    self._play(rest, seed, [chunks.stop], tally, advance)

        interrupted = self._in_threads(work, tallies)
        by_thread = np.array(tallies, np.int64)
        even, odd = by_thread[:, : kernel.FARTHEST].sum(axis=0).reshape(2, -1, kernel.NETS)
        farthest = by_thread[:, kernel.FARTHEST :].max(axis=0)
        below, above = np.maximum(farthest, kernel.COUNT_LIMIT).tolist()
        return Run((even, odd), (-below, above), interrupted)

    def _in_threads(self, work: Callable[[Any], None], tallies: Sequence[Any]) -> bool:
        """Work on each tally in a thread of its own. Says whether Ctrl-C ended that."""
        self._stop.clear()
        with ThreadPoolExecutor(len(tallies)) as pool:
            try:
                workers = [pool.submit(work, tally) for tally in tallies]
                # The waits are short, because on Windows Ctrl-C cannot end one.
                while wait(workers, timeout=0.1).not_done:
                    pass
                for worker in workers:
                    worker.result()  # This raises whatever the worker did.
            except KeyboardInterrupt:
                return True
            finally:
                self._stop.set()
        return False

    def _play(
        self,
        rounds: int,
        seed: int,
        chunks: Sequence[int],
        tally: Any,
        advance: Callable[[int], None],
    ) -> None:
        """Play so many rounds of each chunk."""
        shoes = self.new_shoes(seed, chunks)
        while rounds and not self._stop.is_set():
            batch = min(rounds, CHUNK if self.compiled else _PYTHON_BATCH)
            self.loop(batch, *shoes, *self.tables, tally, self.setup)
            rounds -= batch
            advance(batch * len(chunks))

    def _try_out(self, loop: Loop) -> None:
        loop(0, *self.new_shoes(0, [0]), *self.tables, self._new_tally(), self.setup)
