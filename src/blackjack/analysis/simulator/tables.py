"""Turns rules, a chart and index plays into the flat tables of numbers that the kernel reads."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from blackjack import casino
from blackjack.analysis.calculator.hands import many_for
from blackjack.analysis.calculator.legal import many_cards
from blackjack.analysis.simulator import kernel
from blackjack.core.cards import BEST_TOTAL, best_total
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
        self._many = max(many_cards(rules), many_for(chart))

        for value in VALUES:
            self.table[kernel.DEALT + value] = self._hand((value,), hands=1)

    def _new_row(self, kind: Hashable) -> int:
        self._rows[kind] = row = len(self.table)
        self.table += [0] * kernel.ROW
        return row

    def _hand(self, values: _Values, hands: int) -> int:
        """The row of one of a seat's `hands`. It is made if need be, with all that it leads to."""
        kind = self._kind(values, hands)
        if kind in self._rows:
            return self._rows[kind]
        row = self._new_row(kind)
        if kind == "bust":
            return row  # Its zeros say that it is bust and stands.
        self.table[row] = self._score(values, hands)
        names = row_of(values), total_row(values)
        plays = [play for play in self._plays if play.hand in names]
        for card in VALUES:
            self.table[row + card] = self._hand((*values, card), hands)
        for up in VALUES:
            against_up = [play for play in plays if play.up == up]
            charted, counted = self._moves(values, up, hands, against_up)
            self.table[row + kernel.CHART + up] = charted
            self.table[row + kernel.COUNTER + up] = counted
        return row

    def _kind(self, values: _Values, hands: int) -> Hashable:
        """What tells a hand from others. Hands of one kind share a row."""
        if _total(values) > BEST_TOTAL:
            return "bust"
        is_pair = len(values) == 2 and values[0] == values[1]
        if len(values) == 1 or is_pair:  # The number of hands says if these may yet be split.
            return values, hands
        is_split = hands > 1
        is_split_ace = is_split and values[0] == 1
        return total_row(values), min(len(values), self._many), is_split_ace, is_split

    def _score(self, values: _Values, hands: int) -> int:
        return _total(values)

    def _moves(
        self, values: _Values, up: int, hands: int, plays: Sequence[IndexPlay]
    ) -> tuple[int, int]:
        """The chart's move, and the counter's."""
        if len(values) == 1:
            return kernel.HIT, kernel.HIT
        legal = legal_moves(self._rules, values, up, hands)

        def move(plays: Sequence[IndexPlay], count: int) -> int:
            return _CODES[choose_move(self._chart, plays, values, up, legal, count)]

        charted = move((), 0)
        if plays and legal:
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
    """They add the dealer's hands, split hands, insurance, naturals and Charlies."""

    def __init__(self, rules: casino.Rules, chart: Chart, plays: Sequence[IndexPlay] = ()) -> None:
        super().__init__(rules, chart, plays)
        self._hits_soft_17 = rules.hits_soft_17
        for value in VALUES:
            self.table[kernel.DEALER + value] = self._dealer((value,))
            for splits in range(1, rules.splits + 1):
                start = kernel.DEALT + kernel.PER_SPLIT * splits
                self.table[start + value] = self._hand((value,), hands=splits + 1)
        insurance = [play for play in plays if play.move == "insure"]
        self.table[kernel.INSURES] = self._fork(insurance, partial(insures, insurance))

    def _dealer(self, values: _Values) -> int:
        """The row of the dealer's hand. It is made if need be, with all that it leads to."""
        total = min(_total(values), BEST_TOTAL + 1)
        soft = total > sum(values)
        natural = total == BEST_TOTAL and len(values) == 2
        kind = total, soft, natural, len(values) == 1
        if kind in self._rows:
            return self._rows[kind]
        row = self._new_row(kind)
        if natural:
            self.table[row] = kernel.NATURAL
        elif total > BEST_TOTAL:
            self.table[row] = kernel.DEALER_BUST
        else:
            self.table[row] = total
        stands_from = 18 if soft and self._hits_soft_17 else 17
        draws = total < stands_from
        self.table[row + kernel.DRAWS] = int(draws)
        for value in VALUES:
            self.table[row + value] = self._dealer((*values, value)) if draws else row
        return row

    def _score(self, values: _Values, hands: int) -> int:
        total = _total(values)
        if total == BEST_TOTAL and len(values) == 2 and hands == 1:
            return kernel.NATURAL
        if len(values) == self._rules.card_limit:
            return kernel.CHARLIE
        return total
