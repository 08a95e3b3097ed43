"""The options that a front end with menus remembers, from one run to the next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from blackjack.play.options import OPTIONS, Options

_REMEMBERED = [name for name, option in OPTIONS.items() if option.remembered]
# These are no options, so they are stored as they are.
_OF_THE_LAST_TABLE = ["last_players", "last_bets", "last_plan"]
_STORED_AS = {"count": "counting"}


def worth_remembering(choices: Mapping[str, Any]) -> dict[str, Any]:
    """Those that the next run would take up, as they are stored: each option as its text."""
    stored = {}
    for name, value in choices.items():
        if name in _REMEMBERED:
            stored[_STORED_AS.get(name, name)] = OPTIONS[name].text_of(value)
        elif name in _OF_THE_LAST_TABLE:
            stored[name] = value
    return stored


def with_memory(options: Options, memory: Mapping[str, Any]) -> Options:
    """Options win over what is remembered. What is damaged, or does not fit them, is left out."""
    settled = set(options.given)
    for name in options.given & OPTIONS.keys():
        settled.update(OPTIONS[name].settles)
    for name in _REMEMBERED + _OF_THE_LAST_TABLE:
        key = _STORED_AS.get(name, name)
        if key in memory and name not in settled:
            with suppress(ValueError, TypeError, AttributeError, LookupError, OverflowError):
                recalled = options._replace(**{name: _recall(name, memory[key])})
                recalled.check_table()
                options = recalled
    return options


def _recall(name: str, stored: Any) -> Any:
    if name == "last_bets":
        return {person: int(bet) for person, bet in stored.items()}
    if name == "last_plan":
        return {key: str(text) for key, text in stored.items()}
    option = OPTIONS["players" if name == "last_players" else name]
    # Older stores have numbers and lists in place of some texts.
    text = stored if isinstance(stored, str) else option.text_of(stored)
    return option.value_or_default(text)
