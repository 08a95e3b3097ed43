"""Asking questions at the terminal."""

import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from blackjack._cards import SUIT_SYMBOLS, Card
from blackjack._errors import Quit
from blackjack._play.answers import look_up
from blackjack._text.figures import can_print, has_colour, is_terminal

SCREEN_WIDTH = 60
LONGEST_ANSWER = 1000
RED, NO_COLOUR = "\033[31m", "\033[0m"

Answer = TypeVar("Answer")


class StaleQuestion(Exception):
    """An answer was refused, and what was asked is no longer so."""


def read_answer(question: str) -> str:
    """Ask for one line. Raises EOFError when the input has ended."""
    print(question, end=" ", flush=True)
    line = rest = sys.stdin.readline(LONGEST_ANSWER)
    # An overlong line is skipped piece by piece, and counts as one bad answer.
    while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ANSWER)
        line = (line.strip() + " " + rest.strip())[:LONGEST_ANSWER]
    if not (line and is_terminal(sys.stdin)):
        print()  # No Enter key has ended the question's line.
    if not line:
        raise EOFError
    return line.strip()


class Terminal:
    """Writes text and cards, and asks until it gets a proper answer."""

    def __init__(self, ascii_only: bool, help: Callable[[], str]) -> None:
        self.ascii_only = ascii_only or not can_print(SUIT_SYMBOLS)
        self.colour = has_colour()
        self._asides = {"?": help, "help": help}

    @contextmanager
    def aside(self, word: str, reply: Callable[[], str]) -> Iterator[None]:
        """For a while, any question answers this word with some text, and asks again."""
        self._asides[word] = reply
        try:
            yield
        finally:
            del self._asides[word]

    def say(self, text: str = "") -> None:
        """Print the text, wrapped to fit a narrow terminal."""
        for line in text.split("\n"):
            print(textwrap.fill(line, SCREEN_WIDTH))

    def show_card(self, card: Card | None, width: int = 0) -> str:
        """A card as text, or ?? for one that is face down."""
        text = (card.label(self.ascii_only) if card else "??").rjust(width)
        return RED + text + NO_COLOUR if card and card.is_red and self.colour else text

    def ask(
        self,
        question: str,
        understand: Callable[[str], Answer],
        stale: Callable[[], bool] = lambda: False,
    ) -> Answer:
        """Ask until `understand` takes an answer without a ValueError, or the question is stale."""
        while True:
            answer = read_answer(question)
            if answer.lower() in ("q", "quit"):
                raise Quit
            if answer.lower() in self._asides:
                self.say(self._asides[answer.lower()]())
                continue
            try:
                return understand(answer)
            except ValueError as reason:
                if answer.lower() == "exit":  # Where the question has no such answer of its own.
                    raise Quit from None
                print(f"{reason}.")
                if stale():
                    raise StaleQuestion from None

    def choose(self, question: str, meanings: Mapping[str, Answer]) -> Answer:
        """Ask a question that has a fixed set of answers."""
        return self.ask(question, lambda answer: look_up(answer, meanings))
