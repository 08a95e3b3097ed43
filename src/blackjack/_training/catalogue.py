"""The drills that there are, and how each is set up."""

from collections.abc import Callable
from random import Random

from blackjack._games import GameRules, decks_of
from blackjack._history.saver import Saver
from blackjack._training.counting import RunningCount, TrueCount
from blackjack._training.question import Drill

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
    kind: str, rules: GameRules, rng: Random, saves: bool, warn: Callable[[str], None]
) -> Drill:
    """For "mistakes", judge the stored games first."""
    if kind in ("count", "true-count"):
        return (RunningCount if kind == "count" else TrueCount)(decks_of(rules), rng)
    from blackjack._training.strategy import StrategyDrill, spots_of  # Counting needs no NumPy.

    saver = Saver(warn) if saves else None
    if kind != "mistakes":
        return StrategyDrill(rules, spots_of(kind), rng, saver)
    # Each mistake is a row, so a repeated one is asked more often.
    query = (
        "SELECT hand, up FROM mistakes WHERE rules = ? AND chart_row != ''"
        " ORDER BY game DESC LIMIT 500"
    )
    spots = saver and saver.attempt(lambda db: db.execute(query, (str(rules),)).fetchall())
    if spots:
        return StrategyDrill(rules, spots, rng, saver)
    if not saver:
        raise NothingToDrill("Mistakes come from the history, which practice leaves alone.")
    saver.close()
    raise NothingToDrill(
        f"No mistakes are stored for these rules ({rules}). Play some games first."
    )
