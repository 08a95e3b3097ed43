"""Solves the usual tables into the file that is given, so that a phone need not."""

import json
import sys
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from blackjack import analysis
from blackjack.app.queries.tables import USUAL_TABLES
from blackjack.casino import Rules
from blackjack.core.handing_over import Work, doer
from blackjack.core.progress import Progress


def main(target: Path) -> None:
    solved = {}

    def do_and_note(question: Hashable, work: Work, progress: Progress) -> Any:
        answer = work(progress)
        solved[question] = answer.decode()
        return answer

    doer.set(do_and_note)
    for rules in USUAL_TABLES:
        analysis.table_value(rules)
        analysis.decision_rates(rules, analysis.chart(rules=rules))
    analysis.effects_of_removal(rules=Rules())
    analysis.indices(rules=Rules())
    target.write_text(json.dumps(solved, sort_keys=True), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
