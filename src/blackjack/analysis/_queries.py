"""`odds` and `edge`: from cards as people give them to the calculators and back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from blackjack import casino
from blackjack._cards import (
    BEST_TOTAL,
    RANK_LETTERS,
    RANK_VALUES,
    Card,
    Rank,
    Suit,
    read_ranks_and_suits,
)
from blackjack._errors import CardError, quote
from blackjack._games import Rules, read_rules
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES, Chart
from blackjack.analysis._casino import CasinoSolver
from blackjack.analysis._hands import Ints, count, full_shoe, index_of
from blackjack.analysis._lab import LabSolver
from blackjack.analysis._values import Odds, OddsError, Value, too_thin

Cards = str | Card | Sequence[Card]
Solver = LabSolver | CasinoSolver
Weighted = tuple[float, Solver]


def odds(hand: Cards, vs: Cards, *, rules: str | Rules = "lab", seen: Cards = "") -> Odds:
    """The exact value of each legal move for a hand against the dealer's up card.

    `seen` are the other cards that are gone from the deck.
    """
    game = read_rules(rules)
    held, up, gone = read_values(game.decks, hand, vs, seen)
    if len(up) != 1:
        raise OddsError(f"the dealer shows one card, not {len(up)}")
    if len(held) < 2:
        raise OddsError(f"a hand has two cards or more, not {len(held)}")
    if sum(held) > BEST_TOTAL:
        raise OddsError(f"the hand is bust with {sum(held)}, so it has no move")
    limit = game.card_limit
    if limit and len(held) >= limit:
        raise OddsError(f"a hand ends at {limit} cards, so one of {len(held)} has no move")
    return hand_odds(game, held, up[0], gone)


def edge(*, rules: str | Rules = "lab", seen: Cards = "") -> Value:
    """The exact value of a round to one player who plays best and never insures."""
    game = read_rules(rules)
    (gone,) = read_values(game.decks, seen)
    return round_value(game, full_shoe(game.decks) - count(gone))


def read_values(decks: int, *groups: Cards) -> list[list[int]]:
    """Each group's values, if the deck holds them all. A bare T is any ten-value card."""
    typed = [_ranks_and_suits(group) for group in groups]
    asked: Counter[tuple[str, int]] = Counter()  # By name and the copies in one deck.
    for rank, suit in (card for group in typed for card in group):
        if suit is not None:
            asked[str(Card(rank, suit)), 1] += 1
        if suit is not None or rank is not Rank.TEN:
            asked[RANK_LETTERS[rank], 4] += 1
        if RANK_VALUES[rank] == 10:
            asked[VALUE_NAMES[10], 16] += 1
    for (name, copies), times in asked.items():
        if times > copies * decks:
            raise CardError(
                f"too many of {quote(name)}: {times} are named, and the deck has {copies * decks}"
            )
    return [[RANK_VALUES[rank] for rank, _ in group] for group in typed]


def _ranks_and_suits(cards: Cards) -> Sequence[tuple[Rank, Suit | None]]:
    if isinstance(cards, str):
        return read_ranks_and_suits(cards)
    return [(card.rank, card.suit) for card in ([cards] if isinstance(cards, Card) else cards)]


def hand_odds(
    rules: Rules, hand: Sequence[int], up: int, gone: Sequence[int], splits: bool = True
) -> Odds:
    shoe = full_shoe(rules.decks) - count([up, *gone])
    # A split needs every hand that holds one card of the pair.
    splits = splits and len(hand) == 2 and hand[0] == hand[1]
    held = count(hand[:1] if splits else hand)
    return _solver(rules, shoe, up, held).odds(index_of(hand), splits)


def chart_value(rules: Rules, chart: Chart) -> Value:
    """The exact value of a round from a full shoe, to one player who plays this chart."""
    return round_value(rules, full_shoe(rules.decks), chart)


def _solver(rules: Rules, shoe: Ints, up: int, held: Ints, chart: Chart | None = None) -> Solver:
    if isinstance(rules, casino.Rules):
        return CasinoSolver(rules, shoe, up, held, chart)
    return LabSolver(shoe, up, held, chart)


def solvers(rules: Rules, shoe: Ints, chart: Chart | None = None) -> Iterable[Weighted]:
    """For each up card that the shoe has, from 2 to ace: its chance, and a solver of all hands."""
    return _solve(rules, shoe, chart) if chart else _solve_best(rules, tuple(shoe))


@lru_cache(maxsize=1)  # The chart and the edge are often wanted together.
def _solve_best(rules: Rules, shoe: tuple[int, ...]) -> list[Weighted]:
    return list(_solve(rules, np.array(shoe), None))


def _solve(rules: Rules, shoe: Ints, chart: Chart | None) -> Iterator[Weighted]:
    for up in (up for up in UP_CARDS if shoe[up - 1]):
        yield shoe[up - 1] / shoe.sum(), _solver(rules, shoe - count([up]), up, count([]), chart)


def round_value(rules: Rules, shoe: Ints, chart: Chart | None = None) -> Value:
    """The value of a round under best play or, given a chart, under the chart's."""
    if shoe.sum() < 4:
        raise too_thin(int(shoe.sum()))
    total = np.zeros(2)
    for chance, solver in solvers(rules, shoe, chart):
        total += chance * solver.round_value()
        if np.isnan(total).any():
            raise too_thin(int(shoe.sum()))
    return solver.value(total)
