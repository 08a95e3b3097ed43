"""A person's progress: the map of mastery, and what to practise next."""

from rich.text import Text

from blackjack._flows.events import Report
from blackjack._games import Rules
from blackjack._queries.progress import mastery_map, progress, summary_lines
from blackjack._queries.records import Selection, Warn
from blackjack._text.game import rules_in_words, table_name
from blackjack._tui.pages.store import StorePage
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas

_MAP_WIDTH = 38


class ProgressPage(StorePage):
    def __init__(self, app: BlackjackApp, back: Page, rules: Rules, name: str) -> None:
        super().__init__(app, back, Selection(rules, name))
        self.rules = rules

    def title(self) -> str:
        table = table_name(self.rules) or rules_in_words(self.rules)
        return f"Progress of {self.selection.player}: {table}"

    def help(self) -> str:
        return (
            "Each cell has the chart's move, and how well you know it, from drills and from games."
        )

    def enter(self) -> None:
        name = self.selection.player

        def read(report: Report, warn: Warn) -> tuple[list[str | None], list[str], list[Text]]:
            people, found = progress(self.rules, name, report, warn)
            return list(people), list(summary_lines(found)), list(mastery_map(found, narrow=True))

        def keep(found: tuple[list[str | None], list[str], list[Text]]) -> None:
            self.people, self._summary, self._map = found

        self.load(read, keep)

    def paint(self, canvas: Canvas) -> None:
        (advice, *facts), blank = self._summary, self._map.index(Text())
        grid, legend = self._map[:blank], self._map[blank:]
        # The words go beside the map if there is room, and else above it.
        left = max((canvas.width - 100) // 2, 1)
        x = left + _MAP_WIDTH if canvas.width >= 2 * _MAP_WIDTH else left
        y = canvas.write(0, [advice], palette.GOLD, x, 60)
        y = canvas.write(y + 1, [*facts, *legend, ""], canvas.ground, x, 60)
        canvas.write(0 if x > left else y, grid, canvas.ground, left)
