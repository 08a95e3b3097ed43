"""The store of games, chips and answers. All SQL is here."""

from blackjack.history.answers import AnswerStore, Situation, open_answer_store
from blackjack.history.changes import FIRST_CARDS, MORE_CARDS, Answer, LessonState, now
from blackjack.history.expected import value_shoes
from blackjack.history.judging import judge_games
from blackjack.history.ledger import Chips, StoredLedger
from blackjack.history.reader import Listing, Reader, Selection, recall
from blackjack.history.records import Log, record_lines
from blackjack.history.spreadsheet import write_csv
from blackjack.history.stats import Habit, Summary, summarise
from blackjack.history.store import StoreError
from blackjack.history.upkeep import delete_finished_games

__all__ = [
    "FIRST_CARDS",
    "MORE_CARDS",
    "Answer",
    "AnswerStore",
    "Chips",
    "Habit",
    "LessonState",
    "Listing",
    "Log",
    "Reader",
    "Selection",
    "Situation",
    "StoreError",
    "StoredLedger",
    "Summary",
    "delete_finished_games",
    "judge_games",
    "now",
    "open_answer_store",
    "recall",
    "record_lines",
    "summarise",
    "value_shoes",
    "write_csv",
]
