"""The pages of past games: the list, a replay, and the statistics."""

from collections.abc import Sequence
from functools import partial

from textual.containers import Center
from textual.widget import Widget

from blackjack.app.queries import records
from blackjack.app.queries.records import PastGames, Statistics
from blackjack.app.queries.replay import ReplayStep, replay_steps
from blackjack.reports import history as words
from blackjack.ui.tui.pages.store import StorePage
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.canvas import Canvas
from blackjack.ui.tui.toolkit.felt import paint_felt
from blackjack.ui.tui.toolkit.keys import BACK, GO_ON, Button, button
from blackjack.ui.tui.toolkit.widgets import STEPS, figure_table, fill

_REPLAY_STEPS = {"p": -1, "left": -1, "n": 1, "right": 1, "space": 1, "enter": 1}


class StatsPage(StorePage):
    _found = Statistics([], {})

    def title(self) -> str:
        return f"Statistics: {self.selection.player or 'everyone'}"

    def help(self) -> str:
        return (
            f"{words.PARTS_EXPLAINED} Up and Down scroll, and Left and Right choose whose games "
            "these are."
        )

    def widgets(self) -> Sequence[Widget]:
        self._table = figure_table("figures")
        return [Center(self._table), self.app.board(self._paint_graphs)]

    def enter(self) -> None:
        self.load(partial(records.statistics, self.selection), self._keep)

    def _keep(self, found: Statistics) -> None:
        self._found = found
        self.offer_everyone_and_each(found.people)
        if not found.summaries:
            self.notice = words.no_games(self.selection)
            return
        columns = []
        for kind, summary in reversed(list(found.summaries.items())):
            heading = {"": kind.upper(), "Games": f"{summary.games:,}"}
            columns.append(heading | words.result_figures(summary) | words.net_figures(summary))
        if self.app.size.width >= 70:
            rows = [[name, *(column.get(name, "") for column in columns)] for name in columns[0]]
        else:  # One kind of game below the other, with shorter names.
            rows = []
            for column in columns:
                rows += [[name.split(" by ")[0], text] for name, text in column.items()]
        fill(self._table, rows[0], rows[1:], figures=range(1, len(rows[0])))

    def _paint_graphs(self, canvas: Canvas) -> None:
        y = 0
        margin = max((canvas.width - 62) // 2, 1)
        for kind, summary in reversed(list(self._found.summaries.items())):
            for line in words.timeline_lines(summary, canvas.ascii_only, canvas.width - 2):
                if line.startswith("\n"):
                    heading = f"\n{kind.upper()}: {line.strip()}"
                    y = canvas.write(y, [heading], palette.GOLD, margin)
                else:
                    y = canvas.write(y, [line], canvas.ground, margin)


class HistoryPage(StorePage):
    _found = PastGames([], [])
    _cursor = 0

    def title(self) -> str:
        kind = "Games with mistakes" if self.selection.with_mistakes else "Past games"
        return f"{kind}: {self.selection.player or 'everyone'}"

    def help(self) -> str:
        return (
            "Choose a game with the arrow keys or the mouse, and press r to replay it. A ! marks a "
            "game with a mistake by the chart, and m shows only those."
        )

    def widgets(self) -> Sequence[Widget]:
        self._table = figure_table("games", has_cursor=True)
        return [Center(self._table)]

    def update(self) -> None:
        self._table.styles.height = self.app.body_height

    def enter(self) -> None:
        self.load(partial(records.past_games, self.selection), self._keep)

    def _keep(self, found: PastGames) -> None:
        self._found = found
        self.offer_everyone_and_each(found.people)
        if not found.games:
            self.notice = words.no_games(self.selection)
        names = self._column_names()
        rows = []
        for game in found.games:
            cells = words.listing_cells(game)
            rows.append(["!" if game.mistakes else "", *(cells[name] for name in names)])
        figures = [1 + names.index(name) for name in ("ID", "Net", "Dealer")]
        fill(self._table, ["", *names], rows, figures)
        self._table.move_cursor(row=self._cursor)
        self._cursor = 0

    def _column_names(self) -> list[str]:
        if self.app.size.width >= 110:
            return ["ID", "When", "Rules", "Net", "Dealer", "Hands"]
        if self.app.size.width >= 76:
            return ["ID", "When", "Net", "Dealer", "Hands"]
        return ["ID", "Net", "Dealer", "Hands"]

    def choices(self) -> Sequence[Button]:
        buttons = [button("r", "replay")] if self._found.games else []
        buttons.append(button("m", "all games" if self.selection.with_mistakes else "mistakes"))
        return [*buttons, *super().choices()]

    def uses_key(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        if self._found.games and not self.notice and key in ("r", *GO_ON):
            self._cursor = self._table.cursor_row
            number = self._found.games[self._cursor].id
            self.app.show(ReplayPage(self.app, self, number, self.selection.player))
        elif key == "m":
            self.selection = self.selection._replace(with_mistakes=not self.selection.with_mistakes)
            self.enter()
        elif key in STEPS:
            self._table.move_cursor(row=max(self._table.cursor_row + STEPS[key], 0))
        else:
            super().press(key)


class ReplayPage(StorePage):
    def __init__(self, app: BlackjackApp, back: Page, number: int, person: str | None) -> None:
        super().__init__(app, back)
        self.number, self.step = number, 0
        self._whose_mistakes = person
        self.steps: list[ReplayStep] = []

    def title(self) -> str:
        return f"Game {self.number}"

    def help(self) -> str:
        return (
            "A replay opens at the first mistake, if there is one, and m goes to the next. Space, "
            "n or Right shows the next move, and p or Left the one before."
        )

    def enter(self) -> None:
        self.load(
            lambda progress, warn: replay_steps(self.number, self._whose_mistakes, warn),
            self._keep,
        )

    def _keep(self, steps: list[ReplayStep]) -> None:
        self.steps = steps
        self.step = min(self._mistakes, default=0)

    @property
    def _mistakes(self) -> list[int]:
        return [number for number, step in enumerate(self.steps) if step.is_mistake]

    def status(self) -> str:
        return f"{self.step + 1} of {len(self.steps)}" if self.steps else ""

    def paint(self, canvas: Canvas) -> None:
        paint_felt(canvas, self.steps[self.step].felt)

    def prompt(self) -> str:
        return self.steps[self.step].words if self.steps else ""

    def choices(self) -> Sequence[Button]:
        buttons = [button("p", "previous"), button("n", "next")]
        if self._mistakes:
            buttons.append(button("m", "mistake"))
        return [*buttons, BACK]

    def press(self, key: str) -> None:
        if key in _REPLAY_STEPS:
            self.step = max(min(self.step + _REPLAY_STEPS[key], len(self.steps) - 1), 0)
        elif key == "m" and self._mistakes:
            later = [number for number in self._mistakes if number > self.step]
            self.step = min(later or self._mistakes)
        else:
            super().press(key)
