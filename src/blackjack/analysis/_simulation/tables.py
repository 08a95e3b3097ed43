"""Turns rules, a chart and index plays into the flat tables of numbers that the kernel reads."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from blackjack import casino
from blackjack._cards import BEST_TOTAL, best_total
from blackjack._games import Rules, legal_moves
from blackjack._strategy.chart import Chart, row_of, total_row
from blackjack._strategy.indices import IndexPlay, choose_move, insures
from blackjack.analysis._legal import many_cards
from blackjack.analysis._simulation import kernel

VALUES = range(1, 11)
_CODES = {
    "stand": kernel.STAND,
    "hit": kernel.HIT,
    "double": kernel.DOUBLE,
    "split": kernel.SPLIT,
    "surrender": kernel.SURRENDER,
}

Values = tuple[int, ...]


def _total(values: Values) -> int:
    return best_total(sum(values), 1 in values)


class Tables:
    """A row of `table` for each kind of hand, and `forks` for the moves that go by the count."""

    def __init__(self, rules: Rules, chart: Chart, plays: Sequence[IndexPlay] = ()) -> None:
        self.table: list[int] = []
        self.forks = [0] * kernel.FORK
        self._rules, self._chart, self._plays = rules, chart, plays
        self._rows: dict[Hashable, int] = {}
        # From this many cards on, their number changes nothing.
        self._many = max([many_cards(rules), *(cards + 1 for _, cards in chart.by_cards)])

        most_splits = rules.splits if isinstance(rules, casino.Rules) else 0
        self.table += [0] * kernel.FIRST_ROW
        for value in VALUES:
            self.table[kernel.DEALER + value] = self._dealer((value,))
            for splits in range(most_splits + 1):
                start = kernel.DEALT + kernel.PER_SPLIT * splits
                self.table[start + value] = self._hand((value,), hands=splits + 1)
        insurance = [play for play in plays if play.move == "insure"]
        self.table[kernel.INSURES] = self._fork(insurance, partial(insures, insurance))

    def _new_row(self, kind: Hashable) -> int:
        self._rows[kind] = row = len(self.table)
        self.table += [0] * kernel.ROW
        return row

    def _dealer(self, values: Values) -> int:
        total = min(_total(values), BEST_TOTAL + 1)
        soft, natural = total > sum(values), total == BEST_TOTAL and len(values) == 2
        if (kind := (total, soft, natural, len(values) == 1)) in self._rows:
            return self._rows[kind]
        row = self._new_row(kind)
        draws = total < 17 + (soft and self._rules.hits_soft_17)
        score = kernel.DEALER_BUST if total > BEST_TOTAL else total
        self.table[row] = kernel.NATURAL if natural else score
        self.table[row + kernel.DRAWS] = int(draws)
        for value in VALUES:
            self.table[row + value] = self._dealer((*values, value)) if draws else row
        return row

    def _hand(self, values: Values, hands: int) -> int:
        total, cards = _total(values), len(values)
        kind: Hashable = (
            total_row(values),
            min(cards, self._many),
            hands > 1 and values[0] == 1,
            hands > 1,
        )
        if total > BEST_TOTAL:
            kind = "bust"
        elif values in (values[:1], values[:1] * 2):
            kind = values, hands
        if kind in self._rows:
            return self._rows[kind]
        row = self._new_row(kind)
        if total > BEST_TOTAL:
            return row  # Its zeros say that it is bust and stands.
        self.table[row] = total
        if self._rules.has_bets and (total, cards, hands) == (BEST_TOTAL, 2, 1):
            self.table[row] = kernel.NATURAL
        elif self._rules.has_bets and cards == self._rules.card_limit:
            self.table[row] = kernel.CHARLIE
        names = row_of(values) if cards > 1 else "", total_row(values)
        plays = [play for play in self._plays if play.hand in names]
        for value in VALUES:
            self.table[row + value] = self._hand((*values, value), hands)
            named = [play for play in plays if play.up == value]
            moves = self._moves(values, value, hands, named)
            self.table[row + kernel.CHART + value], self.table[row + kernel.COUNTER + value] = moves
        return row

    def _moves(
        self, values: Values, up: int, hands: int, plays: Sequence[IndexPlay]
    ) -> tuple[int, int]:
        """The chart's move, and the counter's."""
        if len(values) == 1:
            return kernel.HIT, kernel.HIT
        legal = legal_moves(self._rules, values, up, hands)

        def move(plays: Sequence[IndexPlay], count: int) -> int:
            return _CODES[choose_move(self._chart, plays, values, up, legal, count)]

        charted = move((), 0)
        return charted, self._fork(plays, partial(move, plays)) if plays and legal else charted

    def _fork(self, plays: Sequence[IndexPlay], answer: Callable[[int], int]) -> int:
        """The answer or, if it changes at some of these indices, the fork of the highest."""
        indices = sorted({play.index for play in plays})
        code = below = int(answer(min(indices, default=0) - 1))
        for index in indices:
            if (above := int(answer(index))) != below:
                self.forks += index, code, above
                code, below = len(self.forks) - 3, above
        return code
