"""Either game in lines of text."""

import sys

from blackjack import casino, lab
from blackjack._dialogue import Dialogue
from blackjack._games import GameRules, rules_of
from blackjack._plain.adviser import Adviser
from blackjack._plain.casino import CasinoTable
from blackjack._plain.lab import LabTable
from blackjack._play.answers import YES_OR_NO
from blackjack._play.session import Session
from blackjack._strategy.counting import describe_count
from blackjack._terminal import Terminal
from blackjack.casino._wording import casino_help
from blackjack.lab._console import WELCOME
from blackjack.lab._display import RULES, print_table


class PlainPlay:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.terminal = Terminal(session.options.ascii, RULES)
        self.dialogue = Dialogue(self.terminal, session.options.players)
        self.adviser = Adviser(self.terminal, session.options.coach)
        self.lab = LabTable(self.terminal, session, self.adviser)
        self.casino = CasinoTable(self.terminal, session, self.adviser)

    def run(self) -> None:
        rules = self.session.rules
        self._explain(rules)
        if isinstance(rules, casino.Rules):
            self.terminal.say(f"Blackjack, casino rules:\n{rules}\nType ? for help or q to quit.")
        else:
            self.terminal.say(WELCOME)
        try:
            self.dialogue.run(self.session.options.games, self._play_game)
        finally:
            self.adviser.sum_up()

    def _explain(self, rules: GameRules) -> None:
        """Make ? explain these rules."""
        text = RULES
        if isinstance(rules, casino.Rules):
            text = f"{casino_help(rules)}\nType hint for advice, or count for the Hi-Lo count."
        self.terminal.asides.update(dict.fromkeys(("?", "help"), lambda: text))

    def _play_game(self) -> None:
        session, asides = self.session, self.terminal.asides
        if sys.stdin.isatty() and session.resume():
            self._offer_resume()
        elif session.needs_players:
            session.deal(self.dialogue.ask_players())
        else:
            session.deal()
        if isinstance(session.engine, lab.Game):
            self.lab.play_out(session.engine)
        else:
            asides["count"] = lambda: describe_count(self.casino.view)
            self.casino.play_out()
            del asides["count"]
        self._explain(session.rules)

    def _offer_resume(self) -> None:
        rules = rules_of(self.session.view)
        self._explain(rules)
        self.terminal.say(f"A game was cut off ({rules}).")
        if isinstance(view := self.session.view, lab.View):
            print_table(self.terminal, view)
        else:
            self.casino.print_table()
        question = "Resume it? [y]es, or [n]o to stand on every hand:"
        if not self.terminal.choose(question, YES_OR_NO):
            self.session.stand_all()
