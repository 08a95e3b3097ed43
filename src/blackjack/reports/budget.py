"""A trip in a player's words: what to bring, how it may end, and the betting systems."""

import math
from collections.abc import Iterator
from textwrap import fill
from typing import TYPE_CHECKING, NamedTuple

from blackjack.reports.bars import Bar
from blackjack.reports.columns import in_columns
from blackjack.reports.figures import bar, counted, money, percent, signed
from blackjack.reports.game import rules_heading, table_in_words
from blackjack.reports.trip import hours_words
from blackjack.strategy.betting_systems import BETTING_SYSTEMS

if TYPE_CHECKING:
    from blackjack.analysis import TripBudget
    from blackjack.analysis.options import TripOptions

_WIDTH, _BAR_WIDTH = 79, 40


class SystemRow(NamedTuple):
    title: str
    rule: str
    broke: str
    ahead: str
    wagered: str
    result: str
    per_hundred: str  # The result of each 100 chips bet.
    margin: str  # Of that figure's 95% interval.


def chips(amount: float) -> str:
    """Without its sign. Only a small amount has a decimal."""
    digits = 0 if abs(amount) >= 10 else 1
    return f"{abs(amount):,.{digits}f}"


def share_words(share: float) -> str:
    """A chance is not rounded to never or to always."""
    if share < 0.01:
        return "under 1%"
    if share > 0.99:
        return "over 99%"
    return percent(share, 0)


def verdict(options: "TripOptions", found: "TripBudget") -> str:
    hours = hours_words(options.hours)
    cost = f"{'lose' if found.cost > 0 else 'win'} {chips(found.cost)}"
    start = "Bring {}:" if options.money is None else "With {},"
    return (
        f"{start.format(money(found.money))} in {hours} at {options.bet:,} a hand you {cost} on"
        f" average, end ahead on {share_words(found.ahead)} of trips, and go broke on"
        f" {share_words(found.broke)}."
    )


def advice(options: "TripOptions", found: "TripBudget") -> str:
    """For one who has said what they will bring."""
    if options.money is None:
        return ""
    return f"To go broke on only one trip in 20, you need {found.bring:,}."


def assumed_player(options: "TripOptions", found: "TripBudget") -> str:
    company = f", with {counted(options.computers, 'other player')}" if options.computers else ""
    goal = f" You stop once you are up by {money(options.stop_win)}." if options.stop_win else ""
    return (
        f"From {found.trips:,} trips of {counted(found.rounds, 'round')} at"
        f" {table_in_words(options.rules)}{company}. You play perfect basic strategy, with no count"
        f" and no side bets. Broke is too little left for a bet.{goal}"
    )


def systems_verdict(found: "TripBudget") -> str:
    result = "loses" if found.edge < 0 else "wins"
    return (
        f"No system changes the edge: each {result} about {abs(100 * found.edge):.2f} of every 100"
        " that it bets. A system only changes how much you bet, and how often you go broke."
    )


def systems_terms(options: "TripOptions", found: "TripBudget") -> str:
    least, most = options.table_limits
    return (
        f"All play the same cards, with {money(found.money)} to start, a unit of {options.bet:,}"
        f" and limits of {least:,} to {most:,}. Results are averages, and luck may have moved a"
        " figure by as much as the margin beside it."
    )


def system_rows(found: "TripBudget") -> list[SystemRow]:
    from blackjack.analysis import Z95

    rows = []
    for system, result in zip(BETTING_SYSTEMS, found.systems, strict=True):
        hundreds = result.wagered / 100
        rows.append(
            SystemRow(
                system.title,
                system.rule,
                broke=share_words(result.broke),
                ahead=share_words(result.ahead),
                wagered=chips(result.wagered),
                result=signed(result.mean, 0 if abs(found.cost) >= 10 else 1),
                per_hundred=signed(result.mean / hundreds, 1),
                margin=f"{math.ceil(10 * Z95 * result.se / hundreds) / 10:.1f}",
            )
        )
    return rows


def broke_bars(found: "TripBudget") -> list[Bar]:
    """Going broke is bad, so the amounts are below 0."""
    rows = zip(system_rows(found), found.systems, strict=True)
    return [Bar(row.title, -result.broke, row.broke) for row, result in rows]


def report_lines(options: "TripOptions", found: "TripBudget", ascii_only: bool) -> Iterator[str]:
    yield rules_heading(options.rules) + "\n"
    yield fill(f"{verdict(options, found)} {advice(options, found)}", _WIDTH)
    yield "\nHow trips end"
    yield from _ending_lines(found, ascii_only)
    if found.systems:
        yield "\n" + fill(systems_verdict(found), _WIDTH) + "\n"
        yield from _system_lines(found, ascii_only)
        yield "\n" + fill(systems_terms(options, found), _WIDTH)
    yield "\n" + fill(assumed_player(options, found), _WIDTH)
    if not found.systems:
        yield "To compare betting systems, add --money."


def _ending_lines(found: "TripBudget", ascii_only: bool) -> list[str]:
    shares = {"Broke": found.broke}
    for ending in found.endings:
        if ending.high > 0:
            shares[f"Up {money(ending.low)} to {money(ending.high)}"] = ending.share
        else:
            shares[f"Down {money(abs(ending.high))} to {money(-ending.low)}"] = ending.share
    longest = max(shares.values())
    rows = [
        (f"  {label}", percent(share), bar(share / longest, _BAR_WIDTH, ascii_only))
        for label, share in shares.items()
    ]
    return in_columns(rows, "<><")


def _system_lines(found: "TripBudget", ascii_only: bool) -> list[str]:
    either_way = "+/-" if ascii_only else "\N{PLUS-MINUS SIGN}"
    rows = system_rows(found)
    table = [("System", "Broke", "Ahead", "Bet in all", "Result", "For each 100 bet")]
    for row in rows:
        per_hundred = f"{row.per_hundred} {either_way} {row.margin}"
        table.append((row.title, row.broke, row.ahead, row.wagered, row.result, per_hundred))
    rules = [(row.title, row.rule) for row in rows]
    return [*in_columns(table, "<>>>>>"), "", *in_columns(rules, "<<")]
