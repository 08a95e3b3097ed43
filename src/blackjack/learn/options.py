"""The options of the counting drills, for the command and for the browser's form."""

from blackjack.core.errors import quote
from blackjack.core.numbers import number_of
from blackjack.core.options import Option
from blackjack.learn.drills.drill import PACE
from blackjack.learn.drills.glances import AtATime


def _read_at_a_time(text: str) -> AtATime:
    try:
        return AtATime(text.strip().lower())
    except ValueError:
        raise ValueError(f"{quote(text)} is not one, two or table") from None


# fmt: off
CARD_PACE = Option("Speed", "Seconds for each card to be counted.",
    number_of("seconds", 0.05, 10), "S", write="{:g}".format, name="pace", default=PACE,
    choices={"2": "Slow", "1": "Steady", "0.6": "Brisk", "0.4": "Fast", "0.25": "Very fast"})
AT_A_TIME = Option("At a time", "The cards to be counted at a time: one, two or a whole table.",
    _read_at_a_time, "one|two|table", write=lambda chosen: chosen.value,
    name="at_a_time", default=AtATime.ONE,
    choices={each.value: each.words.capitalize() for each in AtATime})
# fmt: on
