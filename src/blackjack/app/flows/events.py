"""What a flow gives back for an answer. A screen shows what it can use, at its own pace."""

from typing import Any, NamedTuple

from blackjack.app.flows.prompts import Words
from blackjack.app.flows.scenes import Block, Felt
from blackjack.app.jobs import Job


class Refusal(NamedTuple):
    """The answer was not taken, for this reason."""

    text: str


class Reply(NamedTuple):
    """A word to the player that no scene holds, such as a hint."""

    text: str
    to: str | None = None  # The viewer who asked for it, if it is for them alone.


class Closing(NamedTuple):
    """Why the flow ends here, though the player did not ask to leave."""

    text: str
    may_choose_again: bool  # Whether another choice on a first page would help.


class Farewell(NamedTuple):
    """A summing-up, to be left in the terminal once a screen has gone."""

    text: str


class Frame(NamedTuple):
    """The felt on the way to the next question, such as after one more card of the deal."""

    felt: Felt
    seconds: float
    words: str = ""


class Line(NamedTuple):
    """What happens, in words, for a front end that keeps no scene in view."""

    words: Words
    starts_paragraph: bool = False
    delay: float = 0  # Seconds to wait first, so that a computer's move can be followed.


# A block comes as an event too, for such a front end, at the moment when it is to be printed.
Event = Refusal | Reply | Closing | Farewell | Job | Frame | Line | Block


def line_of(*words: Any, starts_paragraph: bool = False, delay: float = 0) -> Line:
    return Line(words, starts_paragraph, delay)
