"""Which hand a strategy drill asks next. A missed hand comes back sooner."""

from collections.abc import Sequence
from random import Random

from blackjack._history.saver import Saver

Spot = tuple[str, int]  # A hand, such as "A7", and an up card.

# The questions until a missed hand returns, for each right answer since. Then it is learnt.
GAPS = (3, 10, 30)


class Schedule:
    def __init__(self, rules: str, spots: Sequence[Spot], rng: Random, saver: Saver | None) -> None:
        self._rules, self._spots, self._rng, self._saver = rules, spots, rng, saver
        query = "SELECT hand, up, streak FROM drills WHERE rules = ?"
        stored = saver and saver.attempt(
            lambda db: {
                (hand, up): (streak, GAPS[streak] - GAPS[0])
                for hand, up, streak in db.execute(query, (rules,))
                if (hand, up) in spots
            }
        )
        self._missed: dict[Spot, tuple[int, int]] = stored or {}  # Each streak, and when it is due.
        self._asked = 0

    def next(self) -> Spot:
        due = [spot for spot, (_, when) in self._missed.items() if when <= self._asked]
        if due:
            return min(due, key=lambda spot: self._missed[spot][1])
        return self._rng.choice([s for s in self._spots if s not in self._missed] or self._spots)

    def note(self, spot: Spot, right: bool) -> None:
        self._asked += 1
        if right and spot not in self._missed:
            return
        streak = self._missed[spot][0] + 1 if right else 0
        row: tuple[object, ...] = (self._rules, *spot)
        if streak < len(GAPS):
            self._missed[spot] = streak, self._asked + GAPS[streak] - 1
            change, row = "REPLACE INTO drills VALUES (?, ?, ?, ?)", (*row, streak)
        else:
            del self._missed[spot]
            change = "DELETE FROM drills WHERE (rules, hand, up) = (?, ?, ?)"
        if self._saver:
            self._saver.attempt(lambda db: db.execute(change, row))
