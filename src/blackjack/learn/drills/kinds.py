"""The drills by name. A new one is a function that makes a `Problem`, and a line in `DRILLS`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from blackjack.learn.drills.count_drills import (
    BetProblems,
    RunningCounts,
    decks_problem,
    system_words,
    true_count_problem,
)
from blackjack.learn.drills.countdown import Countdown
from blackjack.learn.drills.drill import Drill, DrillOptions, NothingToDrill, Repeating, Setting
from blackjack.learn.drills.hand_drills import CellDrill, HandDrill, has_a_decision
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
    trains: str  # In a sentence, for one who is choosing a drill.
    make: Callable[[Setting], Drill]
    needs_shoe: bool = False
    reads_past: bool = False
    has_index_plays: bool = False
    asks_hands: bool = True
    is_a_race: bool = False


def cell_drill(setting: Setting, cells: Sequence[Cell]) -> Drill:
    times = STREAK if len(cells) <= _FEW_CELLS else 1
    return CellDrill(
        setting, [cell for _ in range(times) for cell in setting.picker.shuffled(cells)]
    )


def _hands(kind: str, setting: Setting) -> Drill:
    return HandDrill(setting, situations_of(kind))


def _mistakes(setting: Setting) -> Drill:
    store, rules = setting.answer_store, setting.options.rules
    if not setting.options.saves:
        raise NothingToDrill("Nothing is being saved just now, so no mistakes are kept.")
    in_drills = [each for each in store.missed_hands() if has_a_decision(rules, each)]
    if situations := [*store.mistakes_in_play(), *in_drills]:
        return HandDrill(setting, situations)
    raise NothingToDrill(
        "No mistakes are waiting at this table. A hand that you miss in a game, a lesson or a"
        " drill will be kept here."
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
        raise NothingToDrill(f"There is no true count in {system_words(system)}: it is unbalanced.")
    return Repeating(true_count_problem, setting)


def _bets(setting: Setting) -> Drill:
    bets = BetProblems(setting.options, setting.picker)
    return Repeating(lambda options, picker: bets.next_problem(), setting)


# fmt: off
DRILLS = {
    "hard": DrillKind("Hard totals", "Hit, stand or double, with no ace counting 11.",
        partial(_hands, "hard")),
    "soft": DrillKind("Soft totals", "The hands with an ace that counts 11.",
        partial(_hands, "soft")),
    "pairs": DrillKind("Pairs", "When to split, and when not to.", partial(_hands, "pairs")),
    "mixed": DrillKind("Mixed hands", "All of basic strategy, above all the close calls.",
        HandDrill),
    "mistakes": DrillKind("My mistakes", "The hands you missed in games, lessons and drills.",
        _mistakes, reads_past=True),
    "changes": DrillKind("What differs at this table",
        "The moves that have changed since your last table.",
        _changes, needs_shoe=True, reads_past=True),
    "count": DrillKind("Running count", "Keep the count through a shoe as the cards flash by.",
        _running_count, asks_hands=False),
    "decks": DrillKind("Decks left", "Judge the shoe from the discard tray.",
        partial(Repeating, decks_problem), needs_shoe=True, asks_hands=False),
    "true-count": DrillKind("True count", "Divide the running count by the decks left.",
        _true_count, asks_hands=False),
    "bets": DrillKind("Bets", "Size your bet by the count and your bet spread.",
        _bets, needs_shoe=True, asks_hands=False),
    "indices": DrillKind("Deviations", "The counts at which to leave basic strategy.",
        partial(Repeating, any_index_problem), needs_shoe=True, has_index_plays=True),
    "exam": DrillKind("The chart exam", "The whole chart, hand by hand, with no help.",
        ChartExam, has_index_plays=True),
    "table-exam": DrillKind("The table exam", "Whole rounds beside other players, with no totals.",
        TableExam, needs_shoe=True, has_index_plays=True),
    "countdown": DrillKind("A deck against the clock", "Count down a deck as fast as you can.",
        Countdown, reads_past=True, asks_hands=False, is_a_race=True),
}
# fmt: on


def needs_shoe(name: str, options: DrillOptions) -> bool:
    """Whether the drill makes no sense for the lab game."""
    return DRILLS[name].needs_shoe or (name == "exam" and options.counts_by is not None)


def options_for(name: str, options: DrillOptions) -> DrillOptions:
    return options.at_casino() if needs_shoe(name, options) else options


def why_refused(name: str, options: DrillOptions) -> str:
    """For a drill that counts, at a game that has no counting."""
    if name in ("exam", "table-exam"):
        counts = options.counts_by is not None
    else:
        counts = DRILLS[name].has_index_plays or not DRILLS[name].asks_hands
    return options.rules.why_no_count if counts else ""
