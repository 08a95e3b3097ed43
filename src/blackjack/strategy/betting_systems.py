"""Ways to size a bet by the wins and losses before it. None of them counts cards."""

from collections.abc import Callable
from typing import NamedTuple


class BettingSystem(NamedTuple):
    """A bettor starts at step 0. A round moves them up one step at most, and a push not at all."""

    name: str
    title: str
    rule: str  # In a player's words.
    units: Callable[[int], int]  # The bet at a step.
    after_win: Callable[[int], int] = lambda step: 0
    after_loss: Callable[[int], int] = lambda step: 0


FLAT = BettingSystem("flat", "Flat", "Bet the same every hand.", units=lambda step: 1)
MARTINGALE = BettingSystem(
    "martingale",
    "Martingale",
    "Double the bet after each loss, and start again after a win.",
    units=lambda step: 1 << step,
    after_loss=lambda step: step + 1,
)
BETTING_SYSTEMS = (
    FLAT,
    MARTINGALE,
    BettingSystem(
        "paroli",
        "Paroli",
        "Bet 1, 2 and 4 units while you win, and then start again.",
        units=lambda step: (1, 2, 4)[step % 3],
        after_win=lambda step: step + 1,
    ),
    BettingSystem(
        "1-3-2-6",
        "1-3-2-6",
        "Bet 1, 3, 2 and 6 units while you win, and then start again.",
        units=lambda step: (1, 3, 2, 6)[step % 4],
        after_win=lambda step: step + 1,
    ),
    BettingSystem(
        "dalembert",
        "D'Alembert",
        "Bet a unit more after a loss, and a unit less after a win.",
        units=lambda step: step + 1,
        after_win=lambda step: max(step - 1, 0),
        after_loss=lambda step: step + 1,
    ),
)
