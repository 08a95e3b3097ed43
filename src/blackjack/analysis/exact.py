"""The questions about a table and its hands. The calculators load only for a new answer."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from os import PathLike
from typing import Any, TypeVar

from blackjack.analysis.cache import cached, cached_with_progress
from blackjack.analysis.hand_query import Cards, Query, case_named, game_of, read_query, read_values
from blackjack.analysis.values import Odds, OddsError, Value
from blackjack.core.parallel import share_out
from blackjack.core.progress import Progress
from blackjack.games import Rules, casino_only
from blackjack.strategy.chart import Answers, Chart, StrategyFunction

_Task = TypeVar("_Task")


def odds(
    hand: Cards,
    vs: Cards,
    *,
    rules: str | Rules = "casino",
    seen: Cards = "",
    free: bool = False,
    doubled: bool = False,
) -> Odds:
    """The exact value of each legal move for a hand, or a total, against the dealer's up card.

    `seen` are the other cards that are gone from the deck. A `free` hand comes from a free split,
    and a `doubled` one may still be rescued.
    """
    return odds_for(read_query(game_of(rules), hand, vs, seen, case_named(free, doubled)))


def edge(
    *,
    rules: str | Rules = "casino",
    seen: Cards = "",
    strategy: Chart | StrategyFunction | str | PathLike[str] | None = None,
) -> Value:
    """The exact value of a round to one player who never insures.

    Play is best play, or that of `strategy`: a Chart, a file, a built-in name, or a function from
    a View to a Move.
    """
    table = game_of(rules)
    if strategy is None:
        return chart_value(table, None, seen)
    from blackjack.analysis.keywords import keywords_at_fault, read_keyword, warn_caller
    from blackjack.analysis.strategies import STRATEGY, read_strategy

    notes: list[str] = []
    with keywords_at_fault(OddsError):
        its_chart = read_strategy(read_keyword(STRATEGY, strategy), table, notes.append)
    warn_caller(notes)
    return chart_value(table, its_chart, seen)


def chart_value(rules: Rules, chart: Chart | None, seen: Cards = "") -> Value:
    """The exact value of a round to one player who plays this chart or, without one, best."""
    (gone,) = read_values(rules, seen)

    def solve() -> object:
        from blackjack.analysis.calculator.solving import round_value

        return astuple(round_value(rules, gone, chart))

    return Value(*cached(["value", table_key(rules), sorted(gone), _plain(chart)], solve))


def odds_for(query: Query) -> Odds:
    from blackjack.analysis.calculator.solving import solve_query

    return solve_query(query)


def chart(*, rules: str | Rules = "casino") -> Chart:
    """The best move for each total, over its hands weighted by how often each is dealt."""
    table = game_of(rules)

    def solve() -> object:
        from blackjack.analysis.calculator.charting import best_chart

        return _plain(best_chart(table))

    rows, by_cards = cached(["chart", table_key(table)], solve)
    return Chart(
        {row: tuple(cells) for row, cells in rows},
        {(row, cards): tuple(cells) for (row, cards), cells in by_cards},
        table.game,
    )


def decision_rates(rules: Rules, chart: Chart) -> dict[tuple[str, int], tuple[float, float]]:
    """How often a round brings each cell of the chart, with two cards and with more."""

    def solve() -> object:
        from blackjack.analysis.calculator.decisions import rates_by_cell

        return list(rates_by_cell(rules, chart).items())

    rates = cached(["rates", table_key(rules), _plain(chart)], solve)
    return {(row, up): (with_two, with_more) for (row, up), (with_two, with_more) in rates}


def cached_values(
    question: object, value_of: Callable[[_Task], float], tasks: Sequence[_Task], progress: Progress
) -> list[float]:
    """Each task's value. The cores share the work, and the cache keeps all as one answer."""

    def solve(progress: Progress) -> object:
        values = []
        for value in share_out(value_of, tasks):
            values.append(value)
            progress(1 / len(tasks))
        return values

    return list(cached_with_progress(question, solve, progress))


def table_key(rules: Rules) -> str:
    """Names the table for an answer that does not depend on the cut card."""
    if rules.shuffles_every_round:
        return str(rules)
    return str(replace(casino_only(rules), penetration=0))


def _plain(chart: Chart | None) -> Any:
    """The chart as JSON can hold it."""
    if chart is None:
        return None
    if isinstance(chart, Answers):
        return list(chart.moves.items())
    return list(chart.rows.items()), list(chart.by_cards.items())
