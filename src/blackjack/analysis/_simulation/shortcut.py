"""Builds the shortcut: a table that plays most rounds of a lone seat with no branch to guess.

A row stands for a round so far. That of a deal has the next row for each count, and any other
has the next row for each card. Before those comes a cell that is 0 until the round is over, and
then holds the net result and the number of cards used. A round that splits, or that goes by the
count after its first move, leads to row 0 and stays there, for the kernel to play.
"""

from collections.abc import Callable
from functools import cache
from itertools import product

from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.tables import VALUES, Tables

_MOST_CELLS = 1 << 16  # A cell has 16 bits.


def build_shortcut(tables: Tables, setup: kernel.Setup) -> list[int]:
    """Each function here gives the row for one stage of a round, from the last to the first.

    `hole` is 0 until that card is dealt, and `insured` is 0 or 1.
    """
    table = tables.table
    counts = range(setup.least, setup.most + 1)
    cells = [0] * kernel.DEALS
    if setup.others or len(counts) > kernel.MOST_COUNTS:
        return cells

    @cache
    def add(*new: int) -> int:
        """Rows that are alike are kept once, so that all fit in the processor's cache."""
        if len(cells) + len(new) > _MOST_CELLS:
            return 0
        cells.extend(new)
        return len(cells) - len(new)

    def row(after: Callable[[int], int], ending: int = 0) -> int:
        """A row that leads on by the next card."""
        return add(ending, *map(after, VALUES))

    @cache
    def over(net: int, used: int = kernel.MOST_USED) -> int:
        """Each card that is looked at after the end is one less that the round used."""
        if used == 0:
            return 0
        ending = (net + kernel.NET_LIMIT) << 4 | used
        return row(lambda _: over(net, used - 1), ending)

    @cache
    def draw(dealer: int, score: int, bets: int, insured: int) -> int:
        """The dealer draws, if the result depends on that."""
        if table[dealer + kernel.DRAWS] and kernel.BUST < score < kernel.CHARLIE:
            return row(lambda card: draw(table[dealer + card], score, bets, insured))
        return over(bets * kernel.winnings(score, table[dealer], setup) - 5 * insured)

    @cache
    def settle(up: int, hole: int, score: int, bets: int, insured: int) -> int:
        """The seat has finished, and the dealer's second card is shown."""
        if not hole:
            return row(lambda card: settle(up, card, score, bets, insured))
        dealer = table[table[kernel.DEALER + up] + hole]
        if table[dealer] == kernel.NATURAL:
            return over(kernel.against_natural(score, bets, up, setup) + 10 * insured)
        return draw(dealer, score, bets, insured)

    @cache
    def play(up: int, hole: int, hand: int, move: int, insured: int) -> int:
        """The seat makes this move."""

        def hit(card: int) -> int:
            larger = table[hand + card]
            return play(up, hole, larger, table[larger + kernel.COUNTER + up], insured)

        if move == kernel.SURRENDER:
            return settle(up, hole, kernel.SURRENDERED, 1, insured)
        dealer_has_natural = {up, hole} == {1, 10}
        if move == kernel.STAND or dealer_has_natural:
            return settle(up, hole, table[hand], 1, insured)
        if move == kernel.DOUBLE:
            return row(lambda card: settle(up, hole, table[table[hand + card]], 2, insured))
        if move == kernel.HIT:
            return row(hit)
        return 0  # A split, or a move that goes by the count.

    @cache
    def begin(up: int, hand: int, move: int, insured: int) -> int:
        """The hole card is dealt, if there is one."""
        if not setup.peek:
            return play(up, 0, hand, move, insured)
        if move == kernel.SURRENDER and setup.early >> up & 1:
            insured = 0  # An early surrender comes before the offer.
        return row(lambda hole: play(up, hole, hand, move, insured))

    @cache
    def deal(up: int, hand: int) -> int:
        """A row that leads on by the count."""
        by_count = []
        for count in counts:
            move = kernel.follow(table[hand + kernel.COUNTER + up], tables.forks, count)
            insured = kernel.follow(table[kernel.INSURES], tables.forks, count) if up == 1 else 0
            by_count.append(begin(up, hand, move, insured))
        return add(*by_count)

    for up, first, second in product(VALUES, repeat=3):
        hand = table[table[kernel.DEALT + first] + second]
        cells[(up * 11 + first) * 11 + second] = deal(up, hand)
    return cells
