"""`trip`: what a chart player should bring, what it will cost, and whether a system helps."""

import math
from dataclasses import asdict, dataclass
from itertools import count

import numpy as np

from blackjack.analysis.comparing import table_value
from blackjack.analysis.exact import chart
from blackjack.analysis.keywords import keywords_at_fault, read_options
from blackjack.analysis.options import TRIP_OPTIONS, TripOptions
from blackjack.analysis.simulator.bettors import Bettors, play_trips
from blackjack.analysis.simulator.reading import SimulationError
from blackjack.analysis.simulator.risk import TOLERABLE_RISK
from blackjack.analysis.simulator.runner import Scenario, Simulator
from blackjack.analysis.simulator.trips import loss_to_survive
from blackjack.core.options import OptionError
from blackjack.core.progress import Progress, part_of, unwatched
from blackjack.core.tabular import Record, Tabular, record_of
from blackjack.strategy.betting_systems import BETTING_SYSTEMS, FLAT

MOST_ROUNDS = 20_000  # In one trip.
_MOST_SPANS = 14  # Of the ways in which trips end.
_RARE = 0.001  # So small a share of trips, at each end, may be left out of those.


@dataclass(frozen=True)
class SystemResult:
    name: str
    broke: float
    ahead: float
    mean: float
    se: float
    wagered: float


@dataclass(frozen=True)
class Ending:
    """The share of trips that end with a result above `low`, up to `high`, and are not broke."""

    low: float
    high: float
    share: float


@dataclass(frozen=True)
class TripBudget(Tabular):
    """Amounts are chips. All but `systems` is of a flat bettor."""

    rules: str
    rounds: int
    trips: int
    seed: int
    edge: float  # What a round brings, for a bet of 1.
    bring: int  # The least with which the risk of going broke is tolerable.
    money: float  # What the trips began with: the money given, or else `bring` in whole bets.
    cost: float  # What the edge takes from all that is bet.
    ahead: float
    broke: float
    endings: tuple[Ending, ...]
    systems: tuple[SystemResult, ...]

    def as_json(self) -> dict[str, object]:
        return asdict(self)

    def to_records(self) -> list[Record]:
        """A row for each system or, where none are compared, one for the trip."""
        return list(map(record_of, self.systems or [self]))


def trip(**options: object) -> TripBudget:
    """What a trip costs, and what to bring. The keywords are the command's options.

    Each is text as on the command line, or a number. `rules` may be Rules, and `limits` a pair.
    """
    with keywords_at_fault(SimulationError):
        return budget_trip(read_options(TRIP_OPTIONS, options, "trip"))


def check_trip(options: TripOptions) -> None:
    bet, (least, most) = options.bet, options.table_limits
    if not least <= bet <= most:
        reason = f"{bet:,} is outside the table's limits, {least:,} to {most:,}"
        raise OptionError(TRIP_OPTIONS["bet"], reason)
    if options.money is not None and options.money < bet:
        reason = f"{options.money:,.10g} is less than your bet, {bet:,}"
        raise OptionError(TRIP_OPTIONS["money"], reason)
    if not 1 <= options.rounds <= MOST_ROUNDS:
        raise OptionError(
            TRIP_OPTIONS["hours"],
            f"at {options.speed:,.10g} rounds an hour that is {options.rounds:,} rounds,"
            f" and a trip has from 1 to {MOST_ROUNDS:,}",
        )


def budget_trip(
    options: TripOptions, progress: Progress = unwatched, always_compares: bool = False
) -> TripBudget:
    """The systems are compared if the money is given, or with `always_compares`."""
    check_trip(options)
    rules, bet = options.rules, options.bet
    simulator = Simulator(Scenario(rules, chart(rules=rules), others=options.computers))
    compares = always_compares or options.money is not None
    systems = BETTING_SYSTEMS if compares else (FLAT,)

    # A bettor with endless money shows what to bring. If no money is given, the others wait for
    # that figure, and then the same trips are dealt again.
    rich = Bettors(FLAT, None, options)
    if options.money is None:
        play_trips(simulator, [rich], options, part_of(progress, 1 / 3))
        money: float = bet * math.ceil(_money_to_bring(rich, bet) / bet)
        everyone = [Bettors(system, money, options) for system in systems]
        play_trips(simulator, everyone, options, part_of(progress, 2 / 3))
    else:
        money = options.money
        everyone = [Bettors(system, money, options) for system in systems]
        play_trips(simulator, [rich, *everyone], options, progress)

    results = tuple(map(_result_of, everyone))
    flat = results[0]
    edge = table_value(rules, part_of(progress, 0))  # It is far more exact than these trips' own.
    return TripBudget(
        rules=str(rules),
        rounds=options.rounds,
        trips=len(rich.wagered),
        seed=options.seed,
        edge=edge,
        bring=_money_to_bring(rich, bet),
        money=money,
        cost=-edge * flat.wagered,
        ahead=flat.ahead,
        broke=flat.broke,
        endings=_endings_of(everyone[0], bet, money),
        systems=results if compares else (),
    )


def _money_to_bring(rich: Bettors, bet: int) -> int:
    """Enough to take the loss, and still make a bet."""
    return math.ceil(loss_to_survive(TOLERABLE_RISK, rich.deepest) / 10) + bet


def _result_of(bettors: Bettors) -> SystemResult:
    chips = bettors.won / 10
    return SystemResult(
        name=bettors.system.name,
        broke=float(bettors.is_broke.mean()),
        ahead=float(np.mean(chips > 0)),
        mean=float(chips.mean()),
        se=float(chips.std(ddof=1)) / math.sqrt(len(chips)),
        wagered=float(bettors.wagered.mean()),
    )


def _endings_of(bettors: Bettors, bet: int, money: float) -> tuple[Ending, ...]:
    """Each span is a round number of bets wide, so that none holds more results than another."""
    chips = bettors.won[~bettors.is_broke] / 10
    if not len(chips):
        return ()
    worst, best = np.quantile(chips, [_RARE, 1 - _RARE], method="nearest")
    widths = (bet * times * 10**power for power in count() for times in (1, 2, 5))
    width = next(width for width in widths if best - worst <= width * (_MOST_SPANS - 1))
    endings = []
    for span in range(math.ceil(worst / width), math.ceil(best / width) + 1):
        low, high = (span - 1) * width, span * width
        trips = int(np.sum((low < chips) & (chips <= high)))
        endings.append(Ending(max(low, -money), high, trips / len(bettors.wagered)))
    return tuple(endings)
