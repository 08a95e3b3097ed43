"""The drills by name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from blackjack import casino
from blackjack.history import AnswerStore
from blackjack.learn.drills.count_drills import (
    BetProblems,
    RunningCounts,
    decks_problem,
    true_count_problem,
)
from blackjack.learn.drills.drill import Drill, DrillOptions, NothingToDrill, Repeating
from blackjack.learn.drills.hand_drills import CellDrill, HandDrill
from blackjack.learn.drills.hands import situations_of
from blackjack.learn.drills.index_drills import any_index_problem
from blackjack.learn.drills.problems import Picker
from blackjack.learn.exams.chart_exam import ChartExam
from blackjack.learn.exams.table_exam import TableExam
from blackjack.learn.mastery import STREAK, LearnerRecord, cells_to_relearn
from blackjack.reports.sentences import Cell

HELP = (
    "Hands: give the chart's move. A hand that you miss comes back soon. You may ask for a hint or"
    " the chart, but that answer then does not count toward mastery.\n"
    "Counting: the true count is the running count over the decks left, rounded down. An "
    "unbalanced count, such as KO, goes by the running count alone."
)
_FEW_CELLS = 10  # So few are each asked often enough to be mastered.


class Setting(NamedTuple):
    """All that a drill is made from."""

    options: DrillOptions
    picker: Picker
    answer_store: AnswerStore
    record: LearnerRecord  # Empty, unless the drill's kind reads the past.


class DrillKind(NamedTuple):
    title: str
    make: Callable[[Setting], Drill]
    needs_shoe: bool = False
    reads_past: bool = False
    has_index_plays: bool = False


def cell_drill(setting: Setting, cells: Sequence[Cell]) -> Drill:
    options, picker, answer_store, _ = setting
    times = STREAK if len(cells) <= _FEW_CELLS else 1
    asked = [cell for _ in range(times) for cell in picker.shuffled(cells)]
    return CellDrill(options, picker, answer_store, asked)


def _hands(kind: str | None, setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    return HandDrill(options, picker, answer_store, situations_of(kind) if kind else ())


def _mistakes(setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    if not options.saves:
        raise NothingToDrill("Mistakes come from the history, which this run leaves alone.")
    if situations := answer_store.mistakes_in_play():
        return HandDrill(options, picker, answer_store, situations)
    raise NothingToDrill(
        f"No mistakes are stored for these rules ({options.rules}). Play some games first."
    )


def _changes(setting: Setting) -> Drill:
    if cells := cells_to_relearn(setting.record):
        return cell_drill(setting, cells)
    raise NothingToDrill("Nothing that you learnt at another table is left to relearn at this one.")


def _running_count(setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    return Repeating(options, picker, answer_store, RunningCounts(options, picker).next_problem)


def _true_count(setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    if not options.system.balanced:
        raise NothingToDrill(f"{options.system.name} is unbalanced, so it has no true count.")
    return Repeating(options, picker, answer_store, partial(true_count_problem, options, picker))


def _indices(setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    return Repeating(options, picker, answer_store, partial(any_index_problem, options, picker))


def _decks(setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    return Repeating(options, picker, answer_store, partial(decks_problem, options, picker))


def _bets(setting: Setting) -> Drill:
    options, picker, answer_store, _ = setting
    return Repeating(options, picker, answer_store, BetProblems(options, picker).next_problem)


def _check_exam(options: DrillOptions) -> None:
    if options.counts_by and not options.rules.penetration:
        raise NothingToDrill(
            "This table shuffles after every round, so no count can help at it."
            " Take the exam without a count, or for another table."
        )


def _chart_exam(setting: Setting) -> Drill:
    _check_exam(setting.options)
    return ChartExam(setting.options, setting.picker, setting.answer_store)


def _table_exam(setting: Setting) -> Drill:
    _check_exam(setting.options)
    return TableExam(setting.options, setting.picker, setting.answer_store)


# A script may choose by number, so a new drill goes at the end.
DRILLS = {
    "hard": DrillKind("Hard totals", partial(_hands, "hard")),
    "soft": DrillKind("Soft totals", partial(_hands, "soft")),
    "pairs": DrillKind("Pairs", partial(_hands, "pairs")),
    "mistakes": DrillKind("My mistakes", _mistakes, reads_past=True),
    "count": DrillKind("Running count", _running_count),
    "true-count": DrillKind("True count", _true_count),
    "mixed": DrillKind("Any hand, close ones most", partial(_hands, None)),
    "indices": DrillKind("Index plays", _indices, needs_shoe=True, has_index_plays=True),
    "decks": DrillKind("Decks left", _decks, needs_shoe=True),
    "bets": DrillKind("Bets", _bets, needs_shoe=True),
    "exam": DrillKind("The chart exam", _chart_exam, has_index_plays=True),
    "table-exam": DrillKind("The table exam", _table_exam, needs_shoe=True, has_index_plays=True),
    "changes": DrillKind("What differs at this table", _changes, needs_shoe=True, reads_past=True),
}


def needs_shoe(name: str, options: DrillOptions) -> bool:
    """Whether the drill makes no sense for the lab game."""
    return DRILLS[name].needs_shoe or (name == "exam" and options.counts_by is not None)


def options_for(name: str, options: DrillOptions) -> DrillOptions:
    """The lab has no shoe, so a casino lends one."""
    if needs_shoe(name, options) and not options.rules.has_bets:
        return options._replace(rules=casino.Rules())
    return options
