"""What becomes of a bankroll, taken as a random walk with a round's mean and deviation."""

import math
from collections.abc import Callable
from typing import NamedTuple

TOLERABLE_RISK = 0.05


class Walk(NamedTuple):
    """Amounts are in bets of 1. Play stops when the bankroll is gone."""

    ev: float
    sd: float

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing the bankroll, in endless play."""
        if self.ev <= 0:
            return 1.0
        return math.exp(-2 * self.ev * bankroll / self.sd**2)

    def bankroll_for(self, risk: float) -> float:
        """The bankroll with this risk of ruin. For a losing game it is infinite."""
        if self.ev <= 0:
            return math.inf
        return -math.log(risk) * self.sd**2 / (2 * self.ev)

    def trip_risk(self, bankroll: float, rounds: float) -> float:
        """The chance of losing the bankroll at some time in so many rounds."""
        return self._chance_at_most(0, bankroll, rounds)

    def trip_bankroll_for(self, risk: float, rounds: float) -> float:
        return _least(lambda bankroll: self.trip_risk(bankroll, rounds) <= risk, self._far(rounds))

    def level(self, share: float, bankroll: float | None, rounds: float) -> float:
        """What this share of trips end with, at most. With no bankroll, what they have won."""
        far = self._far(rounds)
        start = bankroll or far  # With none given, take one that cannot be lost.
        level = _least(lambda end: self._chance_at_most(end, start, rounds) >= share, start + far)
        return level if bankroll else level - far

    def _far(self, rounds: float) -> float:
        """More than any trip wins or loses."""
        return abs(self.ev) * rounds + 10 * self.sd * math.sqrt(rounds)

    def _chance_at_most(self, level: float, bankroll: float, rounds: float) -> float:
        """The chance that a trip ends at this level or below, or is ruined on the way."""
        mean, sd = self.ev * rounds, self.sd * math.sqrt(rounds)
        ended_low = _log_normal_below((level - bankroll - mean) / sd)
        # The trips that would have ended higher, had they not been ruined first.
        came_back = _log_normal_below((mean - bankroll - level) / sd)
        came_back -= 2 * self.ev * bankroll / self.sd**2
        return min(math.exp(ended_low) + math.exp(min(came_back, 0)), 1.0)


def _log_normal_below(z: float) -> float:
    """In logarithms, since a losing game multiplies a huge number by a tiny chance."""
    if z > -30:
        return math.log(math.erfc(-z / math.sqrt(2)) / 2)
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi))


def _least(is_enough: Callable[[float], bool], high: float) -> float:
    """The least number from 0 to `high` that is enough, by halving."""
    low = 0.0
    for _ in range(60):
        middle = (low + high) / 2
        if is_enough(middle):
            high = middle
        else:
            low = middle
    return low
