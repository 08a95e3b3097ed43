"""Plots, as pictures that a page can show. They are drawn for a light page; a dark one inverts."""

import io
import threading
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from blackjack.app.flows.scenes import Trend
from blackjack.reports.figures import signed
from blackjack.reports.plan import STYLE_NAMES

if TYPE_CHECKING:
    from blackjack.analysis import Plans, TripPoint
    from blackjack.app.queries.records import Summary

_GREEN, _RED, _BLUE, _INK = "#0b6b45", "#b3261e", "#27477d", "#18221d"
_WITH_COMMAS = "{x:,.10g}"
_INCHES = 4.4, 2.9  # At a phone's width, the type is then as large as the page's smallest.
_one_at_a_time = threading.Lock()  # Matplotlib's fonts are not safe for two threads.

Drawing = Callable[[Axes], None]


def picture(draw: Drawing) -> str:
    """As the address of an image."""
    with _one_at_a_time:
        figure = Figure(_INCHES, layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(color="#dcdcd6", linewidth=0.6)
        axes.set_axisbelow(True)
        axes.yaxis.set_major_formatter(_WITH_COMMAS)
        draw(axes)
        svg = io.BytesIO()
        figure.savefig(svg, format="svg", transparent=True)
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}"


def curve(summary: "Summary", label: str) -> Drawing:
    games = [0, *summary.net_curve_games]
    nets = [0, *summary.net_curve]

    def draw(axes: Axes) -> None:
        axes.axhline(0, color=_INK, linewidth=1)
        axes.fill_between(games, nets, color=_GREEN, alpha=0.12, linewidth=0)
        axes.plot(games, nets, color=_GREEN)
        marks = [axes.axvline(game, color=_RED, linestyle=":") for game in summary.fresh_starts]
        if marks:
            axes.figure.legend(
                marks[:1], ["Fresh start"], loc="outside upper center", frameon=False
            )
        axes.set(xlabel="Games played", ylabel=label, xlim=(0, games[-1]))
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.xaxis.set_major_formatter(_WITH_COMMAS)

    return draw


def parts(amounts: Mapping[str, float], label: str) -> Drawing:
    def draw(axes: Axes) -> None:
        names = [name.removeprefix("The game's ").capitalize() for name in amounts]
        colours = [_GREEN if amount >= 0 else _RED for amount in amounts.values()]
        bars = axes.bar(names, list(amounts.values()), color=colours, width=0.6)
        axes.bar_label(bars, [signed(amount, 1) for amount in amounts.values()], padding=2)
        axes.axhline(0, color=_INK, linewidth=1)
        axes.use_sticky_edges = False
        axes.margins(y=0.18)
        axes.grid(False, axis="x")
        axes.set(ylabel=label)

    return draw


def trend(days: Trend) -> Drawing:
    def draw(axes: Axes) -> None:
        dates = [day[len("2025-") :] for day in days.days]
        axes.plot(dates, days.accuracy, "o-", color=_GREEN, label="Right", clip_on=False)
        axes.set(xlabel="Day", ylabel="Right answers", ylim=(0, 1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
        clock = axes.figure.add_subplot(sharex=axes, frameon=False)
        seconds = [float("nan") if each is None else each for each in days.seconds]
        clock.plot(dates, seconds, "s--", color=_BLUE, label="Seconds")
        clock.yaxis.tick_right()
        clock.yaxis.set_label_position("right")
        clock.xaxis.set_visible(False)
        clock.set(ylabel="Seconds an answer", ylim=(0, 1.5 * clock.get_ylim()[1]))
        axes.figure.legend(loc="outside upper center", ncols=2, frameon=False)

    return draw


def trip(points: Sequence["TripPoint"], label: str) -> Drawing:
    def draw(axes: Axes) -> None:
        def line(name: str) -> list[float]:
            return [getattr(point, name) for point in points]

        hours = line("hour")
        for low, high, name, depth in (
            ("lowest", "highest", "9 in 10", 0.15),
            ("low", "high", "Half", 0.3),
        ):
            axes.fill_between(
                hours, line(low), line(high), color=_GREEN, alpha=depth, linewidth=0, label=name
            )
        axes.plot(hours, line("middle"), color=_GREEN, label="Middle trip")
        axes.axhline(0, color=_INK, linewidth=1)
        axes.set(xlabel="Hours", ylabel=label, xlim=(0, hours[-1]))
        axes.figure.legend(loc="outside upper center", ncols=3, frameon=False)

    return draw


def win_against_risk(found: "Plans") -> Drawing:
    def draw(axes: Axes) -> None:
        looks = (_RED, "-"), (_BLUE, "--"), (_GREEN, "-.")
        for plan, (colour, dashes) in zip(found.plans, looks, strict=True):
            risks = [point.risk for point in plan.win_by_risk]
            wins = [point.win_per_hour for point in plan.win_by_risk]
            axes.plot(risks, wins, dashes, color=colour, label=STYLE_NAMES[plan.style])
            if plan.reachable and plan.risk_of_ruin is not None:
                axes.plot(plan.risk_of_ruin, plan.win_per_hour, "o", color=colour)
        axes.axvline(found.risk, color=_INK, linewidth=1, linestyle=":")
        axes.axhline(0, color=_INK, linewidth=1)
        axes.set(xlabel="Risk of ruin (dotted: yours)", ylabel="Win per hour", xlim=(0, None))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.figure.legend(loc="outside upper center", ncols=3, frameon=False)

    return draw
