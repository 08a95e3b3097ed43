"""Builds the shortcuts: tables that play most cards with no branch for the processor to guess.

One plays a whole round of a lone seat, and the other one seat's turn at a fuller table. A row
stands for the play so far, and has the next row for each card. Where index plays are used, a deal
first leads to a row that has the next row for each count. Play that splits, or that goes by the
count after its first move or by suits, leads to row 0 and stays there, for the kernel to make
move by move.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import product

from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.tables import VALUES, CasinoTables

_MOST_CELLS = 1 << 16  # A cell has 16 bits.


class _Rows:
    def __init__(self, deals: int, setup: kernel.Setup) -> None:
        self.cells = [0] * deals
        self._counts = range(setup.least, setup.most + 1)
        self._places: dict[tuple[int, ...], int] = {}

    def by_card(self, after: Callable[[int], int], ending: int = 0) -> int:
        """A row that leads on by the next card. `ending` is its first cell."""
        return self._add((ending, *map(after, VALUES)))

    def by_count(self, after: Callable[[int], int]) -> int:
        """A row that leads on by the count. Where no count matters, the row that it leads to."""
        if len(self._counts) > kernel.MOST_COUNTS:
            return 0
        if len(self._counts) == 1:
            return after(self._counts[0])
        return self._add(tuple(map(after, self._counts)))

    def _add(self, row: tuple[int, ...]) -> int:
        """Rows that are alike are kept once, so that all fit in the processor's cache."""
        if row not in self._places:
            if len(self.cells) + len(row) > _MOST_CELLS:
                return 0
            self._places[row] = len(self.cells)
            self.cells.extend(row)
        return self._places[row]


def _alike(rows: Iterable[int]) -> int:
    """Where the suits lead to one row whatever they are, they need not be drawn."""
    first, *others = set(rows)
    return 0 if others else first


def _hands_for(tables: CasinoTables, hand: int, moves: int, move: int) -> tuple[list[int], int]:
    """The rows that a hand may stand for, with the move that they all make."""
    if move != kernel.BY_SUITS:
        return [hand], move
    hands = tables.rows_by_suits[hand]
    first, *others = {tables.table[each + moves] for each in hands}
    return hands, kernel.BY_SUITS if others else first


def _drawing_from(table: Sequence[int], hand: int, move: int) -> int:
    """The row that leads on by the card of a hit or a double."""
    return hand if move == kernel.HIT else table[hand + kernel.DOUBLED]


