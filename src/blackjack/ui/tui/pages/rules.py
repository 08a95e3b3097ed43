"""The editor of a casino table's rules, with each rule's choices and what they cost."""

from collections.abc import Callable, Sequence

from textual.containers import Center, Container
from textual.widget import Widget

from blackjack.app.queries.tables import (
    RuleMenu,
    full_shoe_value,
    gain_words,
    rule_menus,
)
from blackjack.games import Rules, nearest_casino
from blackjack.ui.tui.pages.edges import Edges
from blackjack.ui.tui.toolkit.app import NARROW, BlackjackApp, Page
from blackjack.ui.tui.toolkit.keys import BACK, GO_ON, TURNS, Button
from blackjack.ui.tui.toolkit.widgets import Menu, figure_table, fill

_CHOICE_ROWS = 4  # On a narrow screen, the choices go below the rules.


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
        self._edges, self._take = edges, take
        self._prices = Edges(app, full_shoe_value)
        self._choose(rules)
        self.menu = Menu(rule.label for rule in self._rule_menus)
        self._table = figure_table("costs", has_cursor=True)
        self._editor = Container(self.menu, self._table, id="editor")
        self._shown: object = None

    def widgets(self) -> Sequence[Widget]:
        return [Center(self._editor)]

    def update(self) -> None:
        height = len(self._rule_menus)
        if self.app.size.width < NARROW:
            height += _CHOICE_ROWS
        self._editor.styles.height = min(self.app.body_height, height)
        self.menu.relabel(rule.label for rule in self._rule_menus)

        rule = self._rule
        priced = [choice.rules for choice in rule.choices if rule.is_priced]
        self._edges.work_out([self.rules])
        self._prices.work_out([self.rules, *priced])
        rows = []
        for table, phrase, is_chosen in rule.choices:
            mark = ">" if is_chosen else " "
            rows.append((f"{mark} {phrase}", self._gain(table) if rule.is_priced else ""))
        if rows != self._shown:
            self._shown = rows
            headings = [rule.topic[:26], "To you" if rule.is_priced else ""]
            fill(self._table, headings, rows, figures=[1])
            self._table.move_cursor(row=self._chosen_place)

    def title(self) -> str:
        return "Casino rules"

    def status(self) -> str:
        return self._edges.words(self.rules)

    def help(self) -> str:
        return (
            "Up and Down choose a rule, and Left and Right change it. Enter takes these rules.\n\n"
            "Beside each choice is what it would gain or lose you, as a share of each bet, from a "
            "full shoe."
        )

    def prompt(self) -> str:
        return self._rule.sentence

    def choices(self) -> Sequence[Button]:
        return [Button("left", "<"), Button("right", ">"), Button("enter", "[Enter] done"), BACK]

    def uses_key(self, key: str) -> bool:
        return key in ("up", "down")

    def press(self, key: str) -> None:
        if key in TURNS:
            self.pick_row((self._chosen_place + TURNS[key]) % len(self._rule.choices))
        elif key in GO_ON:
            self._take(self.rules)
            self.go_back()
        elif not self.menu.press(key):
            super().press(key)

    def pick_row(self, row: int) -> None:
        self._choose(self._rule.choices[row].rules)

    def _choose(self, rules: Rules) -> None:
        self.rules = nearest_casino(rules)
        self._rule_menus = rule_menus(self.rules)

    @property
    def _rule(self) -> RuleMenu:
        """The rule at the cursor."""
        return self._rule_menus[self.menu.cursor]

    @property
    def _chosen_place(self) -> int:
        return [choice.is_chosen for choice in self._rule.choices].index(True)

    def _gain(self, table: Rules) -> str:
        known = self._prices.values
        if table == self.rules:
            return ""
        if table not in known or self.rules not in known:
            return "..."
        return gain_words(known[table] - known[self.rules])
