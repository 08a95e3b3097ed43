"""Past games: the store, its one writer and its readers. All SQL is in this package."""

from blackjack._history._judging import count_unjudged, judge_games
from blackjack._history._reader import (
    Listing,
    PastGame,
    clear,
    count_games,
    load_game,
    recent_games,
    record_lines,
    write_csv,
)
from blackjack._history._records import Log
from blackjack._history._stats import Habit, Summary, summarise
from blackjack._history._store import Store, StoreError
from blackjack._history._writer import Spot, Writer

__all__ = [
    "Habit",
    "Listing",
    "Log",
    "PastGame",
    "Spot",
    "Store",
    "StoreError",
    "Summary",
    "Writer",
    "clear",
    "count_games",
    "count_unjudged",
    "judge_games",
    "load_game",
    "recent_games",
    "record_lines",
    "summarise",
    "write_csv",
]
