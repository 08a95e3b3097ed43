"""The drills by name. A new one is a function that makes a `Problem`, and a line in `DRILLS`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from blackjack.learn.drills.count_drills import (
    BetProblems,
    RunningCounts,
    decks_problem,
    true_count_problem,
)
from blackjack.learn.drills.drill import Drill, DrillOptions, NothingToDrill, Repeating, Setting
from blackjack.learn.drills.hand_drills import CellDrill, HandDrill
from blackjack.learn.drills.hands import situations_of
from blackjack.learn.drills.index_drills import any_index_problem
from blackjack.learn.exams.chart_exam import ChartExam
from blackjack.learn.exams.table_exam import TableExam
from blackjack.learn.mastery import STREAK, cells_to_relearn
from blackjack.reports.sentences import Cell

HELP = (
    "Hands: give the chart's move. A hand that you miss comes back soon. You may ask for a hint or"
    " the chart, but that answer then does not count toward mastery.\n"
    "Counting: the true count is the running count over the decks left, rounded down. An "
    "unbalanced count, such as KO, goes by the running count alone."
)
_FEW_CELLS = 10  # So few are each asked often enough to be mastered.


class DrillKind(NamedTuple):
    title: str
    make: Callable[[Setting], Drill]
    needs_shoe: bool = False
    reads_past: bool = False
    has_index_plays: bool = False


def cell_drill(setting: Setting, cells: Sequence[Cell]) -> Drill:
    times = STREAK if len(cells) <= _FEW_CELLS else 1
    return CellDrill(
        setting, [cell for _ in range(times) for cell in setting.picker.shuffled(cells)]
    )


def _hands(kind: str, setting: Setting) -> Drill:
    return HandDrill(setting, situations_of(kind))


def _mistakes(setting: Setting) -> Drill:
    if not setting.options.saves:
        raise NothingToDrill("Mistakes come from the history, which this run leaves alone.")
    if situations := setting.answer_store.mistakes_in_play():
        return HandDrill(setting, situations)
    raise NothingToDrill(
        f"No mistakes are stored for these rules ({setting.options.rules}). Play some games first."
    )


def _changes(setting: Setting) -> Drill:
    if cells := cells_to_relearn(setting.record):
        return cell_drill(setting, cells)
    raise NothingToDrill("Nothing that you learnt at another table is left to relearn at this one.")


def _running_count(setting: Setting) -> Drill:
    counts = RunningCounts(setting.options, setting.picker)
    return Repeating(lambda options, picker: counts.next_problem(), setting)


def _true_count(setting: Setting) -> Drill:
    system = setting.options.system
    if not system.balanced:
        raise NothingToDrill(f"{system.name} is unbalanced, so it has no true count.")
    return Repeating(true_count_problem, setting)


def _bets(setting: Setting) -> Drill:
    bets = BetProblems(setting.options, setting.picker)
    return Repeating(lambda options, picker: bets.next_problem(), setting)


DRILLS = {
    "hard": DrillKind("Hard totals", partial(_hands, "hard")),
    "soft": DrillKind("Soft totals", partial(_hands, "soft")),
    "pairs": DrillKind("Pairs", partial(_hands, "pairs")),
    "mixed": DrillKind("Mixed hands", HandDrill),
    "mistakes": DrillKind("My mistakes", _mistakes, reads_past=True),
    "changes": DrillKind("What differs at this table", _changes, needs_shoe=True, reads_past=True),
    "count": DrillKind("Running count", _running_count),
    "decks": DrillKind("Decks left", partial(Repeating, decks_problem), needs_shoe=True),
    "true-count": DrillKind("True count", _true_count),
    "bets": DrillKind("Bets", _bets, needs_shoe=True),
    "indices": DrillKind(
        "Index plays", partial(Repeating, any_index_problem), needs_shoe=True, has_index_plays=True
    ),
    "exam": DrillKind("The chart exam", ChartExam, has_index_plays=True),
    "table-exam": DrillKind("The table exam", TableExam, needs_shoe=True, has_index_plays=True),
}


def needs_shoe(name: str, options: DrillOptions) -> bool:
    """Whether the drill makes no sense for the lab game."""
    return DRILLS[name].needs_shoe or (name == "exam" and options.counts_by is not None)


def options_for(name: str, options: DrillOptions) -> DrillOptions:
    return options.at_casino() if needs_shoe(name, options) else options
