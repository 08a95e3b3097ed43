"""A spread's steps, in words."""

from itertools import pairwise

from blackjack._strategy.counting import System, signed_count
from blackjack._strategy.spreads import Spread, Step
from blackjack._text.figures import money


def count_name(system: System) -> str:
    return "True count" if system.balanced else "Running count"


def count_span(low: int, high: int) -> str:
    if low == high:
        return signed_count(low)
    return f"{signed_count(low)} to {signed_count(high)}"


def named_steps(spread: Spread) -> list[tuple[str, Step]]:
    """Each step, after the counts that it covers."""
    starts = [step.start for step in spread.steps]
    if len(starts) == 1:
        return [("any", spread.steps[0])]
    first = f"{signed_count(starts[1] - 1)} or less"
    between = [count_span(start, following - 1) for start, following in pairwise(starts[1:])]
    last = f"{signed_count(starts[-1])} or more"
    return list(zip([first, *between, last], spread.steps, strict=True))


def bet_words(step: Step, unit: float = 1) -> str:
    """Such as "2 x 75", for two spots of 75 each."""
    if not step.bet:
        return "sit out"
    each = money(step.bet * unit)
    return each if step.spots == 1 else f"{step.spots} x {each}"
