"""The first page: play or exit, and at which table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from blackjack import casino
from blackjack._cards import read_cards
from blackjack._games import LAB, Rules
from blackjack._play.session import Session
from blackjack._text.game import short_rules
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.cards import SIZES, draw_fan
from blackjack._tui.toolkit.keys import Button, Menu, button
from blackjack.casino import PRESETS, RULES, choices_of

OWN = "Your rules"
LAB_IN_BRIEF = "No bets, five cards at most, and a dealer who draws a random 0 to 3 cards."


class Welcome(Page):
    def __init__(self, app: BlackjackApp, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.tables: dict[str, Rules] = {"Lab game": LAB}
        self.tables |= {
            name.replace("-", " ").title(): casino.Rules.parse(name) for name in PRESETS
        }
        self.select(session.rules)

    @property
    def rules(self) -> Rules:
        return list(self.tables.values())[self.menu.cursor]

    def select(self, rules: Rules) -> None:
        if rules not in self.tables.values():
            self.tables[OWN] = rules
        self.menu = Menu(len(self.tables), list(self.tables.values()).index(rules))

    def table(self) -> Page:
        if self.rules != self.session.rules:
            self.session.choose(self.rules)
        return self._table

    @cached_property
    def _table(self) -> Page:
        from blackjack._tui.pages.table import TablePage  # The first page need not wait for it.

        return TablePage(self.app, self.session, self)

    def help(self) -> str:
        return (
            "Choose a table with the arrow keys or the mouse, then press p.\n\n"
            "r changes a casino table's rules, d opens the drills, s your statistics and h your "
            "past games.\n\nAt the table, ? gives its rules."
        )

    def prompt(self) -> str:
        return "Play a game of Blackjack?"

    def choices(self) -> Sequence[Button]:
        return [button("p", "play"), button("e", "exit")]

    def tools(self) -> Sequence[Button]:
        return [button(word[0], word) for word in ("rules", "drill", "stats", "history")]

    def paint(self, canvas: Canvas) -> None:
        rules = self.rules
        brief = LAB_IN_BRIEF
        if isinstance(rules, casino.Rules):
            usual = choices_of(casino.Rules())
            spelt = choices_of(rules).items()
            told = ("decks", "hits_soft_17", "natural_pays")
            brief = " ".join(
                said.sentence for field, said in spelt if field in told or said != usual[field]
            )
        spare = canvas.height - len(self.tables) - 4
        size = next((size for size in SIZES if size.height + 2 < spare), None)
        y = max((spare - (size.height + 1 if size else 0)) // 2, 0)
        if size:
            room = size.least_width(2) + 1
            draw_fan(canvas, (canvas.width - room) // 2, y, room, read_cards("AS KH"), size)
            y += size.height + 1
        canvas.centre(y, "Choose a table", palette.BOLD)
        items = [
            f"{name:<15}{short_rules(table) if table.has_bets else 'the assignment'}"
            for name, table in self.tables.items()
        ]
        y = self.menu.paint(canvas, y + 1, items)
        canvas.centre_wrapped(y + 1, brief, palette.QUIET, max((canvas.width - 78) // 2, 1))

    def uses_key(self, key: str) -> bool:
        return key in ("up", "down")

    def press(self, key: str) -> None:
        if key in ("p", "y", "enter"):
            self.app.show(self.table())
        elif key in ("e", "n"):
            self.app.exit()
        elif key == "r":
            self.app.show(RulesPage(self))
        elif key == "d":
            from blackjack._tui.pages.drills import DrillMenu

            self.app.show(DrillMenu(self.app, self.rules, self))
        elif key in ("s", "h"):
            if not self.app.options.saves:
                raise ValueError("Practice and --no-save leave the history alone")
            from blackjack._tui.pages.records import HistoryPage, StatsPage

            self.app.show((StatsPage if key == "s" else HistoryPage)(self.app, self))
        elif not self.menu.press(key):
            super().press(key)


class RulesPage(Page):
    """Changes a casino table's rules one at a time."""

    def __init__(self, welcome: Welcome) -> None:
        super().__init__(welcome.app)
        self.welcome = welcome
        self.rules = welcome.rules if isinstance(welcome.rules, casino.Rules) else casino.Rules()
        self.menu = Menu(len(RULES))

    def title(self) -> str:
        return "Casino rules"

    def help(self) -> str:
        return "Up and Down choose a rule, and Left and Right change it. Enter takes these rules."

    def prompt(self) -> str:
        return list(choices_of(self.rules).values())[self.menu.cursor].sentence

    def choices(self) -> Sequence[Button]:
        return [Button("left", "<"), Button("right", ">"), Button("enter", "[Enter] done")]

    def paint(self, canvas: Canvas) -> None:
        items = [
            f"{choice.word or 'none':<9}{RULES[field].topic}"
            for field, choice in choices_of(self.rules).items()
        ]
        self.menu.paint(canvas, max((canvas.height - len(items)) // 2, 0), items)

    def uses_key(self, key: str) -> bool:
        return key in ("up", "down")

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            field = list(RULES)[self.menu.cursor]
            values = [choice.value for choice in RULES[field].choices.values()]
            step = (5 if field == "penetration" else 1) * (1 if key == "right" else -1)
            place = values.index(getattr(self.rules, field)) + step
            value = values[0 if place >= len(values) else max(place, -1)]
            self.rules = replace(self.rules, **{field: value})
        elif key in ("enter", "escape"):
            if key == "enter":
                self.welcome.select(self.rules)
            self.app.show(self.welcome)
        elif not self.menu.press(key):
            super().press(key)
