"""What drills keep about one person under one set of rules, in the store or only in memory."""

from collections.abc import Callable
from typing import Any, Protocol

from blackjack.core.rounds import person_key
from blackjack.games import Rules
from blackjack.history.changes import Answer, LessonState, now
from blackjack.history.writer import Writer

Situation = tuple[str, int]  # A hand, such as "A7", and an up card.

MISTAKES_READ = 500


class AnswerStore(Protocol):
    def missed_hands(self) -> dict[Situation, int]:
        """The hands missed in drills, each with the number of right answers since."""

    def mistakes_in_play(self) -> list[Situation]:
        """The hands of the latest mistakes in judged games, once for each mistake."""

    def note_streak(self, situation: Situation, streak: int | None) -> None:
        """Keep the right answers since a hand was missed. None forgets the hand, as learnt."""

    def note_answer(self, answer: Answer) -> None: ...

    def note_lesson(self, lesson: str, state: LessonState) -> None: ...

    def note_exam(self, verdict: str) -> None: ...

    def close(self) -> None: ...


def open_answer_store(
    saves: bool, name: str, rules: Rules, warn: Callable[[str], None]
) -> AnswerStore:
    """`warn` is told of the store's faults, perhaps from another thread."""
    if saves:
        return StoredAnswerStore(name, rules, warn)
    return MemoryAnswerStore()


class MemoryAnswerStore:
    """For practice, which neither reads nor changes the store."""

    def __init__(self) -> None:
        self.answers: list[Answer] = []
        self.exams: list[str] = []
        self._missed: dict[Situation, int] = {}

    def missed_hands(self) -> dict[Situation, int]:
        return dict(self._missed)

    def mistakes_in_play(self) -> list[Situation]:
        return []

    def note_streak(self, situation: Situation, streak: int | None) -> None:
        if streak is None:
            self._missed.pop(situation, None)
        else:
            self._missed[situation] = streak

    def note_answer(self, answer: Answer) -> None:
        self.answers.append(answer)

    def note_lesson(self, lesson: str, state: LessonState) -> None:
        pass

    def note_exam(self, verdict: str) -> None:
        self.exams.append(verdict)

    def close(self) -> None:
        pass


class StoredAnswerStore:
    def __init__(self, name: str, rules: Rules, warn: Callable[[str], None]) -> None:
        self._name = name
        self._rules = str(rules)
        self._writer = Writer(warn)

    def missed_hands(self) -> dict[Situation, int]:
        rows = self._rows("SELECT hand, up, streak FROM missed WHERE (person, rules) = (?, ?)")
        return {(hand, up): streak for hand, up, streak in rows}

    def mistakes_in_play(self) -> list[Situation]:
        return self._rows(
            "SELECT hand, up FROM mistakes WHERE (person, rules) = (?, ?) AND chart_row != ''"
            f" ORDER BY game DESC LIMIT {MISTAKES_READ}"
        )

    def note_streak(self, situation: Situation, streak: int | None) -> None:
        self._writer.save(("miss", self._name, self._rules, *situation, streak))

    def note_answer(self, answer: Answer) -> None:
        no_game = None
        self._writer.save(("answer", self._name, self._rules, no_game, *answer))

    def note_lesson(self, lesson: str, state: LessonState) -> None:
        self._writer.save(("study", self._name, lesson, *state))

    def note_exam(self, verdict: str) -> None:
        self._writer.save(("examine", self._name, self._rules, now(), verdict))

    def close(self) -> None:
        self._writer.close()

    def _rows(self, query: str) -> list[Any]:
        """The query takes the person and the rules."""
        values = person_key(self._name), self._rules
        with self._writer.transaction():
            rows = self._writer.consult(lambda db: db.execute(query, values).fetchall())
        return rows or []
