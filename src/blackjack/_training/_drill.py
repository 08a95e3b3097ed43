"""What every drill has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from blackjack._cards import Card
from blackjack._text.figures import percent


@dataclass(frozen=True)
class Question:
    prompt: str
    cards: tuple[Card, ...] = ()
    up: Card | None = None  # With an up card the cards are a hand. Without, they flash by.
    moves: Mapping[str, str] = field(default_factory=dict)  # Without moves, a number is asked.
    news: str = ""  # To be read before the cards.


class Drill(ABC):
    asked = right = 0

    @abstractmethod
    def ask(self) -> Question:
        """The next question."""

    @abstractmethod
    def _judge(self, answer: str) -> tuple[bool, str]:
        """Whether the answer is right, and what to add. ValueError if it is no answer."""

    def answer(self, answer: str) -> str:
        right, comment = self._judge(answer)
        self.asked += 1
        self.right += right
        return f"{'Right' if right else 'Wrong'}. {comment}".strip()

    @property
    def score(self) -> str:
        share = f" ({percent(self.right / self.asked, 0)})" if self.asked else ""
        return f"{self.right} of {self.asked} right{share}"

    def close(self) -> None:  # noqa: B027
        """Let go of the store, if the drill uses it."""
