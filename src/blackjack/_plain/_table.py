"""What the two games share in lines of text: asking for a move, with the coach at hand."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from blackjack._errors import Failure
from blackjack._games import Hand, Move, Rules, View
from blackjack._plain.terminal import StaleQuestion, Terminal
from blackjack._play.answers import Answer, legal_answers, read_move, spell_keys
from blackjack._play.session import Session, Step
from blackjack._text.game import how_to_play, total_words

if TYPE_CHECKING:
    from blackjack._plain._coaching import Coach


class PlainTable(ABC):
    welcome: str

    def __init__(self, terminal: Terminal, session: Session, coach: Callable[[], "Coach"]) -> None:
        self.terminal, self.session, self.coach = terminal, session, coach

    def help(self, rules: Rules) -> str:
        return how_to_play(rules)

    def before_deal(self) -> None:  # noqa: B027
        """Do what comes between two games."""

    def open_round(self) -> None:  # noqa: B027
        """Do what comes before the cards."""

    def sum_up(self) -> None:
        self.coach().sum_up()

    def play_out(self) -> None:
        while True:
            for step in self.session.take_steps():
                self.tell(step)
            if self.session.view.over:
                break
            try:
                with suppress(StaleQuestion), self.coach().advising(self.session.view):
                    self.ask_move(self.question())
            except EOFError:  # Input may end between games, but not in one.
                raise Failure("the input ended in the middle of a game") from None
        self.show_results()

    def tell(self, step: Step) -> None:
        before, move, after = step
        if before and before.dealer and isinstance(move, Move):
            self.show_move(before, move, after)
            if before.turn in self.session.game.people:
                self.coach().judge(before, move)
        if step.is_deal or step.is_move:
            self.show_changes(before if step.is_move else None, after)

    def total(self, hand: Hand, form: str) -> str:
        """The hand's total in a form such as " ({})", unless the player is to add it up."""
        hidden = self.session.options.hide_totals and not (hand.is_bust or self.session.view.over)
        return "" if hidden else form.format(total_words(hand))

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
    def show_table(self, view: View) -> None: ...

    @abstractmethod
    def show_changes(self, before: View | None, after: View) -> None:
        """Tell what is new since the last question, or since the deal."""

    @abstractmethod
    def show_move(self, before: View, move: Move, after: View) -> None: ...

    @abstractmethod
    def show_results(self) -> None: ...
