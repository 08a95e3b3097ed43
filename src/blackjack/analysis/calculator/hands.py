"""Every hand that is not bust, and the ways between them.

A hand is a place in the arrays here. `COPIES` has its cards as ten columns: the copies of each
value, with the aces in column 0 and the ten-value cards in column 9. A shoe has the same form.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blackjack.analysis.values import TIE
from blackjack.casino import Case
from blackjack.core.cards import BEST_TOTAL
from blackjack.core.rules import GameRules
from blackjack.strategy.chart import (
    HAND_SIZES,
    Answers,
    Chart,
    chart_move,
    row_is_soft,
    row_total,
    rows_with,
)

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def ints(numbers: ArrayLike) -> Ints:
    """Whole numbers with 64 bits. NumPy's default has only 32 on Windows, before version 2."""
    return np.array(numbers, np.int64)


def int_range(start: int, stop: int) -> Ints:
    return np.arange(start, stop, dtype=np.int64)


VALUES = int_range(1, 11)
COLUMNS = int_range(0, 10)
_SHIFTS = 5 * COLUMNS  # A key packs the ten columns into five bits each.
_UNITS = 1 << _SHIFTS
_PAID = np.array([2.0, 1.0])  # For a win and for a push.


def _unpack(keys: Ints) -> Ints:
    return (keys[:, None] >> _SHIFTS) & 31


def _keys_by_size() -> list[Ints]:
    levels: list[Ints] = [np.zeros(1, np.int64)]
    for _ in range(21):
        fits = (_unpack(levels[-1]) @ VALUES)[:, None] + VALUES <= 21
        levels.append(ints(sorted(set((levels[-1][:, None] + _UNITS)[fits].tolist()))))
    return levels


_LEVELS = _keys_by_size()
_KEYS = np.concatenate(_LEVELS)
_ORDER = np.argsort(_KEYS)

COPIES = _unpack(_KEYS)
NO_CARDS = 0  # The place of the empty hand.
NONE = len(COPIES)  # The place of a bust, or of a hand that does not exist.
SIZE = COPIES.sum(axis=1)
POINTS = COPIES @ VALUES
SOFT = (COPIES[:, 0] > 0) & (POINTS <= 11)
TOTAL = POINTS + 10 * SOFT
IS_PAIR = (SIZE == 2) & (COPIES.max(axis=1) == 2)
# Hands come in order of size, so those of each size are a slice.
OF_SIZE = [slice(*ends) for ends in pairwise(accumulate(map(len, _LEVELS), initial=0))]


def _find(keys: Ints) -> Ints:
    found = _ORDER[np.searchsorted(_KEYS[_ORDER], keys).clip(max=NONE - 1)]
    return np.where(_KEYS[found] == keys, found, NONE)


WITH = _find(_KEYS[:, None] + _UNITS)  # The hand with one more of each card.
WITHOUT = _find(_KEYS[:, None] - _UNITS)
_SIZES = int_range(0, BEST_TOTAL + 2)
TWO_CARDS = np.flatnonzero(SIZE == 2)


def copies_of(values: Iterable[int]) -> Ints:
    """Card values as ten columns."""
    return np.bincount(np.fromiter(values, np.int64), minlength=11)[1:]


def full_shoe(decks: int) -> Ints:
    return ints([4 * decks] * 9 + [16 * decks])


def shoe_of(rules: GameRules) -> Ints:
    """The full shoe of a game that may have a deck of its own."""
    return rules.decks * ints(rules.variant.copies)


def natural_column(up: int) -> int:
    """The column of the card that makes a natural with an ace or a ten."""
    return 9 if up == 1 else 0


def hand_of(values: Iterable[int]) -> int:
    """The hand that has these card values."""
    hand = 0
    for value in values:
        hand = int(WITH[hand, value - 1])
    return hand


def values_of(hand: int) -> list[int]:
    """A hand's card values, from low to high."""
    values: list[int] = VALUES.repeat(COPIES[hand]).tolist()
    return values


