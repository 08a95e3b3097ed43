"""How far a person has come."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from blackjack._flows.events import Report
from blackjack._games import Rules
from blackjack._history import Reader, Selection
from blackjack._queries.records import Warn, judge_new_games
from blackjack._training.progress import (
    Progress,
    mastery_map as mastery_map,
    progress_of,
    summary_lines as summary_lines,
)


class PersonsProgress(NamedTuple):
    people: Sequence[str]  # All who are known.
    progress: Progress


def progress(rules: Rules, name: str | None, report: Report, warn: Warn) -> PersonsProgress:
    with closing(Reader(Selection(rules, name), warn)) as reader:
        judge_new_games(reader, report, warn)
        return PersonsProgress(reader.people(), progress_of(reader, rules))
