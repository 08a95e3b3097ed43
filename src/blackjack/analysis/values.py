"""What the calculators answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.core.tabular import Record, Tabular, record_of

TIE = 1e-12  # Values this close differ only by rounding.


class OddsError(ValueError):
    """A question that has no answer, such as the odds of a bust hand."""


def too_few_cards(cards: int) -> OddsError:
    left = "1 card" if cards == 1 else f"{cards} cards"
    return OddsError(f"too few cards to finish the round: with {left} left, they could run out")


def only_naturals() -> OddsError:
    return OddsError("every card left gives the dealer a blackjack, so no move is made")


@dataclass(frozen=True)
class Value(Tabular):
    """The mean gain per unit bet and, where they are known, the chances of each result."""

    ev: float
    win: float | None = None
    push: float | None = None
    lose: float | None = None

    def to_records(self) -> list[Record]:
        return [record_of(self)]


@dataclass(frozen=True)
class Odds(Tabular):
    actions: dict[str, Value]  # Each legal move, best first.
    dealer: dict[str, float]  # The chance of each final total, of "bust" and of "blackjack".

    @property
    def best(self) -> str:
        return next(iter(self.actions))

    def to_records(self) -> list[Record]:
        return [{"move": move} | record_of(value) for move, value in self.actions.items()]


def clean(number: float) -> float:
    """A plain float, without the rounding error that would print as -0.0."""
    return 0.0 if abs(number) < 1e-14 else float(number)


def value_of(win: float, push: float, pays: float = 1) -> Value:
    lose = 1 - win - push
    ev = win * pays - lose
    # Rounding can take a sure thing just over 1.
    return Value(clean(ev), clean(min(win, 1)), clean(min(push, 1)), clean(lose))


def best_first(actions: Mapping[str, Value]) -> dict[str, Value]:
    """Ties keep their order, which puts the plainer move first."""
    return dict(sorted(actions.items(), key=lambda action: -round(action[1].ev, 12)))
