"""What an exam has still to ask. A miss is asked again, to tell a slip from a habit."""

from collections.abc import Iterable
from typing import Generic, TypeVar

Point = TypeVar("Point")

_SPARE_PLACES = 6  # Points that come again take these, so that the length gives no miss away.
_POINTS_BETWEEN = 7  # A miss and its return.
_MOST_RETURNS = 20  # Who misses more has failed anyway, and need not sit any longer.


class Agenda(Generic[Point]):
    def __init__(self, points: Iterable[Point]) -> None:
        self.waiting = list(points)
        self._spare_places = _SPARE_PLACES
        self._returns = 0

    @property
    def places_left(self) -> int:
        return len(self.waiting) + self._spare_places

    def ask_again(self, point: Point) -> None:
        if self._returns < _MOST_RETURNS:
            self._returns += 1
            self.waiting.insert(_POINTS_BETWEEN, point)
            self.use_spare_place()

    def use_spare_place(self) -> None:
        """If none is left, the exam grows longer."""
        self._spare_places = max(self._spare_places - 1, 0)
