"""Estimates in words, with no more digits than their errors support."""

import math
from collections.abc import Callable
from typing import NamedTuple

from blackjack.analysis import Z95, Plan, Simulation
from blackjack.reports.figures import percent, signed

NumberForm = Callable[[float, float], str]  # Writes a number, given its standard error.


class Written(NamedTuple):
    value: str
    interval: str  # Empty if its two ends read the same.

    @property
    def likely(self) -> str:
        """For a sentence, which must not claim more than the interval does."""
        return self.interval or self.value


def written(found: Simulation | Plan, key: str, form: NumberForm, scale: float = 1) -> Written:
    """The estimate that has this JSON key."""
    value = getattr(found, key)
    low, high = found.intervals[key]
    margin = value - low if high is None else (high - low) / 2
    error = scale * margin / Z95

    def write(number: float) -> str:
        return form(scale * number, error)

    if high is None:
        interval = f"{write(low)} or more"
    elif write(low) == write(high):
        interval = ""
    else:
        interval = f"{write(low)} to {write(high)}"
    return Written(write(value), interval)


def sign_of(found: Simulation | Plan) -> int:
    """1 if it clearly wins, -1 if it clearly loses, and 0 if luck could explain either."""
    low, high = found.intervals["win_per_hour"]
    if low > 0:
        return 1
    return -1 if high is not None and high < 0 else 0


def size_of(found: Simulation | Plan, key: str, form: NumberForm, scale: float = 1) -> str:
    """The interval of a clear win or loss with no signs, since a sentence says which it is."""
    ends = written(found, key, form, scale).likely.split(" to ")
    if sign_of(found) < 0:
        ends.reverse()
    return " to ".join(end.removeprefix("-") for end in ends)


def digits_for(error: float) -> int:
    """The decimals that show an error's first digit, and its second if the first is 1 or 2."""
    return max(0, _places(error))


def _places(error: float) -> int:
    """As `digits_for`, but -1 rounds to tens, -2 to hundreds, and so on."""
    if error > 0:
        return -math.floor(math.log10(error / 3))
    return 0


def as_signed_number(value: float, error: float) -> str:
    # However rough a number is, its first two digits stay.
    coarsest = min(_places(abs(value) / 4), 0)
    places = max(_places(error), coarsest)
    return signed(round(value, places), max(places, 0))


def as_number(value: float, error: float) -> str:
    return as_signed_number(value, error).removeprefix("+")


def as_signed_percent(share: float, error: float) -> str:
    return as_signed_number(100 * share, 100 * error) + "%"


def as_percent(share: float, error: float) -> str:
    return as_signed_percent(share, error).removeprefix("+")


def as_risk(risk: float, error: float) -> str:
    if risk < 0.001:
        return "under 0.1%"
    if risk < 0.01:
        return percent(risk, 1)
    return percent(risk, min(digits_for(100 * error), 1))
