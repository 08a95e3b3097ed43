"""Asking questions at the terminal, and ending cleanly whatever happens."""

import io
import os
import sys
import textwrap
from collections.abc import Callable, Mapping
from typing import TypeVar

from blackjack._cards import SUIT_SYMBOLS, Card
from blackjack._quoting import quote

SCREEN_WIDTH = 60
LONGEST_ANSWER = 1000
RED, NO_COLOUR = "\033[31m", "\033[0m"

Answer = TypeVar("Answer")


class Quit(Exception):
    """The user asked to leave."""


class Failure(Exception):
    """The program cannot go on, for the reason given."""


def can_print(characters: str) -> bool:
    """Whether the output's encoding has these characters."""
    encoding = sys.stdout.encoding or "ascii"
    return characters.encode(encoding, "ignore").decode(encoding) == characters


def has_colour() -> bool:
    """Whether the output is a terminal that shows colour, and colour is wanted."""
    old_windows_console = os.name == "nt" and "WT_SESSION" not in os.environ
    unwanted = "NO_COLOR" in os.environ or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not (unwanted or old_windows_console)


def read_answer(question: str) -> str:
    """Ask for one line. Raises EOFError when the input has ended."""
    print(question, end=" ", flush=True)
    line = rest = sys.stdin.readline(LONGEST_ANSWER)
    # An overlong line is skipped piece by piece, and counts as one bad answer.
    while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ANSWER)
        line = (line.strip() + " " + rest.strip())[:LONGEST_ANSWER]
    if not (line and sys.stdin.isatty()):
        print()  # No Enter key has ended the question's line.
    if not line:
        raise EOFError
    return line.strip()


def look_up(answer: str, meanings: Mapping[str, Answer]) -> Answer:
    """What an answer means. Each key lists the words for one meaning."""
    for words, meaning in meanings.items():
        if answer.lower() in words.split():
            return meaning
    problem = f"{quote(answer)} is not an answer" if answer else "Nothing was typed"
    keys = ", ".join(words.split()[0] for words in meanings)
    raise ValueError(f"{problem}: type {keys}, ? or q")


class Terminal:
    """Writes text and cards, and asks until it gets a proper answer."""

    def __init__(self, letters: bool, rules: str) -> None:
        self.letters = letters or not can_print(SUIT_SYMBOLS)
        self.colour = has_colour()
        # Words that any question answers with some text before it asks again.
        self.asides: dict[str, Callable[[], str]] = {
            "?": lambda: rules,
            "help": lambda: rules,
        }

    def say(self, text: str = "") -> None:
        """Print the text, wrapped to fit a narrow terminal."""
        for line in text.split("\n"):
            print(textwrap.fill(line, SCREEN_WIDTH))

    def show_card(self, card: Card | None, width: int = 0) -> str:
        """A card as text, or ?? for one that is face down."""
        text = (card.label(self.letters) if card else "??").rjust(width)
        return RED + text + NO_COLOUR if card and card.is_red and self.colour else text

    def ask(self, question: str, understand: Callable[[str], Answer]) -> Answer:
        """Ask until `understand` takes the answer without a ValueError."""
        while True:
            answer = read_answer(question)
            if answer.lower() in ("q", "quit"):
                raise Quit
            if answer.lower() in self.asides:
                self.say(self.asides[answer.lower()]())
                continue
            try:
                return understand(answer)
            except ValueError as reason:
                print(f"{reason}.")

    def choose(self, question: str, meanings: Mapping[str, Answer]) -> Answer:
        """Ask a question that has a fixed set of answers."""
        return self.ask(question, lambda answer: look_up(answer, meanings))


def run_safely(program: Callable[[], None]) -> int:
    """Run the program and give its exit status, never a traceback."""
    # A closed stream acts as an empty one, and bad bytes as a bad answer.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            program()
        finally:
            sys.stdout.flush()
    except (Quit, EOFError):
        return 0
    except KeyboardInterrupt:
        print("\nblackjack: interrupted", file=sys.stderr)
        return 130
    except Failure as failure:
        print(f"blackjack: {failure}", file=sys.stderr)
        return 1
    except OSError as error:
        # Python would try the unwritten output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):
            print(f"blackjack: cannot read or write: {error}", file=sys.stderr)
            return 1
    return 0
