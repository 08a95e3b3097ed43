"""One question of yes or no, before something that cannot be undone."""

from blackjack.app.flows.flow import Flow, Script
from blackjack.app.flows.questions import yes_or_no
from blackjack.app.flows.scenes import Notice, Scene
from blackjack.play.answers import YES_OR_NO, look_up


class ConfirmFlow(Flow):
    def __init__(self, question: str, help: str) -> None:
        super().__init__()
        self._question, self._help = question, help
        self.is_confirmed = False

    def _script(self) -> Script[None]:
        prompt = yes_or_no(self._question)
        said_yes = yield from self._ask(prompt, lambda typed: look_up(typed, YES_OR_NO))
        self.is_confirmed = bool(said_yes)

    def scene(self, viewer: str = "") -> Scene:
        return Scene(title="", help=self._help, blocks=[Notice(self._question)])
