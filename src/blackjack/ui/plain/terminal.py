"""Writing text and cards, and reading a line."""

import sys
import textwrap

from blackjack.app.flows.prompts import Words
from blackjack.core.cards import SUIT_SYMBOLS, Card
from blackjack.reports.figures import can_print, has_colour, is_terminal

SCREEN_WIDTH = 60
LONGEST_ANSWER = 1000
RED, NO_COLOUR = "\033[31m", "\033[0m"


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
    def __init__(self, ascii_only: bool) -> None:
        self.ascii_only = ascii_only or not can_print(SUIT_SYMBOLS)
        self._has_colour = has_colour()

    def say(self, text: str) -> None:
        """Print the text, wrapped to fit a narrow terminal."""
        for line in text.split("\n"):
            print(textwrap.fill(line, SCREEN_WIDTH))

    def tell(self, words: Words) -> None:
        """A line with cards is short, and its colours would mislead the wrapping."""
        if any(isinstance(piece, Card) for piece in words):
            print(self.text_of(words))
        else:
            self.say(self.text_of(words))

    def text_of(self, words: Words) -> str:
        return "".join(self.card(piece) if isinstance(piece, Card) else piece for piece in words)

    def card(self, card: Card | None, width: int = 0) -> str:
        """A card as text, or ?? for one that is face down."""
        if not card:
            return "??".rjust(width)
        text = card.label(self.ascii_only).rjust(width)
        if card.is_red and self._has_colour:
            return RED + text + NO_COLOUR
        return text
