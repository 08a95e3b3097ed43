"""Past games: the store, its one writer and its one reader. All SQL is in this package."""

from blackjack._history._changes import FIRST_CARDS, MORE_CARDS, Answer
from blackjack._history._judging import count_unjudged, judge_games
from blackjack._history._reader import Listing, Reader, Selection, recall
from blackjack._history._records import Log
from blackjack._history._stats import Habit, Summary, summarise
from blackjack._history._store import StoreError
from blackjack._history._writer import Chips, Spot, Writer

__all__ = [
    "FIRST_CARDS",
    "MORE_CARDS",
    "Answer",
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
    "recall",
    "summarise",
]
