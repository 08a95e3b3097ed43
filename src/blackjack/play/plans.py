"""Options that hold for a while in place of the settings, such as those of a counter's plan."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blackjack import casino
from blackjack.core.numbers import read_money
from blackjack.play.options import OPTIONS, Options
from blackjack.strategy.repertoire import Repertoire

_OF_A_PLAN = "spread", "leave", "count", "top", "rules", "limits", "bankroll", "computers", "names"
_PRACTICE_BETS = 100  # Practice chips pay so many of the table's least bets.


class Plan(NamedTuple):
    title: str
    choices: Mapping[str, Any]  # By each option's name.
    texts: Mapping[str, str] = {}  # What it was read from, to be remembered.


def read_plan(texts: Mapping[str, str]) -> Plan:
    """A counter's plan, to be practised and graded."""
    choices = {name: OPTIONS[name].value_or_default(texts[name]) for name in _OF_A_PLAN}
    if not (choices["spread"] and choices["count"]):
        raise ValueError("a plan has a count and a bet spread")
    # The table takes whole chips, so the plan's bets are given in those.
    choices["spread"] = choices["spread"].times(read_money(texts["unit"]))
    choices["repertoire"] = Repertoire(top=choices["top"]) if choices["top"] else None
    choices |= {"unit": 1, "players": None, "bet": None, "spots": 1, "side_bets": (), "cards": None}
    choices |= {"coach": False, "train": True}
    name = texts.get("plan_name", "")[:30]
    kept = {key: texts[key] for key in (*_OF_A_PLAN, "unit")} | {"plan_name": name}
    return Plan(f"Plan: {name}" if name else "Your plan", choices, kept)


def practice_chips(least_bet: int) -> Plan:
    """For a table whose least bet is beyond the people's own chips."""
    bankroll = min(_PRACTICE_BETS * least_bet, casino.MAX_BANKROLL)
    return Plan("Practice chips", {"bankroll": bankroll})


def options_under(plan: Plan | None, settings: Options) -> Options:
    """ValueError if the settings, or they with the plan, cannot be."""
    settings.check_table()
    if not plan:
        return settings
    # They count as given, so that the table of a resumed hand does not take their place.
    options = settings._replace(given=settings.given | plan.choices.keys(), **plan.choices)
    options.check_table()
    return options
