"""Every hand that is not bust, as a row of ten counts, with the ways between them.

Column 0 counts aces and column 9 ten-value cards. A shoe is the same ten counts.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack._strategy.chart import Chart, chart_move
from blackjack.analysis._values import TIE

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

VALUES = np.arange(1, 11)
_SHIFTS = 5 * np.arange(10)  # A key packs the ten counts into five bits each.
_UNITS = 1 << _SHIFTS


def _unpack(keys: Ints) -> Ints:
    return (keys[:, None] >> _SHIFTS) & 31


def _keys_by_size() -> list[Ints]:
    levels: list[Ints] = [np.zeros(1, np.int64)]
    for _ in range(21):
        fits = (_unpack(levels[-1]) @ VALUES)[:, None] + VALUES <= 21
        levels.append(np.array(sorted(set((levels[-1][:, None] + _UNITS)[fits].tolist()))))
    return levels


_LEVELS = _keys_by_size()
_KEYS = np.concatenate(_LEVELS)
_ORDER = np.argsort(_KEYS)

COUNTS = _unpack(_KEYS)
NONE = len(COUNTS)  # The index of a bust, or of a hand that does not exist.
SIZE = COUNTS.sum(axis=1)
POINTS = COUNTS @ VALUES
SOFT = (COUNTS[:, 0] > 0) & (POINTS <= 11)
TOTAL = POINTS + 10 * SOFT
OF_SIZE = [slice(*ends) for ends in pairwise(np.cumsum([0, *map(len, _LEVELS)]).tolist())]


def _find(keys: Ints) -> Ints:
    found = _ORDER[np.searchsorted(_KEYS[_ORDER], keys).clip(max=NONE - 1)]
    return np.where(_KEYS[found] == keys, found, NONE)


WITH = _find(_KEYS[:, None] + _UNITS)  # The hand with one more of each card.
WITHOUT = _find(_KEYS[:, None] - _UNITS)
TWO_CARDS = np.flatnonzero(SIZE == 2)


def count(values: Iterable[int]) -> Ints:
    return np.bincount(np.fromiter(values, np.int64), minlength=11)[1:]


def full_shoe(decks: int) -> Ints:
    return np.array([4 * decks] * 9 + [16 * decks])


def index_of(values: Iterable[int]) -> int:
    hand = 0
    for value in values:
        hand = int(WITH[hand, value - 1])
    return hand


def values_of(hand: int) -> list[int]:
    return [value for value, held in enumerate(COUNTS[hand].tolist(), 1) for _ in range(held)]


# Rules and charts tell hands apart only by total and size, and by their cards if there are two.
_KIND = np.where(SIZE <= 2, -np.arange(NONE), (SIZE * 22 + TOTAL) * 2 + SOFT)
_, _FIRST_OF_KIND, _KIND_OF = np.unique(_KIND, return_index=True, return_inverse=True)
_EXAMPLES = [tuple(values_of(hand)) for hand in _FIRST_OF_KIND]


def for_every_hand(ask: Callable[[tuple[int, ...]], object]) -> NDArray[Any]:
    """What the rules or a chart answer for each hand's card values."""
    answers: NDArray[Any] = np.array([ask(values) for values in _EXAMPLES])[_KIND_OF]
    return answers


def growing_from(held: Ints, shoe: Ints) -> Ints:
    """The hands of two cards or more that hold these cards and that the shoe can supply."""
    return np.flatnonzero(((held <= COUNTS) & (shoe >= COUNTS)).all(axis=1) & (SIZE >= 2))


def chance_in_order(drawn: Ints, shoe: Ints) -> Floats:
    """For each row of cards, the chance that the shoe deals them in one given order."""
    sizes = drawn.sum(axis=1)
    steps = np.arange(-1, sizes.max(initial=0))
    falling = np.maximum(shoe[:, None] - steps, 0.0)
    whole = np.maximum(shoe.sum() - steps, 1.0)
    falling[:, 0] = whole[0] = 1
    ways = falling.cumprod(axis=1)[np.arange(10), drawn].prod(axis=1)
    chances: Floats = ways / whole.cumprod()[sizes]
    return chances


def chance_dealt(hands: Ints, shoe: Ints) -> Floats:
    """The chance that the shoe's first cards make each hand, in any order."""
    factorials = np.maximum(np.arange(22.0), 1).cumprod()
    orders = factorials[SIZE[hands]] / factorials[COUNTS[hands]].prod(axis=1)
    chances: Floats = orders * chance_in_order(COUNTS[hands], shoe)
    return chances


def gain(chances: Floats) -> Floats:
    """What chances to win and to push are worth above a sure loss."""
    return 2 * chances[..., 0] + chances[..., 1]


def after_one_card(hands: Ints, shoe: Ints, chances: Floats) -> Floats:
    """The chances to win and to push after one more card, given those of the larger hands."""
    left = shoe - COUNTS[hands]
    following = chances[WITH[hands]]
    following[left == 0] = 0  # An unknown value matters only if its card can come.
    cards = left.sum(axis=1, keepdims=True)
    # One card must stay behind for the dealer.
    return np.where(cards > 1, np.einsum("hc,hcr->hr", left, following) / cards.clip(1), np.nan)


def play_hands(
    hands: Ints, shoe: Ints, stand: Floats, may_hit: Flags, chart: Chart | None, up: int
) -> tuple[Floats, Flags]:
    """For every hand, its chances after a hit, and whether it does hit.

    Hands hit when that is best or, given a chart, when it says so against this up card. NaN marks
    the chances of a hand in which the cards could run out.
    """
    if chart:
        charted = for_every_hand(
            lambda hand: chart_move(chart, hand, up, ("hit", "stand")) == "hit"
        )
    best = stand.copy()
    hit = np.zeros_like(stand)
    hits = np.zeros(NONE + 1, bool)
    hands = hands[may_hit[hands]]
    for size in range(SIZE[hands].max(initial=0), 1, -1):
        level = hands[SIZE[hands] == size]
        hit[level] = after_one_card(level, shoe, best)
        edge = gain(hit[level]) - gain(stand[level])
        hits[level] = charted[level] if chart else edge > TIE
        best[level] = np.where(hits[level, None], hit[level], stand[level])
        best[level[np.isnan(edge)]] = np.nan
    return hit, hits
