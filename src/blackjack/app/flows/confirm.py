"""One question of yes or no, before something that cannot be undone."""

from blackjack.app.flows.flow import Flow, Script
from blackjack.app.flows.prompts import Kind, Prompt, choices_of, spell_keys
from blackjack.app.flows.scenes import Scene
from blackjack.play.answers import YES_OR_NO, look_up


class ConfirmFlow(Flow):
    def __init__(self, question: str, help: str) -> None:
        super().__init__()
        self._question, self._help = question, help
        self.is_confirmed = False

    def _script(self) -> Script[None]:
        choices = choices_of(YES_OR_NO)
        line = f"{self._question} {spell_keys(choices)}:"
        prompt = Prompt(Kind.MOVE, self._question, [line], choices)
        said_yes = yield from self._ask(prompt, lambda typed: look_up(typed, YES_OR_NO))
        self.is_confirmed = bool(said_yes)

    def scene(self) -> Scene:
        return Scene(title="", help=self._help, headline=self._question)
