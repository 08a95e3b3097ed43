"""Runs the kernel on all threads, in chunks that each have their own seed.

A chunk's rounds depend only on the seed and the chunk's number, and tallies are whole numbers,
so the result is the same whichever thread plays which chunk.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack import casino
from blackjack._cards import RANK_VALUES
from blackjack._games import Rules
from blackjack._strategy.chart import Chart
from blackjack._strategy.counting import HI_LO, Spread, System
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.compiling import Loop, compile_loop, load_numba
from blackjack.analysis._simulation.tables import build_table

CHUNK = 1 << 20  # Rounds. Each chunk starts a new shoe, which matters little in so many.
PYTHON_BATCH = 1 << 13  # Rounds that plain Python plays between two looks at Ctrl-C.

Tally = NDArray[np.int64]  # Rounds, by the count before them and by their net result.


@dataclass(frozen=True)
class Plan:
    rules: Rules
    chart: Chart
    system: System | None = None
    spread: Spread = field(default_factory=Spread)
    insure_from: int | None = None


def setup_of(plan: Plan) -> kernel.Setup:
    decks, system = plan.rules.decks, plan.system or HI_LO
    rules = plan.rules if isinstance(plan.rules, casino.Rules) else casino.Rules()
    return kernel.Setup(
        size=52 * decks,
        cut=-(-52 * decks * rules.penetration // 100),
        peek=int(rules.peek),
        most_hands=rules.splits + 1,
        charlie=rules.charlie or 0,
        natural_pays=int(10 * rules.natural_pays),
        counts=int(plan.system is not None),
        balanced=int(system.balanced),
        first_count=system.start(decks),
        insure_from=kernel.COUNT_LIMIT + 1 if plan.insure_from is None else plan.insure_from,
    )


class Simulator:
    """Compiles the kernel as it is made, unless `fast` is off or Numba is missing."""

    def __init__(self, plan: Plan, fast: bool = True) -> None:
        numba = load_numba() if fast else None
        self.compiled = numba is not None
        self.setup = setup_of(plan)
        self.table = self.cells(build_table(plan.rules, plan.chart), np.uint8)
        self.tags = self.cells([0, *(plan.system or HI_LO).tags], np.int64)
        self.loop: Loop = kernel.play_casino if plan.rules.has_bets else kernel.play_lab
        self._stop = threading.Event()
        if numba:
            self.loop = compile_loop(numba, self.loop, self._try_out)

    def cells(self, numbers: Any, kind: type) -> Any:
        """An array for Numba. For Python a list, whose numbers are faster and cannot overflow."""
        array: NDArray[Any] = np.asarray(numbers, kind)
        return array if self.compiled else array.tolist()

    def new_shoe(self, seeds: np.random.SeedSequence) -> tuple[Any, Any]:
        """A shoe with room to run past its end, and a position that makes it shuffle first."""
        size = self.setup.size
        cards = RANK_VALUES * (size // len(RANK_VALUES)) + (10,) * (kernel.SHOE_SIZE - size)
        position = [size, 0, *seeds.generate_state(4).tolist()]
        return self.cells(cards, np.uint8), self.cells(position, np.int64)

    def new_tally(self) -> Any:
        return self.cells(np.zeros(kernel.TALLY_SIZE), np.int64)

    def run(
        self, rounds: int, seed: int, threads: int, advance: Callable[[int], None] = lambda _: None
    ) -> tuple[Tally, bool]:
        """The tally, and whether Ctrl-C cut it short."""
        threads = min(threads, -(-rounds // CHUNK)) if self.compiled else 1
        tallies = [self.new_tally() for _ in range(threads)]
        chunks = count()
        self._stop.clear()
        interrupted = False

        def work(tally: Any) -> None:
            while not self._stop.is_set() and (chunk := next(chunks)) * CHUNK < rounds:
                seeds = np.random.SeedSequence(seed, spawn_key=(chunk,))
                self._play_chunk(min(CHUNK, rounds - chunk * CHUNK), seeds, tally, advance)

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
        return np.sum(tallies, axis=0).reshape(-1, kernel.NETS), interrupted

    def _play_chunk(
        self, rounds: int, seeds: np.random.SeedSequence, tally: Any, advance: Callable[[int], None]
    ) -> None:
        shoe, position = self.new_shoe(seeds)
        while rounds and not self._stop.is_set():
            batch = min(rounds, CHUNK if self.compiled else PYTHON_BATCH)
            self.loop(batch, shoe, position, self.table, self.tags, tally, self.setup)
            rounds -= batch
            advance(batch)

    def _try_out(self, loop: Loop) -> None:
        shoe, position = self.new_shoe(np.random.SeedSequence(0))
        loop(0, shoe, position, self.table, self.tags, self.new_tally(), self.setup)
