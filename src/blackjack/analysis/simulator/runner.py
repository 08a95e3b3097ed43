"""Runs the kernel on all threads, in chunks that each have their own seed.

A chunk's rounds depend only on the seed and the chunk's number, and tallies are whole numbers,
so the result is the same whichever thread plays which chunk.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blackjack import casino
from blackjack.analysis.calculator.hands import Ints
from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.compiling import Compiler, Loop, load_compiler
from blackjack.analysis.simulator.reading import SimulationError
from blackjack.analysis.simulator.shortcut import shortcut_for_rounds, shortcut_for_turns
from blackjack.analysis.simulator.tables import VALUES, CasinoTables, Tables
from blackjack.analysis.simulator.threads import in_threads
from blackjack.core.cards import values_of
from blackjack.core.progress import Progress, unwatched
from blackjack.games import Rules, read_rules
from blackjack.strategy.chart import Chart, simple_charts
from blackjack.strategy.counting import HI_LO, System
from blackjack.strategy.indices import INSURANCE, IndexPlay
from blackjack.strategy.spreads import Spread

# Any other word is refused, since to ignore it would be to deal at another table.
KNOWN_RULES = """
1D 2D 3D 4D 5D 6D 7D 8D  S17 H17  3:2 6:5 7:5 1:1 2:1  PEEK ENHC OBO  CHARLIE5 CHARLIE6 CHARLIE7
DOA D9 D10 DAS NDAS DA3  SPL1 SPL2 SPL3 RSA NRSA HSA  NS LS ES ES10  FREEBET SPANISH
"""

CHUNK = 1 << 20  # Rounds. Each chunk starts a new shoe, which matters little in so many.
_LANES = 4  # Chunks that one thread plays in step.
_PYTHON_BATCH = 1 << 13  # Rounds that plain Python plays between two looks at Ctrl-C.
_TRIP_LANES = 32  # Trips that one thread plays in step.
_TRIP_KEY = 1 << 40  # Trips take their seeds under this, which is the number of no chunk.
_ROOM_FOR_SEATS = 32  # More than they need, so that no two threads write to one line of cache.
_NEVER = -(1 << 30)  # Lower than any count.
ROW_COUNTS = range(-kernel.COUNT_LIMIT, kernel.COUNT_LIMIT + 1)  # A tally has a row for each.

Tally = NDArray[np.int64]  # Rounds, by the count before them and by their net result.


class Shoes(NamedTuple):
    """Some shoes with their running counts and positions, as the kernel takes them."""

    cards: Any
    runnings: Any
    positions: Any


Deal = Callable[[int, Shoes], None]
_COMPILED: dict[Loop, Loop] = {}


@dataclass(frozen=True)
class Scenario:
    """The table, and the way of playing its hands."""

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
class Betting:
    """How the count decides the bets, the spots and the leaving of a shoe.

    The size of a bet changes no card, so one run serves every spread with the same spots.
    """

    spread: Spread = field(default_factory=Spread)
    leave: int | None = None  # Before a round at this count or lower, go to a fresh shoe.


_FLAT = Betting()


@dataclass(frozen=True)
class Run:
    halves: tuple[Tally, Tally]  # Shoes go to each in turn, so the two are independent.
    reach: tuple[int, int]  # The first and last rows also hold any counts beyond, out to these.
    interrupted: bool  # It was cancelled.
    leaves: float = 0  # The shoes left early, for each round.

    @property
    def tally(self) -> Tally:
        return self.halves[0] + self.halves[1]


@dataclass(frozen=True)
class DealtTrips:
    """A row for each trip, and a column for each stop on its way. Amounts are tenths of a bet."""

    won: Ints
    lowest: Ints  # The least that had been won at the end of any round so far, or 0.
    interrupted: bool


def _casino_setup(rules: casino.Rules, scenario: Scenario) -> kernel.Setup:
    decks, system = rules.decks, scenario.system or HI_LO
    if unknown := casino.unknown_words(rules, KNOWN_RULES):
        raise SimulationError(f"rules: the simulator does not know the rule {unknown}")
    if rules.why_no_count and (scenario.system or scenario.plays):
        raise SimulationError(f"count: {rules.why_no_count}")
    size, natural_pays = len(rules.deck) * decks, int(10 * rules.natural_pays)
    return kernel.Setup(
        size=size,
        decks=decks,
        cut=max(math.ceil(size * rules.penetration / 100), 1),
        others=scenario.others,
        peek=int(rules.peek),
        natural_pays=natural_pays,
        naturals_tie_for=natural_pays if rules.variant.wins_on_21 else 0,
        early=sum(1 << up for up in VALUES if casino.surrenders_early(rules, up)),
        original_bet_only=int(rules.original_bet_only),
        counts=int(bool(scenario.system or scenario.plays)),
        first_count=2 * system.start(decks),
        least=min((play.index - 1 for play in scenario.plays), default=0),
        most=max((play.index for play in scenario.plays), default=0),
        leave=_NEVER,
    )


def tags_of(system: System) -> list[int]:
    """By card value, which starts at 1, and then the kernel's scales. Tags are in halves."""
    one = 1 << kernel.SCALE_BITS
    if system.balanced:
        scales = [26 * one // max(unseen, 1) for unseen in range(kernel.SHOE_SIZE)]
    else:
        scales = [one // 2] * kernel.SHOE_SIZE
    return [0, *system.halves, *scales]


class Simulator:
    """Compiles the kernel as it is made, unless `fast` is off or Numba cannot be used."""

    def __init__(self, scenario: Scenario, fast: bool = True) -> None:
        compiler = load_compiler() if fast else None
        self.compiled = compiler is not None
        rules, chart = scenario.rules, scenario.chart
        self._values = values_of(rules.deck) * rules.decks
        tables: Tables
        if isinstance(rules, casino.Rules):
            self.loop: Loop = kernel.play_casino
            self.setup = _casino_setup(rules, scenario)
            tables = CasinoTables(rules, chart, scenario.plays)
            rounds = shortcut_for_rounds(tables, self.setup)
            turns = shortcut_for_turns(tables, self.setup)
        else:
            self.loop, self.setup = kernel.play_lab, kernel.Setup(size=52)
            tables, rounds, turns = Tables(rules, chart), [], []
        tags = tags_of(scenario.system or HI_LO)
        self.tables = (
            self._cells(tables.table, np.uint16),
            self._cells(tables.forks, np.int64),
            self._cells(rounds, np.uint16),
            self._cells(turns, np.uint16),
            self._cells(tags, np.int64),
        )
        if compiler:
            self.loop = self._compile(compiler, self.loop)

    def _cells(self, numbers: Any, dtype: type) -> Any:
        """An array for Numba. For Python a list, whose numbers are faster and cannot overflow."""
        array: NDArray[Any] = np.asarray(numbers, dtype)
        return array if self.compiled else array.tolist()

    def new_shoes(self, seed: int, chunks: Sequence[int]) -> Shoes:
        seeds = [np.random.SeedSequence(seed, spawn_key=(chunk,)) for chunk in chunks]
        return self._shoes_for([each.generate_state(4) for each in seeds])

    def _shoes_for(self, states: ArrayLike) -> Shoes:
        """A shoe for each state of the random generator, which is four words."""
        size, lanes = self.setup.size, np.shape(states)[0]
        # With room for a round beyond the end.
        cards = np.full((lanes, kernel.SHOE_SIZE), 10, np.int64)
        cards[:, :size] = self._values
        positions = np.zeros((lanes, kernel.LOWEST + 1), np.int64)
        positions[:, kernel.AT] = size  # At the end, so that it is shuffled.
        positions[:, kernel.ITS_HALF] = kernel.HALF
        positions[:, kernel.GENERATOR : kernel.GENERATOR + 4] = states
        runnings = self._cells(np.zeros((lanes, kernel.SHOE_SIZE), np.int32), np.int32)
        return Shoes(self._cells(cards, np.uint8), runnings, self._cells(positions, np.int64))

    def _new_tally(self) -> Any:
        return self._cells(np.zeros(kernel.TALLY_SIZE, np.int64), np.int64)

    def dealer(
        self, betting: Betting, tally: Any, keeps_winnings: bool = False, results: Any = None
    ) -> Deal:
        """The function that plays so many rounds from each of some shoes. It is for one thread."""
        steps = [betting.spread.step(count) for count in ROW_COUNTS]
        spots = self._cells([step.spots for step in steps], np.uint8)
        bets = self._cells([step.bet for step in steps] if keeps_winnings else [], np.int64)
        finished = self._cells(np.zeros(_ROOM_FOR_SEATS, np.int64), np.int64)
        if results is None:
            results = self._cells(np.zeros(kernel.BATCH + 1, np.int64), np.int64)
        setup = self.setup
        if betting.leave is not None:
            setup = setup._replace(leave=betting.leave)

        def deal(rounds: int, shoes: Shoes) -> None:
            self.loop(rounds, *shoes, *self.tables, spots, bets, finished, results, tally, setup)

        return deal

    def run(
        self,
        rounds: int,
        seed: int,
        threads: int,
        progress: Progress = unwatched,
        first_chunk: int = 0,
        betting: Betting = _FLAT,
    ) -> Run:
        """Runs with one seed share no shoe if their chunks are numbered far enough apart."""
        threads = self._usable(threads, math.ceil(rounds / CHUNK))
        tallies = [self._new_tally() for _ in range(threads)]
        full_chunks, rest = divmod(rounds, CHUNK)
        lanes = max(1, min(_LANES, full_chunks // threads))
        chunks = range(first_chunk, first_chunk + full_chunks)
        # The threads share this counter. Each takes from it the next chunks that are not played.
        starts = itertools.count(0, lanes)

        def work(thread: int) -> Iterator[float]:
            deal = self.dealer(betting, tallies[thread])
            for start in starts:
                if start >= full_chunks + lanes:
                    return
                if start < full_chunks:
                    shoes = self.new_shoes(seed, chunks[start : start + lanes])
                    yield from self._in_batches(deal, CHUNK, shoes, rounds)
                else:  # The first start beyond the full chunks takes the short one.
                    shoes = self.new_shoes(seed, [chunks.stop])
                    yield from self._in_batches(deal, rest, shoes, rounds)

        interrupted = in_threads(work, threads, progress)
        by_thread = np.array(tallies, np.int64)
        halves = by_thread[:, : kernel.FARTHEST].sum(axis=0).reshape(2, -1, kernel.NETS)
        widest = kernel.SPOT_LIMIT * betting.spread.most_spots
        even, odd = halves[:, :, kernel.NET_LIMIT - widest : kernel.NET_LIMIT + widest + 1]
        farthest = by_thread[:, kernel.FARTHEST : kernel.LEAVES].max(axis=0)
        below, above = np.maximum(farthest, kernel.COUNT_LIMIT).tolist()
        leaves = int(by_thread[:, kernel.LEAVES].sum()) / max(int(halves.sum()), 1)
        return Run((even, odd), (-below, above), interrupted, leaves)

    def deal_trips(
        self,
        trips: int,
        stops: Sequence[int],
        betting: Betting,
        seed: int,
        threads: int,
        progress: Progress,
    ) -> DealtTrips:
        """Each trip starts with a fresh shoe, and is looked at after each of `stops` rounds."""
        won, lowest = np.zeros((2, trips, len(stops)), np.int64)
        done = np.zeros(trips, bool)
        starts = itertools.count(0, _TRIP_LANES)
        legs = np.diff([0, *stops]).tolist()

        def work(thread: int) -> Iterator[float]:
            deal = self.dealer(betting, self._new_tally(), keeps_winnings=True)
            while (start := next(starts)) < trips:
                lanes = min(_TRIP_LANES, trips - start)
                these = slice(start, start + lanes)
                shoes = self.shoes_for_trips(seed, start, lanes)
                for stop, rounds in enumerate(legs):
                    yield from self._in_batches(deal, rounds, shoes, trips * stops[-1])
                    positions = np.asarray(shoes.positions)
                    won[these, stop] = positions[:, kernel.WON]
                    lowest[these, stop] = positions[:, kernel.LOWEST]
                done[these] = True

        interrupted = in_threads(work, self._usable(threads, trips), progress)
        if interrupted:
            return DealtTrips(won[done], lowest[done], interrupted)
        return DealtTrips(won, lowest, interrupted)

    def shoes_for_trips(self, seed: int, first_trip: int, trips: int) -> Shoes:
        words = np.random.SeedSequence(seed, spawn_key=(_TRIP_KEY, first_trip))
        return self._shoes_for(words.generate_state(4 * trips).reshape(trips, 4))

    def deal_nets(self, rounds: int, shoes: Shoes) -> Ints:
        """A flat bet's net in tenths, with a row for each round and a column for each shoe."""
        results = self._cells(np.zeros(rounds * len(shoes.cards) + 1, np.int64), np.int64)
        self.dealer(_FLAT, self._new_tally(), results=results)(rounds, shoes)
        # The kernel has left each round's place in the tally there, from the end down to 1.
        places = np.asarray(results)[:0:-1].reshape(rounds, -1)
        nets: Ints = places % kernel.NETS - kernel.NET_LIMIT
        return nets

    def deal_round_by_round(
        self, rounds: int, seed: int, chunks: Sequence[int]
    ) -> tuple[Ints, Ints]:
        """For each chunk and round: a flat bet's net in tenths, and the cards gone by its end."""
        deal = self.dealer(_FLAT, self._new_tally(), keeps_winnings=True)
        shoes = self.new_shoes(seed, chunks)
        won, gone = np.zeros((2, rounds, len(chunks)), np.int64)
        for number in range(rounds):
            deal(1, shoes)
            positions = np.asarray(shoes.positions)
            won[number], gone[number] = positions[:, kernel.WON], positions[:, kernel.AT]
        return np.diff(won.T, prepend=0), gone.T

    def _usable(self, threads: int, jobs: int) -> int:
        if not self.compiled:
            return 1  # Plain Python would gain nothing from more.
        return max(1, min(threads, jobs))

    def _in_batches(self, deal: Deal, rounds: int, shoes: Shoes, whole: int) -> Iterator[float]:
        """Play so many rounds from each shoe, and now and then give the share just played."""
        lanes = len(shoes.cards)
        while rounds:
            batch = min(rounds, CHUNK if self.compiled else _PYTHON_BATCH // lanes)
            deal(batch, shoes)
            rounds -= batch
            yield batch * lanes / whole

    def _compile(self, compiler: Compiler, loop: Loop) -> Loop:
        if loop not in _COMPILED:
            _COMPILED[loop] = compiler(loop, self._try_out)
        return _COMPILED[loop]

    def _try_out(self, loop: Loop) -> None:
        self.loop = loop
        self.dealer(_FLAT, self._new_tally())(0, self.new_shoes(0, [0]))


def compile_kernel(game: str) -> bool:
    """Compile the loop of "casino" or "lab" ahead of its use. Says whether Numba can be used."""
    rules = read_rules(game)
    return Simulator(Scenario(rules, simple_charts(rules)["always-stand"])).compiled
