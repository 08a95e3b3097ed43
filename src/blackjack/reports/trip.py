"""Draws the likely range of a bankroll over a trip."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import TYPE_CHECKING

from blackjack.reports.figures import money

if TYPE_CHECKING:
    from blackjack.analysis import TripPoint

_COLUMNS, _ROWS = 60, 12


def _columns_of(points: Sequence["TripPoint"]) -> list[list[float]]:
    """The five amounts for each column, on straight lines from one point to the next."""
    columns = []
    for column in range(_COLUMNS):
        place = column * (len(points) - 1) / (_COLUMNS - 1)
        _, *before = astuple(points[math.floor(place)])
        _, *after = astuple(points[math.ceil(place)])
        ends = zip(before, after, strict=True)
        columns.append([early + (late - early) * (place % 1) for early, late in ends])
    return columns


def trip_lines(points: Sequence["TripPoint"], amounts: str, ascii_only: bool) -> Iterator[str]:
    """Time runs to the right. `amounts` says what they are: money, or bets."""
    wide, narrow, middle = ".:#" if ascii_only else "░▒█"
    start, hours = points[0].middle, points[-1].hour
    columns = _columns_of(points)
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

    def rough(amount: float) -> str:
        rounded = round(amount, digits) + 0.0  # Adding 0 turns -0.0 into 0.0.
        return f"{rounded:,.{max(digits, 0)}f}"

    labels = {row_of(amount): rough(amount) for amount in (bottom, top)}
    labels[row_of(start)] = money(start)
    width = max(map(len, labels.values()))
    yield f"Your {'bankroll' if start else 'winnings'} over the trip, in {amounts}"
    for row in reversed(range(_ROWS)):
        marks = "".join(mark(row, levels) for levels in columns)
        yield f"{labels.get(row, ''):>{width}} |{marks}".rstrip()
    margin, half = " " * width, _COLUMNS // 2
    yield f"{margin} +" + "-" * _COLUMNS
    yield f"{margin}  " + "Start".ljust(half) + f"Hour {hours:,.10g}".rjust(half)
    yield f"{middle} the middle trip   {narrow} half of all trips   {wide} nine trips in ten"
    lowest, _, median, _, highest = map(rough, columns[-1])
    yield f"Nine trips in ten end from about {lowest} to {highest}, the middle one at {median}."


def trip_source(trips: int | None) -> str:
    if trips:
        return f"The trip's figures are from {trips:,} trips, each dealt from a fresh shoe."
    return "No trips were dealt: the trip's figures take the bankroll as a smooth walk."


def hours_words(hours: float) -> str:
    return "1 hour" if hours == 1 else f"{hours:,.10g} hours"
