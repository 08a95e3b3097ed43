"""Bets drawn as chips."""

from rich.style import Style

from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.canvas import Canvas

_COLOURS = {500: "#c79bf2", 100: "#141414", 25: "#5fe08a", 5: "#ff6b5e", 1: "#f5f5f0"}
_MOST_IN_A_ROW = 5


def _change(bet: int) -> dict[int, int]:
    """The fewest chips that make the bet."""
    counts = {}
    for value in _COLOURS:
        counts[value], bet = divmod(bet, value)
    return {value: count for value, count in counts.items() if count}


def draw_stacks(canvas: Canvas, x: int, y: int, room: int, height: int, bet: int) -> None:
    """A stack for each kind of chip, standing on its value."""
    stacks = list(_change(bet).items())[: (room + 1) // 4]
    x += (room + 1) // 2 - 2 * len(stacks)
    for value, count in stacks:
        canvas.put(x, y + height - 1, f"{value:^3}", palette.QUIET)
        for level in range(min(count, height - 1)):
            chip = "===" if canvas.ascii_only else "▆▆▆"
            canvas.put(x, y + height - 2 - level, chip, Style(color=_COLOURS[value]))
        x += 4


def draw_stake(canvas: Canvas, x: int, y: int, room: int, bet: int) -> None:
    """The largest chips in a row, and the amount."""
    amount = f"{bet:,}"
    chips = [
        value for value, count in _change(bet).items() for _ in range(min(count, _MOST_IN_A_ROW))
    ]
    chips = chips[: max(min(_MOST_IN_A_ROW, room - len(amount) - 2), 0)]
    x += (room - len(chips) - len(amount) - 1) // 2
    for place, value in enumerate(chips, x):
        canvas.put(place, y, "o" if canvas.ascii_only else "●", Style(color=_COLOURS[value]))
    canvas.put(x + len(chips) + 1, y, amount)
