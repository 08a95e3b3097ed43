"""The casino game's odds against one up card.

Under PEEK and OBO a dealer natural takes one bet whatever is played, so every value here counts
it as 0. That lets the hole card be treated as if it were dealt last. `odds` and `round_value`
bring the natural back at the end.
"""

from functools import lru_cache
from typing import Literal

import numpy as np

from blackjack.analysis.calculator.dealer import Showdown
from blackjack.analysis.calculator.hands import (
    COLUMNS,
    COPIES,
    NO_CARDS,
    NONE,
    SIZE,
    TOTAL,
    TWO_CARDS,
    WITH,
    Floats,
    Ints,
    NextCard,
    answered_moves,
    chance_dealt,
    growing_from,
    ints,
    payback,
    play_hands,
    shares_of,
    values_of,
)
from blackjack.analysis.calculator.legal import legal_against
from blackjack.analysis.calculator.splits import Policy, Split
from blackjack.analysis.values import (
    TIE,
    Odds,
    OddsError,
    Value,
    best_first,
    clean,
    only_naturals,
    too_few_cards,
    value_of,
)
from blackjack.casino import Rules, surrenders_early, unknown_words
from blackjack.strategy.chart import Answers, Chart, chart_move

# Any other word is refused, since to ignore it would be to answer for another table.
KNOWN_RULES = """
1D 2D 3D 4D 5D 6D 7D 8D  S17 H17  3:2 6:5 7:5 1:1 2:1  PEEK ENHC OBO  CHARLIE5 CHARLIE6 CHARLIE7
DOA D9 D10 DAS NDAS DA3  SPL1 SPL2 SPL3 RSA NRSA HSA  NS LS ES ES10  FREEBET SPANISH
"""

IS_NATURAL = (SIZE == 2) & (TOTAL == 21)
ILLEGAL = -np.inf

# The splits to value exactly. With "good", one that is worse than a hit or a stand is only known
# to be so, which is far less work.
Splits = Literal["all", "good", "none"]


def check_known(rules: Rules) -> None:
    if unknown := unknown_words(rules, KNOWN_RULES):
        raise OddsError(f"the calculator does not know the rule {unknown}")


@lru_cache(maxsize=128)  # Most changes of rule leave this as it is.
def standing(showdown: Showdown, cards: tuple[int, ...], held: int) -> Floats:
    """Each hand's chances to win and to push if it stands."""
    shoe = ints(cards)
    hands = growing_from(held, shoe, showdown.charlie)
    stand = np.zeros((NONE + 1, 2))
    stand[hands] = showdown.stand(hands, shoe - COPIES.take(hands, 0))
    return stand


