"""The coach at a plain table."""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack._games import Move, View
from blackjack._play.coaching import Tally, advice_for, caveat, recommendation, verdict
from blackjack._reports.odds import move_lines
from blackjack._terminal import Terminal


def _odds(view: View) -> str:
    advice = advice_for(view)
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
        self.terminal.asides["hint"] = lambda: f"{_odds(view)}\n{recommendation(advice_for(view))}"
        try:
            yield
        finally:
            del self.terminal.asides["hint"]

    def judge(self, view: View, move: Move) -> None:
        if self.always:
            self.tally.add(advice_for(view), move.value)
            if words := verdict(advice_for(view), move.value):
                self.terminal.say(f"Coach: {words}")

    def sum_up(self) -> None:
        if self.tally.moves:
            self.terminal.say(f"\nCoach: {self.tally}")
