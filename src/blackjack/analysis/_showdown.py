"""What a finished casino hand is worth against one up card, for many shoes at once."""

import numpy as np

from blackjack.analysis._dealer import casino_dealer
from blackjack.analysis._hands import SIZE, Floats, Ints
from blackjack.casino import Rules


class Showdown:
    def __init__(self, rules: Rules, up: int) -> None:
        self.rules, self.up = rules, up
        self.dealer = casino_dealer(up, rules.hits_soft_17)

    def no_natural(self, shoes: Ints) -> Floats:
        if self.up not in (1, 10):
            return np.ones(len(shoes))
        chances: Floats = 1 - shoes[:, 10 - self.up] / shoes.sum(axis=1).clip(1)
        return chances

    def sure_loss(self, shoes: Ints) -> Floats:
        """The value of a bet that is lost whatever comes."""
        return -self.no_natural(shoes) if self.rules.peek else -np.ones(len(shoes))

    def stand(self, hands: Ints, shoes: Ints) -> Floats:
        """As `Dealer.stand`, but a Charlie loses only to a natural."""
        chances = np.zeros((len(hands), 2))
        charlie = SIZE[hands] == self.rules.charlie
        chances[charlie, 0] = self.no_natural(shoes[charlie])
        chances[~charlie] = self.dealer.stand(hands[~charlie], shoes[~charlie])
        return chances