@cache
def _kinds(many: int) -> tuple[list[tuple[int, ...]], Ints]:
    """An example of each kind of hand, and the kind of every hand.

    Each hand of one or two cards is a kind of its own. Rules and charts tell larger ones apart
    only by their points, by whether they hold an ace, and by their size up to `many` cards.
    """
    larger = (np.minimum(SIZE, many) * 22 + POINTS) * 2 + (COPIES[:, 0] > 0)
    keys = np.where(SIZE <= 2, -int_range(0, NONE), larger)
    _, firsts, kind_of = np.unique(keys, return_index=True, return_inverse=True)
    return [tuple(values_of(hand)) for hand in firsts], kind_of


def for_every_hand(
    ask: Callable[[tuple[int, ...]], object], dtype: type, many: int = BEST_TOTAL
) -> NDArray[Any]:
    """What the rules or a chart answer for each hand's card values, from low to high.

    Hands of `many` cards or more are taken to get the same answer, whatever their size.
    """
    examples, kind_of = _kinds(many)
    answers: NDArray[Any] = np.array([ask(values) for values in examples], dtype)[kind_of]
    return answers


def many_for(chart: Chart) -> int:
    """From this many cards on, their number changes none of the chart's moves."""
    if isinstance(chart, Answers):
        return BEST_TOTAL
    many = HAND_SIZES[-1] if chart.by_cards else 3
    while many > 3 and rows_with(chart, many) == rows_with(chart, many - 1):
        many -= 1
    return many


def answered_moves(
    answers: Answers, up: int, case: Case = Case.PLAIN, hands: int = 1, ace_first: bool = False
) -> NDArray[np.str_]:
    """A function's move with every hand, at a seat that has so many hands."""
    if case is Case.FREE:
        hands = max(hands, 2)  # It comes from a split.

    def answer(values: tuple[int, ...]) -> str:
        if len(values) < 2:
            return "hit"
        return answers.in_turn(values if ace_first else values[::-1], up, case, hands)

    return for_every_hand(answer, str)


def hands_of_row(row: str, size: int = 2) -> list[int]:
    """The hands of this size behind a chart's row. A total leaves its pair to the pair's row."""
    of_size = int_range(0, NONE)[OF_SIZE[size]]
    of_total = of_size[(TOTAL[of_size] == row_total(row)) & (SOFT[of_size] == row_is_soft(row))]
    wants_pairs = row[0] == "P"
    hands: list[int] = of_total[IS_PAIR[of_total] == wants_pairs].tolist()
    if hands or size > 2:
        return hands
    # Hard 4, hard 20 and soft 12 have no two-card hand but a pair, and hard 21 has none at all.
    pairs: list[int] = of_total.tolist()
    return pairs or hands_of_row(row, 3)


def growing_from(held: int, shoe: Ints, most_cards: int | None) -> Ints:
    """The hands of two cards or more that hold this hand and that the shoe can supply."""
    hands, most_copies = _holding(held, most_cards or BEST_TOTAL)
    if (shoe >= most_copies).all():
        return hands
    return hands[(shoe >= COPIES.take(hands, 0)).all(axis=1)]


@lru_cache(maxsize=1024)
def _holding(held: int, most_cards: int) -> tuple[Ints, Ints]:
    """The hands, and the most copies of each value that one of them has."""
    fits = (SIZE >= 2) & (most_cards >= SIZE)
    for column in np.flatnonzero(COPIES[held]):
        fits &= COPIES[:, column] >= COPIES[held, column]
    hands = np.flatnonzero(fits)
    return hands, COPIES[hands].max(axis=0, initial=0)


def chance_in_order(drawn: Ints, shoe: Ints) -> Floats:
    """For each row of cards, the chance that the shoe deals them in one given order."""
    by_card = np.ascontiguousarray(drawn.T)  # Sums and products are far quicker down long rows.
    sizes = by_card.sum(axis=0)
    steps = int_range(-1, sizes.max(initial=0))
    falling = np.maximum(shoe[:, None] - steps, 0.0)
    whole = np.maximum(shoe.sum() - steps, 1.0)
    falling[:, 0] = whole[0] = 1
    ways = falling.cumprod(axis=1).take(by_card + len(steps) * COLUMNS[:, None]).prod(axis=0)
    chances: Floats = ways / whole.cumprod()[sizes]
    return chances


