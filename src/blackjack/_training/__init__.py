"""Drills: questions and their answers, apart from any screen."""

from collections.abc import Callable
from random import Random

from blackjack._games import Rules
from blackjack._history import Writer
from blackjack._rounds import FIRST_PERSON
from blackjack._training._counting import RunningCount, TrueCount
from blackjack._training._drill import Drill, Question
from blackjack._training._hands import HandDrill, spots_of

__all__ = ["DRILLS", "HELP", "PACE", "Drill", "NothingToDrill", "Question", "make_drill"]

DRILLS = {
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pairs": "Pairs",
    "mistakes": "My mistakes",
    "count": "Hi-Lo running count",
    "true-count": "True count",
}
PACE = 1.0  # Seconds for each card of the running count.
HELP = (
    "Strategy: give the best move for the hand, from a full shoe. A hand that you miss comes back "
    "soon.\nCounting: 2 to 6 count +1, tens and aces -1. The true count is the running count over "
    "the decks left, rounded down."
)


class NothingToDrill(Exception):
    pass


def make_drill(
    kind: str, rules: Rules, rng: Random, saves: bool, warn: Callable[[str], None]
) -> Drill:
    """For "mistakes", judge the stored games first."""
    if kind in ("count", "true-count"):
        return (RunningCount if kind == "count" else TrueCount)(rules.decks, rng)
    writer = Writer(warn) if saves else None
    if kind != "mistakes":
        return HandDrill(rules, spots_of(kind), rng, writer)
    if not writer:
        raise NothingToDrill("Mistakes come from the history, which practice leaves alone.")
    if spots := writer.mistaken_spots(FIRST_PERSON, rules):
        return HandDrill(rules, spots, rng, writer)
    writer.close()
    raise NothingToDrill(
        f"No mistakes are stored for these rules ({rules}). Play some games first."
    )
