"""What the two games share in lines of text: asking for a move, with the coach at hand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from blackjack._coach import Accuracy, advise
from blackjack._errors import Failure
from blackjack._games import Move, Rules, View
from blackjack._plain.terminal import StaleQuestion, Terminal
from blackjack._play.answers import Answer, legal_answers, read_move, spell_keys
from blackjack._play.session import Session
from blackjack._text.advice import accuracy_words, caveat, move_lines, recommendation, verdict
from blackjack._text.game import how_to_play


def _odds(view: View) -> str:
    advice = advise(view)
    lines = ["Coach, per unit bet:", *move_lines(advice.actions), caveat(advice)]
    return "\n".join(lines).rstrip()


class Coach:
    def __init__(self, terminal: Terminal, always: bool) -> None:
        self.terminal = terminal
        self.always = always
        self.accuracy = Accuracy()

    @contextmanager
    def advising(self, view: View) -> Iterator[None]:
        """Around the question for a move: give the odds, or keep them ready for `hint`."""
        if self.always:
            self.terminal.say(_odds(view))
        with self.terminal.aside("hint", lambda: f"{_odds(view)}\n{recommendation(advise(view))}"):
            yield

    def judge(self, view: View, move: Move) -> None:
        if self.always:
            self.accuracy.add(advise(view), move.value)
            if words := verdict(advise(view), move.value):
                self.terminal.say(f"Coach: {words}")

    def sum_up(self) -> None:
        if self.accuracy.moves:
            self.terminal.say(f"\nCoach: {accuracy_words(self.accuracy)}")


class PlainTable(ABC):
    welcome: str

    def __init__(self, terminal: Terminal, session: Session, coach: Coach) -> None:
        self.terminal, self.session, self.coach = terminal, session, coach

    def help(self, rules: Rules) -> str:
        return how_to_play(rules)

    def open_round(self) -> None:  # noqa: B027
        """Do what comes before the cards."""

    def play_out(self) -> None:
        before = None
        while True:
            view = self.session.view
            self.show_changes(before)
            if view.over:
                break
            try:
                with self.coach.advising(view):
                    move = self.ask_move(self.question())
            except StaleQuestion:
                before = view
                continue
            except EOFError:  # Input may end between games, but not in one.
                raise Failure("the input ended in the middle of a game") from None
            self.show_move(view, move)
            self.coach.judge(view, move)
            before = view
        self.show_results()

    def ask_move(self, question: str) -> Move:
        view = self.session.view

        def make(answer: str) -> Move:
            self.session.apply(move := read_move(answer, view))
            return move

        gap = "" if question.endswith("\n") else " "
        return self.ask(f"{question}{gap}{spell_keys(legal_answers(view))}:", make)

    def ask(self, question: str, understand: Callable[[str], Answer]) -> Answer:
        """A question goes stale when the chips have changed at another table."""
        view = self.session.view
        return self.terminal.ask(question, understand, lambda: self.session.view != view)

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def show_table(self) -> None: ...

    @abstractmethod
    def show_changes(self, before: View | None) -> None:
        """Tell what is new since the last question, or since the deal."""

    @abstractmethod
    def show_move(self, before: View, move: Move) -> None: ...

    @abstractmethod
    def show_results(self) -> None: ...
