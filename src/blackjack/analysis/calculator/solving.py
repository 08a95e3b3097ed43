"""Chooses the game's calculator, and solves one hand or a whole round."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from blackjack import casino
from blackjack.analysis.calculator.casino import CasinoSolver
from blackjack.analysis.calculator.hands import NO_CARDS, Ints, copies_of, hand_of, ints, shoe_of
from blackjack.analysis.calculator.lab import LabSolver
from blackjack.analysis.calculator.variant import VariantSolver
from blackjack.analysis.hand_query import Holding, Query
from blackjack.analysis.values import Odds, Value, too_few_cards
from blackjack.games import Rules
from blackjack.strategy.chart import UP_CARDS, Chart

Solver = LabSolver | CasinoSolver | VariantSolver
_Weighted = tuple[float, Solver]
_ANY_HAND = Holding()


def solve_query(query: Query) -> Odds:
    rules, up, cards = query.rules, query.up, query.hands[0]
    shoe = shoe_of(rules) - copies_of([up, *query.gone])
    hands = ints([hand_of(hand) for hand in query.hands])
    splits = query.splits and len(cards) == 2 and cards[0] == cards[1]
    # Only hands that hold these cards are solved. A split keeps just one card of its pair.
    if splits:
        held = hand_of(cards[:1])
    elif len(hands) == 1:
        held = int(hands[0])
    else:
        held = NO_CARDS
    odds = _solver(rules, shoe, up, held, None, query.holding).odds(hands, splits, query.peeked)
    actions = {move: value for move, value in odds.actions.items() if move not in query.barred}
    return Odds(actions, odds.dealer)


def _solver(
    rules: Rules, shoe: Ints, up: int, held: int, chart: Chart | None, holding: Holding = _ANY_HAND
) -> Solver:
    if not isinstance(rules, casino.Rules):
        return LabSolver(shoe, up, held, chart)
    if rules.variant_word:
        return VariantSolver(rules, shoe, up, held, chart, holding)
    return CasinoSolver(rules, shoe, up, held, chart)


def solvers(rules: Rules, shoe: Ints, chart: Chart | None = None) -> Iterable[_Weighted]:
    """For each up card that the shoe has, from 2 to ace: its chance, and a solver of all hands."""
    if chart:
        return _solve(rules, shoe, chart)
    return _solve_best(rules, tuple(shoe))


@lru_cache(maxsize=1)  # The chart and the edge are often wanted together.
def _solve_best(rules: Rules, shoe: tuple[int, ...]) -> list[_Weighted]:
    return list(_solve(rules, ints(shoe), None))


def _solve(rules: Rules, shoe: Ints, chart: Chart | None) -> Iterator[_Weighted]:
    for up in UP_CARDS:
        if chance := shoe[up - 1] / shoe.sum():
            yield chance, _solver(rules, shoe - copies_of([up]), up, NO_CARDS, chart)


def round_value(rules: Rules, gone: Iterable[int] = (), chart: Chart | None = None) -> Value:
    """The value of a round under best play or, given a chart, under the chart's."""
    shoe = shoe_of(rules) - copies_of(gone)
    if shoe.sum() < 4:
        raise too_few_cards(int(shoe.sum()))
    total = np.zeros(2)  # The lab sums the chances to win and to push, and a casino one value.
    for chance, solver in solvers(rules, shoe, chart):
        total += chance * solver.round_value()
        if np.isnan(total).any():
            raise too_few_cards(int(shoe.sum()))
    return solver.value(total)
