"""Draws the likely range of a bankroll over a trip."""

import math
from collections.abc import Iterator

from blackjack.analysis import Walk

_COLUMNS, _ROWS = 60, 12
# Each column has the amounts that these shares of all trips are at or below.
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
    span = top - bottom
    # Amounts are rounded so that the span keeps two or three figures.
    digits = 1 - math.floor(math.log10(span / 3)) if span else 1

    def row_of(amount: float) -> int:
        return round((amount - bottom) / (span or 1) * (_ROWS - 1))

    def mark(row: int, levels: list[float]) -> str:
        lowest, low, median, high, highest = map(row_of, levels)
        if row == median:
            return middle
        if low <= row <= high:
            return narrow
        if lowest <= row <= highest:
            return wide
        return " "

    def money(amount: float) -> str:
        rounded = round(amount, digits) + 0.0  # Adding 0 turns -0.0 into 0.0.
        return f"{rounded:,.{max(digits, 0)}f}"

    labels = {row_of(amount): money(amount) for amount in (bottom, top)}
    labels[row_of(start)] = f"{start:,.2f}".removesuffix(".00")
    width = max(map(len, labels.values()))
    yield "Your bankroll over the trip" if bankroll else "Your winnings over the trip"
    for row in reversed(range(_ROWS)):
        marks = "".join(mark(row, levels) for levels in columns)
        yield f"{labels.get(row, ''):>{width}} |{marks}".rstrip()
    margin, half = " " * width, _COLUMNS // 2
    yield f"{margin} +" + "-" * _COLUMNS
    yield f"{margin}  " + "Start".ljust(half) + f"Hour {hours:,.10g}".rjust(half)
    yield f"{middle} the middle trip   {narrow} half of all trips   {wide} nine trips in ten"
    lowest, _, median, _, highest = map(money, columns[-1])
    yield f"Nine trips in ten end from about {lowest} to {highest}, the middle one at {median}."
