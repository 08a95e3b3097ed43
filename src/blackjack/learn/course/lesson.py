"""What a lesson is made of."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from blackjack import casino
from blackjack.analysis.coach import playbook
from blackjack.core.cards import read_cards
from blackjack.games import Rules, casino_only
from blackjack.learn.drills.drill import DrillOptions
from blackjack.learn.drills.problems import CardRow, Maker, Picker
from blackjack.strategy.chart import Chart

Thing = TypeVar("Thing")


class ChartLine(NamedTuple):
    label: str
    cells: Sequence[str]


class LessonPage(NamedTuple):
    """One thing to read. It has at most one picture: cards, lines of the chart, or a tray."""

    heading: str
    lines: Sequence[str]
    rows: Sequence[CardRow] = ()
    chart: Sequence[ChartLine] = ()
    tray: float | None = None


class Material(NamedTuple):
    """The order of the problems is the same each time, so that a lesson can be taken up again."""

    pages: Sequence[LessonPage]
    practice: Sequence[Maker] = ()
    check: Sequence[Maker] = ()


class LessonSetup(NamedTuple):
    """The learner's table and count, and the source of a lesson's random choices."""

    options: DrillOptions
    picker: Picker
    former_table: Rules | None = None  # The last at which the learner met another chart.

    @property
    def rules(self) -> casino.Rules:
        return casino_only(self.options.rules)

    @property
    def chart(self) -> Chart:
        return playbook(self.rules).chart

    def rule(self, name: str) -> str:
        """The sentence for what this table has chosen."""
        return casino.choices_of(self.rules)[name].sentence


class Lesson(NamedTuple):
    name: str
    title: str
    prepare: Callable[[LessonSetup], Material]  # It may take seconds.
    # Why it is no lesson for this table and count, or nothing if it is one.
    why_not: Callable[[DrillOptions], str] = lambda options: ""
    exam: str = ""  # The drill that takes the place of its practice and its check.
    part: str = ""  # Of the course. The syllabus fills it in.


def shown(label: str, cards: str, caption: str = "") -> CardRow:
    """Such as shown("Dealer", "? 6S"), where the first card lies face down."""
    row = [None if name == "?" else read_cards(name)[0] for name in cards.split()]
    return CardRow(label, row, caption)


def in_even_parts(things: Sequence[Thing], most: int) -> list[Sequence[Thing]]:
    """For pages, so that the last is not left with a single line."""
    if not things:
        return []
    size = ceil(len(things) / ceil(len(things) / most))
    return [things[start : start + size] for start in range(0, len(things), size)]


def mixed(makers: Sequence[Maker]) -> list[Maker]:
    """In an order that gives no answer away, and yet is always the same."""
    return Picker(seed=0).shuffled(makers)


def remixed(makers: Sequence[Maker]) -> list[Maker]:
    """For a check, so that the order of the practice is no help."""
    return list(reversed(mixed(makers)))
