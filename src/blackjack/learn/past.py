"""A person's past, read from the store with their latest games judged."""

from collections.abc import Callable
from contextlib import closing

from blackjack.core.progress import Progress
from blackjack.history import Reader, Selection, StoreError, judge_games
from blackjack.learn.drills.drill import DrillOptions
from blackjack.learn.mastery import LearnerRecord, read_record


def read_past(
    options: DrillOptions, progress: Progress, warn: Callable[[str], None]
) -> LearnerRecord:
    """It is empty where nothing is saved."""
    if not options.saves:
        return LearnerRecord(options.rules)
    try:
        with closing(Reader(Selection(player=options.name), warn)) as reader:
            judge_games(reader, progress)
            return read_record(reader, options.rules)
    except StoreError as error:
        warn(f"{error}. Your past answers are left out.")
        return LearnerRecord(options.rules)
