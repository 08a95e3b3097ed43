"""Turns rules, a chart and index plays into the flat tables of numbers that the kernel reads."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from blackjack import casino
from blackjack.analysis.calculator.hands import many_for
from blackjack.analysis.calculator.legal import many_cards
from blackjack.analysis.calculator.suits import SuitsLeft
from blackjack.analysis.simulator import kernel
from blackjack.core.cards import BEST_TOTAL, best_total
from blackjack.core.variants import PUSHING_TOTAL, Case
from blackjack.games import Rules, legal_moves
from blackjack.strategy.chart import Chart, row_of, total_row
from blackjack.strategy.indices import IndexPlay, choose_move, insures

VALUES = range(1, 11)
_CODES = {
    "stand": kernel.STAND,
    "hit": kernel.HIT,
    "double": kernel.DOUBLE,
    "split": kernel.SPLIT,
    "surrender": kernel.SURRENDER,
}

_Values = tuple[int, ...]


def _total(values: _Values) -> int:
    return best_total(sum(values), 1 in values)


class _Hand(NamedTuple):
    values: _Values
    hands: int = 1  # How many its seat has.
    stakes: int = kernel.PAID
    case: Case = Case.PLAIN
    keeps_suit: bool = False  # In a case of suits: whether the card of its trio would match.


class Tables:
    """A row of `table` for each kind of hand, and `forks` for the moves that go by the count.

    These are all that the lab's loop needs.
    """

    def __init__(self, rules: Rules, chart: Chart, plays: Sequence[IndexPlay] = ()) -> None:
        self.table = [0] * kernel.FIRST_ROW
        self.forks = [0] * kernel.FORK
        self._rules, self._chart, self._plays = rules, chart, plays
        self._rows: dict[Hashable, int] = {}
        # From this many cards on, their number changes nothing.
        self._many = max(many_cards(rules), many_for(chart), rules.variant.most_bonus_cards)

        for value in VALUES:
            self.table[kernel.DEALT + value] = self._hand(_Hand((value,)))

    def _new_row(self, kind: Hashable) -> int:
        self._rows[kind] = row = len(self.table)
        self.table += [0] * kernel.ROW
        return row

    def _hand(self, hand: _Hand) -> int:
        """The hand's row. It is made if need be, with all that it leads to."""
        kind = self._kind(hand)
        if kind in self._rows:
            return self._rows[kind]
        row = self._new_row(kind)
        self.table[row + kernel.STAKES] = hand.stakes
        if _total(hand.values) <= BEST_TOTAL:  # A row's zeros say that it is bust and stands.
            self.table[row] = self._score(hand)
            self._fill(row, hand)
        return row

    def _fill(self, row: int, hand: _Hand) -> None:
        names = row_of(hand.values), total_row(hand.values)
        plays = [play for play in self._plays if play.hand in names]
        for up in VALUES:
            against_up = [play for play in plays if play.up == up]
            charted, counted = self._moves(hand, up, against_up)
            self.table[row + kernel.CHART + up] = charted
            self.table[row + kernel.COUNTER + up] = counted
        if hand.case is not Case.DOUBLED:
            for card in VALUES:
                self.table[row + card] = self._hand(self._after_hit(hand, card))

    def _after_hit(self, hand: _Hand, card: int) -> _Hand:
        """Suits stay of note only in a trio that has kept to one."""
        is_suited = hand.keeps_suit and card == self._rules.variant.completing_value(hand.values)
        case = hand.case if is_suited or hand.case is Case.FREE else Case.PLAIN
        return _Hand((*hand.values, card), hand.hands, hand.stakes, case)

    def _kind(self, hand: _Hand) -> Hashable:
        """What tells a hand from others. Hands of one kind share a row."""
        values, hands, *staking = hand
        total, variant = _total(values), self._rules.variant
        if total > BEST_TOTAL:
            return "bust", hand.stakes
        if hand.case is Case.DOUBLED:
            return total_row(values), len(values) == self._rules.card_limit, *staking
        is_pair = len(values) == 2 and values[0] == values[1]
        if len(values) == 1 or is_pair:  # The number of hands says if these may yet be split.
            return hand
        is_split = hands > 1
        is_split_ace = is_split and values[0] == 1 and not variant.plays_split_aces
        is_of_trio = bool(variant.case_of(values, [None]))
        size = min(len(values), self._many)
        return total_row(values), size, is_split_ace, is_split, is_of_trio, *staking

    def _score(self, hand: _Hand) -> int:
        return _total(hand.values)

    def _legal(self, hand: _Hand, up: int) -> Sequence[str]:
        return legal_moves(self._rules, hand.values, up, hand.hands)

    def _moves(self, hand: _Hand, up: int, plays: Sequence[IndexPlay]) -> tuple[int, int]:
        """The chart's move, and the counter's."""
        if len(hand.values) == 1:
            return kernel.HIT, kernel.HIT
        legal = self._legal(hand, up)
        if not legal:
            return kernel.STAND, kernel.STAND

        def move(plays: Sequence[IndexPlay], count: int) -> int:
            return _CODES[choose_move(self._chart, plays, hand.values, up, legal, count, hand.case)]

        charted = move((), 0)
        if plays:
            return charted, self._fork(plays, partial(move, plays))
        return charted, charted

    def _fork(self, plays: Sequence[IndexPlay], answer: Callable[[int], int]) -> int:
        """What the kernel's `follow` turns into the answer at any count.

        That is the answer itself if it never changes. Otherwise it is the place of a fork at the
        highest index where it does, which leads down to the others.
        """
        indices = sorted({play.index for play in plays})
        below = int(answer(min(indices, default=0) - 1))
        code = below
        for index in indices:
            above = int(answer(index))
            if above != below:
                fork = len(self.forks)
                self.forks += [index, code, above]
                code, below = fork, above
        return code


