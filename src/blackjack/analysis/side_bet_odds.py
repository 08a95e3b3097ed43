"""A side bet's exact value: every deal is weighted by the copies of its cards that are left.

It stands apart from `analysis`, since it is exact in whole numbers and need not wait for NumPy.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import perm, sqrt
from typing import NamedTuple

from blackjack.casino import Deal, Outcome, Proposition, Rules, check_in_deck
from blackjack.core.cards import DECK, Card, read_cards, read_ranks_and_suits
from blackjack.core.errors import CardError, quote

Places = tuple[int, ...]  # A deal's cards, each by its place in DECK.


class SideBetValue(NamedTuple):
    """For a stake of 1."""

    bet: Proposition
    ev: float
    sd: float
    chances: Sequence[float]  # Of each of the bet's outcomes.


class _Win(NamedTuple):
    """A deal that can win. An outcome is given by its name, and a loss as None."""

    places: Places
    outcome: str | None
    outcome_with_natural: str | None


def read_suited_cards(text: str, rules: Rules) -> list[Card]:
    if any(suit is None for _, suit in read_ranks_and_suits(text)):
        raise CardError(f"side bets go by suits, so give each card in {quote(text)} one, like QH")
    cards = read_cards(text, rules.decks)
    check_in_deck(rules, cards)
    return cards


def side_bet_value(bet: Proposition, rules: Rules, seen: Iterable[Card] = ()) -> SideBetValue:
    gone = Counter(seen)
    full = Counter(rules.deck * rules.decks)
    copies = [full[card] - gone[card] for card in DECK]
    dealt = 3 if bet.with_up_card else 2
    needed = 4 if _looks_for_natural(bet) else dealt
    if sum(copies) < needed:
        raise CardError(f"{bet.title} needs {needed} cards, and the shoe has {sum(copies)} left")

    ways: dict[str | None, int | Fraction] = {outcome.name: 0 for outcome in bet.outcomes}
    ways[None] = 0
    unpriced = bet.paying([Decimal(0)] * len(bet.outcomes))  # Every pay table has the same wins.
    for places, outcome, outcome_with_natural in _wins(unpriced):
        ways_to_deal = _ways_to_deal(places, copies)
        if outcome == outcome_with_natural:
            ways[outcome] += ways_to_deal
        elif ways_to_deal:
            natural = _chance_of_natural(places, copies)
            ways[outcome_with_natural] += ways_to_deal * natural
            ways[outcome] += ways_to_deal * (1 - natural)
    all_deals = perm(sum(copies), dealt)
    return _value(bet, [Fraction(ways[outcome.name], all_deals) for outcome in bet.outcomes])


def _value(bet: Proposition, chances: Sequence[Fraction]) -> SideBetValue:
    chance_of_loss = 1 - sum(chances)
    mean = -chance_of_loss
    mean_square = chance_of_loss
    for outcome, chance in zip(bet.outcomes, chances, strict=True):
        mean += chance * Fraction(outcome.rate)
        mean_square += chance * Fraction(outcome.rate) ** 2
    sd = sqrt(mean_square - mean**2)
    return SideBetValue(bet, float(mean), sd, [float(chance) for chance in chances])


def _looks_for_natural(bet: Proposition) -> bool:
    return any(outcome.needs_dealer_natural for outcome in bet.outcomes)


@cache
def _wins(bet: Proposition) -> list[_Win]:
    """The seat's two cards are taken in one order only."""
    deals: list[Places] = list(combinations_with_replacement(range(len(DECK)), 2))
    if bet.with_up_card:
        deals = [(*two, up) for two in deals for up in range(len(DECK))]
    looks_for_natural = _looks_for_natural(bet)
    wins = []
    for places in deals:
        deal = Deal([DECK[place] for place in places])
        outcome = with_natural = bet.outcome(deal, dealer_has_natural=False)
        if looks_for_natural:
            with_natural = bet.outcome(deal, dealer_has_natural=True)
        if with_natural:
            wins.append(_Win(places, _name(outcome), _name(with_natural)))
    return wins


def _name(outcome: Outcome | None) -> str | None:
    return outcome.name if outcome else None


def _ways_to_deal(places: Places, copies: Sequence[int]) -> int:
    """With the seat's two cards in either order."""
    first, second = places[:2]
    if first == second:
        ways = copies[first] * (copies[first] - 1)
    else:
        ways = 2 * copies[first] * copies[second]
    for up in places[2:]:
        ways *= copies[up] - places[:2].count(up)
    return ways


def _chance_of_natural(places: Places, copies: Sequence[int]) -> Fraction:
    """That the dealer has one, once these cards are dealt."""
    left: Counter[int] = Counter()  # By value.
    for place, card in enumerate(DECK):
        left[card.value] += copies[place] - places.count(place)
    aces, tens = left[1], left[10]
    if len(places) == 2:
        return Fraction(2 * aces * tens, perm(left.total(), 2))
    completing_cards = {1: tens, 10: aces}.get(DECK[places[2]].value, 0)
    return Fraction(completing_cards, left.total())
