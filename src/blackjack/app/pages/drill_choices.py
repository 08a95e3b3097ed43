"""What the drills' page lets a person choose: the count, its deviations, and how the cards come."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.app.requests import Fields
from blackjack.core.options import Option
from blackjack.learn import DrillOptions
from blackjack.learn.options import AT_A_TIME, CARD_PACE
from blackjack.strategy.options import COUNT, COUNT_CHOICES, TOP
from blackjack.strategy.repertoire import ALL_PLAYS, EVERY_PLAY, USUAL_PLAYS

_TOPS = 3, 6, 10, 18, USUAL_PLAYS, 30, 50


class Menu(NamedTuple):
    label: str
    choices: Mapping[str, str]  # Each text, with its words.
    chosen: str


def with_choices(options: DrillOptions, fields: Fields) -> DrillOptions:
    """A field that is left out leaves the option as the table has it. An empty count is none."""
    if COUNT.name in fields:
        system = COUNT.value_or_default(fields[COUNT.name])
        if system not in (None, options.system):  # Bets and indices hold for one count only.
            options = options._replace(spread=None, repertoire=ALL_PLAYS)
        options = options._replace(counts_by=system)
    if fields.filled(TOP.name):
        top = TOP.value_of(fields[TOP.name])
        options = options._replace(repertoire=options.repertoire._replace(top=top))
    return options._replace(
        pace=CARD_PACE.value_or_default(fields.get(CARD_PACE.name, "")),
        at_a_time=AT_A_TIME.value_or_default(fields.get(AT_A_TIME.name, "")),
    )


def menus_for(options: DrillOptions) -> dict[str, Menu]:
    """By the field's name. Each has what is chosen now among its choices, however unusual."""
    return {
        COUNT.name: _count_menu(options),
        TOP.name: _deviations_menu(options),
        CARD_PACE.name: _menu(CARD_PACE, options.pace, f"{options.pace:g} s a card"),
        AT_A_TIME.name: _menu(AT_A_TIME, options.at_a_time),
    }


def _menu(option: Option, value: object, unusual: str = "") -> Menu:
    chosen, choices = option.text_of(value), dict(option.choices)
    choices.setdefault(chosen, unusual)
    return Menu(option.label, choices, chosen)


def _count_menu(options: DrillOptions) -> Menu:
    return _menu(COUNT._replace(label="Count", choices=COUNT_CHOICES), options.system, "Your own")


def _deviations_menu(options: DrillOptions) -> Menu:
    own, top = options.repertoire
    top = top or (USUAL_PLAYS if own is None else EVERY_PLAY)
    numbers = sorted({*_TOPS, top} - {EVERY_PLAY})
    choices = {str(number): f"The best {number}" for number in numbers} | {"all": "All"}
    return Menu("Deviations", choices, "all" if top == EVERY_PLAY else str(top))
