"""The coach at a plain table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from blackjack._games import Move, View
from blackjack._play.coaching import Tally, caveat, recommendation, verdict
from blackjack._reports.odds import move_lines
from blackjack._terminal import Terminal

if TYPE_CHECKING:
    from blackjack.analysis._coach import Advice


def _advice(view: View) -> "Advice":
    from blackjack.analysis._coach import advise  # NumPy loads only if advice is wanted.

    return advise(view)


def _odds(view: View) -> str:
    advice = _advice(view)
    lines = ["Coach, per unit bet:", *move_lines(advice.actions), caveat(advice)]
    return "\n".join(lines).rstrip()


class Adviser:
    def __init__(self, terminal: Terminal, always: bool) -> None:
        self.terminal = terminal
        self.always = always
        self.tally = Tally()

    @contextmanager
    def advising(self, view: View) -> Iterator[None]:
        """Around the question for a move: give the odds, or keep them ready for `hint`."""
        if self.always:
            self.terminal.say(_odds(view))
        self.terminal.asides["hint"] = lambda: f"{_odds(view)}\n{recommendation(_advice(view))}"
        try:
            yield
        finally:
            del self.terminal.asides["hint"]

    def judge(self, view: View, move: Move) -> None:
        if self.always:
            self.tally.add(_advice(view), move.value)
            if words := verdict(_advice(view), move.value):
                self.terminal.say(f"Coach: {words}")

    def sum_up(self) -> None:
        if self.tally.moves:
            self.terminal.say(f"\nCoach: {self.tally}")
