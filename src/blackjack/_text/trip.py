"""Draws the likely range of a bankroll over a trip."""

import math
from collections.abc import Iterator

from blackjack.analysis import Walk

_COLUMNS, _ROWS = 60, 12
_SHARES = 0.05, 0.25, 0.5, 0.75, 0.95


def trip_lines(
    walk: Walk, bankroll: int | None, hours: float, speed: float, unit: float, ascii_only: bool
) -> Iterator[str]:
    """Time runs to the right. With no bankroll it shows the winnings."""
    wide, narrow, middle = ".:#" if ascii_only else "░▒█"
    start = (bankroll or 0) * unit
    columns = [[start] * len(_SHARES)]
    for step in range(1, _COLUMNS):
        rounds = hours * speed * step / (_COLUMNS - 1)
        columns.append([walk.level(share, bankroll, rounds) * unit for share in _SHARES])
    bottom, top = min(map(min, columns)), max(map(max, columns))
    digits = 1 - math.floor(math.log10((top - bottom) / 3 or 1))  # The range has two or three.

    def row_of(amount: float) -> int:
        return round((amount - bottom) / ((top - bottom) or 1) * (_ROWS - 1))

    def mark(row: int, levels: list[float]) -> str:
        lowest, low, median, high, highest = map(row_of, levels)
        if row == median:
            return middle
        return narrow if low <= row <= high else wide if lowest <= row <= highest else " "

    def money(amount: float) -> str:
        return f"{round(amount, digits) + 0.0:,.{max(digits, 0)}f}"

    labels = {row_of(amount): money(amount) for amount in (bottom, top)}
    labels[row_of(start)] = f"{start:,.2f}".removesuffix(".00")
    width = max(map(len, labels.values()))
    yield f"Your {'bankroll' if bankroll else 'winnings'} over the trip"
    for row in reversed(range(_ROWS)):
        marks = "".join(mark(row, levels) for levels in columns)
        yield f"{labels.get(row, ''):>{width}} |{marks}".rstrip()
    yield f"{'':{width}} +{'-' * _COLUMNS}"
    yield f"{'':{width}}  {'Start':<{_COLUMNS // 2}}{f'Hour {hours:,.10g}':>{_COLUMNS // 2}}"
    yield f"{middle} the middle trip   {narrow} half of all trips   {wide} nine trips in ten"
    lowest, _, median, _, highest = map(money, columns[-1])
    yield f"Nine trips in ten end from about {lowest} to {highest}, the middle one at {median}."
