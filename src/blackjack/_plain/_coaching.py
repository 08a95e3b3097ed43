"""The coach in lines of text."""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack._coach import Accuracy, advise, grade
from blackjack._games import Move, View
from blackjack._plain.terminal import Terminal
from blackjack._play.session import Session
from blackjack._text.advice import (
    accuracy_words,
    caveat,
    correction,
    move_lines,
    on_hand,
    recommendation,
    remark,
)


def _odds(view: View) -> str:
    advice = advise(view)
    lines = ["Coach, per unit bet:", *move_lines(advice.actions), caveat(advice)]
    return "\n".join(lines).rstrip()


class Coach:
    """With --coach it gives the odds before a move, and with --train nothing until after."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self.terminal, self.session = terminal, session
        self.accuracy = Accuracy()

    @contextmanager
    def advising(self, view: View) -> Iterator[None]:
        """Around the question for a move: give the odds, or keep them ready for `hint`."""
        if self.session.options.coach:
            self.terminal.say(_odds(view))
        with self.terminal.aside("hint", lambda: f"{_odds(view)}\n{recommendation(advise(view))}"):
            yield

    def judge(self, view: View, move: Move) -> None:
        if self.session.options.coach or self.session.options.train:
            self.accuracy.add(graded := grade(view, move.value, self.session.game.count))
            if words := correction(graded) or remark(graded):
                self.terminal.say(f"Coach: {on_hand(graded, words)}")

    def sum_up(self) -> None:
        if self.accuracy.moves:
            self.terminal.say(f"\nCoach: {accuracy_words(self.accuracy)}")
