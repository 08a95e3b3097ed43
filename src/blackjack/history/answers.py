"""What drills keep about one person under one set of rules, in the store or only in memory."""

from collections.abc import Callable
from typing import Any

from blackjack.core.rounds import person_key
from blackjack.games import Rules
from blackjack.history.changes import Answer, Change, LessonState, now
from blackjack.history.writer import Writer

Situation = tuple[str, int]  # A hand, such as "A7", and an up card.

MISTAKES_READ = 500


class AnswerStore:
    def __init__(self, name: str, rules: Rules, writer: Writer | None) -> None:
        """Without a writer, the store is neither read nor changed."""
        self._name, self._rules, self._writer = name, str(rules), writer
        self._streaks: dict[Situation, int | None] = {}  # Those noted in this run.

    def missed_hands(self) -> dict[Situation, int]:
        """The hands missed in drills, each with the number of right answers since."""
        rows = self._rows("SELECT hand, up, streak FROM missed WHERE (person, rules) = (?, ?)")
        streaks = {(hand, up): streak for hand, up, streak in rows} | self._streaks
        return {situation: streak for situation, streak in streaks.items() if streak is not None}

    def mistakes_in_play(self) -> list[Situation]:
        """The hands of the latest mistakes in judged games, once for each mistake."""
        return self._rows(
            "SELECT hand, up FROM mistakes WHERE (person, rules) = (?, ?) AND chart_row != ''"
            f" ORDER BY game DESC LIMIT {MISTAKES_READ}"
        )

    def note_streak(self, situation: Situation, streak: int | None) -> None:
        """Keep the right answers since a hand was missed. None forgets the hand, as learnt."""
        self._streaks[situation] = streak
        self._save(("miss", self._name, self._rules, *situation, streak))

    def note_answer(self, answer: Answer) -> None:
        no_game = None
        self._save(("answer", self._name, self._rules, no_game, *answer))

    def note_lesson(self, lesson: str, state: LessonState) -> None:
        self._save(("study", self._name, lesson, *state))

    def note_exam(self, verdict: str) -> None:
        self._save(("examine", self._name, self._rules, now(), verdict))

    def close(self) -> None:
        if self._writer:
            self._writer.close()

    def _save(self, change: Change) -> None:
        if self._writer:
            self._writer.save(change)

    def _rows(self, query: str) -> list[Any]:
        """The query takes the person and the rules."""
        if not self._writer:
            return []
        values = person_key(self._name), self._rules
        with self._writer.transaction():
            rows = self._writer.read(lambda db: db.execute(query, values).fetchall())
        return rows or []


def open_answer_store(
    saves: bool, name: str, rules: Rules, warn: Callable[[str], None]
) -> AnswerStore:
    """`warn` is told of the store's faults."""
    return AnswerStore(name, rules, Writer(warn) if saves else None)
