"""A scene, a prompt or an event in the types that JSON has."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from decimal import Decimal
from enum import Enum
from typing import Any

from blackjack.core.cards import RANK_LETTERS, SUIT_LETTERS, Card
from blackjack.core.rules import GameRules
from blackjack.strategy.chart import Chart


def json_form(thing: Any) -> Any:
    """Named tuples become objects. A card is an object too, to tell it from words around it."""
    if isinstance(thing, Enum):
        return thing.value
    if thing is None or isinstance(thing, str | int | float):
        return thing
    if isinstance(thing, Decimal):
        return float(thing)
    if isinstance(thing, Card):
        return {"rank": RANK_LETTERS[thing.rank], "suit": SUIT_LETTERS[thing.suit]}
    if isinstance(thing, GameRules):
        return str(thing)
    if isinstance(thing, Chart):
        by_cards = [[row, cards, list(cells)] for (row, cards), cells in thing.by_cards.items()]
        return {"rows": json_form(thing.rows), "by_cards": by_cards}
    if is_dataclass(thing):
        return json_form(vars(thing))
    if hasattr(thing, "_asdict"):
        return json_form(thing._asdict())
    if isinstance(thing, Mapping):
        return {name: json_form(value) for name, value in thing.items()}
    if isinstance(thing, list | tuple):
        return [json_form(each) for each in thing]
    raise TypeError(f"{type(thing).__name__} is not plain data")
