"""Simulations and plans as a page tells them: in a player's words, and with the bars to draw."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack.analysis import TOLERABLE_RISK, Plans, Request, Simulation
from blackjack.reports.bars import Bar
from blackjack.reports.estimates import (
    NumberForm,
    as_number,
    as_percent,
    as_risk,
    as_signed_number,
    as_signed_percent,
    sign_of,
    written,
)
from blackjack.reports.figures import counted, money, percent
from blackjack.reports.game import table_in_words
from blackjack.reports.headlines import chance_bars
from blackjack.reports.plan import PlanRow, figure_rows
from blackjack.reports.simulation import needless_figures
from blackjack.reports.spreads import bet_words, count_span, step_names
from blackjack.reports.trip import hours_words
from blackjack.strategy.spreads import Step, read_spread

_SWING = "Typical swing in an hour"
# In a plan's table. On a page, a deviation is a move that goes by the count.
_PLAN_LABELS = {"Deviation per hour": _SWING, "Walks per hour": "Changes of table an hour"}


class Figure(NamedTuple):
    name: str
    value: str
    interval: str
    meaning: str


def figures(request: Request, found: Simulation) -> Iterator[Figure]:
    """Only those that say something of this run. A losing game has no lifetime figures."""
    needless = needless_figures(request, found)

    def figure(
        key: str, name: str, form: NumberForm, meaning: str = "", scale: float = 1
    ) -> Iterator[Figure]:
        if key in found.intervals and key not in needless:
            value, interval = written(found, key, form, scale)
            # Rounds that all end alike give no measure of the error.
            yield Figure(name, value, interval if found.sd else "", meaning)

    unit, risk = request.unit, percent(TOLERABLE_RISK, 0)
    yield from figure("advantage", "Your edge", as_signed_percent, "On your average bet.")
    yield from figure("win_per_hour", "Win an hour", as_signed_number)
    yield from figure("sd_per_hour", _SWING, as_number, "One standard deviation.")
    yield from figure("mean_bet", "Average bet", as_number, scale=unit)
    if request.hours:
        trip = hours_words(request.hours)
        needed, meaning = f"Bankroll for {trip}", f"For a {risk} risk of ruin."
        yield from figure("trip_risk", f"Risk of ruin in {trip}", as_risk)
        yield from figure("trip_bankroll_needed", needed, as_number, meaning, unit)
    if sign_of(found) > 0:
        meaning = f"For a {risk} risk of ever losing it."
        yield from figure("risk_of_ruin", "Lifetime risk of ruin", as_risk)
        yield from figure("bankroll_needed", "Lifetime bankroll", as_number, meaning, unit)
        meaning = "The win in 100 rounds from a bankroll of 10,000, at the best bet size."
        yield from figure("score", "SCORE", as_number, meaning)
        yield from figure("n0", "N0", as_number, "The rounds until your win equals one swing.")
    yield from figure("sat_out", "Rounds sat out", as_percent)
    for key, name in {"win": "won", "push": "pushed", "lose": "lost"}.items():
        yield from figure(key, f"Rounds {name}", as_percent)


def outcome_bars(found: Simulation) -> list[Bar]:
    return chance_bars({"won": found.win, "pushed": found.push, "lost": found.lose})


def edge_bars(found: Simulation) -> list[Bar]:
    """Your edge at each count."""
    return [
        Bar(count_span(band.low, band.high), band.ev, as_signed_percent(band.ev, band.se))
        for band in found.by_count or ()
        if band.sd
    ]


def bet_bars(spread: str, unit: float, leave: int | None) -> list[Bar]:
    """What is bet at each span of counts."""
    whole = read_spread(spread)
    steps = list(whole.steps)
    if leave is not None:
        lowest_played = whole.step(leave + 1)._replace(start=leave + 1)
        higher = [step for step in steps[1:] if step.start > lowest_played.start]
        steps = [Step(leave, 0), lowest_played, *higher]
    bars = []
    for counts, step in zip(step_names([step.start for step in steps]), steps, strict=True):
        bars.append(Bar(counts, step.bet * step.spots, bet_words(step, unit)))
    if leave is not None:
        bars[0] = bars[0]._replace(words="leave")
    return bars


def plan_rows(found: Plans) -> list[PlanRow]:
    rows = figure_rows(found)
    return [row._replace(label=_PLAN_LABELS.get(row.label, row.label)) for row in rows]


def planned_player(found: Plans) -> str:
    """Whom the plans are for, and where."""
    least, most = found.limits
    deviations = f"the best {counted(len(found.plays), 'deviation')}"
    if len(found.plays) == found.plays_listed:
        deviations = f"all {counted(len(found.plays), 'deviation')}"
    company = f", with {counted(found.computers, 'other player')}" if found.computers else ""
    return (
        f"This assumes perfect play: basic strategy with {deviations}, and no slip in the"
        f" {found.count.name} count or the bets. It is for {table_in_words(found.rules)}{company}."
        f" Bets are from {least:,} to {most:,} in chips of {money(found.chip)},"
        f" at {found.speed:,.10g} rounds an hour."
    )
