"""How far a person has come."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from blackjack.app.flows.scenes import Trend
from blackjack.app.flows.training import trend_scene
from blackjack.app.queries.records import Warn, judge_new_games
from blackjack.core.progress import Progress
from blackjack.games import Rules
from blackjack.history import Reader, Selection, StoreError
from blackjack.learn import DrillOptions
from blackjack.learn.mastery import COUNTDOWN, read_record
from blackjack.learn.progress import (
    MEANINGS,
    ChartProgress,
    mastery_map as mastery_map,
    progress_of,
    summary_lines,
)
from blackjack.strategy.chart import VALUE_NAMES

LEVEL_MEANINGS = {level.value: meaning for level, meaning in MEANINGS.items()}


class CellProgress(NamedTuple):
    hand: str  # Such as "H16".
    up: str  # Such as "T".
    level: str
    due: bool
    cost: float  # Of a weak cell, in bets for every hundred hands.


class PersonsProgress(NamedTuple):
    people: Sequence[str]  # All who are known.
    cells: Sequence[CellProgress]  # Those in which a decision can come up.
    summary: Sequence[str]  # What to practise next is first.
    trend: Trend | None
    progress: ChartProgress  # For `mastery_map`. Unlike the rest, it is not plain data.


def best_countdown(learner: DrillOptions, warn: Warn) -> float | None:
    """In seconds. It judges no games, so a page need not wait for it."""
    if not learner.saves:
        return None
    try:
        with closing(Reader(Selection(player=learner.name), warn)) as reader:
            return reader.best_time(COUNTDOWN)
    except StoreError as error:
        warn(f"{error}. Your best time is left out.")
        return None


def progress_of_person(
    rules: Rules, name: str | None, progress: Progress, warn: Warn
) -> PersonsProgress:
    # Games at other tables count too, where the move is the same.
    with closing(Reader(Selection(player=name), warn)) as reader:
        judge_new_games(reader, progress, warn)
        people, record = reader.people(), read_record(reader, rules)
    found = progress_of(record)
    cells = []
    for cell, level in found.levels.items():
        row, up = cell
        cost = found.costs.get(cell, 0.0)
        cells.append(CellProgress(row, VALUE_NAMES[up], level.value, cell in found.due, cost))
    return PersonsProgress(people, cells, list(summary_lines(found)), trend_scene(record), found)
