"""The editor of a casino table's rules, with each rule's choices and what they cost."""

from collections.abc import Callable, Sequence

from textual.containers import Center, Container
from textual.widget import Widget

from blackjack import casino
from blackjack._games import Rules
from blackjack._text.figures import signed
from blackjack._text.game import poor_pay_warning
from blackjack._tui.pages.edges import Edges
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.keys import BACK, GO_ON, TURNS, Button
from blackjack._tui.toolkit.widgets import Menu, figure_table, fill
from blackjack.casino import RULES, choices_of

_DEPTHS = (0, *range(50, 91, 5))  # The penetrations on offer.


class RulesPage(Page):
    def __init__(
        self,
        app: BlackjackApp,
        back: Page,
        rules: Rules,
        edges: Edges,
        take: Callable[[Rules], None],
    ) -> None:
        super().__init__(app, back)
        self.rules = rules if isinstance(rules, casino.Rules) else casino.Rules()
        self._edges, self._take = edges, take
        self.menu = Menu(self._labels())
        self._table = figure_table("costs", has_cursor=True)
        self._editor = Container(self.menu, self._table, id="editor")
        self._shown: object = None

    def widgets(self) -> Sequence[Widget]:
        return [Center(self._editor)]

    def update(self) -> None:
        self._editor.styles.height = min(
            self.app.body_height, len(RULES) + 4 * (self.app.size.width < 76)
        )
        self.menu.relabel(self._labels())
        tables = self._tables()
        priced = self._name != "penetration"  # A full shoe is worth the same at any depth.
        self._edges.work_out([self.rules, *tables] if priced else [self.rules])
        rows = [
            (
                f"{'>' if table == self.rules else ' '} {choices_of(table)[self._name].phrase}",
                self._gain(table) * priced,
            )
            for table in tables
        ]
        if rows != self._shown:
            self._shown = rows
            fill(self._table, [RULES[self._name].topic[:26], "To you" * priced], rows, figures=[1])
            self._table.move_cursor(row=tables.index(self.rules))

    def title(self) -> str:
        return "Casino rules"

    def status(self) -> str:
        return self._edges.words(self.rules)

    def help(self) -> str:
        return (
            "Up and Down choose a rule, and Left and Right change it. Enter takes these rules.\n\n"
            "Beside each choice is what it would gain or lose you, as a share of each bet."
        )

    def prompt(self) -> str:
        warning = poor_pay_warning(self.rules) if self._name == "natural_pays" else ""
        return warning or choices_of(self.rules)[self._name].sentence

    def choices(self) -> Sequence[Button]:
        return [Button("left", "<"), Button("right", ">"), Button("enter", "[Enter] done"), BACK]

    def uses_key(self, key: str) -> bool:
        return key in ("up", "down")

    def press(self, key: str) -> None:
        if key in TURNS:
            tables = self._tables()
            self.rules = tables[(tables.index(self.rules) + TURNS[key]) % len(tables)]
        elif key in GO_ON:
            self._take(self.rules)
            self.go_back()
        elif not self.menu.press(key):
            super().press(key)

    def pick_row(self, row: int) -> None:
        self.rules = self._tables()[row]

    @property
    def _name(self) -> str:
        return list(RULES)[self.menu.cursor]

    def _labels(self) -> list[str]:
        return [
            choice.phrase.capitalize() if choice.word else f"{RULES[name].topic}: no"
            for name, choice in choices_of(self.rules).items()
        ]

    def _tables(self) -> list[casino.Rules]:
        """The table under each choice of the rule at the cursor."""
        values = [choice.value for choice in RULES[self._name].choices.values()]
        if self._name == "penetration":
            values = sorted({*_DEPTHS, self.rules.penetration})
        now = getattr(self.rules, self._name)
        return [
            self.rules if v == now else casino.with_choice(self.rules, self._name, v)
            for v in values
        ]

    def _gain(self, table: casino.Rules) -> str:
        known = self._edges.values
        if table == self.rules:
            return ""
        is_known = table in known and self.rules in known
        return f"{signed(100 * (known[table] - known[self.rules]), 2)}%" if is_known else "..."
