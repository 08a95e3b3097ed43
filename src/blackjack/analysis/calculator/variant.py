"""A variant's odds against one up card, from what `core/variants.py` declares.

The dealer always peeks in these games. As in `casino.py`, a dealer natural counts as 0 until the
last step, and a hand's value is what comes back less the chips on it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.casino import (
    ILLEGAL,
    IS_NATURAL,
    Splits,
    check_known,
    standing,
)
from blackjack.analysis.calculator.dealer import Showdown
from blackjack.analysis.calculator.hands import (
    COLUMNS,
    COPIES,
    NO_CARDS,
    NONE,
    TOTAL,
    TWO_CARDS,
    WITH,
    Flags,
    Floats,
    Ints,
    NextCard,
    answered_moves,
    chance_dealt,
    for_every_hand,
    growing_from,
    hand_of,
    ints,
    play_hands,
    shares_of,
    values_of,
)
from blackjack.analysis.calculator.legal import Legal, legal_against
from blackjack.analysis.calculator.suits import SuitOdds, SuitsLeft
from blackjack.analysis.calculator.variant_splits import SplitPlay, Stakes, split_value
from blackjack.analysis.hand_query import Holding
from blackjack.analysis.values import (
    TIE,
    Odds,
    Value,
    best_first,
    clean,
    only_naturals,
    too_few_cards,
    value_of,
)
from blackjack.casino import SUIT_CASES, Case, Rules, Variant
from blackjack.core.cards import BEST_TOTAL
from blackjack.strategy.chart import Answers, Chart, chart_move

_PAID, _FREE = Stakes(paid=1, free=0), Stakes(paid=0, free=1)


class _Pays(NamedTuple):
    """What a variant declares, for every hand."""

    bonuses: Floats  # Beyond even money, in mixed suits.
    doubles_free: Flags
    thirds: dict[int, int]  # For two cards that could become a trio, the column of its last card.


@cache
def _pays_of(variant: Variant) -> _Pays:
    bonuses = np.zeros(NONE)
    if variant.wins_on_21:
        for hand in np.flatnonzero(TOTAL == BEST_TOTAL).tolist():
            bonuses[hand] = variant.bonus(values_of(hand))[0] - 1
    thirds = {}
    for hand in TWO_CARDS.tolist():
        if third := variant.completing_value(values_of(hand)):
            thirds[hand] = third - 1
    return _Pays(bonuses, for_every_hand(variant.doubles_free, bool, many=3), thirds)


class _Play(NamedTuple):
    """For hands with one kind of stake: what each move brings back, and which is made."""

    stand: Floats
    hit: Floats
    double: Floats
    hits: Flags
    doubles: Flags


def _as_pushes(returned: Floats) -> Floats:
    """`hands.py` works on chances to win and to push, and a push brings back 1."""
    return np.stack([np.zeros_like(returned), returned], axis=1)


class VariantSolver:
    """As `CasinoSolver`. `holding` is for the hand that `odds` is asked about."""

    def __init__(
        self, rules: Rules, shoe: Ints, up: int, held: int, chart: Chart | None, holding: Holding
    ) -> None:
        check_known(rules)
        self.rules, self.shoe, self.up, self.chart = rules, shoe, up, chart
        self._holding, self._pays = holding, _pays_of(rules.variant)
        self.showdown = Showdown.under(rules, up)
        self._moves = legal_against(rules, up)
        self.legal = self._within_chips(self._moves.as_dealt)
        self._hands = growing_from(held, shoe, None)
        self._chances = standing(self.showdown, tuple(shoe.tolist()), held)
        self._no_natural = np.zeros(NONE + 1)
        self._no_natural[self._hands] = self.showdown.no_natural(shoe - COPIES[self._hands])
        self._plays: dict[Stakes, _Play] = {}
        self._splits: dict[tuple[int, Stakes, Splits], float] = {}

    def _within_chips(self, legal: Legal) -> Legal:
        if self._holding.pays_for_doubles:
            return legal
        return legal._replace(double=legal.double & self._pays.doubles_free)

    @cached_property
    def _suits(self) -> SuitsLeft:
        return SuitsLeft(self.rules, self._holding.seen)

    # One hand.

    def _play(self, stakes: Stakes) -> _Play:
        if stakes not in self._plays:
            stand = self._chances @ stakes.returns
            stand[:NONE] += self._pays.bonuses * self._chances[:NONE, 0]
            double = self._doubling(stakes)
            hit, hits, doubles = play_hands(
                self._hands,
                self.shoe,
                _as_pushes(stand),
                self.legal.hit,
                self.chart,
                self.up,
                (_as_pushes(double), self.legal.double),
                Case.PLAIN if stakes.paid else Case.FREE,
            )
            self._plays[stakes] = _Play(stand, hit[:, 1], double, hits, doubles)
        return self._plays[stakes]

    def _doubling(self, stakes: Stakes) -> Floats:
        """What a double brings back, less the chips that it takes."""
        returned = np.zeros(NONE + 1)
        may_double = self._hands[self.legal.double[self._hands]]
        for is_free in (False, True):
            hands = may_double[self._pays.doubles_free[may_double] == is_free]
            if len(hands):
                doubled = stakes.with_one_more(is_free)
                kept, rescued = self._chances @ doubled.returns, doubled.paid / 2 * self._no_natural
                after = np.where(np.append(self._rescues, False), rescued, kept)
                returned[hands] = NextCard(hands, self.shoe).mean(after[:, None])[:, 0]
                returned[hands] -= (not is_free) * self._no_natural[hands]
        return returned

    @cached_property
    def _rescues(self) -> Flags:
        """The hands that are given up after a double."""
        if not self.rules.variant.has_rescue:
            return np.zeros(NONE, bool)
        if chart := self.chart:
            legal = "stand", "surrender"
            moves = for_every_hand(
                lambda hand: chart_move(chart, hand, self.up, legal, Case.DOUBLED), str, many=3
            )
            rescues: Flags = moves == "surrender"
        else:
            rescues = (self._chances @ _PAID.returns < self._no_natural / 2 - TIE)[:NONE]
        return rescues & (TOTAL < BEST_TOTAL)

    def _with_suits(self, hand: int, extra_pay: float) -> float:
        """What suits add to a hit of two cards, if they add so much to the trio's pay."""
        third = self._pays.thirds[hand]
        left = self.shoe - COPIES[hand]
        chance = left[third] / max(left.sum(), 1)
        return float(chance * self._no_natural[WITH[hand, third]] * extra_pay)

    def _suit_odds(self, hand: int) -> Mapping[Case, SuitOdds]:
        suits = self._holding.suits
        return self._suits.odds(values_of(hand), len(suits), suits)

    def values(
        self, hands: Ints, splits: Splits = "all", case: Case = Case.PLAIN
    ) -> dict[str, Floats]:
        """As `CasinoSolver.values`, in opening bets. Cards are of mixed suits in the plain case."""
        no_natural = self._no_natural[hands]
        if case is Case.DOUBLED:
            kept = 2 * (self._chances[hands] @ _PAID.returns - no_natural)
            return {"stand": kept, "surrender": -no_natural}

        stakes = _FREE if case is Case.FREE else _PAID
        play, staked = self._play(stakes), stakes.paid * no_natural
        stand = play.stand[hands] - staked
        if stakes is _PAID:  # A free hand comes from a split, so its 21 is no natural.
            stand = np.where(IS_NATURAL[hands], float(self.rules.natural_pays) * no_natural, stand)
        hit = np.where(self.legal.hit[hands], play.hit[hands] - staked, ILLEGAL)
        split = np.full(len(hands), ILLEGAL)
        for row in np.flatnonzero(self.legal.split[hands]).tolist():
            if splits != "none" and (COPIES[hands[row]] <= self.shoe).all():
                key = int(COPIES[hands[row]].argmax()), stakes, splits
                if key not in self._splits:
                    to_beat = max(stand[row], hit[row]) - TIE if splits == "good" else ILLEGAL
                    self._splits[key] = self._split(key[0], stakes, to_beat)
                split[row] = self._splits[key]
        if case in SUIT_CASES:
            for row in np.flatnonzero(np.isin(hands, list(self._pays.thirds))).tolist():
                hand = int(hands[row])
                hit[row] += self._with_suits(hand, self._suit_odds(hand)[case].extra_pay)
        return {
            "stand": stand,
            "hit": hit,
            "double": np.where(self.legal.double[hands], play.double[hands] - staked, ILLEGAL),
            "split": split,
            "surrender": np.where(self.legal.surrender[hands], -staked / 2, ILLEGAL),
        }

    def odds(self, hands: Ints, splits: bool, peeked: bool) -> Odds:
        """As `CasinoSolver.odds`."""
        left, shares = self.shoe - COPIES[hands], shares_of(hands, self.shoe)
        case, cards = self._holding.case, values_of(hands[0])
        by_hand = self.values(hands, "all" if splits else "none", case)
        values = {move: float(shares @ ev) for move, ev in by_hand.items()}
        chances = shares @ self._chances[hands]
        if np.isnan([*values.values(), chances[0]]).any() or not left[0].any():
            raise too_few_cards(int(left[0].sum()))
        possible = float(shares @ self._no_natural[hands])
        if not possible:
            raise only_naturals()
        actions = {
            move: Value(clean(ev / possible)) for move, ev in values.items() if ev != ILLEGAL
        }

        stand_ev = actions["stand"].ev
        if IS_NATURAL[hands[0]] and case is not Case.FREE:
            chances = np.array([possible, 0])
        elif case in SUIT_CASES and TOTAL[hands[0]] == BEST_TOTAL:
            stand_ev = float(self.rules.variant.bonus(cards, case)[0])
        actions["stand"] = replace(value_of(*chances / possible), ev=stand_ev)
        return Odds(best_first(actions), self.showdown.dealer.final_totals(left, shares, peeked))

    # A whole round.

    def round_value(self) -> float:
        """The value of a whole round, or NaN if the cards could run out."""
        hands = TWO_CARDS[(COPIES[TWO_CARDS] <= self.shoe).all(axis=1)]
        splits: Splits = "all" if self.chart else "good"
        values = self.values(hands, splits)
        played = np.zeros(len(hands))
        for row, hand in enumerate(hands.tolist()):
            if hand not in self._pays.thirds:
                played[row] = self._played(hand, {move: evs[row] for move, evs in values.items()})
                continue
            for case, odds in self._suit_odds(hand).items():
                in_case = self.values(ints([hand]), splits, case)
                evs = {move: evs[0] for move, evs in in_case.items()}
                played[row] += odds.chance * self._played(hand, evs, case)
        against_natural = float(self.rules.natural_pays) * self.rules.variant.wins_on_21
        played += np.where(IS_NATURAL[hands], against_natural, -1) * (1 - self._no_natural[hands])
        return float(chance_dealt(hands, self.shoe) @ played)

    def _played(self, hand: int, values: Mapping[str, float], case: Case = Case.PLAIN) -> float:
        if not self.chart and np.isnan(list(values.values())).any():
            return np.nan
        return values[self._move(hand, values, case)]

    def _move(self, hand: int, values: Mapping[str, float], case: Case) -> str:
        legal = [move for move, value in values.items() if value != ILLEGAL]
        if self.chart:
            return chart_move(self.chart, values_of(hand), self.up, legal, case)
        return max(legal, key=lambda move: round(values[move], 12))

    @staticmethod
    def value(mean: Floats) -> Value:
        return Value(clean(mean[0]))

    # A split.

    def _split(self, card: int, stakes: Stakes, to_beat: float) -> float:
        """After a split, a hand plays as it would without one, among the moves still legal."""
        legal = self._moves.after_split_aces if card == 0 else self._moves.after_split
        legal = self._within_chips(legal)
        dealt = WITH[WITH[NO_CARDS, card], self.shoe > 2 * (card == COLUMNS)]
        play = self._play(stakes)
        if np.isnan(play.stand[dealt] + play.hit[dealt])[legal.hit[dealt]].any():
            return np.nan  # The best move is not known, because the cards could run out.
        first = later = self._split_play(card, stakes, legal)
        later_stakes = _FREE if self.rules.variant.splits_free(card + 1) else _PAID
        if later_stakes != stakes:
            later = self._split_play(card, later_stakes, legal)
        most_hands = self._moves.most_hands(card + 1)
        if isinstance(self.chart, Answers):
            most_hands = self.chart.most_hands(card + 1, self.up)
        return split_value(self.showdown, self.shoe, card, most_hands, (first, later), to_beat)

    def _split_play(self, card: int, stakes: Stakes, legal: Legal) -> SplitPlay:
        play = self._play(stakes)
        doubling = play.doubles & legal.double
        hits, doubles = (play.hits & legal.hit & ~doubling).astype(float), doubling.astype(float)
        answers = self.chart if isinstance(self.chart, Answers) else None
        if answers:  # A function sees the legal moves, so it may play a split hand in its own way.
            hands = answers.most_hands(card + 1, self.up)
            case = Case.PLAIN if stakes.paid else Case.FREE
            moves = answered_moves(answers, self.up, case, hands, ace_first=card == 0)
            hits, doubles = (moves == "hit").astype(float), (moves == "double").astype(float)
        suit_bonuses = {}
        for second in range(1, 11):
            hand = hand_of([card + 1, second])
            if hand not in self._pays.thirds:
                continue
            trio = int(WITH[hand, self._pays.thirds[hand]])
            hits[hand] = doubles[hand] = suit_bonuses[hand, trio] = 0.0
            for case, odds in self._odds_after_split([card + 1, second]).items():
                values = {
                    "stand": play.stand[hand],
                    "hit": play.hit[hand] + self._with_suits(hand, odds.extra_pay),
                    "double": play.double[hand] if legal.double[hand] else ILLEGAL,
                }
                move = self._move(hand, values, case)
                if answers:
                    move = answers.in_turn((card + 1, second), self.up, case, hands)
                doubles[hand] += odds.chance * (move == "double")
                hits[hand] += odds.chance * (move == "hit")
                suit_bonuses[hand, trio] += odds.chance * odds.extra_pay * (move == "hit")
        pays = self._pays
        return SplitPlay(
            stakes, hits, doubles, pays.doubles_free, self._rescues, pays.bonuses, suit_bonuses
        )

    def _odds_after_split(self, cards: Sequence[int]) -> Mapping[Case, SuitOdds]:
        """A hand from a second split is taken to start in one of the first pair's suits."""
        suits = self._holding.suits
        return self._suits.odds(cards, min(len(suits), 1), suits)
