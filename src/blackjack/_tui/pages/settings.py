"""The forms for who plays, and how."""

from collections.abc import Sequence
from typing import Any

from blackjack import casino
from blackjack._flows.table import TableFlow
from blackjack._play.names import LONGEST_NAME, read_name, read_names
from blackjack._play.options import PACE, read_limits
from blackjack._rounds import MAX_PLAYERS
from blackjack._strategy.counting import SYSTEMS
from blackjack._strategy.spreads import read_spread
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.form import Field, FormPage

_PACES = {"at once": 0, "fast": PACE / 2, "normal": PACE, "slow": 2 * PACE}
# Whether the odds come before a move, and whether a correction comes after it.
_COACHES = {
    "off": (False, False),
    "correct me afterwards": (False, True),
    "show the odds first": (True, False),
}
_AT_A_CASINO = "At a casino table:"


class PeoplePage(FormPage):
    def __init__(self, app: BlackjackApp, back: Page, table: TableFlow) -> None:
        self.table, options = table, table.options
        hint = f"A name has its own chips and statistics. {LONGEST_NAME} characters at most."
        names = [*options.names, *[""] * MAX_PLAYERS][:MAX_PLAYERS]
        fields = [
            *(Field(f"Person {number}", hint, name) for number, name in enumerate(names, 1)),
            Field(
                "Computers",
                f"{_AT_A_CASINO} they sit first, and play the chart.",
                options.computers,
                {str(count or "none"): count for count in range(casino.MAX_SEATS)},
            ),
            Field(
                "Limits",
                f"{_AT_A_CASINO} the least and the most bet, like 10-500.",
                "{}-{}".format(*options.limits) if options.limits else "",
            ),
        ]
        super().__init__(app, back, fields)

    def title(self) -> str:
        return "Who plays"

    def save(self, values: Sequence[Any]) -> None:
        *typed, computers, limits = values
        names = [read_name(name) for name in typed if name.strip()]
        people = read_names(",".join(names)) if names else ()
        if len(people) != len(names):
            raise ValueError("a name cannot hold a comma")
        players = None if people else self.table.options.players
        limits = read_limits(limits.strip() or "none")
        self.table.change_options(names=people, players=players, computers=computers, limits=limits)


class SettingsPage(FormPage):
    def __init__(self, app: BlackjackApp, back: Page, table: TableFlow) -> None:
        self.table, options = table, table.options
        systems = {"off": None} | {system.name: name for name, system in SYSTEMS.items()}
        fields = [
            Field(
                "The deal", "How fast the cards come.", options.pace, _with(_PACES, options.pace)
            ),
            Field(
                "Coach", "Moves are graded by the chart.", (options.coach, options.train), _COACHES
            ),
            Field(
                "Totals",
                "Hide them, to practise adding up.",
                options.hide_totals,
                {"shown": False, "hidden": True},
            ),
            Field(
                "Counting",
                f"{_AT_A_CASINO} the count is asked now and then, and your bets are graded.",
                options.counting,
                _with(systems, options.counting),
            ),
            Field(
                "Bet ramp",
                "Counts with their bets, like 1:1,2:2,4:8. Leave it empty for a ramp of 1 to 8.",
                options.spread or "",
            ),
        ]
        super().__init__(app, back, fields)

    def title(self) -> str:
        return "Options"

    def save(self, values: Sequence[Any]) -> None:
        pace, (coach, train), hide_totals, counting, ramp = values
        spread = str(read_spread(ramp)) if ramp.strip() else None
        self.table.change_options(
            pace=pace,
            coach=coach,
            train=train,
            hide_totals=hide_totals,
            counting=counting,
            spread=spread,
        )


def _with(choices: dict[str, Any], value: object) -> dict[str, Any]:
    """The choices, and also the value that an option gave."""
    return choices if value in choices.values() else choices | {str(value): value}
