"""Past games: the store, with the ledger, the notebook and the reader. All SQL is here."""

from blackjack._history._changes import FIRST_CARDS, MORE_CARDS, Answer, LessonState, now
from blackjack._history._expecting import value_shoes
from blackjack._history._judging import judge_games
from blackjack._history._ledger import Chips, StoredLedger
from blackjack._history._notebook import MemoryNotebook, Notebook, Situation, open_notebook
from blackjack._history._reader import Listing, Reader, Selection, recall
from blackjack._history._records import Log
from blackjack._history._spreadsheet import write_csv
from blackjack._history._stats import Habit, Summary, summarise
from blackjack._history._store import StoreError
from blackjack._history._upkeep import delete_finished_games

__all__ = [
    "FIRST_CARDS",
    "MORE_CARDS",
    "Answer",
    "Chips",
    "Habit",
    "LessonState",
    "Listing",
    "Log",
    "MemoryNotebook",
    "Notebook",
    "Reader",
    "Selection",
    "Situation",
    "StoreError",
    "StoredLedger",
    "Summary",
    "delete_finished_games",
    "judge_games",
    "now",
    "open_notebook",
    "recall",
    "summarise",
    "value_shoes",
    "write_csv",
]
