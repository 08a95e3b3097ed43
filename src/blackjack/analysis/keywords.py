"""Reads the keywords of a call from Python, which are the options of its command."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import UnionType
from typing import Any

from blackjack.analysis.counts.indices import Indices
from blackjack.core.errors import Failure
from blackjack.core.options import Option, OptionError, OptionTable, Values
from blackjack.strategy.chart import Chart
from blackjack.strategy.counting import System

# What a keyword may be besides text, numbers and objects that are written as their text.
_OBJECTS: dict[str, type | UnionType] = {"strategy": Chart, "count": System, "indices": Indices}


def read_options(table: OptionTable[Values], keywords: Mapping[str, object], call: str) -> Values:
    """A keyword that is None counts as not given."""
    values = {}
    for name, value in keywords.items():
        if name not in table:
            raise TypeError(f"{call}() got an unexpected keyword argument {name!r}")
        if value is not None:
            values[name] = read_keyword(table[name], value)
    return table.with_values(values)


def read_keyword(option: Option, value: object) -> Any:
    is_function = option.name == "strategy" and callable(value)
    if is_function or isinstance(value, _OBJECTS.get(option.name, ())):
        return value
    return option.value_of(_as_typed(value, "-" if option.name == "limits" else ","))


def _as_typed(value: object, between_items: str) -> str:
    """A value as it would be on the command line."""
    if isinstance(value, list | tuple):
        return between_items.join(_as_typed(item, between_items) for item in value)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


@contextmanager
def keywords_at_fault(kind: type[ValueError]) -> Iterator[None]:
    """Raise this kind of error for a bad keyword, with the keyword first in its message."""
    try:
        yield
    except OptionError as error:
        # An error in a strategy's function is the cause, and keeps its traceback.
        raise kind(f"{error.option.name}: {error.reason}") from error.__cause__
    except Failure as failure:  # Only a strategy's file raises this.
        raise kind(f"strategy: {failure}") from None


def warn_caller(notes: Iterable[str]) -> None:
    """The warnings point to the line that called the public function."""
    for note in notes:
        warnings.warn(note, stacklevel=3)
