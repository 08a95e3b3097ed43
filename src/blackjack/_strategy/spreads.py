"""Bet spreads: what a counter bets at each count."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.counting import DASH, read_count

LARGEST_BET = 1_000_000


@dataclass(frozen=True)
class Spread:
    steps: tuple[tuple[int, int], ...] = ((0, 1),)  # Each count with its bet, from low to high.

    def bet(self, count: int) -> int:
        """The bet of the highest step reached. Below them all, the first step's."""
        reached = [bet for step, bet in self.steps if step <= count]
        return reached[-1] if reached else self.steps[0][1]

    def __str__(self) -> str:
        return ",".join(f"{count}:{bet}" for count, bet in self.steps)


class BetRange(NamedTuple):
    """The least and the most to bet, with the ramp between them still to be chosen."""

    least: int
    most: int


def read_spread(text: str) -> Spread:
    tidy = re.sub(r"\s*:\s*", ":", text.strip(", "))
    steps = []
    for step in re.split(r"[\s,]+", tidy):
        count, _, bet = step.partition(":")
        if not re.fullmatch("[0-9]{1,9}", bet) or int(bet) > LARGEST_BET:
            raise ValueError(
                f"{quote(step)} is not a count and a whole bet from 0 to {LARGEST_BET:,}, like 2:4"
            )
        steps.append((read_count(count), int(bet)))
    steps.sort()
    for (lower, _), (higher, _) in pairwise(steps):
        if lower == higher:
            raise ValueError(f"the count {lower} is given two bets")
    if not any(bet for _, bet in steps):
        raise ValueError("every bet is 0, so no round would be played")
    return Spread(tuple(steps))


def read_bets(text: str, warn: Callable[[str], None]) -> Spread | BetRange:
    """A spread, or a range such as 1-12. A spread that looks like a range gets a warning."""
    if ":" not in text:
        return _read_range(text)
    spread = read_spread(text)
    count, bet = spread.steps[0]
    looks_like_a_range = len(spread.steps) == 1 and count >= 0 and bet > max(count, 1)
    if looks_like_a_range:
        warn(
            f"--spread {spread} is a flat bet of {bet} at every count."
            f" For the best ramp from {count} to {bet}, use --spread {count}-{bet}"
        )
    return spread


def _read_range(text: str) -> BetRange:
    number = "([0-9]{1,9})"
    ends = re.fullmatch(rf"{number}\s*(?:{DASH}|to)\s*{number}", text.strip())
    if not ends:
        raise ValueError(
            f"{quote(text)} is not a range of whole bets like 1-12,"
            " or counts with their bets like 1:1,2:4"
        )
    least, most = int(ends[1]), int(ends[2])
    if least > most:
        raise ValueError(f"the least bet comes first, as in {most}-{least}")
    if not 1 <= most <= LARGEST_BET:
        raise ValueError(f"the top bet is {most:,}, and must be from 1 to {LARGEST_BET:,}")
    return BetRange(least, most)
