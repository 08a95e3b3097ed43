"""The tables that were solved when the site was built, and those solved since it was opened."""

import json
from collections.abc import Hashable
from importlib.resources import files
from typing import Any

from blackjack.core.handing_over import Work
from blackjack.core.progress import Progress

# The questions that are text are the cache's, and their answers never change.
SOLVED: dict[Hashable, Any] = {}


def read_solved_tables() -> None:
    SOLVED.update(json.loads((files("blackjack") / "solved.json").read_bytes()))


def look_up_or_do(question: Hashable, work: Work, progress: Progress) -> Any:
    if question in SOLVED:
        progress(1)
        return SOLVED[question]
    return work(progress)
