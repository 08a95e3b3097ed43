"""Finds the chart that --strategy names, and the index plays that --indices and --top name."""

import os
from collections.abc import Callable

from blackjack.analysis.counts.indices import Indices, index_plays, read_index_list
from blackjack.analysis.exact import chart
from blackjack.core.errors import Failure
from blackjack.core.options import Option, OptionError
from blackjack.core.progress import Progress
from blackjack.games import LAB, Rules
from blackjack.strategy.chart import CELLS, ROWS, UP_CARDS, Chart, StrategyFunction, simple_charts
from blackjack.strategy.counting import HI_LO, System
from blackjack.strategy.indices import COMPUTED_INDICES, IndexList, IndexPlay
from blackjack.strategy.options import INDICES
from blackjack.strategy.repertoire import Repertoire

Warn = Callable[[str], None]

_COMPUTED_CHART = "chart"
_BUILT_IN = ", ".join([_COMPUTED_CHART, *simple_charts(LAB)])
STRATEGY = Option("Strategy", f"A chart: a file, or {_BUILT_IN}.", str, "FILE", name="strategy")


def is_computed(name: str | None) -> bool:
    """Whether the name asks for the computed chart. A user's file of that name comes first."""
    return name is None or (name == _COMPUTED_CHART and not os.path.isfile(name))


def strategy_words(name: str | None) -> str:
    if is_computed(name):
        return "the computed chart"
    return name if name in simple_charts(LAB) else f"the chart in {name!r}"


def read_strategy(
    strategy: str | Chart | StrategyFunction | None, rules: Rules, warn: Warn
) -> Chart:
    """A file that cannot be opened is a Failure, and all else that is wrong an OptionError."""
    if isinstance(strategy, Chart):
        _check_chart(strategy, rules)
        return strategy
    if callable(strategy):
        from blackjack.strategy.functions import StrategyError, ask_function

        try:
            return ask_function(strategy, rules)
        except StrategyError as error:
            raise OptionError(STRATEGY, str(error)) from error.__cause__
    if strategy is None or is_computed(strategy):
        return chart(rules=rules)
    if simple := simple_charts(rules).get(strategy):
        return simple
    from blackjack.strategy.files import read_chart

    try:
        with STRATEGY.at_fault():
            return read_chart(strategy, rules, warn)
    except Failure as failure:
        raise Failure(f"{failure} (the built-in strategies are {_BUILT_IN})") from None


def _check_chart(given: Chart, rules: Rules) -> None:
    rows = [given.rows.get(row, ()) for row in {*ROWS, *given.rows}] + list(given.by_cards.values())
    if any(len(cells) != len(UP_CARDS) or set(cells) - set(CELLS) for cells in rows):
        raise OptionError(STRATEGY, f"each row of a chart needs ten cells of {', '.join(CELLS)}")
    if given.game not in (None, rules.game):
        raise OptionError(
            STRATEGY,
            f"the chart is for the {given.game} game, but the rules are {rules};"
            " give chart() the same rules",
        )


def read_repertoire(
    source: str | None, top: int | None, rules: Rules, chosen: System | None, warn: Warn
) -> Repertoire:
    """It reads a file, but computes nothing. `chosen` is the count, if one was named."""
    if source is None or source == COMPUTED_INDICES:
        return Repertoire(top=top)
    with INDICES.at_fault(Failure):
        return Repertoire(read_index_list(source, rules, chosen, warn), top)


def read_plays(
    source: str | Indices | IndexList | None,
    rules: Rules,
    chosen: System | None,
    warn: Warn,
    progress: Progress,
) -> tuple[IndexPlay, ...]:
    """All the plays of the source or, without one, the computed plays."""
    system = chosen or HI_LO
    if isinstance(source, IndexList):
        return source.plays
    if isinstance(source, Indices):
        if source.count != system.name:
            reason = f"they are for {source.count}, but the count is {system.name}"
            raise OptionError(INDICES, reason)
        return tuple(index.play for index in source.indices)
    own = read_repertoire(source, None, rules, chosen, warn).own
    if own is not None:
        return own
    with INDICES.at_fault():
        return index_plays(rules, system, progress)