def chance_dealt(hands: Ints, shoe: Ints) -> Floats:
    """The chance that the shoe's first cards make each hand, in any order."""
    factorials = np.maximum(np.arange(22.0), 1).cumprod()
    orders = factorials[SIZE[hands]] / factorials[COPIES[hands]].prod(axis=1)
    chances: Floats = orders * chance_in_order(COPIES[hands], shoe)
    return chances


def shares_of(hands: Ints, shoe: Ints) -> Floats:
    """How often each of these hands is dealt, as a share of them all."""
    if len(hands) == 1:
        return np.ones(1)
    chances = chance_dealt(hands, shoe)
    shares: Floats = chances / chances.sum()
    return shares


def payback(chances: Floats) -> Floats:
    """What comes back for a bet of 1, given the chances to win and to push."""
    paid: Floats = chances @ _PAID
    return paid


class NextCard:
    """What one more card can make of each of some hands."""

    def __init__(self, hands: Ints, shoe: Ints) -> None:
        left = shoe - COPIES.take(hands, 0)
        cards = shoe.sum() - SIZE[hands]
        # One card must stay behind for the dealer.
        self._chances = (left / np.where(cards > 1, cards, np.nan)[:, None])[:, None]
        # An unknown value matters only if its card can come.
        self._larger = np.where(left > 0, WITH.take(hands, 0), NONE)

    def mean(self, chances: Floats, part: slice = slice(None)) -> Floats:
        """The chances to win and to push after the card, given those of the larger hands."""
        mean: Floats = (self._chances[part] @ chances.take(self._larger[part], 0))[:, 0]
        return mean


class HandPlay(NamedTuple):
    """How every hand is played."""

    hit: Floats  # Its chances after a hit.
    hits: Flags  # Whether it hits rather than stands.
    doubles: Flags  # Whether it doubles rather than do either.


def play_hands(
    hands: Ints,
    shoe: Ints,
    stand: Floats,
    may_hit: Flags,
    chart: Chart | None,
    up: int,
    doubling: tuple[Floats, Flags] | None = None,
    case: Case = Case.PLAIN,
) -> HandPlay:
    """Hands make the best move or, given a chart, the one that it names against this up card.

    `doubling` has each hand's chances after a double, and whether it may. NaN marks the chances
    of a hand in which the cards could run out.
    """

    def charted(move: str) -> Flags:
        assert chart
        if isinstance(chart, Answers):
            return np.array(answered_moves(chart, up, case) == move)
        legal = "hit", "stand", move
        return for_every_hand(
            lambda hand: chart_move(chart, hand, up, legal, case) == move, bool, many_for(chart)
        )

    double, may_double = doubling or (stand, np.zeros(NONE, bool))
    hands = hands[(may_hit | may_double)[hands]]
    next_card, standing = NextCard(hands, shoe), stand.take(hands, 0)
    # A move is made if it pays back more than its threshold. A chart's thresholds leave no choice.
    if chart:
        hit_threshold = np.where(charted("hit")[hands], -np.inf, np.inf)
        doubles = charted("double") & may_double
    else:
        hit_threshold = payback(standing) + TIE
        doubles = np.zeros(NONE, bool)
    hit_threshold[~may_hit[hands]] = np.inf
    most_doubled = SIZE[hands[may_double[hands]]].max(initial=0)

    best, hit = stand.copy(), np.zeros_like(standing)
    starts = SIZE[hands].searchsorted(_SIZES).tolist()
    for size in range(SIZE[hands].max(initial=0), 1, -1):
        part = slice(starts[size], starts[size + 1])
        level = hands[part]
        hit[part] = next_card.mean(best, part)
        hitting = payback(hit[part]) > hit_threshold[part]
        played = np.where(hitting[:, None], hit[part], standing[part])
        if size <= most_doubled:
            if not chart:
                doubles[level] = may_double[level] & (
                    payback(double[level]) > payback(played) + TIE
                )
            played = np.where(doubles[level, None], double[level], played)
        played[np.isnan(hit[part] + standing[part])] = np.nan
        best[level] = played

    all_hit, hits = np.zeros(stand.shape), np.zeros(NONE, bool)
    all_hit[hands], hits[hands] = hit, payback(hit) > hit_threshold
    return HandPlay(all_hit, hits, doubles)
