"""Tables' values, worked out in the background one after another."""

from collections.abc import Callable, Sequence

from blackjack.app.queries.tables import edge_words, table_value
from blackjack.games import Rules
from blackjack.ui.tui.toolkit.app import BlackjackApp


class Edges:
    def __init__(self, app: BlackjackApp, value_of: Callable[[Rules], float] = table_value) -> None:
        self._app, self._value_of = app, value_of
        self._is_busy = False
        self.values: dict[Rules, float] = {}  # To the player, for a bet of 1.

    def work_out(self, tables: Sequence[Rules]) -> None:
        """Start on the first that is not known. A page asks again each time it is drawn."""
        wanted = next((rules for rules in tables if rules not in self.values), None)
        if wanted and not self._is_busy:
            self._is_busy = True

            def keep(value: float) -> None:
                self.values[wanted], self._is_busy = value, False

            self._app.in_background(lambda: self._value_of(wanted), keep)

    def words(self, rules: Rules) -> str:
        if rules not in self.values:
            return "house edge ....."
        return edge_words(self.values[rules])
