"""Checks a simulation's options against each other, and turns them into what is to be dealt."""

from dataclasses import dataclass, field

from blackjack import casino
from blackjack.analysis.options import SIMULATION_OPTIONS, Pace, SimulationOptions, seed_or_random
from blackjack.analysis.simulator.runner import ROW_COUNTS, Scenario
from blackjack.analysis.strategies import STRATEGY, Warn, read_plays, read_strategy
from blackjack.core.options import Option, OptionError
from blackjack.core.parallel import cores
from blackjack.core.progress import Progress, unwatched
from blackjack.strategy.counting import HI_LO, signed_count
from blackjack.strategy.indices import IndexPlay
from blackjack.strategy.options import LEAVE
from blackjack.strategy.spreads import BetRange, Spread


@dataclass(frozen=True)
class Request:
    scenario: Scenario
    rounds: int
    seed: int
    bets: Spread | BetRange
    leave: int | None = None
    bankroll: float | None = None  # In bets of 1.
    unit: float = 1  # The money for a bet of 1.
    in_money: bool = False  # Whether money was spoken of. If not, amounts are bets of 1.
    pace: Pace = field(default_factory=Pace)
    hours: float | None = None
    threads: int = field(default_factory=cores)


def read_request(options: SimulationOptions, warn: Warn, progress: Progress = unwatched) -> Request:
    """`progress` follows the computing of indices, which waits until all else has been checked."""
    rules, chosen = options.rules, SIMULATION_OPTIONS.chosen_in(options)
    for option in chosen:
        option.check_counting(rules)
        if not option.is_for(rules):
            raise OptionError(option, "this is not for the lab game; give casino rules")
    system = options.count
    if any(option.goes_by_count for option in chosen):
        system = system or HI_LO
    bets, bankroll = options.spread or Spread(), _bankroll_in_bets(options)
    if isinstance(bets, Spread):
        check_seats(SIMULATION_OPTIONS["spread"], bets.most_spots, options.computers)
    if system and options.leave is not None:
        _check_leave(options.leave, system.start(rules.decks), bets)

    chart = read_strategy(options.strategy, rules, warn)
    plays: tuple[IndexPlay, ...] = ()
    if options.indices is not None or options.top:
        if callable(options.strategy):
            raise OptionError(STRATEGY, "index plays change a chart's cells, so give a Chart")
        plays = read_plays(options.indices, rules, options.count, warn, progress)[: options.top]
    return Request(
        scenario=Scenario(rules, chart, system, options.insure, plays, options.computers),
        rounds=options.rounds,
        seed=seed_or_random(options.seed),
        bets=bets,
        leave=options.leave,
        bankroll=bankroll,
        unit=options.unit,
        in_money=options.unit != 1 or options.money is not None,
        pace=Pace(options.speed, options.walk),
        hours=options.hours,
        threads=min(options.threads or cores(), cores()),  # More would only stall the machine.
    )


def check_seats(at_fault: Option, spots: int, others: int) -> None:
    if spots + others > casino.MAX_SEATS:
        raise OptionError(
            at_fault,
            f"{spots} spots and {others} other players need {spots + others} seats,"
            f" and a table has {casino.MAX_SEATS}",
        )


def _bankroll_in_bets(options: SimulationOptions) -> float | None:
    money, unit = options.money, options.unit
    if money is None:
        return options.bankroll
    with SIMULATION_OPTIONS["money"].at_fault():
        if options.bankroll is not None:
            raise ValueError("this is the bankroll too; give it in money or in bets")
        if money < unit:
            raise ValueError(f"{money:,.10g} is less than the bet unit, {unit:,.10g}")
    return money / unit


def _check_leave(leave: int, first_count: int, bets: Spread | BetRange) -> None:
    if leave >= first_count:
        raise OptionError(
            LEAVE,
            f"a fresh shoe has a count of {signed_count(first_count)}, so at"
            f" {signed_count(leave)} or lower you would never play; try {first_count - 2}",
        )
    counts_stayed_for = [count for count in ROW_COUNTS if count > leave]
    if isinstance(bets, Spread) and not any(map(bets.bet, counts_stayed_for)):
        reason = f"the spread bets nothing above {signed_count(leave)}, so you would never play"
        raise OptionError(LEAVE, reason)
