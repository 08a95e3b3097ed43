"""A person's progress: the map of mastery, and what to practise next."""

from collections.abc import Sequence

from rich.text import Text

from blackjack.app.queries.progress import PersonsProgress, mastery_map, progress_of_person
from blackjack.app.queries.records import Selection, Warn
from blackjack.app.queries.tables import other_game
from blackjack.core.progress import Progress
from blackjack.games import Rules
from blackjack.reports.game import describe
from blackjack.reports.trend import trend_lines
from blackjack.ui.tui.pages.store import StorePage
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.canvas import Canvas
from blackjack.ui.tui.toolkit.keys import Button, change_game

_MAP_WIDTH = 38


class ProgressPage(StorePage):
    def __init__(self, app: BlackjackApp, back: Page, rules: Rules, name: str) -> None:
        super().__init__(app, back, Selection(rules, name))
        self.rules, self._other_table = rules, other_game(rules)

    def title(self) -> str:
        table = describe(self.rules).name or describe(self.rules).summary
        return f"Progress of {self.selection.player}: {table}"

    def help(self) -> str:
        return (
            "Each cell has the chart's move, and how well you know it, from drills and from games."
        )

    def enter(self) -> None:
        rules, name = self.rules, self.selection.player

        def read(progress: Progress, warn: Warn) -> tuple[PersonsProgress, list[Text]]:
            found = progress_of_person(rules, name, progress, warn)
            return found, list(mastery_map(found.progress, narrow=True))

        def keep(outcome: tuple[PersonsProgress, list[Text]]) -> None:
            self._found, self._map = outcome
            self.people = list(self._found.people)

        self.load(read, keep)

    def tools(self) -> Sequence[Button]:
        return [change_game(self._other_table.game)]

    def press(self, key: str) -> None:
        if key == "c":
            self.rules, self._other_table = self._other_table, self.rules
            self.enter()
        else:
            super().press(key)

    def paint(self, canvas: Canvas) -> None:
        advice, *facts = self._found.summary
        blank = self._map.index(Text())
        grid, legend = self._map[:blank], self._map[blank:]
        # The words go beside the map if there is room, and else above it.
        left = max((canvas.width - 100) // 2, 1)
        x = left + _MAP_WIDTH if canvas.width >= 2 * _MAP_WIDTH else left
        y = canvas.write(0, [advice], palette.GOLD, x, 60)
        y = canvas.write(y + 1, [*facts, *legend, ""], canvas.ground, x, 60)
        if trend := self._found.trend:
            lines = trend_lines(trend.days, trend.accuracy, trend.seconds, canvas.ascii_only)
            y = canvas.write(y, [*map(Text, lines), ""], canvas.ground, x)
        canvas.write(0 if x > left else y, grid, canvas.ground, left)
