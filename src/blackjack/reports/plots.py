"""The plots of the pages, each as markup to put in a page."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TYPE_CHECKING

from blackjack.reports.axes import Axis, Plot, axis_over
from blackjack.reports.figures import signed
from blackjack.reports.spreads import STYLE_NAMES

if TYPE_CHECKING:
    from blackjack.analysis import Plans, TripBudget, TripPoint
    from blackjack.history import Summary

_MOST_DATES = 4
_LEAST_DRAWN = 0.001  # Of the trips. A bar for fewer could not be seen.


def _as_percent(share: float) -> str:
    return f"{100 * share:g}%"


def curve(summary: "Summary", unit: str) -> str:
    games, nets = summary.net_curve_games, summary.net_curve
    plot = Plot(axis_over("Games played", games, least_step=1), axis_over(unit, nets))
    points = [(0, 0), *zip(games, nets, strict=True)]
    plot.draw("area", "good faint", [*points, (games[-1], 0)])
    plot.draw("line", "good", points)
    for game in summary.fresh_starts:
        plot.draw_upright("bad dotted", game, "Fresh start")
    return plot.html()


def parts(amounts: Mapping[str, float], unit: str) -> str:
    """The bars lie flat, since their names would not fit side by side on a phone."""
    plot = Plot(axis_over(unit, amounts.values()), Axis("", -len(amounts), 0))
    plot.draw_upright("zero", 0)
    for row, (name, amount) in enumerate(amounts.items()):
        top, bottom = -row - 0.55, -row - 0.9
        corners = [(0, top), (amount, top), (amount, bottom), (0, bottom)]
        plot.draw("area", "good" if amount >= 0 else "bad", corners)
        plot.write(f"{name}: {signed(amount, 2)}", up=top + 0.1)
    return plot.html()


def trend(days: Sequence[str], accuracy: Sequence[float], seconds: Sequence[float | None]) -> str:
    """Days are written as 2025-03-31."""
    labelled = range(0, len(days), ceil(len(days) / _MOST_DATES))
    dates = Axis("Day", -0.5, len(days) - 0.5, {at: days[at].partition("-")[2] for at in labelled})
    times = {at: time for at, time in enumerate(seconds) if time is not None}
    # The spare room keeps the times below the shares, which are mostly near the top.
    clock = axis_over("Seconds an answer", [1.5 * time for time in times.values()])
    plot = Plot(dates, axis_over("Right answers", [1], _as_percent), right=clock)
    plot.draw("line", "good", enumerate(accuracy), "Right")
    plot.draw("dots", "good", enumerate(accuracy))
    plot.draw("line", "other dashed", times.items(), "Seconds", y=clock)
    plot.draw("dots", "other", times.items(), y=clock)
    return plot.html()


def trip(points: Sequence["TripPoint"], unit: str) -> str:
    def line(name: str) -> list[tuple[float, float]]:
        return [(point.hour, getattr(point, name)) for point in points]

    outline = line("lowest") + line("highest")[::-1]
    plot = Plot(axis_over("Hours", [points[-1].hour]), axis_over(unit, [y for _, y in outline]))
    plot.draw("area", "good faint", outline, "9 in 10")
    plot.draw("area", "good pale", line("low") + line("high")[::-1], "Half")
    plot.draw("line", "good", line("middle"), "Middle trip")
    return plot.html()


def endings(found: "TripBudget") -> str:
    """The trips that go broke have a bar of their own, just beyond the loss of all the money."""
    bars = [(each.low, each.high, each.share) for each in found.endings]
    width = max((high - low for low, high, _ in bars), default=found.money)
    if found.broke >= _LEAST_DRAWN:
        bars.insert(0, (-found.money - width, -found.money, found.broke))
    plot = Plot(
        axis_over("Won or lost", [end for low, high, _ in bars for end in (low, high)]),
        axis_over("Share of trips", [share for _, _, share in bars], _as_percent),
    )
    for low, high, share in bars:
        if high <= -found.money:
            style, name = "bad", "Broke"
        elif high <= 0:
            style, name = "bad pale", "Behind or even"
        else:
            style, name = "good pale", "Ahead"
        left, right = low + (high - low) / 20, high - (high - low) / 20
        plot.draw("area", style, [(left, 0), (left, share), (right, share), (right, 0)], name)
    return plot.html()


def win_against_risk(found: "Plans") -> str:
    lines, dots = [], []
    for plan in found.plans:
        lines.append([(point.risk, point.win_per_hour) for point in plan.win_by_risk])
        if plan.reachable and plan.risk_of_ruin is not None:
            dots.append([(plan.risk_of_ruin, plan.win_per_hour)])
        else:
            dots.append([])
    points = [point for shape in lines + dots for point in shape]
    risks = axis_over("Risk of ruin", [found.risk, *(risk for risk, _ in points)], _as_percent)
    plot = Plot(risks, axis_over("Win per hour", [win for _, win in points]))
    styles = "bad", "other dashed", "good dash-dotted"
    for plan, style, line, dot in zip(found.plans, styles, lines, dots, strict=True):
        plot.draw("line", style, line, STYLE_NAMES[plan.style])
        plot.draw("dots", style, dot)
    plot.draw_upright("dotted", found.risk, "Your risk")
    return plot.html()
