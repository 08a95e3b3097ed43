"""What every drill has in common."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from blackjack._cards import Card
from blackjack._coach import playbook
from blackjack._games import Rules
from blackjack._history import Answer, Notebook
from blackjack._play.options import UNIT
from blackjack._rounds import FIRST_PERSON
from blackjack._strategy.counting import HI_LO, System
from blackjack._strategy.spreads import Spread, read_spread
from blackjack._text.figures import percent

Thing = TypeVar("Thing")

PACE = 1.0  # Seconds for each card of the running count.
SPEED = 100  # Hands an hour.


class DrillOptions(NamedTuple):
    """Who practises, and for what table."""

    rules: Rules
    name: str = FIRST_PERSON
    counts_by: System | None = None  # Where none is chosen, the counting drills use Hi-Lo.
    spread: Spread | None = None
    questions: int | None = None
    pace: float = PACE
    unit: int = UNIT
    speed: int = SPEED
    seed: int | None = None
    saves: bool = False

    @property
    def system(self) -> System:
        return self.counts_by or HI_LO

    def ramp(self) -> Spread:
        """Without a spread, one from 1 to 8 that is worked out for the count and the rules."""
        return self.spread or read_spread(playbook(self.rules, self.system).ramp)


class Question(NamedTuple):
    prompt: str
    cards: tuple[Card, ...] = ()
    up: Card | None = None  # With an up card the cards are a hand. Without, they flash by.
    moves: Mapping[str, str] = {}  # Without moves, a number is asked.
    news: str = ""  # To be read before the cards.
    tray: float | None = None  # The share of the shoe that a picture shows in the discard tray.
    at_count: int | None = None  # Where the right move goes by the count.


class Feedback(NamedTuple):
    right: bool | None  # None in an exam, which does not tell.
    comment: str
    seconds: float = 0

    def __str__(self) -> str:
        return f"{_VERDICTS[self.right]} {self.comment}".strip()


_VERDICTS = {True: "Right.", False: "Wrong.", None: ""}


class NothingToDrill(Exception):
    """The drill has no questions for this person or table, for the reason given."""


class Drill(ABC):
    gives_help = True

    def __init__(self, options: DrillOptions, rng: Random, notebook: Notebook) -> None:
        self.options, self.rng, self.notebook = options, rng, notebook
        self.length = options.questions
        self.answers: list[Answer] = []
        self.start_clock()

    @abstractmethod
    def ask(self) -> Question:
        """The next question. The first may take seconds, and judging an answer then takes none."""

    @abstractmethod
    def judge(self, typed: str) -> tuple[Answer, str]:
        """The answer as it is stored, and what to add. ValueError if it is no answer."""

    def start_clock(self) -> None:
        """For a screen to call once the whole question can be seen."""
        self._asked_at = time.monotonic()

    def answer(self, typed: str) -> Feedback:
        seconds = time.monotonic() - self._asked_at
        answer, comment = self.judge(typed)
        self.answers.append(answer._replace(seconds=seconds))
        self.notebook.note_answer(self.answers[-1])
        return Feedback(answer.correct if self.gives_help else None, comment, seconds)

    @property
    def is_over(self) -> bool:
        return len(self.answers) == self.length

    @property
    def score(self) -> str:
        right, asked = sum(answer.correct for answer in self.answers), len(self.answers)
        return f"{right} of {asked} right" + (f" ({percent(right / asked, 0)})" if asked else "")

    def summary(self, timed: bool) -> list[str]:
        """What is said at the end."""
        seconds = [answer.seconds or 0 for answer in self.answers]
        speed = f", in {sum(seconds) / len(seconds):.1f} s an answer" if timed and seconds else ""
        return [f"{self.score}{speed}."]

    def pick(self, things: Sequence[Thing]) -> Thing:
        # Only random() is sure to repeat from a seed on every version of Python.
        return things[int(self.rng.random() * len(things))]

    def close(self) -> None:
        self.notebook.close()
