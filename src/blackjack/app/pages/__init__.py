"""The pages. Each has a function here that gathers its data, and a template of the same name.

A page that is slow is in two parts: its form, which comes at once, and then its answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import NamedTuple

from blackjack.app.flows.table import TableFlow
from blackjack.app.friends import Seat
from blackjack.app.invitation import Invitation
from blackjack.app.pages.rendering import render
from blackjack.app.requests import Fields, NotFound, sentence
from blackjack.core.errors import Failure, quote
from blackjack.core.handing_over import hand_over
from blackjack.core.progress import Progress
from blackjack.games import Rules, nearest_casino
from blackjack.history import StoreError
from blackjack.play.options import Options
from blackjack.play.plans import Plan

# By module. A module is loaded at its first use, since most need NumPy.
PAGES = {
    "play": ("tables", "next-lesson", "edge", "rules", "gain", "settings"),
    "friends": ("friends", "seat"),
    "learn": ("course", "lessons", "drills", "chart", "progress", "mastery"),
    "record": ("stats", "figures", "games", "game-list", "replay"),
    "backups": ("backup",),
    "measure": ("odds", "hand-odds", "compare", "ratings", "side-bets", "side-bet-values"),
    "simulation": ("trip", "trip-budget", "simulate", "simulation", "plan", "plans"),
    "strategy": ("strategy", "strategy-reading"),
}
_LONG = {"trip-budget", "ratings", "simulation", "plans"}
# These are sums that need no store, so they can be worked out anywhere.
_HANDED_OVER = {*_LONG, "hand-odds", "side-bet-values", "strategy-reading"}
# For a guest, since the store's own words name the host's files.
_HOSTS_TROUBLE = "some of the host's history cannot be read now"

Values = dict[str, object]  # For a template.


class TableFacts(NamedTuple):
    """All that a page reads of the table. Unlike its flow, this can be pickled."""

    rules: Rules
    settings: Options
    plan: Plan | None
    evening_so_far: str


class Situation(NamedTuple):
    """Whose page it is, and how things stand for them."""

    table: TableFlow | TableFacts
    person: str
    is_seated: bool = False
    is_training: bool = False
    is_guest: bool = False
    seats: Sequence[Seat] = ()
    invitation: Invitation | None = None

    def rules_for(self, fields: Fields) -> Rules:
        """Those that were asked for, or else the table's. The lab is only had by asking."""
        return fields.rules_or(nearest_casino(self.table.rules))


@dataclass
class Visit:
    """All that a page's function is given."""

    fields: Fields
    situation: Situation
    progress: Progress
    warnings: list[str] = field(default_factory=list)

    def warn(self, text: str) -> None:
        self.warnings.append(sentence(_HOSTS_TROUBLE if self.situation.is_guest else text))

    @property
    def rules(self) -> Rules:
        return self.situation.rules_for(self.fields)


def find(name: str, fields: Fields, situation: Situation) -> tuple[Callable[[Progress], str], bool]:
    """The work of drawing a page, and whether it is long."""
    module = next((module for module, names in PAGES.items() if name in names), None)
    if not module:
        raise NotFound(f"there is no page named {quote(name)}")
    table = situation.table
    facts = TableFacts(table.rules, table.settings, table.plan, table.evening_so_far)
    situation = situation._replace(table=facts)

    def draw(progress: Progress) -> str:
        gather = getattr(import_module(f"{__name__}.{module}"), name.replace("-", "_"))
        visit = Visit(fields, situation, progress)
        try:
            values = gather(visit)
        except StoreError:
            if situation.is_guest:
                raise Failure(_HOSTS_TROUBLE) from None
            raise
        return render(f"{module}/{name}", visit=visit, fields=fields, **values)

    if name in _HANDED_OVER:
        this_visit = object()  # A simulation with no seed differs each time.
        return partial(hand_over, this_visit, draw), name in _LONG
    return draw, False


def result_key(name: str, fields: Fields, situation: Situation) -> str:
    """What tells a long page from all others, if a seed makes it the same each time."""
    if name not in _LONG or not fields.filled("seed"):
        return ""
    return repr((name, sorted(fields.items()), fields.get("rules") or str(situation.table.rules)))
