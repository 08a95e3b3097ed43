"""Drills, progress and counting practice: questions and their answers, apart from any screen."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from blackjack import casino
from blackjack._history import Notebook, open_notebook
from blackjack._training._counting import Bets, DecksLeft, RunningCount, TrueCount
from blackjack._training._drill import (
    PACE,
    SPEED,
    Drill,
    DrillOptions,
    Feedback,
    NothingToDrill,
    Question,
)
from blackjack._training._hands import HandDrill, IndexDrill, spots_of

__all__ = [
    "DRILLS",
    "HELP",
    "PACE",
    "SPEED",
    "Drill",
    "DrillOptions",
    "Feedback",
    "NothingToDrill",
    "Question",
    "make_drill",
    "needs_shoe",
]

HELP = (
    "Hands: give the chart's move. A hand that you miss comes back soon, and t shows the chart.\n"
    "Counting: the true count is the running count over the decks left, rounded down. An "
    "unbalanced count, such as KO, goes by the running count alone."
)


class Kind(NamedTuple):
    title: str
    make: Callable[[DrillOptions, Random, Notebook], Drill]
    needs_shoe: bool = False


def _mistakes(options: DrillOptions, rng: Random, notebook: Notebook) -> Drill:
    if not options.saves:
        raise NothingToDrill("Mistakes come from the history, which practice leaves alone.")
    if spots := notebook.mistakes_in_play():
        return HandDrill(options, rng, notebook, spots)
    raise NothingToDrill(
        f"No mistakes are stored for these rules ({options.rules}). Play some games first."
    )


def _true_count(options: DrillOptions, rng: Random, notebook: Notebook) -> Drill:
    if not options.system.balanced:
        raise NothingToDrill(f"{options.system.name} is unbalanced, so it has no true count.")
    return TrueCount(options, rng, notebook)


def _exam(options: DrillOptions, rng: Random, notebook: Notebook) -> Drill:
    from blackjack._training._exam import Exam  # It loads Rich, which the others can do without.

    return Exam(options, rng, notebook)


DRILLS = {
    "hard": Kind("Hard totals", partial(HandDrill, spots=spots_of("hard"))),
    "soft": Kind("Soft totals", partial(HandDrill, spots=spots_of("soft"))),
    "pairs": Kind("Pairs", partial(HandDrill, spots=spots_of("pairs"))),
    "mistakes": Kind("My mistakes", _mistakes),
    "count": Kind("Running count", RunningCount),
    "true-count": Kind("True count", _true_count),
    "mixed": Kind("Any hand, close ones most", HandDrill),
    "indices": Kind("Index plays", IndexDrill, needs_shoe=True),
    "decks": Kind("Decks left", DecksLeft, needs_shoe=True),
    "bets": Kind("Bets", Bets, needs_shoe=True),
    "exam": Kind("The exam", _exam),
}


def needs_shoe(kind: str, options: DrillOptions) -> bool:
    """Whether the drill makes no sense for the lab game."""
    return DRILLS[kind].needs_shoe or (kind == "exam" and options.counts_by is not None)


def make_drill(kind: str, options: DrillOptions, warn: Callable[[str], None]) -> Drill:
    """For "mistakes", judge the stored games first. The lab has no shoe, so a casino lends one."""
    if needs_shoe(kind, options) and not options.rules.has_bets:
        options = options._replace(rules=casino.Rules())
    notebook = open_notebook(options.saves, options.name, options.rules, warn)
    try:
        return DRILLS[kind].make(options, Random(options.seed), notebook)
    except NothingToDrill:
        notebook.close()
        raise
