"""The pages. Each has a function here that gathers its data, and a template of the same name.

A page that is slow is in two parts: its form, which comes at once, and then its answer.
"""

from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple

from starlette.exceptions import HTTPException

from blackjack.app.flows.table import TableFlow
from blackjack.app.pages.rendering import render
from blackjack.app.requests import NOT_FOUND, Fields, sentence
from blackjack.core.errors import quote
from blackjack.core.progress import Progress
from blackjack.games import Rules, read_rules
from blackjack.ui.server.workshop import Work

# By module. A module is loaded at its first use, since most need NumPy.
PAGES = {
    "play": ("tables", "edge", "rules", "gain", "settings"),
    "learn": ("course", "lessons", "drills", "chart", "progress", "mastery"),
    "record": ("stats", "figures", "games", "game-list", "replay"),
    "measure": ("odds", "hand-odds", "compare", "ratings", "side-bets", "side-bet-values"),
    "simulation": ("simulate", "simulation", "plan", "plans"),
}
_LONG = {"ratings", "simulation", "plans"}

Values = dict[str, object]  # For a template.


class HouseSituation(NamedTuple):
    """How things stand at the stages."""

    table: TableFlow  # Only for its rules and its options.
    is_seated: bool
    is_training: bool

    def rules_for(self, fields: Fields) -> Rules:
        """Those that were asked for, or else the table's. The lab is only had by asking."""
        at_table = self.table.rules
        return fields.rules_or(at_table if at_table.has_bets else read_rules("casino"))


@dataclass
class Visit:
    """All that a page's function is given."""

    fields: Fields
    situation: HouseSituation
    progress: Progress
    warnings: list[str] = field(default_factory=list)

    def warn(self, text: str) -> None:
        self.warnings.append(sentence(text))

    @property
    def rules(self) -> Rules:
        return self.situation.rules_for(self.fields)


def find(name: str, fields: Fields, situation: HouseSituation) -> tuple[Work, bool]:
    """The work of drawing a page, and whether it is long."""
    module = next((module for module, names in PAGES.items() if name in names), None)
    if not module:
        raise HTTPException(NOT_FOUND, f"There is no page named {quote(name)}.")

    def draw(progress: Progress) -> str:
        gather = getattr(import_module(f"{__name__}.{module}"), name.replace("-", "_"))
        visit = Visit(fields, situation, progress)
        values = gather(visit)
        return render(f"{module}/{name}", visit=visit, fields=fields, **values)

    return draw, name in _LONG
