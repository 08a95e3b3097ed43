"""The table, for both games."""

from collections.abc import Callable, Iterable

from rich.style import Style

from blackjack.app.flows.events import Event, Farewell
from blackjack.app.flows.prompts import PLAY, Kind
from blackjack.app.flows.scenes import Paragraph, Scene
from blackjack.app.flows.table import TableFlow
from blackjack.ui.tui.pages.flow import FlowPage
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.keys import Button, button

KEYS_HELP = (
    "Press a key shown in brackets, or click it. Any key skips the pauses, Space goes on, and Esc "
    "goes back. A panel's key closes it again, and Page Up and Page Down scroll it."
)
_CHANGED_KEYS = {
    "casino": "Not the lab's keys: h takes a card, d doubles.",
    "lab": "Not the casino's keys: h holds, d takes a card.",
}


class TablePage(FlowPage):
    flow: TableFlow

    def __init__(self, app: BlackjackApp, back: Page, flow: TableFlow, usual_game: str) -> None:
        super().__init__(app, back, flow)
        self._usual_game = usual_game  # The one whose keys were last used.
        app.farewell.append(lambda: print_farewells(flow.close()))

    def enter(self) -> None:
        self.start()
        if self.flow.prompt().kind is Kind.PLAY:  # The first page has asked that.
            self.answer(PLAY.key)

    def leave(self) -> None:
        super().leave()
        self.flow.get_up()

    def end(self) -> None:
        if self.closing and self.closing.may_choose_again:
            self.go_back()
            self.app.message = self.closing.text
            return
        # The full screen takes its last words with it when it goes, so they are printed.
        if self.closing:
            self.app.farewell.insert(0, _printer([self.closing.text]))
        elif self.flow.options.games:
            self.app.farewell.insert(0, _printer(self.flow.scene().texts(Paragraph)))
        self.app.exit()

    def current_scene(self) -> Scene:
        limits = self.flow.prompt().bet
        return self.flow.scene(next_bet=min(self.bet.chips, limits.most) if limits else 0)

    def answer(self, typed: str) -> None:
        if self.flow.prompt().in_hand and typed in ("h", "d"):
            self._usual_game = self.flow.rules_shown.game
        super().answer(typed)

    def banner(self) -> tuple[str, Style]:
        """After a change of game, until one of the two keys that have changed is used."""
        text, style = super().banner()
        game = self.flow.rules_shown.game
        if not text and self.flow.prompt().in_hand and game != self._usual_game:
            return _CHANGED_KEYS[game], palette.GOLD
        return text, style

    def help(self) -> str:
        return f"{super().help()}\n\n{KEYS_HELP}"

    def way_back(self) -> Button:
        return button("m", "menu")


def _printer(lines: Iterable[str]) -> Callable[[], None]:
    return lambda: print(*lines, sep="\n")


def print_farewells(happened: Iterable[Event]) -> None:
    for event in happened:
        if isinstance(event, Farewell):
            print(event.text)
