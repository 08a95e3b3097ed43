"""The menu of drills."""

from collections.abc import Sequence

from textual.containers import Center
from textual.widget import Widget

from blackjack.app.flows.training import DRILL_TITLES, DRILLS, HELP, Activity, AtATime, DrillOptions
from blackjack.app.queries.tables import other_game
from blackjack.reports.game import describe
from blackjack.ui.tui.pages.training import LearnersMenu
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.keys import GO_ON, Button, button, change_game
from blackjack.ui.tui.toolkit.widgets import Menu

_PACES = (0.25, 0.4, 0.6, 0.8, 1.0, 1.5, 2.0, 3.0)
_DRILL_OF_KEY = dict(zip("1234567890xyzd", DRILL_TITLES, strict=False))
_MENU_WIDTH = 35


class DrillMenu(LearnersMenu):
    def __init__(
        self,
        app: BlackjackApp,
        back: Page | None,
        options: DrillOptions,
        people: Sequence[str],
        first_drill: str = "",
    ) -> None:
        super().__init__(app, back, options, people)
        self._first_drill = first_drill
        self._other_table = other_game(options.rules)
        self.menu = Menu([])

    def title(self) -> str:
        return f"Drills: {describe(self.options.rules).title}"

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
            self.app.call_later(self.start, Activity("drill", self._first_drill))
            self._first_drill = ""

    def prompt(self) -> str:
        pace = f"{self.options.system.name} at {self.options.pace:g} s a card"
        trains = list(DRILLS.values())[self.menu.cursor].trains
        counting = f"Counting is by {pace}, {self.options.at_a_time.words} at a time."
        return f"Which drill, {self.options.name}? {trains}\n{counting}"

    def choices(self) -> Sequence[Button]:
        own = [Button("enter", "[Enter] start"), button("f", "faster"), button("s", "slower")]
        return [*own, button("a", "at a time"), *super().choices()]

    def tools(self) -> Sequence[Button]:
        return [change_game(self._other_table.game)]

    def press(self, key: str) -> None:
        options = self.options
        if key in _DRILL_OF_KEY:
            self.start(Activity("drill", _DRILL_OF_KEY[key]))
        elif key in GO_ON:
            self.start(Activity("drill", list(DRILL_TITLES)[self.menu.cursor]))
        elif key == "f":
            faster = [each for each in _PACES if each < options.pace]
            self.options = options._replace(pace=max(faster, default=options.pace))
        elif key == "s":
            slower = [each for each in _PACES if each > options.pace]
            self.options = options._replace(pace=min(slower, default=options.pace))
        elif key == "a":
            ways = list(AtATime)
            following = ways[(ways.index(options.at_a_time) + 1) % len(ways)]
            self.options = options._replace(at_a_time=following)
        elif key == "c":
            self.options = options._replace(rules=self._other_table)
            self._other_table = options.rules
        elif not self.menu.press(key):
            super().press(key)
