"""Past games: the store, its one writer and its one reader. All SQL is in this package."""

from blackjack._history._judging import count_unjudged, judge_games
from blackjack._history._reader import Listing, Reader, Selection
from blackjack._history._records import Log
from blackjack._history._stats import Habit, Summary, summarise
from blackjack._history._store import StoreError
from blackjack._history._writer import Chips, Spot, Writer

__all__ = [
    "Chips",
    "Habit",
    "Listing",
    "Log",
    "Reader",
    "Selection",
    "Spot",
    "StoreError",
    "Summary",
    "Writer",
    "count_unjudged",
    "judge_games",
    "summarise",
]
