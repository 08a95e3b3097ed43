"""`odds` and `edge`: from a query to the calculators and back."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from blackjack import casino
from blackjack._games import Rules
from blackjack._strategy.chart import UP_CARDS, Chart
from blackjack.analysis._asking import Cards, Query, game_of, read_query, read_values
from blackjack.analysis._casino import CasinoSolver
from blackjack.analysis._hands import COPIES, Ints, copies_of, full_shoe, hand_of, ints
from blackjack.analysis._lab import LabSolver
from blackjack.analysis._values import Odds, Value, too_thin

_Solver = LabSolver | CasinoSolver
_Weighted = tuple[float, _Solver]


def odds(hand: Cards, vs: Cards, *, rules: str | Rules = "lab", seen: Cards = "") -> Odds:
    """The exact value of each legal move for a hand, or a total, against the dealer's up card.

    `seen` are the other cards that are gone from the deck.
    """
    return odds_for(read_query(game_of(rules), hand, vs, seen))


def edge(*, rules: str | Rules = "lab", seen: Cards = "") -> Value:
    """The exact value of a round to one player who plays best and never insures."""
    return chart_value(game_of(rules), None, seen)


def chart_value(rules: Rules, chart: Chart | None, seen: Cards = "") -> Value:
    """The exact value of a round to one player who plays this chart or, without one, best."""
    (gone,) = read_values(rules.decks, seen)
    return round_value(rules, full_shoe(rules.decks) - copies_of(gone), chart)


def hand_odds(
    rules: Rules,
    hand: Sequence[int],
    up: int,
    gone: Sequence[int],
    splits: bool = True,
    first_chance: bool = True,
) -> Odds:
    """As `odds`, for card values. Past its `first_chance`, a hand is no longer asked early."""
    return odds_for(Query(rules, [hand], up, gone, splits=splits, first_chance=first_chance))


def odds_for(query: Query) -> Odds:
    rules, up, cards = query.rules, query.up, query.hands[0]
    shoe = full_shoe(rules.decks) - copies_of([up, *query.gone])
    hands = ints([hand_of(hand) for hand in query.hands])
    splits = query.splits and len(cards) == 2 and cards[0] == cards[1]
    # Only hands that hold these cards are solved. A split keeps just one card of its pair.
    held = copies_of(cards[:1]) if splits else COPIES[hands].min(axis=0)
    solver = _solver(rules, shoe, up, held)
    if isinstance(solver, LabSolver):
        return solver.odds(hands)
    return solver.odds(hands, splits, query.peeked)


def _solver(rules: Rules, shoe: Ints, up: int, held: Ints, chart: Chart | None = None) -> _Solver:
    if isinstance(rules, casino.Rules):
        return CasinoSolver(rules, shoe, up, held, chart)
    return LabSolver(shoe, up, held, chart)


def solvers(rules: Rules, shoe: Ints, chart: Chart | None = None) -> Iterable[_Weighted]:
    """For each up card that the shoe has, from 2 to ace: its chance, and a solver of all hands."""
    if chart:
        return _solve(rules, shoe, chart)
    return _solve_best(rules, tuple(shoe))


@lru_cache(maxsize=1)  # The chart and the edge are often wanted together.
def _solve_best(rules: Rules, shoe: tuple[int, ...]) -> list[_Weighted]:
    return list(_solve(rules, ints(shoe), None))


def _solve(rules: Rules, shoe: Ints, chart: Chart | None) -> Iterator[_Weighted]:
    no_cards = copies_of([])
    for up in UP_CARDS:
        if chance := shoe[up - 1] / shoe.sum():
            yield chance, _solver(rules, shoe - copies_of([up]), up, no_cards, chart)


def round_value(rules: Rules, shoe: Ints, chart: Chart | None = None) -> Value:
    """The value of a round under best play or, given a chart, under the chart's."""
    if shoe.sum() < 4:
        raise too_thin(int(shoe.sum()))
    total = np.zeros(2)  # The lab sums the chances to win and to push, and a casino one value.
    for chance, solver in solvers(rules, shoe, chart):
        total += chance * solver.round_value()
        if np.isnan(total).any():
            raise too_thin(int(shoe.sum()))
    return solver.value(total)
