"""The options that a front end with menus remembers, from one run to the next."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from blackjack import casino
from blackjack.core.numbers import whole
from blackjack.core.rounds import MAX_PLAYERS
from blackjack.games import read_rules
from blackjack.play.names import read_names
from blackjack.play.options import Limits, Options, read_limits, tidy_side_bets

# What an option that is given settles besides itself.
_SETTLES = {
    "players": ("names", "last_players"),
    "show_deck": ("rules",),
    "coach": ("train",),
    "train": ("coach",),
    "counting": ("spread", "unit", "leave"),
    "spread": ("unit", "leave"),
}


def with_memory(options: Options, memory: Mapping[str, Any]) -> Options:
    """Options win over what is remembered. What is damaged, or does not fit them, is left out."""
    settled = set(options.given)
    for name in options.given:
        settled.update(_SETTLES.get(name, ()))
    for name, recall in _RECALL.items():
        if name in memory and name not in settled:
            with suppress(ValueError, TypeError, AttributeError, LookupError):
                recalled = options._replace(**{name: recall(memory[name])})
                recalled.check_table()
                options = recalled
    return options


def worth_remembering(choices: Mapping[str, Any]) -> dict[str, Any]:
    """Those that the next run would take up."""
    return {name: value for name, value in choices.items() if name in _RECALL}


def _names(names: list[str]) -> tuple[str, ...]:
    if not names:
        return ()
    return read_names(",".join(names))


def _limits(ends: list[int] | None) -> Limits | None:
    if not ends:
        return None
    least, most = ends
    return read_limits(f"{least}-{most}")


def _counting(text: str | None) -> str | None:
    if not text:
        return None
    from blackjack.strategy.counting import read_system

    read_system(text)
    return text


def _spread(text: str | None) -> str | None:
    if not text:
        return None
    from blackjack.strategy.spreads import read_spread

    read_spread(text)
    return text


def _unit(chips: int | None) -> int | None:
    if chips is None:
        return None
    return whole(1, casino.MAX_BANKROLL)(str(chips))


def _leave(count: int | None) -> int | None:
    if count is None:
        return None
    from blackjack.strategy.counting import read_count

    return read_count(str(count))


# For each option, what checks its stored value and gives it back.
_RECALL: dict[str, Callable[[Any], Any]] = {
    "rules": read_rules,
    "names": _names,
    "computers": lambda count: whole(0, casino.MAX_SEATS - 1)(str(count)),
    "spots": lambda count: whole(1, casino.MAX_SPOTS)(str(count)),
    "side_bets": lambda text: tidy_side_bets(text or "none"),
    "limits": _limits,
    "last_players": lambda count: whole(1, MAX_PLAYERS)(str(count)),
    "last_bets": lambda bets: {name: int(bet) for name, bet in bets.items()},
    "pace": lambda seconds: min(abs(float(seconds)), 1),
    "counting": _counting,
    "spread": _spread,
    "unit": _unit,
    "leave": _leave,
    "coach": bool,
    "train": bool,
    "hide_totals": bool,
}
