"""Bets drawn as chips, and side bets in a few words."""

from collections.abc import Sequence

from rich.style import Style

from blackjack.app.flows.scenes import WagerScene
from blackjack.reports.game import chips, signed_chips
from blackjack.reports.side_bets import worth
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.canvas import Canvas, cut_short, fitting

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
    row: list[int] = []
    for value, count in _change(bet).items():
        row += [value] * min(count, _MOST_IN_A_ROW)
    row = row[: max(min(_MOST_IN_A_ROW, room - len(amount) - 2), 0)]
    x += (room - len(row) - len(amount) - 1) // 2
    for place, value in enumerate(row, x):
        canvas.put(place, y, "o" if canvas.ascii_only else "●", Style(color=_COLOURS[value]))
    canvas.put(x + len(row) + 1, y, amount)


def draw_side_bets(
    canvas: Canvas, x: int, y: int, room: int, rows: int, wagers: Sequence[WagerScene]
) -> None:
    """Each on its own row or, if the rows are too few, all on one."""
    if len(wagers) > rows:
        canvas.centre_in(x, room, y, *side_bet_line(wagers, room - 1))
        return
    for row, wager in enumerate(wagers, y):
        canvas.centre_in(x, room, row, *side_bet_line([wager], room - 1))


def side_bet_line(wagers: Sequence[WagerScene], room: int) -> tuple[str, Style]:
    """As much of these side bets as fits."""
    ways = [", ".join(way) for way in zip(*map(_ways_to_say, wagers), strict=True)]
    nets = [wager.net for wager in wagers if wager.net is not None]
    total = signed_chips(sum(nets)) if nets else chips(sum(wager.stake for wager in wagers))
    text = cut_short(fitting([*ways, f"side {total}", total], room), room)
    if any(wager.active for wager in wagers):
        return text, palette.GOLD
    if sum(nets) > 0:
        return text, palette.GOOD
    if sum(nets) < 0:
        return text, palette.BAD
    return text, palette.QUIET


def _ways_to_say(wager: WagerScene) -> list[str]:
    """The longest first."""
    short_title = wager.title.split()[-1]
    amount = chips(wager.stake) if wager.net is None else signed_chips(wager.net)
    value = ""
    if wager.value is not None and wager.net is None:
        value = f" ({worth(wager.value)})"
    return [
        f"{wager.title} {amount}{value}",
        f"{short_title} {amount}{value}",
        f"{short_title} {amount}",
    ]
