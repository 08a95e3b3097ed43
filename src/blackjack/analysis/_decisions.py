"""The decisions that a player of the chart meets, and how often."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from blackjack._games import Rules, legal_moves
from blackjack._strategy.chart import UP_CARDS, Chart, cell_moves, chart_move, row_of, total_row
from blackjack._strategy.indices import INSURANCE
from blackjack.analysis._hands import (
    COUNTS,
    NONE,
    OF_SIZE,
    SIZE,
    TWO_CARDS,
    WITH,
    Floats,
    Ints,
    chance_dealt,
    count,
    for_every_hand,
    full_shoe,
    index_of,
)

_RARE = 1e-8  # A hand that comes less often is left out.


class Decision(NamedTuple):
    """Hands that neither the chart nor an index play can tell apart."""

    example: tuple[int, ...]
    legal: tuple[str, ...]
    hands: Ints
    chances: Floats  # Of meeting each in a round.


def first_hands(rules: Rules, up: int) -> Floats:
    """The chance that a round deals each hand, and this up card."""
    shoe = full_shoe(rules.decks)
    chances = np.zeros(NONE + 1)
    chances[TWO_CARDS] = chance_dealt(TWO_CARDS, shoe - count([up])) * shoe[up - 1] / shoe.sum()
    return chances


def decisions(rules: Rules, chart: Chart, up: int) -> list[Decision]:
    left = np.maximum(full_shoe(rules.decks) - count([up]) - COUNTS, 0)
    next_card = left / left.sum(axis=1, keepdims=True)
    examples: dict[object, tuple[tuple[int, ...], tuple[str, ...]]] = {}
    met: dict[int, Floats] = defaultdict(lambda: np.zeros(NONE))

    def play_out(chances: Floats, hands: int, ace_first: bool) -> Floats:
        """Follow two-card hands through their hits. Gives the chances of those that split."""

        def kind_and_move(values: tuple[int, ...]) -> tuple[int, bool, bool]:
            values = values if ace_first else values[::-1]
            legal = legal_moves(rules, values, up, hands) if len(values) > 1 else ()
            if len(legal) < 2:
                return -1, False, False
            row = row_of(values)
            key = row, total_row(values), cell_moves(chart, row, len(values), up), legal
            examples.setdefault(key, (values, legal))
            move = chart_move(chart, values, up, legal)
            return list(examples).index(key), move == "hit", move == "split"

        kinds, hits, splits = for_every_hand(kind_and_move, np.int64).T
        for level in OF_SIZE[2:]:
            hitting = chances[level] * hits[level]
            np.add.at(chances, WITH[level], hitting[:, None] * next_card[level])
        for kind in set(kinds.tolist()) - {-1}:
            met[kind] += chances[:NONE] * (kinds == kind)
        split: Floats = chances[:NONE] * splits
        return split

    split = play_out(first_hands(rules, up), 1, False)
    # Split aces have rules of their own. Hands from a second split are too few to matter.
    for cards in ([1], range(2, 11)):
        chances = np.zeros(NONE + 1)
        for card in cards:
            pair = index_of([card, card])
            chances[WITH[index_of([card])]] += 2 * split[pair] * next_card[pair]
        play_out(chances, 2, 1 in cards)

    found = []
    for kind, (example, legal) in enumerate(examples.values()):
        if len(hands := np.flatnonzero(met[kind] > _RARE)):
            found.append(Decision(example, legal, hands, met[kind][hands]))
    return found


def decision_rates(rules: Rules, chart: Chart) -> dict[tuple[str, int], tuple[float, float]]:
    """How often a round brings each cell of the chart, with two cards and with more."""
    shoe = full_shoe(rules.decks)
    rates = {(INSURANCE, 1): np.array([shoe[0] / shoe.sum() * rules.has_bets, 0])}
    for up in UP_CARDS:
        # A peek that finds a natural leaves nothing to decide.
        played = 1 - shoe[10 - up] / (shoe.sum() - 1) if rules.peek and up in (1, 10) else 1
        for example, legal, hands, chances in decisions(rules, chart, up):
            row = row_of(example) if "split" in legal else total_row(example)
            by_size = np.bincount(SIZE[hands] > 2, played * chances, 2)
            rates[row, up] = rates.get((row, up), 0) + by_size
    return {cell: (float(first), float(more)) for cell, (first, more) in rates.items()}
