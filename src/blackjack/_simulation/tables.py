"""Turns rules and a chart into the flat tables of numbers that the kernel reads."""

from itertools import product

from blackjack._cards import BEST_TOTAL, best_total
from blackjack._games import GameRules
from blackjack._simulation import kernel
from blackjack._strategy.chart import Chart
from blackjack.casino import Rules
from blackjack.lab._view import MAX_CARDS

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


def _opening(rules: GameRules, chart: Chart, hand: tuple[int, int], up: int, stage: int) -> int:
    if not isinstance(rules, Rules):
        return _CODES[chart._move(hand, up)]
    total = best_total(sum(hand), 1 in hand)
    split = stage != kernel.DEALT
    if total == BEST_TOTAL:
        return kernel.STAND if split else kernel.NATURAL
    split_ace = split and hand[0] == 1
    legal = {
        "double": rules._may_double(total, total != sum(hand))
        and (rules.double_after_split or not split),
        "split": hand[0] == hand[1]
        and stage != kernel.AT_LIMIT
        and (rules.resplit_aces or not split_ace),
        "surrender": rules.surrender and not split,
    }
    move = chart._move(hand, up, [move for move in legal if legal[move]])
    return kernel.STAND if split_ace and move != "split" else _CODES[move]


def build_table(rules: GameRules, chart: Chart) -> list[int]:
    table = [0] * kernel.TABLE_SIZE
    casino = rules if isinstance(rules, Rules) else None
    limit = casino.charlie if casino else MAX_CARDS
    for points, has_ace in product(range(kernel.BUST + 1), (False, True)):
        state, total = _state(points, has_ace), best_total(points, has_ace)
        if has_ace and total == points:
            continue  # The same state as without the ace.
        hits_this_17 = bool(casino and casino.hits_soft_17 and total != points)
        table[kernel.DEALER_DRAWS + state] = draws = total < 17 + hits_this_17
        for value in _VALUES:
            table[state * 16 + value] = after = _state(points + value, has_ace or value == 1)
            table[kernel.DEALER + state * 16 + value] = after if draws else state
        row = f"{'H' if total == points else 'S'}{total}"
        for up, cards in product(_VALUES, range(3, 22)):
            ended = cards == limit or total > BEST_TOTAL or (casino and total == BEST_TOTAL)
            hits = not ended and "hit" in chart._moves(row, cards, up)
            table[kernel.HITS + (up * 32 + cards) * 64 + state] = hits
    stages = (kernel.DEALT, kernel.AFTER_SPLIT, kernel.AT_LIMIT)
    for stage, up, first, second in product(stages, _VALUES, _VALUES, _VALUES):
        move = _opening(rules, chart, (first, second), up, stage)
        table[stage + up * 256 + first * 16 + second] = move
    return table