class CasinoSolver:
    """Values every hand that holds the hand `held`. The shoe still has that, not the up card.

    Play is best play or, given a chart, the chart's.
    """

    def __init__(
        self, rules: Rules, shoe: Ints, up: int, held: int, chart: Chart | None = None
    ) -> None:
        check_known(rules)
        self.rules, self.shoe, self.up, self.chart = rules, shoe, up, chart
        self.showdown = Showdown.under(rules, up)
        hands = growing_from(held, shoe, rules.charlie)
        self._moves = legal_against(rules, up)
        self.legal = self._moves.as_dealt

        self.stand = standing(self.showdown, tuple(shoe.tolist()), held)
        self.double = np.zeros((NONE + 1, 2))
        doubling = hands[self.legal.double[hands]]
        if len(doubling):
            doubled = 2 * NextCard(doubling, shoe).mean(self.stand)
            # `payback` counts a push as one bet, so the second stake is charged to the pushes.
            doubled[:, 1] += self.showdown.sure_loss(shoe - COPIES.take(doubling, 0))
            self.double[doubling] = doubled
        self.hit, self.hits, self.doubles = play_hands(
            hands, shoe, self.stand, self.legal.hit, chart, up, (self.double, self.legal.double)
        )

    def values(self, hands: Ints, splits: Splits = "all") -> dict[str, Floats]:
        """Each move's value for each hand: ILLEGAL, or NaN if the cards could run out.

        A surrender is made at the first chance. If that is early, its value includes the bet that
        it saves from a natural, so that the moves of one hand can always be compared.
        """
        left = self.shoe - COPIES[hands]
        lost, no_natural = self.showdown.sure_loss(left), self.showdown.no_natural(left)
        natural = float(self.rules.natural_pays) * no_natural
        natural[left.sum(axis=1) < 1] = np.nan
        stand = np.where(IS_NATURAL[hands], natural, payback(self.stand[hands]) + lost)
        hit = np.where(self.legal.hit[hands], payback(self.hit[hands]) + lost, ILLEGAL)
        split = np.full(len(hands), ILLEGAL)
        for row in np.flatnonzero(self.legal.split[hands]).tolist():
            if splits != "none" and left[row].min() >= 0:
                to_beat = max(stand[row], hit[row]) - TIE if splits == "good" else ILLEGAL
                split[row] = self._split(int(COPIES[hands[row]].argmax()), to_beat)
        half_kept = 0.5 if surrenders_early(self.rules, self.up) else no_natural / 2
        return {
            "stand": stand,
            "hit": hit,
            "double": np.where(
                self.legal.double[hands], payback(self.double[hands]) + lost, ILLEGAL
            ),
            "split": split,
            "surrender": np.where(self.legal.surrender[hands], half_kept + lost, ILLEGAL),
        }

    def odds(self, hands: Ints, splits: bool, peeked: bool) -> Odds:
        """The mean over these hands, by how often each is dealt. They have the same legal moves.

        If the dealer has `peeked`, there is no natural.
        """
        left, shares = self.shoe - COPIES[hands], shares_of(hands, self.shoe)
        no_natural = float(shares @ self.showdown.no_natural(left))
        stand = shares @ self.stand[hands]
        by_hand = self.values(hands, "all" if splits else "none")
        values = {move: float(shares @ ev) for move, ev in by_hand.items()}
        if np.isnan([*values.values(), stand[0]]).any():
            raise too_few_cards(int(left[0].sum()))
        # Bring the dealer's natural back: a peek has ruled it out, or else it takes its bet.
        if peeked:
            possible, taken = no_natural, 0.0
        else:
            possible, taken = 1.0, float(shares @ self.showdown.set_apart(left))
        if not possible:
            raise only_naturals()
        actions = {
            move: Value(clean(ev / possible - taken))
            for move, ev in values.items()
            if ev != ILLEGAL
        }
        if "surrender" in actions and (peeked or surrenders_early(self.rules, self.up)):
            actions["surrender"] = Value(-0.5)
        if IS_NATURAL[hands[0]]:
            win = no_natural / possible
            actions["stand"] = value_of(win, 1 - win, float(self.rules.natural_pays))
        else:
            actions["stand"] = value_of(*stand / possible)
        return Odds(best_first(actions), self.showdown.dealer.final_totals(left, shares, peeked))

    def round_value(self) -> float:
        """The value of a whole round, or NaN if the cards could run out."""
        hands = TWO_CARDS[(COPIES[TWO_CARDS] <= self.shoe).all(axis=1)]
        values = self.values(hands, "all" if self.chart else "good")
        if self.chart:
            played = np.empty(len(hands))
            for row, hand in enumerate(hands):
                legal = [move for move in values if values[move][row] != ILLEGAL]
                played[row] = values[chart_move(self.chart, values_of(hand), self.up, legal)][row]
        else:
            played = np.max(list(values.values()), axis=0)
        played -= self.showdown.set_apart(self.shoe - COPIES[hands]) * ~IS_NATURAL[hands]
        return float(chance_dealt(hands, self.shoe) @ played)

    @staticmethod
    def value(mean: Floats) -> Value:
        return Value(clean(mean[0]))

    def _split(self, card: int, to_beat: float) -> float:
        """The value of splitting this card, which is given by column.

        After a split, a hand plays as it would without one, among the moves still legal.
        """
        legal = self._moves.after_split_aces if card == 0 else self._moves.after_split
        can_come = self.shoe > 2 * (card == COLUMNS)
        dealt = WITH[WITH[NO_CARDS, card], can_come]
        if np.isnan(self.stand[dealt] + self.hit[dealt])[legal.hit[dealt]].any():
            return np.nan  # The best move is not known, because the cards could run out.
        doubles = self.doubles & legal.double
        hits = self.hits & legal.hit & ~doubles
        policy = Policy.of(card, self._moves.most_hands(card + 1), hits, doubles)
        if isinstance(self.chart, Answers):
            policy = self._answered_policy(self.chart, card)
        return Split(self.showdown, tuple(self.shoe.tolist()), policy).value(to_beat)

    def _answered_policy(self, answers: Answers, card: int) -> Policy:
        """A function sees which moves are legal, so it may play a split hand in its own way."""
        most_hands = answers.most_hands(card + 1, self.up)
        moves = answered_moves(answers, self.up, hands=most_hands, ace_first=card == 0)
        return Policy.of(card, most_hands, moves == "hit", moves == "double")
