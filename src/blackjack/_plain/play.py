"""Either game in lines of text: the questions around a game, and its table."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from blackjack._plain._lab import LabTable
from blackjack._plain._table import PlainTable
from blackjack._plain.terminal import Terminal
from blackjack._play.answers import EXIT, PLAY_OR_EXIT, SHOW_DECK, YES_OR_NO, look_up, player_counts
from blackjack._play.session import Session
from blackjack._text.figures import is_terminal

if TYPE_CHECKING:
    from blackjack._plain._coaching import Coach

AGAIN = "a again"


class _Exit(Exception):
    """The answer to a question before the deal was exit."""


class PlainPlay:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.rules = session.rules  # Of the game in hand, which may be a resumed one.
        self.terminal = Terminal(session.options.ascii, lambda: self.table.help(self.rules))
        self._lab = LabTable(self.terminal, session, lambda: self._coach)
        self._has_deck = False  # Whether the last game was the lab's.

    @property
    def table(self) -> PlainTable:
        return self._casino if self.rules.has_bets else self._lab

    @cached_property
    def _casino(self) -> PlainTable:
        from blackjack._plain._casino import CasinoTable  # The lab starts without it.

        return CasinoTable(self.terminal, self.session, lambda: self._coach)

    @cached_property
    def _coach(self) -> "Coach":
        from blackjack._plain._coaching import Coach  # Nor does the first question wait for it.

        return Coach(self.terminal, self.session)

    def run(self) -> None:
        self.terminal.say(self.table.welcome.format(rules=self.rules))
        games = self.session.options.games
        try:
            for _ in range(games or 0):
                self._play_game()
            if not games:
                while answer := self._ask_to_play():
                    self._play_game(again=answer == AGAIN)
                raise _Exit
        except _Exit:
            print("Thanks for playing.")
        finally:
            self.table.sum_up()

    def _ask_to_play(self) -> bool | str:
        print()
        answers: dict[str, bool | str] = dict(PLAY_OR_EXIT)
        again = ""
        if self.session.has_last_bets:
            answers[AGAIN], again = AGAIN, ", [a]gain"
        if self._has_deck:
            print("Type deck to see the last game's 4 x 13 array.")
            answers[SHOW_DECK] = SHOW_DECK

        def understand(answer: str) -> bool | str:
            if answer.lower() in AGAIN.split() and self.rules.has_bets and not again:
                raise ValueError("There is no last bet yet: type p to play")
            return look_up(answer, answers)

        question = f"Play a game of Blackjack? [p]lay{again} or [e]xit:"
        while (answer := self.terminal.ask(question, understand)) == SHOW_DECK:
            self._lab.show_deck()
            print()
        return answer

    def _ask_players(self) -> int:
        most = self.session.most_players
        answers = {**player_counts(most), EXIT: None}
        players = self.terminal.choose(f"How many players? [1] to [{most}]:", answers)
        if players is None:
            raise _Exit
        return players

    def _play_game(self, again: bool = False) -> None:
        session = self.session
        if is_terminal(sys.stdin) and session.resume():
            self._offer_resume()
        else:
            self.table.before_deal()
            session.deal(self._ask_players() if session.needs_players else None, again)
            self.table.open_round()
        self.table.play_out()
        self._has_deck = not self.rules.has_bets
        self.rules = session.rules

    def _offer_resume(self) -> None:
        self.rules = self.session.view.rules
        self.terminal.say(f"A game was cut off ({self.rules}).")
        self.table.show_table(self.session.view)
        question = "Resume it? [y]es, or [n]o to stand on every hand:"
        if not self.terminal.choose(question, YES_OR_NO):
            self.session.stand_all()
            self.session.take_steps()
