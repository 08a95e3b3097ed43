"""What an exam has still to ask. A miss is asked again, to tell a slip from a habit."""

from collections.abc import Iterable
from typing import Generic, TypeVar

Point = TypeVar("Point")

_SPARE_PLACES = 6  # Misses that are asked again take these, so the length shows no miss.
_POINTS_BETWEEN = 7  # From a miss until it is asked again.
_MOST_RETURNS = 20  # More misses than this fail anyway, so the exam grows no longer.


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
