"""The casino game's odds against one up card.

Under PEEK every value here counts a dealer natural as 0, which lets the hole card be treated
as if it were dealt last. `odds` divides by the chance of no natural at the end.
"""

from functools import lru_cache

import numpy as np

from blackjack._games import legal_moves
from blackjack._strategy.chart import Chart, chart_move
from blackjack.analysis._dealer import Showdown
from blackjack.analysis._hands import (
    COUNTS,
    NONE,
    SIZE,
    TOTAL,
    TWO_CARDS,
    Flags,
    Floats,
    Ints,
    after_one_card,
    chance_dealt,
    for_every_hand,
    gain,
    growing_from,
    play_hands,
    values_of,
)
from blackjack.analysis._splits import SplitPlay
from blackjack.analysis._values import (
    TIE,
    Odds,
    OddsError,
    Value,
    best_first,
    clean,
    too_thin,
    value_of,
)
from blackjack.casino import Rules

_IS_PAIR = (SIZE == 2) & (COUNTS.max(axis=1) == 2)
_IS_NATURAL = (SIZE == 2) & (TOTAL == 21)
ILLEGAL = -np.inf


@lru_cache(maxsize=64)
def _legal(rules: Rules, up: int, hands: int) -> dict[str, Flags]:
    """For each move but a split, the hands that may make it.

    A split ace plays by other rules than an ace dealt to a split card, so aces are put last.
    """
    moves = ("hit", "double", "surrender")

    def allowed(values: tuple[int, ...]) -> list[bool]:
        legal = legal_moves(rules, values[::-1], up, hands) if len(values) > 1 else ()
        return [move in legal for move in moves]

    return dict(zip(moves, for_every_hand(allowed).T, strict=True))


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
        hands = hands[SIZE[hands] <= (rules.charlie or NONE)]
        self.may_hit, self.may_double, self.may_surrender = _legal(rules, up, 1).values()

        self.stand = np.zeros((NONE + 1, 2))
        self.stand[hands] = self.showdown.stand(hands, shoe - COUNTS[hands])
        self.hit, self.hits = play_hands(hands, shoe, self.stand, self.may_hit, chart, up)
        self.double = np.zeros((NONE + 1, 2))
        doubling = hands[self.may_double[hands]]
        self.double[doubling] = after_one_card(doubling, shoe, self.stand)

    def values(self, hands: Ints, splits: bool = True) -> dict[str, Floats]:
        """Each move's value for each hand: ILLEGAL, or NaN if the cards could run out."""
        left = self.shoe - COUNTS[hands]
        lost, clear = self.showdown.sure_loss(left), self.showdown.no_natural(left)
        natural = float(self.rules.natural_pays) * clear
        natural[left.sum(axis=1) < 1] = np.nan
        split = np.full(len(hands), ILLEGAL)
        pairs = _IS_PAIR[hands] & (left >= 0).all(axis=1)
        if splits and pairs.any():
            split[pairs] = self._splits(tuple(COUNTS[hands[pairs]].argmax(axis=1)))
        return {
            "stand": np.where(_IS_NATURAL[hands], natural, gain(self.stand[hands]) + lost),
            "hit": np.where(self.may_hit[hands], gain(self.hit[hands]) + lost, ILLEGAL),
            "double": np.where(
                self.may_double[hands], 2 * (gain(self.double[hands]) + lost), ILLEGAL
            ),
            "split": split,
            "surrender": np.where(self.may_surrender[hands], clear / 2 + lost, ILLEGAL),
        }

    def odds(self, hand: int, splits: bool = True) -> Odds:
        left = self.shoe - COUNTS[hand]
        clear = float(self.showdown.no_natural(left[None])[0])
        known = clear if self.rules.peek else 1
        values = {move: float(ev[0]) for move, ev in self.values(np.array([hand]), splits).items()}
        if np.isnan([*values.values(), self.stand[hand, 0]]).any():
            raise too_thin(int(left.sum()))
        if not known:
            raise OddsError("every card left gives the dealer a blackjack, so no move is made")
        actions = {move: Value(clean(ev / known)) for move, ev in values.items() if ev != ILLEGAL}
        if _IS_NATURAL[hand]:
            win = clear / known
            actions["stand"] = value_of(win, 1 - win, float(self.rules.natural_pays))
        else:
            actions["stand"] = value_of(*self.stand[hand] / known)
        return Odds(best_first(actions), self.showdown.dealer.final_totals(left, self.rules.peek))

    def round_value(self) -> float:
        """The value of a whole round, or NaN if the cards could run out."""
        hands = TWO_CARDS[(COUNTS[TWO_CARDS] <= self.shoe).all(axis=1)]
        values = self.values(hands)
        if self.chart:
            played = np.empty(len(hands))
            for row, hand in enumerate(hands):
                legal = [move for move in values if values[move][row] != ILLEGAL]
                played[row] = values[chart_move(self.chart, values_of(hand), self.up, legal)][row]
        else:
            played = np.max(list(values.values()), axis=0)
        if self.rules.peek:
            played -= (1 - self.showdown.no_natural(self.shoe - COUNTS[hands])) * ~_IS_NATURAL[
                hands
            ]
        return float(chance_dealt(hands, self.shoe) @ played)

    @staticmethod
    def value(mean: Floats) -> Value:
        return Value(clean(mean[0]))

    def _splits(self, cards: tuple[int, ...]) -> Floats:
        if cards not in self._split_values:
            self._split_values[cards] = self._split_play().values(np.array(cards))
        return self._split_values[cards]

    def _split_play(self) -> SplitPlay:
        """After a split, a hand plays as it would without one, among the moves still legal."""
        may_double = _legal(self.rules, self.up, 2)["double"]
        if chart := self.chart:
            moves = ("hit", "stand", "double")
            doubles = for_every_hand(
                lambda hand: chart_move(chart, hand, self.up, moves) == "double"
            )
            doubles &= may_double
        else:
            plain = np.maximum(gain(self.stand), gain(self.hit))[:NONE]
            lost = self.showdown.sure_loss(self.shoe - COUNTS)
            doubles = may_double & (2 * gain(self.double)[:NONE] + lost > plain + TIE)
        unknown = np.isnan(gain(self.stand + self.hit))[:NONE]
        return SplitPlay(self.showdown, self.shoe, self.hits[:NONE] & ~doubles, doubles, unknown)
