"""The one way in to a lesson, today's practice, a drill or an exam."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack.analysis.coach import playbook
from blackjack.app.flows.drill import DRILL_TITLES, DrillFlow
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.lesson import LessonFlow
from blackjack.app.flows.practice import PracticeFlow, trend_scene
from blackjack.core.errors import quote
from blackjack.games import Rules
from blackjack.learn import (
    DRILLS,
    HELP,
    MINUTES,
    AtATime,
    CardRow,
    DrillOptions,
    Glance,
    is_dealt,
    why_refused,
)
from blackjack.learn.course import course_options, find_lesson
from blackjack.play.options import UNIT, Options
from blackjack.reports.sentences import Cell
from blackjack.strategy.chart import ROWS, VALUE_NAMES
from blackjack.strategy.repertoire import ALL_PLAYS

__all__ = [
    "DRILLS",
    "DRILL_TITLES",
    "HELP",
    "Activity",
    "AtATime",
    "CardRow",
    "DrillOptions",
    "Glance",
    "course_options",
    "drill_options",
    "training_flow",
    "trend_scene",
]

_UP_CARDS = {name: value for value, name in VALUE_NAMES.items()}


class Activity(NamedTuple):
    kind: str  # "lesson", "practice", "drill" or "cells".
    name: str = ""  # Of a lesson or a drill. Without one, the next lesson, or a choice of drills.
    cells: Sequence[tuple[str, str]] = ()  # Each a hand and an up card, such as ("H16", "T").
    minutes: float = MINUTES  # Of practice.


def training_flow(
    activity: Activity, options: DrillOptions, warn: Callable[[str], None], is_attended: bool = True
) -> Flow:
    """A ValueError says what is wrong with the activity."""
    kind, name = activity.kind, activity.name
    if len(set(options.system.tags)) == 1:
        raise ValueError("the count's tags are all alike, so they tell nothing of the shoe")
    if kind == "lesson":
        options = course_options(options)
        return LessonFlow(options, warn, is_attended, find_lesson(name, options) if name else None)
    if kind == "practice":
        if not activity.minutes > 0:
            raise ValueError("practice takes more than 0 minutes")
        return PracticeFlow(options, warn, is_attended, activity.minutes)
    if kind == "drill":
        if name and name not in DRILL_TITLES:
            raise ValueError(f"{quote(name)} is not a drill; they are {', '.join(DRILL_TITLES)}")
        if name and (reason := why_refused(name, options)):
            raise ValueError(reason)
        return DrillFlow(options, warn, is_attended, name)
    if kind == "cells":
        return DrillFlow(
            options, warn, is_attended, cells=_read_cells(activity.cells, options.rules)
        )
    raise ValueError(f"{quote(kind)} is not lesson, practice, drill or cells")


def _read_cells(named: Sequence[tuple[str, str]], rules: Rules) -> list[Cell]:
    """Those of 21 are passed over, since no move is asked there."""
    rows = playbook(rules).chart.rows if rules.variant.cases else ROWS
    for hand, up in named:
        if hand not in rows or up not in _UP_CARDS:
            raise ValueError(f"{quote(f'{hand} {up}')} is not a cell of the chart, such as H16 T")
    cells = dict.fromkeys((hand, _UP_CARDS[up]) for hand, up in named if is_dealt(hand))
    if not cells:
        raise ValueError("no hand with a move to make was chosen")
    return list(cells)


def drill_options(rules: Rules, options: Options) -> DrillOptions:
    """For training that is started from a first page, with the options that were chosen there."""
    least_bet = options.limits[0] if options.limits else UNIT
    return DrillOptions(
        rules,
        counts_by=None if rules.why_no_count else options.count,
        spread=options.spread,
        repertoire=options.repertoire or ALL_PLAYS,
        unit=options.unit or least_bet,
        seed=options.seed,
        saves=options.saves,
    )
