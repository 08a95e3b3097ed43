"""What the coach says, as figures."""

from typing import NamedTuple

from blackjack.analysis.values import TIE, Value
from blackjack.core.variants import Case
from blackjack.strategy.chart import VALUE_NAMES


class Facts(NamedTuple):
    """Chances and counts that explain the advice."""

    bust: float = 0  # With one more card.
    dealer_bust: float = 0
    stand_wins: float = 0
    to_charlie: int = 0  # The cards still needed for one. It is below 0 if the table has none.
    tens: float = 0  # Their share of the unseen cards.
    blackjack: float = 0  # The chance that the dealer has one, if that is not known yet.
    is_near_bonus: bool = False  # Whether one card could make a 21 that pays more.


class Advice(NamedTuple):
    actions: dict[str, Value]  # Per unit bet, best first.
    hand: tuple[int, ...]  # Card values, with an ace as 1.
    up: int
    bet: int | None  # The lab has no bets.
    facts: Facts
    caveat: str = ""  # Why the figures are not exact, if they are not.
    case: Case = Case.PLAIN
    free_moves: tuple[str, ...] = ()

    @property
    def best(self) -> str:
        return next(iter(self.actions))

    @property
    def hand_name(self) -> str:
        """As a missed hand is stored, such as "A7" or "7T-free"."""
        name = "".join(VALUE_NAMES[value] for value in sorted(self.hand))
        return f"{name}-{self.case.value}" if self.case else name

    @property
    def is_insurance(self) -> bool:
        return "insure" in self.actions

    @property
    def is_early_surrender(self) -> bool:
        return self.actions.keys() == {"surrender", "decline"}

    def cost(self, move: str, against: str | None = None) -> float:
        """How much less than another move, or than the best, this one is worth per unit bet."""
        cost = self.actions[against or self.best].ev - self.actions[move].ev
        return cost if cost > TIE else 0.0
