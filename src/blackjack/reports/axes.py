"""What every plot has: axes with round ticks, and shapes that are placed along them.

Places are percentages, so a plot fills any width while its text keeps its size. A shape's `style`
names classes in the browser's `plots.css`, which has all the colours.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from blackjack.reports.templating import render

Point = tuple[float, float]

_MOST_STEPS = 4  # From the least value to the greatest. More labels would not fit a phone.


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    ticks: Mapping[float, str] = {}

    def place(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)


def short_number(number: float) -> str:
    """Such as 2,500, 25k and 2.5M."""
    if abs(number) >= 1e6:
        return f"{number / 1e6:,g}M"
    if abs(number) >= 1e4:
        return f"{number / 1e3:g}k"
    return f"{number:,g}"


def axis_over(
    title: str,
    values: Iterable[float],
    label: Callable[[float], str] = short_number,
    least_step: float = 0,
) -> Axis:
    """It takes in 0 and all the values, with a tick at every 1, 2 or 5 times a power of ten."""
    with_zero = [0, *values]
    low, high = min(with_zero), max(with_zero)
    if low == high:
        high = 1
    rough_step = max((high - low) / _MOST_STEPS, least_step)
    power = 10.0 ** math.floor(math.log10(rough_step))
    step = next(times * power for times in (1, 2, 5, 10) if times * power >= rough_step)
    # Without the rounding, 0.3 would be a little under three steps of 0.1.
    first, last = math.ceil(round(low / step, 9)), math.floor(round(high / step, 9))
    ticks = [times * step for times in range(first, last + 1)]
    return Axis(title, low, high, {tick: label(tick) for tick in ticks})


class Shape(NamedTuple):
    kind: str  # "line", "area", "dots" or "text".
    style: str
    points: Sequence[Point]  # From the left and from the top.
    text: str


class Plot:
    def __init__(self, x: Axis, y: Axis, right: Axis | None = None) -> None:
        self.x, self.y, self.right = x, y, right
        self.shapes: list[Shape] = []
        self.legend: dict[str, Shape] = {}

    def draw(
        self, kind: str, style: str, points: Iterable[Point], name: str = "", y: Axis | None = None
    ) -> None:
        """A shape with a name is in the legend. `y` is for one that goes by the right axis."""
        y = y or self.y
        places = [(self.x.place(across), round(100 - y.place(up), 2)) for across, up in points]
        self.shapes.append(Shape(kind, style, places, ""))
        if name:
            self.legend[name] = self.shapes[-1]

    def draw_upright(self, style: str, across: float, name: str = "") -> None:
        self.draw("line", style, [(across, self.y.low), (across, self.y.high)], name)

    def write(self, text: str, up: float) -> None:
        """From the left edge."""
        self.shapes.append(Shape("text", "", [(0, 100 - self.y.place(up))], text))

    def html(self) -> str:
        return render("plot.html", plot=self)
