"""The lab game's odds against one up card."""

import numpy as np

from blackjack.analysis.calculator.dealer import lab_dealer
from blackjack.analysis.calculator.hands import (
    COPIES,
    NONE,
    SIZE,
    TWO_CARDS,
    Floats,
    Ints,
    chance_dealt,
    growing_from,
    payback,
    play_hands,
    shares_of,
)
from blackjack.analysis.values import Odds, Value, best_first, too_few_cards, value_of
from blackjack.lab import Rules
from blackjack.strategy.chart import Chart

_MAY_DRAW = Rules.card_limit > SIZE


class LabSolver:
    """Values every hand that holds the hand `held`. The shoe still has that, not the up card."""

    def __init__(self, shoe: Ints, up: int, held: int, chart: Chart | None = None) -> None:
        self.shoe, self.up = shoe, up
        self.dealer = lab_dealer(up)
        hands = growing_from(held, shoe, Rules.card_limit)
        self.stand = np.zeros((NONE + 1, 2))
        self.stand[hands] = self.dealer.stand(hands, shoe - COPIES[hands])
        self.hit, self.hits, _ = play_hands(hands, shoe, self.stand, _MAY_DRAW, chart, up)

    def values(self, hands: Ints, splits: str = "none") -> dict[str, Floats]:
        return {"stand": payback(self.stand[hands]) - 1, "hit": payback(self.hit[hands]) - 1}

    def odds(self, hands: Ints, splits: bool, peeked: bool) -> Odds:
        """The mean over these hands, by how often each is dealt. The lab has no split or peek."""
        left, shares = self.shoe - COPIES[hands], shares_of(hands, self.shoe)
        stand, hit = shares @ self.stand[hands], shares @ self.hit[hands]
        if np.isnan(stand + hit).any():
            raise too_few_cards(int(left[0].sum()))
        actions = {"hold": value_of(*stand), "draw": value_of(*hit)}
        return Odds(best_first(actions), self.dealer.final_totals(left, shares))

    def round_value(self) -> Floats:
        """The chances to win and to push a whole game, or NaN if the cards could run out."""
        played = np.where(self.hits[TWO_CARDS, None], self.hit[TWO_CARDS], self.stand[TWO_CARDS])
        played[np.isnan(self.hit + self.stand)[TWO_CARDS]] = np.nan
        chances: Floats = chance_dealt(TWO_CARDS, self.shoe) @ played
        return chances

    @staticmethod
    def value(chances: Floats) -> Value:
        return value_of(*chances)
