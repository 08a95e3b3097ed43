"""The casino game's odds against one up card.

Under PEEK and OBO a dealer natural takes one bet whatever is played, so every value here counts
it as 0. That lets the hole card be treated as if it were dealt last. `odds` and `round_value`
bring the natural back at the end.
"""

import numpy as np

from blackjack._strategy.chart import Chart, chart_move
from blackjack.analysis._dealer import Showdown
from blackjack.analysis._hands import (
    COPIES,
    NONE,
    SIZE,
    TOTAL,
    TWO_CARDS,
    Floats,
    Ints,
    after_one_card,
    chance_dealt,
    growing_from,
    payback,
    play_hands,
    shares_of,
    values_of,
)
from blackjack.analysis._legal import legal_after_split, legal_as_dealt, most_hands
from blackjack.analysis._splits import Policy, SplitPlay
from blackjack.analysis._values import (
    Odds,
    OddsError,
    Value,
    best_first,
    clean,
    too_thin,
    value_of,
)
from blackjack.casino import Rules, surrenders_early

_IS_NATURAL = (SIZE == 2) & (TOTAL == 21)
_ILLEGAL = -np.inf


class CasinoSolver:
    """Values every hand that holds the cards `held`. The shoe still has those, not the up card.

    Play is best play or, given a chart, the chart's.
    """

    def __init__(
        self, rules: Rules, shoe: Ints, up: int, held: Ints, chart: Chart | None = None
    ) -> None:
        self.rules, self.shoe, self.up, self.chart = rules, shoe, up, chart
        self._split_values: dict[tuple[int, ...], Floats] = {}
        self.showdown = Showdown(rules, up)
        hands = growing_from(held, shoe)
        if rules.charlie:
            hands = hands[SIZE[hands] <= rules.charlie]
        self.legal = legal_as_dealt(rules, up)

        self.stand = np.zeros((NONE + 1, 2))
        self.stand[hands] = self.showdown.stand(hands, shoe - COPIES[hands])
        self.double = np.zeros((NONE + 1, 2))
        doubling = hands[self.legal.double[hands]]
        self.double[doubling] = 2 * after_one_card(doubling, shoe, self.stand)
        # `payback` counts a push as one bet, so the second stake is charged to the pushes.
        self.double[doubling, 1] += self.showdown.sure_loss(shoe - COPIES[doubling])
        self.hit, self.hits, self.doubles = play_hands(
            hands, shoe, self.stand, self.legal.hit, chart, up, (self.double, self.legal.double)
        )

    def values(self, hands: Ints, splits: bool = True) -> dict[str, Floats]:
        """Each move's value for each hand: _ILLEGAL, or NaN if the cards could run out.

        A surrender is made at the first chance. If that is early, its value includes the bet that
        it saves from a natural, so that the moves of one hand can always be compared.
        """
        left = self.shoe - COPIES[hands]
        lost, no_natural = self.showdown.sure_loss(left), self.showdown.no_natural(left)
        natural = float(self.rules.natural_pays) * no_natural
        natural[left.sum(axis=1) < 1] = np.nan
        split = np.full(len(hands), _ILLEGAL)
        pairs = self.legal.split[hands] & (left >= 0).all(axis=1)
        if splits and pairs.any():
            split[pairs] = self._splits(tuple(COPIES[hands[pairs]].argmax(axis=1).tolist()))
        half_kept = 0.5 if surrenders_early(self.rules, self.up) else no_natural / 2
        return {
            "stand": np.where(_IS_NATURAL[hands], natural, payback(self.stand[hands]) + lost),
            "hit": np.where(self.legal.hit[hands], payback(self.hit[hands]) + lost, _ILLEGAL),
            "double": np.where(
                self.legal.double[hands], payback(self.double[hands]) + lost, _ILLEGAL
            ),
            "split": split,
            "surrender": np.where(self.legal.surrender[hands], half_kept + lost, _ILLEGAL),
        }

    def odds(self, hands: Ints, splits: bool, peeked: bool) -> Odds:
        """The mean over these hands, by how often each is dealt. They have the same legal moves.

        If the dealer has `peeked`, there is no natural.
        """
        left, shares = self.shoe - COPIES[hands], shares_of(hands, self.shoe)
        no_natural = float(shares @ self.showdown.no_natural(left))
        stand = shares @ self.stand[hands]
        values = {move: float(shares @ ev) for move, ev in self.values(hands, splits).items()}
        if np.isnan([*values.values(), stand[0]]).any():
            raise too_thin(int(left[0].sum()))
        # Bring the dealer's natural back: a peek has ruled it out, or else it takes its bet.
        if peeked:
            possible, taken = no_natural, 0.0
        else:
            possible, taken = 1.0, float(shares @ self.showdown.set_apart(left))
        if not possible:
            raise OddsError("every card left gives the dealer a blackjack, so no move is made")
        actions = {
            move: Value(clean(ev / possible - taken))
            for move, ev in values.items()
            if ev != _ILLEGAL
        }
        if "surrender" in actions and (peeked or surrenders_early(self.rules, self.up)):
            actions["surrender"] = Value(-0.5)
        if _IS_NATURAL[hands[0]]:
            win = no_natural / possible
            actions["stand"] = value_of(win, 1 - win, float(self.rules.natural_pays))
        else:
            actions["stand"] = value_of(*stand / possible)
        return Odds(best_first(actions), self.showdown.dealer.final_totals(left, shares, peeked))

    def round_value(self) -> float:
        """The value of a whole round, or NaN if the cards could run out."""
        hands = TWO_CARDS[(COPIES[TWO_CARDS] <= self.shoe).all(axis=1)]
        values = self.values(hands)
        if self.chart:
            played = np.empty(len(hands))
            for row, hand in enumerate(hands):
                legal = [move for move in values if values[move][row] != _ILLEGAL]
                played[row] = values[chart_move(self.chart, values_of(hand), self.up, legal)][row]
        else:
            played = np.max(list(values.values()), axis=0)
        played -= self.showdown.set_apart(self.shoe - COPIES[hands]) * ~_IS_NATURAL[hands]
        return float(chance_dealt(hands, self.shoe) @ played)

    @staticmethod
    def value(mean: Floats) -> Value:
        return Value(clean(mean[0]))

    def _splits(self, cards: tuple[int, ...]) -> Floats:
        """The value of splitting each of these cards, which are given by column."""
        if cards not in self._split_values:
            policies = {card: self._policy(card) for card in cards}
            self._split_values[cards] = SplitPlay(self.showdown, self.shoe, policies).values()
        return self._split_values[cards]

    def _policy(self, card: int) -> Policy:
        """After a split, a hand plays as it would without one, among the moves still legal."""
        legal = legal_after_split(self.rules, self.up, aces=card == 0)
        doubles = self.doubles & legal.double
        hits = self.hits & legal.hit & ~doubles
        unknown = np.isnan(self.stand[:NONE, 0] + self.hit[:NONE, 0]) & legal.hit
        return Policy(hits, doubles, unknown, most_hands(self.rules, card + 1, self.up))
