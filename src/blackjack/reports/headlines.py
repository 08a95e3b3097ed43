"""Exact answers as a page leads with them: one sentence, and the bars that show it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack.reports.advice import DOING
from blackjack.reports.bars import Bar
from blackjack.reports.comparison import house_edge
from blackjack.reports.figures import percent, signed
from blackjack.reports.game import describe

if TYPE_CHECKING:
    from blackjack.analysis import Rating, Value
    from blackjack.analysis.side_bet_odds import SideBetValue


def best_move(actions: Mapping[str, "Value"]) -> str:
    best, *others = actions
    if not others:
        return f"{best.capitalize()} is the only move: on average it {_result(actions[best])}."
    second = others[0]
    # A close call gets another digit, so that the two do not read the same.
    digits = 2 if actions[best].ev - actions[second].ev < 0.002 else 1
    return (
        f"{best.capitalize()}: on average it {_result(actions[best], digits)} of your bet,"
        f" while {DOING[second]} {_result(actions[second], digits)}."
    )


def _result(value: "Value", digits: int = 1) -> str:
    return f"{'loses' if value.ev < 0 else 'wins'} {percent(value.ev, digits)}"


def move_bars(actions: Mapping[str, "Value"]) -> list[Bar]:
    bars = []
    for place, (move, value) in enumerate(actions.items()):
        label = move.capitalize() if place else f"{move.capitalize()} (best)"
        bars.append(Bar(label, value.ev, f"{signed(100 * value.ev, 1)}%"))
    return bars


def chance_bars(chances: Mapping[str, float]) -> list[Bar]:
    likely = {name: chance for name, chance in chances.items() if chance}
    return [Bar(name.capitalize(), chance, percent(chance)) for name, chance in likely.items()]


def _edge(value: float) -> str:
    if value > 0:
        return f"an edge for you of {percent(value, 2)}"
    return f"a house edge of {house_edge(value)}"


def best_table(ratings: Sequence["Rating"]) -> str:
    """The ratings have the best first."""
    best, worst = ratings[0], ratings[-1]
    name, edge = describe(best.rules).title, _edge(best.cut_card_ev)
    if len(ratings) == 1:
        return f'The table "{name}" has {edge}.'
    if house_edge(best.cut_card_ev) == house_edge(worst.cut_card_ev):
        return f"There is nothing to choose between these tables: each has {edge}."
    return f'The best of these tables is "{name}", with {edge}.'


def table_bars(ratings: Sequence["Rating"]) -> list[Bar]:
    return [
        Bar(describe(rating.rules).title, rating.cut_card_ev, house_edge(rating.cut_card_ev))
        for rating in ratings
    ]


def best_side_bet(values: Sequence["SideBetValue"]) -> str:
    best = max(values, key=lambda value: value.ev)
    if best.ev >= 0:
        return f"{best.bet.title} is worth taking here, with {_edge(best.ev)}."
    return f"Every side bet loses here: the cheapest is {best.bet.title}, with {_edge(best.ev)}."


def side_bet_bars(values: Sequence["SideBetValue"]) -> list[Bar]:
    return [Bar(value.bet.title, value.ev, house_edge(value.ev)) for value in values]
