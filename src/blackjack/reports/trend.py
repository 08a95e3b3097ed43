"""Accuracy and speed over the days, as bars in lines of text."""

from collections.abc import Sequence

from blackjack.reports.figures import bar

_BAR_WIDTH = 8  # So that a line fits a screen of 40 columns.


def trend_lines(
    days: Sequence[str],
    accuracy: Sequence[float],
    seconds: Sequence[float | None],
    ascii_only: bool,
) -> list[str]:
    """Days are written as 2025-03-31."""
    slowest = max(filter(None, seconds), default=1)
    lines = [f"{'Day':<7}{'Right':<{_BAR_WIDTH + 7}}Time an answer"]
    for day, share, time in zip(days, accuracy, seconds, strict=True):
        _year, _, date = day.partition("-")
        line = f"{date}  {share:>4.0%} {bar(share, _BAR_WIDTH, ascii_only):<{_BAR_WIDTH}}"
        if time is not None:
            line += f"  {time:4.1f} s {bar(time / slowest, _BAR_WIDTH, ascii_only)}"
        lines.append(line.rstrip())
    return lines