class CasinoTables(Tables):
    """They add the dealer's hands, splits, doubles, insurance, naturals, Charlies and bonuses."""

    def __init__(self, rules: casino.Rules, chart: Chart, plays: Sequence[IndexPlay] = ()) -> None:
        self._casino_rules = rules
        self.rows_by_suits: dict[int, list[int]] = {}  # Those that BY_SUITS may lead to.
        super().__init__(rules, chart, plays)
        for value in VALUES:
            self.table[kernel.DEALER + value] = self._dealer((value,))
            for splits in range(1, rules.splits + 1):
                first = later = _Hand((value,), hands=splits + 1)
                if rules.variant.splits_free(value):
                    later = first._replace(stakes=kernel.FREE, case=Case.FREE)
                place = kernel.PER_SPLIT * splits + value
                self.table[kernel.DEALT + place] = self._hand(first)
                self.table[kernel.LATER + place] = self._hand(later)
        insurance = [play for play in plays if play.move == "insure"]
        self.table[kernel.INSURES] = self._fork(insurance, partial(insures, insurance))

    def _dealer(self, values: _Values) -> int:
        """The row of the dealer's hand. It is made if need be, with all that it leads to."""
        total = min(_total(values), PUSHING_TOTAL + self._rules.variant.pushes_on_22)
        soft = total > sum(values)
        natural = total == BEST_TOTAL and len(values) == 2
        kind = total, soft, natural, len(values) == 1
        if kind in self._rows:
            return self._rows[kind]
        row = self._new_row(kind)
        if natural:
            self.table[row] = kernel.NATURAL
        elif total == PUSHING_TOTAL and self._rules.variant.pushes_on_22:
            self.table[row] = kernel.PUSHES
        elif total > BEST_TOTAL:
            self.table[row] = kernel.DEALER_BUST
        else:
            self.table[row] = total
        stands_from = 18 if soft and self._casino_rules.hits_soft_17 else 17
        draws = total < stands_from
        self.table[row + kernel.DRAWS] = int(draws)
        for value in VALUES:
            self.table[row + value] = self._dealer((*values, value)) if draws else row
        return row

    def _fill(self, row: int, hand: _Hand) -> None:
        variant = self._rules.variant
        if len(hand.values) == 2 and not hand.case and variant.completing_value(hand.values):
            self._fill_by_suits(row, hand)
            return
        super()._fill(row, hand)
        if len(hand.values) > 1 and hand.case is not Case.DOUBLED:
            self.table[row + kernel.DOUBLED] = self._doubling(hand)

    def _doubling(self, hand: _Hand) -> int:
        """The row from which a hand that doubles takes its card."""
        stake = kernel.FREE if self._rules.variant.doubles_free(hand.values) else kernel.PAID
        doubled = _Hand(hand.values, stakes=hand.stakes + stake, case=Case.DOUBLED)
        is_last_card = len(hand.values) + 1 == self._rules.card_limit
        kind = "doubling", total_row(hand.values), is_last_card, doubled.stakes
        if kind not in self._rows:
            row = self._new_row(kind)
            for card in VALUES:
                self.table[row + card] = self._hand(doubled._replace(values=(*hand.values, card)))
        return self._rows[kind]

    def _fill_by_suits(self, row: int, hand: _Hand) -> None:
        """For two cards that could become a trio. One draw settles its last card's suit too."""
        bounds, suited_rows, so_far = [], [], 0.0
        for case, odds in SuitsLeft(self._casino_rules, ()).odds(hand.values).items():
            for keeps_suit, share in (True, odds.keeps_suit), (False, 1 - odds.keeps_suit):
                so_far += odds.chance * share
                bounds.append(round(so_far * (kernel.WORD + 1)))
                suited_rows.append(self._hand(hand._replace(case=case, keeps_suit=keeps_suit)))
        self.table[row + 1 : row + 1 + len(suited_rows)] = suited_rows
        self.table[row + kernel.SUITS] = len(self.forks)
        self.forks += bounds
        for up in VALUES:
            self.table[row + kernel.CHART + up] = kernel.BY_SUITS
            self.table[row + kernel.COUNTER + up] = kernel.BY_SUITS
        self.rows_by_suits[row] = suited_rows

    def _legal(self, hand: _Hand, up: int) -> Sequence[str]:
        if hand.case is not Case.DOUBLED:
            return super()._legal(hand, up)
        if self._rules.variant.has_rescue and _total(hand.values) < BEST_TOTAL:
            return [move.value for move in casino.RESCUE_MOVES]
        return ()

    def _score(self, hand: _Hand) -> int:
        values, variant = hand.values, self._rules.variant
        total = _total(values)
        if total == BEST_TOTAL and len(values) == 2 and hand.hands == 1:
            return kernel.NATURAL
        if len(values) == self._rules.card_limit:
            return kernel.SURE_WIN
        if total < BEST_TOTAL or not variant.wins_on_21:
            return total
        if hand.case is Case.DOUBLED:
            return kernel.SURE_WIN
        pays, _ = variant.bonus(values, hand.case or Case.MIXED)
        return kernel.BONUS + int(2 * pays)
