"""Whether JSON from a file is a change, as the annotations of the change's function describe it.

SQLite would store a value of any type, so junk must be stopped before it gets there.
"""

from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Any, get_args, get_origin, get_type_hints

from blackjack.history.changes import CHANGES, Answer


def is_change(value: object) -> bool:
    match value:
        case ["answer", name, rules, game, *given]:
            return _fits(CHANGES["answer"], [None, name, rules, game]) and _fits(Answer, given)
        case [str(name), *arguments] if name in CHANGES:
            return _fits(CHANGES[name], [None, *arguments])
        case _:
            return False


def _fits(function: Callable[..., object], arguments: Sequence[object]) -> bool:
    """None stands in for a change's first argument, which is the store."""
    try:
        named = signature(function).bind(*arguments).arguments
    except TypeError:
        return False
    named.pop("db", None)
    types = get_type_hints(function)
    return all(_is_of_type(value, types[name]) for name, value in named.items())


def _is_of_type(value: object, wanted: Any) -> bool:
    if wanted is Any:
        return True
    if get_origin(wanted) is Mapping:
        _, of_values = get_args(wanted)
        if not isinstance(value, dict):
            return False
        return all(_is_of_type(each, of_values) for each in value.values())
    if wanted in (float, float | None) and isinstance(value, int):
        return True
    return isinstance(value, wanted)
