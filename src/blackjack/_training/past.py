"""A person's past, read from the store with their latest games judged."""

from collections.abc import Callable
from contextlib import closing

from blackjack._history import Reader, Selection, StoreError, judge_games
from blackjack._training._drill import DrillOptions
from blackjack._training.mastery import LearnerRecord, read_record


def read_past(
    options: DrillOptions, report: Callable[[int, int], None], warn: Callable[[str], None]
) -> LearnerRecord:
    """It is empty where nothing is saved. `report` is told the games judged, and those in all."""
    if not options.saves:
        return LearnerRecord(options.rules)
    try:
        with closing(Reader(Selection(player=options.name), warn)) as reader:
            judge_games(reader, report)
            return read_record(reader, options.rules)
    except StoreError as error:
        warn(f"{error}. Your past answers are left out.")
        return LearnerRecord(options.rules)
