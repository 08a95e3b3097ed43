"""Paints buttons, centred, on as many rows as they need."""

from collections.abc import Sequence

from rich.style import Style

from blackjack.ui.tui.toolkit.canvas import Canvas
from blackjack.ui.tui.toolkit.keys import Button

_TALL_ROW = 4  # Three lines of button, and one between.


def paint_buttons(
    canvas: Canvas, buttons: Sequence[Button], style: Style, padding: int, tall: bool
) -> None:
    padded = [Button(key, label.center(len(label) + 2 * padding)) for key, label in buttons]
    gap = 2 if _width(padded, gap=2) <= canvas.width else 1
    for number, row in enumerate(_rows(padded, gap, canvas.width)):
        x = (canvas.width + gap - _width(row, gap)) // 2
        for key, label in row:
            if tall:
                blank = " " * len(label)
                for y, line in enumerate([blank, label, blank], 1 + _TALL_ROW * number):
                    canvas.put(x, y, line, style, key)
            else:
                canvas.put(x, number, label, style, key)
            x += len(label) + gap


def _width(buttons: Sequence[Button], gap: int) -> int:
    """With a gap after each."""
    return sum(len(button.label) + gap for button in buttons)


def _rows(buttons: Sequence[Button], gap: int, width: int) -> list[list[Button]]:
    rows: list[list[Button]] = [[]]
    for button in buttons:
        if _width(rows[-1], gap) + len(button.label) > width:
            rows.append([])
        rows[-1].append(button)
    return rows
