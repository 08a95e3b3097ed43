"""What a seat can wager on besides its hands: insurance, or a side bet."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.core.cards import Card, best_total

EVENS = Decimal(1)
ALL_LOST = Decimal(-1)


class Deal:
    """The cards that decide a wager: a seat's first two, and then the up card if it counts."""

    def __init__(self, cards: Sequence[Card]) -> None:
        values, ranks, suits = [], [], set()
        for card in cards:
            values.append(card.value)
            ranks.append(card.rank)
            suits.add(card.suit)
        ranks.sort()
        self.cards = cards
        self.ranks = ranks  # From low to high, and the ace is the highest.
        self.total = best_total(sum(values), 1 in values)
        self.is_suited = len(suits) == 1
        self.is_one_rank = ranks[0] == ranks[-1]


class Outcome(NamedTuple):
    """One way to win a wager."""

    name: str
    pays: float | Decimal  # So many to 1.
    happens: Callable[[Deal], bool]
    needs_dealer_natural: bool = False

    @property
    def rate(self) -> Decimal:
        """The exact net for each chip staked."""
        return Decimal(str(self.pays))


class Proposition(NamedTuple):
    name: str  # As it is typed and stored.
    title: str
    outcomes: tuple[Outcome, ...]  # The best first. Only the best that happens is paid.
    with_up_card: bool = False

    def outcome(self, deal: Deal, dealer_has_natural: bool) -> Outcome | None:
        """None for a loss."""
        for outcome in self.outcomes:
            if outcome.happens(deal) and (dealer_has_natural or not outcome.needs_dealer_natural):
                return outcome
        return None

    def deal_of(self, first_cards: Sequence[Card], up: Card) -> Deal:
        if self.with_up_card:
            return Deal((*first_cards, up))
        return Deal(first_cards)

    def paying(self, pays: Sequence[Decimal]) -> "Proposition":
        """The same wager with another pay table."""
        priced = zip(self.outcomes, pays, strict=True)
        return self._replace(outcomes=tuple(each._replace(pays=rate) for each, rate in priced))

    @property
    def pay_table(self) -> str:
        return "/".join(str(outcome.pays) for outcome in self.outcomes)

    def __str__(self) -> str:
        return f"{self.name}={self.pay_table}"


def _any_cards(deal: Deal) -> bool:
    return True


INSURANCE = Proposition(
    "insurance",
    "Insurance",
    (Outcome("a dealer blackjack", 2, _any_cards, needs_dealer_natural=True),),
)
