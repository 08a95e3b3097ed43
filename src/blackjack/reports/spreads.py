"""Ways of betting in words: a spread's steps, and the styles of a plan."""

from collections.abc import Sequence
from itertools import pairwise

from blackjack.reports.figures import money
from blackjack.strategy.counting import System, signed_count
from blackjack.strategy.spreads import Step

STYLE_NAMES = {"play-all": "Play all", "leave": "Leave", "back-count": "Back-count"}


def count_name(system: System) -> str:
    return "True count" if system.balanced else "Running count"


def count_span(low: int, high: int) -> str:
    if low == high:
        return signed_count(low)
    return f"{signed_count(low)} to {signed_count(high)}"


def step_names(starts: Sequence[int]) -> list[str]:
    """The counts that each step of a spread covers, given the count at which each starts."""
    if len(starts) == 1:
        return ["any"]
    first = f"{signed_count(starts[1] - 1)} or less"
    between = [count_span(start, following - 1) for start, following in pairwise(starts[1:])]
    last = f"{signed_count(starts[-1])} or more"
    return [first, *between, last]


def bet_words(step: Step, unit: float = 1) -> str:
    """Such as "2 x 75", for two spots of 75 each."""
    if not step.bet:
        return "sit out"
    each = money(step.bet * unit)
    return each if step.spots == 1 else f"{step.spots} x {each}"
