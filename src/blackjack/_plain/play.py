"""Either game in lines of text."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from blackjack import lab
from blackjack._dialogue import Dialogue
from blackjack._games import LAB, GameRules, rules_of
from blackjack._plain.adviser import Adviser
from blackjack._plain.lab import LabTable
from blackjack._play.answers import YES_OR_NO
from blackjack._play.session import Session
from blackjack._terminal import Terminal
from blackjack.lab._console import WELCOME
from blackjack.lab._display import RULES, print_deck, print_table

if TYPE_CHECKING:
    from blackjack._plain.casino import CasinoTable


class PlainPlay:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.rules: GameRules = session.rules  # Of the game in hand, which may be a resumed one.
        self.terminal = Terminal(session.options.ascii, RULES)
        self.terminal.asides.update(dict.fromkeys(("?", "help"), self._help))
        self.dialogue = Dialogue(self.terminal, session.options.players)
        self.adviser = Adviser(self.terminal, session.options.coach)
        self.lab = LabTable(self.terminal, session, self.adviser)

    @cached_property
    def casino(self) -> "CasinoTable":
        from blackjack._plain.casino import CasinoTable  # The lab starts without it.

        return CasinoTable(self.terminal, self.session, self.adviser)

    def run(self) -> None:
        casino_welcome = f"Blackjack, casino rules:\n{self.rules}\nType ? for help or q to quit."
        self.terminal.say(WELCOME if self.rules == LAB else casino_welcome)
        try:
            self.dialogue.run(self.session.options.games, self._play_game)
        finally:
            self.adviser.sum_up()

    def _help(self) -> str:
        return RULES if self.rules == LAB else self.casino.help(self.rules)

    def _play_game(self) -> None:
        session = self.session
        if sys.stdin.isatty() and session.resume():
            self._offer_resume()
        else:
            session.deal(self.dialogue.ask_players() if session.needs_players else None)
        if isinstance(session.engine, lab.Game):
            self.lab.play_out(session.engine)
            if session.options.show_deck:
                print_deck(session.engine.view)
        else:
            self.casino.play_out()
        self.rules = session.rules

    def _offer_resume(self) -> None:
        view = self.session.view
        self.rules = rules_of(view)
        self.terminal.say(f"A game was cut off ({self.rules}).")
        if isinstance(view, lab.View):
            print_table(self.terminal, view)
        else:
            self.casino.print_table()
        question = "Resume it? [y]es, or [n]o to stand on every hand:"
        if not self.terminal.choose(question, YES_OR_NO):
            self.session.stand_all()
