"""Bet spreads: what a counter bets at each count."""

import re
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from blackjack.core.errors import quote
from blackjack.core.numbers import range_in
from blackjack.strategy.counting import read_count

LARGEST_BET = 1_000_000
MOST_SPOTS = 3


class Step(NamedTuple):
    start: int  # The count from which it holds.
    bet: int  # On each spot.
    spots: int = 1

    def __str__(self) -> str:
        if self.spots == 1:
            return f"{self.start}:{self.bet}"
        return f"{self.start}:{self.spots}x{self.bet}"


@dataclass(frozen=True)
class Spread:
    steps: tuple[Step, ...] = (Step(0, 1),)  # From low counts to high.

    def step(self, count: int) -> Step:
        """The highest step reached. Below them all, the first."""
        reached = [step for step in self.steps if step.start <= count]
        return reached[-1] if reached else self.steps[0]

    def bet(self, count: int) -> int:
        """The bet on each spot."""
        return self.step(count).bet

    def spots(self, count: int) -> int:
        return self.step(count).spots

    def times(self, unit: float) -> "Spread":
        """In whole chips, where a bet of 1 is so many. A part of a chip is rounded up."""
        return Spread(
            tuple(step._replace(bet=ceil(round(step.bet * unit, 2))) for step in self.steps)
        )

    @property
    def most_spots(self) -> int:
        return max(step.spots for step in self.steps)

    @property
    def looks_like_a_range(self) -> bool:
        """Whether it is one step such as 1:12, which is how counters write "from 1 to 12"."""
        count, bet, spots = self.steps[0]
        return len(self.steps) == 1 and spots == 1 and 0 < count < bet

    def __str__(self) -> str:
        if self.looks_like_a_range:  # A lone step holds at every count, so 0 serves as well.
            return f"0:{self.steps[0].bet}"
        return ",".join(map(str, self.steps))


class BetRange(NamedTuple):
    """The least and the most to bet, with the ramp between them still to be chosen."""

    least: int
    most: int


def read_spread(text: str) -> Spread:
    """Such as 1:1,2:4,4:2x6, where 2x6 is two spots of 6 each."""
    spread = _read_steps(text)
    if spread.looks_like_a_range:
        least, most, _ = spread.steps[0]
        ramp = f"give each count its bet, like 1:{least},4:{most}"
        raise _range_or_flat(least, most, ramp)
    return spread


def _range_or_flat(least: int, most: int, ramp: str) -> ValueError:
    return ValueError(
        f"'{least}:{most}' may be a range or a flat bet. For bets from {least} to {most}, {ramp};"
        f" for a flat bet of {most}, write 0:{most}"
    )


def _read_steps(text: str) -> Spread:
    tidy = re.sub(r"\s*:\s*", ":", text.strip(", "))
    tidy = re.sub(r"(?<=[0-9])\s*[xX*\N{MULTIPLICATION SIGN}]\s*", "x", tidy)
    steps = sorted(map(_read_step, re.split(r"[\s,]+", tidy)))
    for lower, higher in pairwise(steps):
        if lower.start == higher.start:
            raise ValueError(f"the count {lower.start} is given two bets")
    if not any(step.bet for step in steps):
        raise ValueError("every bet is 0, so no round would be played")
    return Spread(tuple(steps))


def _read_step(text: str) -> Step:
    count, _, bets = text.partition(":")
    found = re.fullmatch("(?:([0-9]{1,9})x)?([0-9]{1,9})", bets)
    if not found or int(found[2]) > LARGEST_BET:
        raise ValueError(
            f"{quote(text)} is not a count and a whole bet from 0 to {LARGEST_BET:,},"
            " like 2:4, or 2:2x3 for two spots of 3"
        )
    spots, bet = int(found[1] or 1), int(found[2])
    if not 1 <= spots <= MOST_SPOTS:
        raise ValueError(
            f"{quote(text)} has {spots} spots; their number comes first, from 1 to {MOST_SPOTS}"
        )
    if spots > 1 and bet == 0:
        raise ValueError(f"{quote(text)} has spots with no bet; to sit out, write {count}:0")
    return Step(read_count(count), bet, spots)


def read_bets(text: str) -> Spread | BetRange:
    """A spread, or a range such as 1-12."""
    if ":" not in text:
        return read_range(text, or_else=", or counts with their bets like 1:1,2:4")
    spread = _read_steps(text)
    if spread.looks_like_a_range:
        least, most, _ = spread.steps[0]
        raise _range_or_flat(least, most, ramp=f"write {least}-{most}")
    return spread


def read_range(text: str, or_else: str = "") -> BetRange:
    """`or_else` ends a refusal with what else would have been taken."""
    ends = range_in(text)
    if not ends:
        raise ValueError(f"{quote(text)} is not a range of whole bets like 1-12{or_else}")
    least, most = ends
    if least > most:
        raise ValueError(f"the least bet comes first, as in {most}-{least}")
    if not 1 <= most <= LARGEST_BET:
        raise ValueError(f"the top bet is {most:,}, and must be from 1 to {LARGEST_BET:,}")
    return BetRange(least, most)