def _deals(table: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each deal's place in a shortcut, with its up card and the seat's hand."""
    for up, first, second in product(VALUES, repeat=3):
        yield (up * 11 + first) * 11 + second, up, table[table[kernel.DEALT + first] + second]


def shortcut_for_turns(tables: CasinoTables, setup: kernel.Setup) -> list[int]:
    """The last card that it looks at leads to no row, but to the hand and the cards drawn."""
    table, rows = tables.table, _Rows(2 * kernel.DEALS, setup)

    @cache
    def over(finished: int, drawn: int, seen: int) -> int:
        if seen == kernel.MOST_DRAWN:
            return finished << 2 | drawn
        return rows.by_card(lambda _: over(finished, drawn, seen + 1))

    @cache
    def play(moves: int, hand: int, move: int, drawn: int) -> int:
        """The seat makes this move. Its later ones are at `moves` in a hand's row."""

        hands, move = _hands_for(tables, hand, moves, move)

        def take(card: int) -> int:
            larger = _alike(table[_drawing_from(table, each, move) + card] for each in hands)
            return larger and play(moves, larger, table[larger + moves], drawn + 1)

        if move in (kernel.STAND, kernel.SURRENDER):
            score = table[hand] if move == kernel.STAND else kernel.SURRENDERED
            return over(kernel.finish(table[hand + kernel.STAKES], score), drawn, drawn)
        if move in (kernel.HIT, kernel.DOUBLE) and drawn < kernel.MOST_DRAWN:
            return rows.by_card(take)
        return 0

    def counted(moves: int, hand: int, count: int) -> int:
        return play(moves, hand, kernel.follow(table[hand + moves], tables.forks, count), 0)

    for place, up, hand in _deals(table):
        rows.cells[place] = play(kernel.CHART + up, hand, table[hand + kernel.CHART + up], 0)
        by_count = rows.by_count(partial(counted, kernel.COUNTER + up, hand))
        rows.cells[kernel.DEALS + place] = by_count
    return rows.cells


def shortcut_for_rounds(tables: CasinoTables, setup: kernel.Setup) -> list[int]:
    """A row's first cell is 0 until the round is over, and then has its net and the cards used.

    Each function here gives the row for one stage of a round, from the last to the first.
    `hole` is 0 until that card is dealt, and `insured` is 0 or 1.
    """
    table, rows = tables.table, _Rows(kernel.DEALS, setup)
    if setup.others:
        return rows.cells
    row = rows.by_card

    @cache
    def over(net: int, used: int = kernel.MOST_USED) -> int:
        """Each card that is looked at after the end is one less that the round used."""
        if used == 0:
            return 0
        ending = (net + kernel.NET_LIMIT) << 4 | used
        return row(lambda _: over(net, used - 1), ending)

    @cache
    def draw(dealer: int, score: int, stakes: int, insured: int) -> int:
        """The dealer draws, if the result depends on that."""
        if table[dealer + kernel.DRAWS] and kernel.is_live(score):
            return row(lambda card: draw(table[dealer + card], score, stakes, insured))
        return over(kernel.winnings(stakes, score, table[dealer], setup) - 5 * insured)

    @cache
    def settle(up: int, hole: int, score: int, stakes: int, insured: int) -> int:
        """The seat has finished, and the dealer's second card is shown."""
        if not hole:
            return row(lambda card: settle(up, card, score, stakes, insured))
        dealer = table[table[kernel.DEALER + up] + hole]
        if table[dealer] == kernel.NATURAL:
            return over(kernel.against_natural(score, stakes, up, setup) + 10 * insured)
        return draw(dealer, score, stakes, insured)

    @cache
    def play(up: int, hole: int, hand: int, move: int, insured: int) -> int:
        """The seat makes this move."""

        hands, move = _hands_for(tables, hand, kernel.COUNTER + up, move)

        def take(card: int) -> int:
            larger = _alike(table[_drawing_from(table, each, move) + card] for each in hands)
            its_move = table[larger + kernel.COUNTER + up]
            return larger and play(up, hole, larger, its_move, insured)

        stakes = table[hand + kernel.STAKES]
        if move == kernel.SURRENDER:
            return settle(up, hole, kernel.SURRENDERED, stakes, insured)
        dealer_has_natural = {up, hole} == {1, 10}
        if move == kernel.STAND or dealer_has_natural:
            return settle(up, hole, table[hand], stakes, insured)
        if move in (kernel.HIT, kernel.DOUBLE):
            return row(take)
        return 0  # A split, or a move that goes by the count or the suits.

    @cache
    def begin(up: int, hand: int, move: int, insured: int) -> int:
        """The hole card is dealt, if there is one."""
        if not setup.peek:
            return play(up, 0, hand, move, insured)
        if move == kernel.SURRENDER and setup.early >> up & 1:
            insured = 0  # An early surrender comes before the offer.
        return row(lambda hole: play(up, hole, hand, move, insured))

    def counted(up: int, hand: int, count: int) -> int:
        move = kernel.follow(table[hand + kernel.COUNTER + up], tables.forks, count)
        insured = kernel.follow(table[kernel.INSURES], tables.forks, count) if up == 1 else 0
        return begin(up, hand, move, insured)

    for place, up, hand in _deals(table):
        rows.cells[place] = rows.by_count(partial(counted, up, hand))
    return rows.cells
