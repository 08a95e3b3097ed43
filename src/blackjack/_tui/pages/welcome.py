"""The first page: play or exit, and at which table."""

from collections.abc import Callable, Sequence
from functools import cached_property

from textual.containers import Center
from textual.widget import Widget

from blackjack import casino
from blackjack._cards import read_cards
from blackjack._flows.table import TableFlow
from blackjack._games import LAB, Rules
from blackjack._rounds import FIRST_PERSON
from blackjack._text import game as words
from blackjack._text.figures import counted
from blackjack._tui.pages.edges import Edges
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas, cut_short
from blackjack._tui.toolkit.cards import SIZES, draw_fan
from blackjack._tui.toolkit.keys import GO_ON, Button, button
from blackjack._tui.toolkit.widgets import Menu

LAB_IN_BRIEF = "No bets, five cards at most, and a dealer who draws a random 0 to 3 cards."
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


class Welcome(Page):
    def __init__(self, app: BlackjackApp, flow: TableFlow) -> None:
        super().__init__(app)
        self.flow = flow
        self.tables: list[Rules] = [LAB, *map(casino.Rules.parse, casino.PRESETS)]
        self.edges = Edges(app)
        self.select(flow.rules)

    @property
    def rules(self) -> Rules:
        return self.tables[self.menu.cursor]

    def select(self, rules: Rules) -> None:
        if rules not in self.tables:
            self.tables[1 + len(casino.PRESETS) :] = [rules]
        self.menu = Menu(
            [words.table_name(table) for table in self.tables], self.tables.index(rules)
        )

    def table(self) -> Page:
        self.flow.choose_table(self.rules)
        return self._table

    @cached_property
    def _table(self) -> Page:
        from blackjack._tui.pages.table import TablePage  # The first page need not wait for it.

        return TablePage(self.app, self, self.flow)

    def widgets(self) -> Sequence[Widget]:
        came_from_table = self.flow.rules != self.rules and self.app.last_page is self.__dict__.get(
            "_table"
        )
        self.select(self.flow.rules if came_from_table else self.rules)
        boards = [self.app.board(paint) for paint in (self._paint_cards, self._paint_brief)]
        return [boards[0], Center(self.menu), boards[1]]

    def update(self) -> None:
        # Who only came for the lab meets no casino's terms, and waits for none of its sums.
        if self.rules.has_bets:
            self.edges.work_out([self.rules, *self.tables[1:]])
        width = max(min(self.app.size.width - 2, 78), 1)
        self.menu.styles.width = width if self.rules.has_bets else 19
        self.menu.relabel(self._row(table, width) for table in self.tables)

    def help(self) -> str:
        return (
            "Choose a table with the arrow keys or the mouse, then press p.\n\n"
            "r changes a casino table's rules. w says who plays: people by name, computers, and "
            "the limits. o sets the pace, the coach and counting.\n\n"
            "d opens the drills, g your progress, s your statistics and h your past games.\n\n"
            "The house edge is for perfect play from a full shoe."
        )

    def prompt(self) -> str:
        return "Play a game of Blackjack?"

    def choices(self) -> Sequence[Button]:
        return [button("p", "play"), button("e", "exit")]

    def tools(self) -> Sequence[Button]:
        return [button(*tool) for tool in _TOOLS.items()]

    def uses_key(self, key: str) -> bool:
        return key in ("up", "down")

    def press(self, key: str) -> None:
        if key in ("p", "y", *GO_ON):
            self.app.show(self.table())
        elif key == "e":
            self.app.exit()
        elif key in _TOOLS:
            self.app.show(self._tool(key))
        elif not self.menu.press(key):
            super().press(key)

    def _tool(self, key: str) -> Page:
        from blackjack._flows.drill import drill_options
        from blackjack._tui.pages import drills, progress, records, rules, settings

        app, options = self.app, self.flow.options
        names = options.names or (FIRST_PERSON,)
        if key in "gsh" and not options.saves:
            raise ValueError("Practice and --no-save leave the history alone")
        pages: dict[str, Callable[[], Page]] = {
            "r": lambda: rules.RulesPage(app, self, self.rules, self.edges, self.select),
            "w": lambda: settings.PeoplePage(app, self, self.flow),
            "o": lambda: settings.SettingsPage(app, self, self.flow),
            "d": lambda: drills.DrillMenu(app, self, drill_options(self.rules, options), names),
            "g": lambda: progress.ProgressPage(app, self, self.rules, names[0]),
            "s": lambda: records.StatsPage(app, self),
            "h": lambda: records.HistoryPage(app, self),
        }
        return pages[key]()

    def _row(self, table: Rules, width: int) -> str:
        name = f"{words.table_name(table) or 'Your rules':<15}"
        if not (self.rules.has_bets and table.has_bets):
            return name
        edge = f"{'! ' * bool(words.poor_pay_warning(table))}{self.edges.words(table)} "
        room = max(width - 2 - len(name) - len(edge), 0)
        summary = cut_short(words.rules_in_words(table), room - 1) if width > 60 else ""
        return f"{name}{summary:<{room}}{edge}"

    def _paint_cards(self, canvas: Canvas) -> None:
        spare = self.app.body_height - len(self.tables) - _BRIEF_ROWS - 1
        size = next((size for size in SIZES if size.height < spare), None)
        if size:
            room = size.least_width(2) + 1
            draw_fan(canvas, (canvas.width - room) // 2, 0, room, read_cards("AS KH"), size)
        canvas.centre(size.height + 1 if size else 0, "Choose a table", palette.BOLD)

    def _paint_brief(self, canvas: Canvas) -> None:
        rules, margin = self.rules, max((canvas.width - 78) // 2, 1)
        warning, seating = words.poor_pay_warning(rules), self._seating()

        def fits(brief: str) -> bool:
            text = "\n".join(filter(None, [brief, warning, seating]))
            return len(canvas.wrap(text, canvas.width - 2 * margin)) < _BRIEF_ROWS

        briefs = [LAB_IN_BRIEF]
        if isinstance(rules, casino.Rules):
            briefs = [words.main_sentences(rules), f"{words.rules_in_words(rules).capitalize()}."]
        brief = next(filter(fits, briefs), briefs[-1])
        y = canvas.centre_wrapped(int(canvas.width >= 60), brief, palette.QUIET, margin)
        y = canvas.centre_wrapped(y, warning, palette.BAD, margin)
        canvas.centre_wrapped(y, seating, canvas.ground, margin)
        canvas.put(0, _BRIEF_ROWS - 1, "")

    def _seating(self) -> str:
        options = self.flow.options
        company = [counted(options.computers, "computer")] * bool(
            options.computers and self.rules.has_bets
        )
        seated = " and ".join(
            filter(None, [", ".join(options.names) or "you" * len(company), *company])
        )
        limits = (
            "Bets {:,} to {:,}.".format(*options.limits)
            if options.limits and self.rules.has_bets
            else ""
        )
        return f"{f'At the table: {seated}.' * bool(seated)} {limits}".strip()
