"""Runs the kernel on all threads, in chunks that each have their own seed.

A chunk's rounds depend only on the seed and the chunk's number, and tallies are whole numbers,
so the result is the same whichever thread plays which chunk.
"""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import count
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
LANES = 4  # Chunks that one thread plays in step.
PYTHON_BATCH = 1 << 11  # Rounds of each that plain Python plays between two looks at Ctrl-C.
MOST_OTHERS = 6

Tally = NDArray[np.int64]  # Rounds, by the count before them and by their net result.


@dataclass(frozen=True)
class Plan:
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
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def setup_of(plan: Plan) -> kernel.Setup:
    decks, system = plan.rules.decks, plan.system or HI_LO
    rules = plan.rules if isinstance(plan.rules, casino.Rules) else casino.Rules()
    return kernel.Setup(
        size=52 * decks,
        cut=-(-52 * decks * rules.penetration // 100),
        others=plan.others,
        peek=int(rules.peek),
        natural_pays=int(10 * rules.natural_pays),
        early=sum(1 << up for up in VALUES if casino.surrenders_early(rules, up)),
        original_bet_only=int(rules.original_bet_only),
        counts=int(plan.system is not None),
        balanced=int(system.balanced),
        first_count=2 * system.start(decks),
        least=min((play.index - 1 for play in plan.plays), default=0),
        most=max((play.index for play in plan.plays), default=0),
    )


class Simulator:
    """Compiles the kernel as it is made, unless `fast` is off or Numba cannot be used."""

    def __init__(self, plan: Plan, fast: bool = True) -> None:
        numba = load_numba() if fast else None
        self.compiled = numba is not None
        self.setup = setup_of(plan)
        has_bets = plan.rules.has_bets
        tables = Tables(plan.rules, plan.chart, plan.plays)
        self.tables = (
            self.cells(tables.table, np.uint16),
            self.cells(tables.forks, np.int64),
            self.cells(build_shortcut(tables, self.setup) if has_bets else [], np.uint16),
            self.cells([0, *(plan.system or HI_LO).halves], np.int64),
        )
        self.loop: Loop = kernel.play_casino if has_bets else kernel.play_lab
        self._stop = threading.Event()
        if numba:
            self.loop = compile_loop(numba, self.loop, self._try_out)

    def cells(self, numbers: Any, kind: type) -> Any:
        """An array for Numba. For Python a list, whose numbers are faster and cannot overflow."""
        array: NDArray[Any] = np.asarray(numbers, kind)
        return array if self.compiled else array.tolist()

    def new_shoes(self, seed: int, chunks: Sequence[int]) -> tuple[Any, Any, Any]:
        """Shoes with room to run past their end, their counts, and positions that shuffle first."""
        size = self.setup.size
        cards = RANK_VALUES * (size // len(RANK_VALUES)) + (10,) * (kernel.SHOE_SIZE - size)
        seeds = (np.random.SeedSequence(seed, spawn_key=(chunk,)) for chunk in chunks)
        positions = [[size, kernel.HALF, *each.generate_state(4).tolist()] for each in seeds]
        shoes = self.cells([cards] * len(chunks), np.uint8)
        runnings = self.cells(np.zeros((len(chunks), kernel.SHOE_SIZE), np.int32), np.int32)
        return shoes, runnings, self.cells(positions, np.int64)

    def new_tally(self) -> Any:
        return self.cells(np.zeros(kernel.TALLY_SIZE, np.int64), np.int64)

    def run(
        self,
        rounds: int,
        seed: int,
        threads: int,
        advance: Callable[[int], None] = lambda _: None,
        first_chunk: int = 0,
    ) -> Run:
        """Runs with one seed share no shoe if their chunks are numbered far enough apart."""
        threads = min(threads, -(-rounds // CHUNK) or 1) if self.compiled else 1
        tallies = [self.new_tally() for _ in range(threads)]
        whole, rest = divmod(rounds, CHUNK)
        lanes = max(1, min(LANES, whole // threads))
        chunks = range(first_chunk, first_chunk + whole)
        turns = count(0, lanes)
        self._stop.clear()
        interrupted = False

        def work(tally: Any) -> None:
            while not self._stop.is_set() and (first := next(turns)) < whole + lanes:
                if first < whole:
                    self._play(CHUNK, seed, chunks[first : first + lanes], tally, advance)
                else:
                    self._play(rest, seed, [chunks.stop], tally, advance)

        with ThreadPoolExecutor(threads) as pool:
            try:
                workers = [pool.submit(work, tally) for tally in tallies]
                while wait(workers, timeout=0.1).not_done:  # On Windows a long wait is deaf.
                    pass
                for worker in workers:
                    worker.result()
            except KeyboardInterrupt:
                interrupted = True
            finally:
                self._stop.set()
        by_thread = np.array(tallies, np.int64)
        even, odd = by_thread[:, : kernel.FARTHEST].sum(axis=0).reshape(2, -1, kernel.NETS)
        farthest = by_thread[:, kernel.FARTHEST :].max(axis=0)
        below, above = np.maximum(farthest, kernel.COUNT_LIMIT).tolist()
        return Run((even, odd), (-below, above), interrupted)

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
            batch = min(rounds, CHUNK if self.compiled else PYTHON_BATCH)
            self.loop(batch, *shoes, *self.tables, tally, self.setup)
            rounds -= batch
            advance(batch * len(chunks))

    def _try_out(self, loop: Loop) -> None:
        loop(0, *self.new_shoes(0, [0]), *self.tables, self.new_tally(), self.setup)
