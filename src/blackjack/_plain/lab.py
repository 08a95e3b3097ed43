"""The lab's dialogue, with the session and the coach attached from outside."""

from blackjack._plain.adviser import Adviser
from blackjack._play.session import Session
from blackjack._terminal import Terminal
from blackjack.lab import Game
from blackjack.lab._console import LabConsole


class LabTable(LabConsole):
    def __init__(self, terminal: Terminal, session: Session, adviser: Adviser) -> None:
        super().__init__(terminal)
        self.session = session
        self.adviser = adviser

    def take_turn(self, game: Game, turn: int) -> None:
        before = game.view
        with self.adviser.advising(before):
            move = self.ask_move(before.hands[turn], turn)
        self.session.apply(move)
        self.show_move(game.view.hands[turn], turn)
        self.adviser.judge(before, move)
