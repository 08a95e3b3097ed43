"""The drills on the full screen: their menu, and one drill."""

from collections.abc import Sequence

from textual.containers import Center
from textual.widget import Widget

from blackjack._flows.drill import DRILL_TITLES, HELP, DrillFlow, DrillOptions, table_words
from blackjack._tui.pages.flow import FlowPage
from blackjack._tui.pages.table import print_farewells
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.keys import BACK, GO_ON, TURNS, Button, button
from blackjack._tui.toolkit.widgets import Menu

_PACES = (0.25, 0.4, 0.6, 0.8, 1.0, 1.5, 2.0, 3.0)
_DRILL_OF_KEY = dict(zip("1234567890x", DRILL_TITLES, strict=False))
_MENU_WIDTH = 33


class DrillMenu(Page):
    def __init__(
        self,
        app: BlackjackApp,
        back: Page | None,
        options: DrillOptions,
        people: Sequence[str],
        first_drill: str | None = None,
    ) -> None:
        super().__init__(app, back)
        self.options = options._replace(name=people[0])
        self._people, self._first_drill = list(people), first_drill
        self.menu = Menu([])

    def title(self) -> str:
        return f"Drills for {table_words(self.options.rules)}"

    def help(self) -> str:
        return HELP

    def widgets(self) -> Sequence[Widget]:
        keys = {name: f"[{key}]" for key, name in _DRILL_OF_KEY.items()}
        labels = [f"{keys.get(name, ''):<4}{title} " for name, title in DRILL_TITLES.items()]
        self.menu = Menu(labels, self.menu.cursor)
        self.menu.styles.width = _MENU_WIDTH
        return [Center(self.menu)]

    def enter(self) -> None:
        if self._first_drill:
            self.app.call_later(self._start, self._first_drill)
            self._first_drill = None

    def prompt(self) -> str:
        pace = f"{self.options.system.name} at {self.options.pace:g} s a card"
        return f"Which drill, {self.options.name}?\nCounting is by {pace}."

    def choices(self) -> Sequence[Button]:
        buttons = [Button("enter", "[Enter] start"), button("f", "faster"), button("s", "slower")]
        if len(self._people) > 1:
            buttons += [Button("left", "<"), Button("right", "> person")]
        if self.back:
            buttons.append(BACK)
        return buttons

    def uses_key(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        pace = self.options.pace
        if key in _DRILL_OF_KEY:
            self._start(_DRILL_OF_KEY[key])
        elif key in GO_ON:
            self._start(list(DRILL_TITLES)[self.menu.cursor])
        elif key == "f":
            faster = [each for each in _PACES if each < pace]
            self.options = self.options._replace(pace=max(faster, default=pace))
        elif key == "s":
            slower = [each for each in _PACES if each > pace]
            self.options = self.options._replace(pace=min(slower, default=pace))
        elif key in TURNS and len(self._people) > 1:
            place = self._people.index(self.options.name) + TURNS[key]
            self.options = self.options._replace(name=self._people[place % len(self._people)])
        elif key == "b":
            self.go_back()
        elif not self.menu.press(key):
            super().press(key)

    def _start(self, name: str) -> None:
        flow = DrillFlow(self.options, name, self.app.warn)
        is_whole_run = bool(self.options.questions)
        self.app.show(DrillPage(self.app, self, flow, DRILL_TITLES[name], is_whole_run))


class DrillPage(FlowPage):
    flow: DrillFlow

    def __init__(
        self, app: BlackjackApp, back: Page, flow: DrillFlow, name: str, is_whole_run: bool
    ) -> None:
        """A drill that is the whole run ends the app when it ends."""
        super().__init__(app, back, flow)
        self._name, self._is_whole_run = name, is_whole_run

    def enter(self) -> None:
        self.start()

    def leave(self) -> None:
        super().leave()
        summary = self.flow.close()

        def print_summary() -> None:
            print(f"{self._name}:", end=" ")
            print_farewells(summary)

        if self.flow.has_answers:
            self.app.farewell.append(print_summary)

    def end(self) -> None:
        if self.closing:
            self.go_back()
            self.app.message = self.closing.text
        elif self._is_whole_run:
            self.app.exit()
        else:
            self.go_back()

    def way_back(self) -> Button:
        return BACK

    def press(self, key: str) -> None:
        super().press(BACK.key if key == "b" else key)
