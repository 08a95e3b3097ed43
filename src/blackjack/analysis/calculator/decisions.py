"""The decisions that a player of the chart meets, and how often."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.hands import (
    COPIES,
    NONE,
    OF_SIZE,
    SIZE,
    TWO_CARDS,
    WITH,
    Floats,
    Ints,
    chance_dealt,
    copies_of,
    for_every_hand,
    hand_of,
    many_for,
    natural_column,
    shoe_of,
    values_of,
)
from blackjack.analysis.calculator.legal import many_cards
from blackjack.analysis.hand_query import dealer_peeks
from blackjack.core.variants import Case
from blackjack.games import Rules, legal_moves
from blackjack.strategy.chart import (
    UP_CARDS,
    Chart,
    cell_moves,
    chart_move,
    row_of,
    total_row,
    with_case,
)
from blackjack.strategy.indices import INSURANCE

_RARE = 1e-8  # A hand that comes less often is left out.
_NO_CHOICE = -1  # In place of the number of a decision.
_SHARES_OF_SUITS = {Case.MIXED: 12 / 16, Case.SUITED: 3 / 16, Case.SPADES: 1 / 16}  # Near enough.


class Decision(NamedTuple):
    """Hands that neither the chart nor an index play can tell apart."""

    example: tuple[int, ...]
    legal: tuple[str, ...]
    hands: Ints
    chances: Floats  # Of meeting each in a round.
    case: Case


def first_hands(rules: Rules, up: int) -> Floats:
    """The chance that a round deals each hand, and this up card."""
    shoe = shoe_of(rules)
    chances = np.zeros(NONE + 1)
    chances[TWO_CARDS] = chance_dealt(TWO_CARDS, shoe - copies_of([up])) * shoe[up - 1] / shoe.sum()
    return chances


def decisions(rules: Rules, chart: Chart, up: int) -> list[Decision]:
    player = _ChartPlayer(rules, chart, up)
    split = np.zeros(NONE)
    for case, chances in _by_suits(rules, first_hands(rules, up)).items():
        split += player.play_out(chances, hands=1, ace_first=False, case=case)
    # Split aces have rules of their own. Hands from a second split are too few to matter.
    for values, ace_first in ([1], True), (range(2, 11), False):
        free = player.after_split(split, filter(rules.variant.splits_free, values)) / 2
        player.play_out(player.after_split(split, values) - free, 2, ace_first, Case.PLAIN)
        if free.any():
            player.play_out(free, 2, ace_first, Case.FREE)
    if rules.variant.has_rescue:
        player.play_out(player.doubled, hands=1, ace_first=False, case=Case.DOUBLED)
    return player.decisions()


def _by_suits(rules: Rules, dealt: Floats) -> dict[Case, Floats]:
    """The chances of two-card hands, by the case that their suits put them in."""
    if not rules.variant.bonus_trios:
        return {Case.PLAIN: dealt}
    of_trios = np.zeros(NONE + 1)
    for hand in TWO_CARDS.tolist():
        if rules.variant.completing_value(values_of(hand)):
            of_trios[hand] = dealt[hand]
    by_suits = {case: share * of_trios for case, share in _SHARES_OF_SUITS.items()}
    return {Case.PLAIN: dealt - of_trios, **by_suits}


class _ChartPlayer:
    """Follows the chart against one up card, and adds up how often each decision is met."""

    def __init__(self, rules: Rules, chart: Chart, up: int) -> None:
        self._rules, self._chart, self._up = rules, chart, up
        left = np.maximum(shoe_of(rules) - copies_of([up]) - COPIES, 0)
        self._next_card = left / left.sum(axis=1, keepdims=True)  # Its chances, for each hand.
        self._numbers: dict[object, int] = {}  # Of each decision, by what tells it apart.
        self._examples: list[
            tuple[tuple[int, ...], tuple[str, ...], Case]
        ] = []  # With their moves.
        self.doubled = np.zeros(NONE + 1)  # The chance of each hand after a double, so far.
        self._met: dict[int, Floats] = defaultdict(lambda: np.zeros(NONE))

    def play_out(self, chances: Floats, hands: int, ace_first: bool, case: Case) -> Floats:
        """Follow two-card hands through their hits. Gives the chances of those that split."""

        def decide(values: tuple[int, ...]) -> tuple[int, bool, bool, bool]:
            goes_on = len(values) == 2 or case not in _SHARES_OF_SUITS  # A hit ends those.
            dealt = values if ace_first else values[::-1]
            return self._decide(dealt, hands, case if goes_on else Case.PLAIN)

        many = max(many_cards(self._rules), many_for(self._chart))
        numbers, hits, doubles, splits = for_every_hand(decide, np.int64, many).T
        for level in OF_SIZE[2:]:
            hitting = chances[level] * hits[level]
            np.add.at(chances, WITH[level], hitting[:, None] * self._next_card[level])
        doubling = np.flatnonzero(chances[:NONE] * doubles)
        np.add.at(self.doubled, WITH[doubling], chances[doubling, None] * self._next_card[doubling])
        for number in set(numbers.tolist()) - {_NO_CHOICE}:
            self._met[number] += chances[:NONE] * (numbers == number)
        split: Floats = chances[:NONE] * splits
        return split

    def after_split(self, split: Floats, values: Iterable[int]) -> Floats:
        """The chances of the two-card hands that come from splitting pairs of these values."""
        chances = np.zeros(NONE + 1)
        for value in values:
            pair = hand_of([value, value])
            chances[WITH[hand_of([value])]] += 2 * split[pair] * self._next_card[pair]
        return chances

    def decisions(self) -> list[Decision]:
        found = []
        for number, (example, legal, case) in enumerate(self._examples):
            chances = self._met[number]
            hands = np.flatnonzero(chances > _RARE)
            if len(hands):
                found.append(Decision(example, legal, hands, chances[hands], case))
        return found

    def _decide(
        self, values: tuple[int, ...], hands: int, case: Case
    ) -> tuple[int, bool, bool, bool]:
        """The number of a hand's decision, and whether the chart hits, doubles and splits."""
        legal = legal_moves(self._rules, values, self._up, hands) if len(values) > 1 else ()
        if len(legal) < 2:
            return _NO_CHOICE, False, False, False
        if case is Case.DOUBLED:
            legal = "stand", "surrender"
        row = with_case(row_of(values), case)
        moves = cell_moves(self._chart, row, len(values), self._up)
        key = row, with_case(total_row(values), case), moves, legal
        if key not in self._numbers:
            self._numbers[key] = len(self._examples)
            self._examples.append((values, legal, case))
        move = chart_move(self._chart, values, self._up, legal, case)
        return self._numbers[key], move == "hit", move == "double", move == "split"


def rates_by_cell(rules: Rules, chart: Chart) -> dict[tuple[str, int], tuple[float, float]]:
    """How often a round brings each cell of the chart, with two cards and with more."""
    shoe = shoe_of(rules)
    offered_insurance = shoe[0] / shoe.sum() if rules.has_bets else 0.0
    rates = {(INSURANCE, 1): np.array([offered_insurance, 0.0])}
    for up in UP_CARDS:
        played = 1.0
        if dealer_peeks(rules, up):  # A peek that finds a natural leaves nothing to decide.
            played -= shoe[natural_column(up)] / (shoe.sum() - 1)
        for example, legal, hands, chances, case in decisions(rules, chart, up):
            row = with_case(row_of(example) if "split" in legal else total_row(example), case)
            two_cards_and_more = np.bincount(SIZE[hands] > 2, played * chances, minlength=2)
            rates[row, up] = rates.get((row, up), 0) + two_cards_and_more
    return {cell: (float(first), float(more)) for cell, (first, more) in rates.items()}
