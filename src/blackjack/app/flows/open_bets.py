"""The questions before the deal where people have their own phones, and all bet at once."""

from typing import NamedTuple

from blackjack import casino
from blackjack.app.flows.betting import BetQuestions
from blackjack.app.flows.flow import numbered
from blackjack.app.flows.prompts import LEAVE, NO, WATCH, Prompt
from blackjack.core.rounds import person_key
from blackjack.play.session import Session


class OpenBet(NamedTuple):
    prompt: Prompt
    view: casino.View  # The table as it is when the turn is this person's.


class OpenBets:
    def __init__(self, session: Session, betting: BetQuestions) -> None:
        self._session, self._betting = session, betting
        self.by_name: dict[str, OpenBet] = {}  # In the table's order.

    def renew(self) -> bool:
        """Gives whether any is left.

        A question that still stands keeps its number, so another's bet makes no answer late.
        """
        earlier, self.by_name = self.by_name, {}
        for name, view in self._session.turns_before_deal().items():
            prompt = self._prompt(name, view)
            if name in earlier and earlier[name].prompt._replace(number=0) == prompt:
                prompt = earlier[name].prompt
            else:
                prompt = numbered(prompt)
            self.by_name[name] = OpenBet(prompt, view)
        return bool(self.by_name)

    def first_absent(self) -> tuple[str, str] | None:
        """Someone who has sat out or gone home since the bets opened, and the answer for them."""
        playing = set(map(person_key, self._session.playing))
        for name, (_, view) in self.by_name.items():
            if person_key(name) not in playing:
                # A main bet that is placed stays, and gets no side bet.
                return name, WATCH.key if view.phase is casino.Phase.BET else NO.key
        return None

    def name_asked(self, number: int | None) -> str | None:
        asked = (name for name, bet in self.by_name.items() if bet.prompt.number == number)
        return next(asked, None)

    def _prompt(self, name: str, view: casino.View) -> Prompt:
        if view.phase is casino.Phase.FRESH_START:
            prompt = self._betting.fresh_start_prompt(view)
        else:
            prompt = self._betting.open_question(view)
        choices = prompt.choices
        if self._session.seating.is_guest(name):
            # A new shoe would be everyone's, and to watch a guest sits out.
            choices = [choice for choice in choices if choice not in (LEAVE, WATCH)]
        return prompt._replace(who=[name], choices=choices, deals=False)
