"""Turns rules and a chart into the flat tables of numbers that the kernel reads."""

from itertools import product

from blackjack._cards import BEST_TOTAL, best_total
from blackjack._games import Rules, legal_moves
from blackjack._strategy.chart import Chart, cell_moves, chart_move
from blackjack.analysis._simulation import kernel

_CODES = {
    "stand": kernel.STAND,
    "hit": kernel.HIT,
    "double": kernel.DOUBLE,
    "split": kernel.SPLIT,
    "surrender": kernel.SURRENDER,
}
_VALUES = range(1, 11)


def _state(points: int, has_ace: bool) -> int:
    total = best_total(points, has_ace)
    return min(total, kernel.BUST) + kernel.SOFT * (total != points)


def _opening(rules: Rules, chart: Chart, hand: tuple[int, int], up: int, hands: int) -> int:
    legal = legal_moves(rules, hand, up, hands)
    return _CODES[chart_move(chart, hand, up, legal)] if legal or hands > 1 else kernel.NATURAL


def build_table(rules: Rules, chart: Chart) -> list[int]:
    table = [0] * kernel.TABLE_SIZE
    for points, has_ace in product(range(kernel.BUST + 1), (False, True)):
        state, total = _state(points, has_ace), best_total(points, has_ace)
        if has_ace and total == points:
            continue  # The same state as without the ace.
        hits_this_17 = rules.hits_soft_17 and total != points
        table[kernel.DEALER_DRAWS + state] = draws = total < 17 + hits_this_17
        for value in _VALUES:
            table[state * 16 + value] = after = _state(points + value, has_ace or value == 1)
            table[kernel.DEALER + state * 16 + value] = after if draws else state
        row = f"{'H' if total == points else 'S'}{total}"
        for up, cards in product(_VALUES, range(3, 22)):
            ended = cards == rules.card_limit or total > BEST_TOTAL - rules.has_bets
            hits = not ended and "hit" in cell_moves(chart, row, cards, up)
            table[kernel.HITS + (up * 32 + cards) * 64 + state] = hits
    stages = {kernel.DEALT: 1, kernel.AFTER_SPLIT: 2, kernel.AT_LIMIT: 4}  # With the hands held.
    for stage, up, first, second in product(stages, _VALUES, _VALUES, _VALUES):
        move = _opening(rules, chart, (first, second), up, stages[stage])
        table[stage + up * 256 + first * 16 + second] = move
    return table
