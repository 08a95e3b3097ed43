"""What suits add to a bonus trio, such as 6-7-8.

Cards of one value come in every order of suits alike, whatever the values around them. So the
calculator goes by values, pays each trio as mixed, and adds what is worked out here.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from blackjack.casino import Case, Rules
from blackjack.core.cards import Card, Suit
from blackjack.core.variants import SUIT_CASES, suits_case


class SuitOdds(NamedTuple):
    """Of two cards that one more could make into a trio, in one case of their suits."""

    chance: float
    keeps_suit: float  # The chance that such a card is of their suit.
    extra_pay: float  # On average if one comes, beyond the pay for mixed suits.


class SuitsLeft:
    """Cards that are gone with their suits unknown change no suit's share, so they are left in."""

    def __init__(self, rules: Rules, seen: Iterable[Card]) -> None:
        self._variant = rules.variant
        self._copies = Counter((card.value, card.suit) for card in rules.deck * rules.decks)
        self._copies.subtract((card.value, card.suit) for card in seen)

    def odds(
        self, pair: Sequence[int], held: int = 0, held_suits: Sequence[Suit] = ()
    ) -> Mapping[Case, SuitOdds]:
        """The first `held` of the two values are dealt already, in any one of `held_suits`."""
        third = self._variant.completing_value(pair)
        assert third
        pays = dict(zip(SUIT_CASES, self._variant.trio_pays, strict=True))
        chances, all_three = dict.fromkeys(SUIT_CASES, 0.0), dict.fromkeys(SUIT_CASES, 0.0)
        for suit in Suit:
            so_far = held_suits.count(suit) / len(held_suits) if held else 1.0
            case = suits_case([suit])
            chances[case] += so_far * self._chance_of(suit, pair[held:])
            all_three[case] += so_far * self._chance_of(suit, [*pair[held:], third])
        chances[Case.MIXED] = 1 - sum(chances.values())
        odds = {}
        for case, chance in chances.items():
            keeps_suit = all_three[case] / chance if chance else 0.0
            odds[case] = SuitOdds(chance, keeps_suit, keeps_suit * (pays[case] - pays[Case.MIXED]))
        return odds

    def _chance_of(self, suit: Suit, values: Sequence[int]) -> float:
        """That the next cards of these values are all of the suit."""
        chance = 1.0
        for place, value in enumerate(values):
            taken = values[:place].count(value)
            left = sum(self._copies[value, each] for each in Suit) - taken
            chance *= max(self._copies[value, suit] - taken, 0) / max(left, 1)
        return chance
