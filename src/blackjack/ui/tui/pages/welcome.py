"""The first page: play or exit, and at which table."""

from collections.abc import Sequence
from functools import cached_property

from textual.containers import Center
from textual.widget import Widget

from blackjack.app.flows.table import TableFlow
from blackjack.app.queries.tables import USUAL_TABLES, seating_words, sign_of
from blackjack.core.cards import read_cards
from blackjack.core.rounds import FIRST_PERSON
from blackjack.games import Rules, nearest_casino
from blackjack.reports import game as words
from blackjack.ui.tui.pages.edges import Edges
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.canvas import Canvas, cut_short
from blackjack.ui.tui.toolkit.cards import SIZES, draw_fan
from blackjack.ui.tui.toolkit.keys import GO_ON, Button, button
from blackjack.ui.tui.toolkit.widgets import Menu

_BRIEF_ROWS = 5
_TOOLS = {
    "r": "rules",
    "w": "who",
    "o": "options",
    "d": "drill",
    "g": "progress",
    "s": "stats",
    "h": "history",
}
_PAGES = {"l": "learn", **_TOOLS}


class Welcome(Page):
    def __init__(self, app: BlackjackApp, flow: TableFlow) -> None:
        super().__init__(app)
        self.flow = flow
        self.tables = list(USUAL_TABLES)
        self.edges = Edges(app)
        self._went_to_table = False
        self._chosen = flow.rules if "rules" in flow.options.given else None
        self._usual_game = flow.rules.game  # The game whose keys the person is used to.
        self.select(flow.rules)

    @property
    def rules(self) -> Rules:
        return self.tables[self.menu.cursor]

    @property
    def _is_at_casino(self) -> bool:
        return self.rules.has_bets

    @property
    def _trained_for(self) -> Rules:
        """The cursor starts on the lab game, which says nothing of what a person came to learn."""
        return self.rules if self.rules == self._chosen else nearest_casino(self.rules)

    def select(self, rules: Rules) -> None:
        if rules not in self.tables:
            self.tables = [*USUAL_TABLES, rules]
        names = [words.describe(table).name for table in self.tables]
        self.menu = Menu(names, self.tables.index(rules))

    def table(self) -> Page:
        self.flow.choose_table(self.rules)
        self._went_to_table = True
        self._chosen = self.rules
        return self._table

    @cached_property
    def _table(self) -> Page:
        from blackjack.ui.tui.pages.table import TablePage  # The first page need not wait for it.

        return TablePage(self.app, self, self.flow, self._usual_game)

    def widgets(self) -> Sequence[Widget]:
        # A resumed hand may have taken the people to another table.
        self.select(self.flow.rules if self._went_to_table else self.rules)
        self._went_to_table = False
        cards, brief = self.app.board(self._paint_cards), self.app.board(self._paint_brief)
        return [cards, Center(self.menu), brief]

    def update(self) -> None:
        # Who only came for the lab meets no casino's terms, and waits for none of its sums.
        if self._is_at_casino:
            self.edges.work_out([self.rules, *self.tables[1:]])
        width = max(min(self.app.size.width - 2, 78), 1)
        self.menu.styles.width = width if self._is_at_casino else 19
        # In a small window the list scrolls, so that the chosen table's words stay in view.
        self.menu.styles.max_height = max(self.app.body_height - _BRIEF_ROWS - 1, 3)
        self.menu.relabel(self._row(table, width) for table in self.tables)

    def help(self) -> str:
        return (
            "Choose a table with the arrow keys or the mouse, then press p. If you are new to "
            "the game, l opens a course that starts at the first card.\n\n"
            "r changes a casino table's rules. w says who plays: people by name, computers, and "
            "the limits. o sets the pace, the coach and counting.\n\n"
            "d opens the drills, g your progress, s your statistics and h your past games.\n\n"
            "The house edge is the share of each bet that basic strategy loses, down to the "
            "cut card."
        )

    def prompt(self) -> str:
        return "Play a game of Blackjack?"

    def choices(self) -> Sequence[Button]:
        return [button("p", "play"), button("l", "learn to play"), button("e", "exit")]

    def tools(self) -> Sequence[Button]:
        return [button(*tool) for tool in _TOOLS.items()]

    def uses_key(self, key: str) -> bool:
        return key in ("up", "down")

    def press(self, key: str) -> None:
        if key in ("p", "y", *GO_ON):
            self.app.show(self.table())
        elif key == "e":
            self.app.exit()
        elif key in _PAGES:
            self.app.show(self._tool(key))
        elif not self.menu.press(key):
            super().press(key)

    def _tool(self, key: str) -> Page:
        # The first page need not wait for these.
        from blackjack.app.flows import forms
        from blackjack.app.flows.training import drill_options
        from blackjack.app.queries.records import check_history_is_open
        from blackjack.ui.tui.pages import course, drills, form, progress, records, rules

        app, options, tool = self.app, self.flow.options, _PAGES[key]
        names = options.names or (FIRST_PERSON,)
        if tool == "rules":
            return rules.RulesPage(app, self, self.rules, self.edges, self.select)
        if tool == "who":
            return form.FormPage(app, self, self.flow, forms.table_form(options))
        if tool == "options":
            return form.FormPage(app, self, self.flow, forms.options_form(options))
        if tool == "learn":
            return course.CoursePage(app, self, drill_options(self.rules, options), names)
        if tool == "drill":
            return drills.DrillMenu(app, self, drill_options(self._trained_for, options), names)
        check_history_is_open(options)
        if tool == "progress":
            return progress.ProgressPage(app, self, self._trained_for, names[0])
        if tool == "stats":
            return records.StatsPage(app, self)
        return records.HistoryPage(app, self)

    def _row(self, table: Rules, width: int) -> str:
        sign = sign_of(table)
        name = f"{sign.name:<15}"
        if not (self._is_at_casino and table.has_bets):
            return name
        edge = f"{self.edges.words(table)} "
        if sign.warning:
            edge = f"! {edge}"
        room = max(width - 2 - len(name) - len(edge), 0)
        summary = cut_short(sign.summary, room - 1) if width > 60 else ""
        return f"{name}{summary:<{room}}{edge}"

    def _paint_cards(self, canvas: Canvas) -> None:
        spare = self.app.body_height - len(self.tables) - _BRIEF_ROWS - 1
        size = next((size for size in SIZES if size.height < spare), None)
        if size:
            room = size.least_width(2) + 1
            draw_fan(canvas, (canvas.width - room) // 2, 0, room, read_cards("AS KH"), size)
        canvas.centre(size.height + 1 if size else 0, "Choose a table", palette.BOLD)

    def _paint_brief(self, canvas: Canvas) -> None:
        margin = max((canvas.width - 78) // 2, 1)
        sign, seating = sign_of(self.rules), seating_words(self.flow.options, self.rules)
        brief = sign.sentences
        in_full = "\n".join(text for text in (brief, sign.warning, seating) if text)
        if len(canvas.wrap(in_full, canvas.width - 2 * margin)) >= _BRIEF_ROWS:
            brief = f"{sign.summary.capitalize()}."
        top = 1 if canvas.width >= 60 else 0
        y = canvas.centre_wrapped(top, brief, palette.QUIET, margin)
        y = canvas.centre_wrapped(y, sign.warning, palette.BAD, margin)
        canvas.centre_wrapped(y, seating, canvas.ground, margin)
        canvas.grow_to(_BRIEF_ROWS)
