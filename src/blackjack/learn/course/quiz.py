"""Problems that only lessons have: a number to give, or one of a few words to choose."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack.core.cards import Card
from blackjack.core.errors import quote
from blackjack.learn.drills.count_drills import read_halves
from blackjack.learn.drills.problems import CardRow, Marked, Problem, Question, marked_skill
from blackjack.play.answers import look_up

_TOPIC = "lesson"  # Of these answers, which belong to no cell of the chart.


class Quiz(NamedTuple):
    prompt: str
    explanation: str  # For after a miss. It makes sense without the question's cards in view.
    hint: str
    rows: Sequence[CardRow] = ()
    news: str = ""

    def with_number(self, right: float) -> Problem:
        def mark(typed: str) -> Marked:
            return self._marked(_read_number(typed) == right)

        question = Question(self.prompt, asks_number=True, news=self.news, rows=self.rows)
        return Problem(question, mark, self.hint)

    def with_choices(self, choices: Mapping[str, str], right: str) -> Problem:
        """Each choice is one word, under its key."""
        assert right in choices.values()
        meanings = {f"{key} {word}": word for key, word in choices.items()}

        def mark(typed: str) -> Marked:
            return self._marked(look_up(typed, meanings) == right)

        question = Question(self.prompt, choices, news=self.news, rows=self.rows)
        return Problem(question, mark, self.hint)

    def with_yes_or_no(self, is_yes: bool) -> Problem:
        return self.with_choices({"y": "yes", "n": "no"}, "yes" if is_yes else "no")

    def with_first_or_second(self, is_first: bool) -> Problem:
        return self.with_choices({"f": "first", "s": "second"}, "first" if is_first else "second")

    def _marked(self, is_right: bool) -> Marked:
        marked = marked_skill(_TOPIC, is_right, self.prompt, self.explanation)
        return marked._replace(review=marked.comment)


def _read_number(typed: str) -> float:
    """Such as -2, 1.5 or 1,250."""
    if re.fullmatch(r"[0-9]{1,9}|[1-9][0-9]{0,2}(,[0-9]{3}){1,2}", typed):
        return int(typed.replace(",", ""))
    if not re.search(r"[0-9\N{VULGAR FRACTION ONE HALF}]", typed):
        raise ValueError(f"{quote(typed)} is not a number" if typed else "Nothing was typed")
    return read_halves(typed)


def ranks_of(cards: Sequence[Card]) -> str:
    """Such as "K, 7"."""
    return ", ".join(card.label()[:-1] for card in cards)
