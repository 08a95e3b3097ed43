"""A problem is a question with a function that marks its answer. Drills are made of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from blackjack.analysis.coach import Grade
from blackjack.core import variants
from blackjack.core.cards import DECK, Card
from blackjack.games import SeatedGame, View
from blackjack.history import Answer, Situation
from blackjack.learn.drills.glances import Glance
from blackjack.play.session import TableStep

Thing = TypeVar("Thing")


class Picker:
    """Makes random choices. It uses only `random()`, which repeats from a seed on every Python."""

    def __init__(self, seed: int | None) -> None:
        self.rng = Random(seed)

    def fraction(self) -> float:
        """From 0 up to 1."""
        return self.rng.random()

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[int(self.fraction() * len(things))]

    def shuffled(self, things: Iterable[Thing]) -> list[Thing]:
        return sorted(things, key=lambda thing: self.fraction())

    def cards_worth(self, values: Iterable[int], deck: Sequence[Card] = DECK) -> tuple[Card, ...]:
        """Cards with these values, all different for as long as one deck has them."""
        cards: list[Card] = []
        for value in values:
            alike = [card for card in deck if card.value == value]
            unused = [card for card in alike if card not in cards]
            cards.append(self.pick(unused or alike))
        return tuple(cards)


class CardRow(NamedTuple):
    label: str
    cards: Sequence[Card | None]  # None lies face down.
    caption: str = ""


class AtTable(NamedTuple):
    """A round as it stands when a question is asked in it."""

    game: SeatedGame
    view: View
    steps: Sequence[TableStep]  # What has happened since the last question.


class Question(NamedTuple):
    prompt: str  # Empty where there is only something to look at.
    choices: Mapping[str, str] = {}  # Each key with its words.
    asks_number: bool = False  # Any choices are then only the likely numbers.
    news: str = ""  # To be read first.
    # What the question is about. It is one of these.
    hand: tuple[Card, ...] = ()  # With the up card.
    up: Card | None = None
    rows: Sequence[CardRow] = ()
    flash: tuple[Glance, ...] = ()  # Shown in turn, and then taken away.
    tray: float | None = None  # The share of the shoe that a picture shows in the discard tray.
    table: AtTable | None = None
    # Further details of some of those.
    is_insurance: bool = False
    case: variants.Case = variants.Case.PLAIN
    at_count: int | None = None  # Where the right move goes by the count.
    pace: float | None = 0  # Seconds for each card of the flash. None if the person turns them.
    waits: bool = False  # Whether the flash starts only when the person is ready.


class Case(NamedTuple):
    """What an answer is about, from the widest to the narrowest. A habit may be in any of them."""

    rule: str  # A sentence of the chart, an index play or a skill, as a verdict names it.
    clause: str = ""  # Such as the right move.
    detail: str = ""  # Such as the hand and the up card.


class Marked(NamedTuple):
    """What came of an answer."""

    answer: Answer  # As it is stored.
    comment: str = ""  # To be said at once.
    review: str = ""  # After a miss, for a verdict: what was asked, and the right answer.
    grade: Grade | None = None  # Of a move by the chart.
    gain_lost: float = 0  # Of an index play that was missed, in bets a round.
    case: Case | None = None  # None if the answer can tell nothing of a habit.
    situation: Situation | None = None  # Of a hand that could be asked again by itself.


class Problem(NamedTuple):
    question: Question
    mark: Callable[[str], Marked] | None  # It raises ValueError for what is no answer.
    hint: str = ""


Maker = Callable[[], Problem]  # Makes a new problem on the same point at each call.


def marked_skill(
    topic: str, is_right: bool, question: str, explanation: str, case: Case | None = None
) -> Marked:
    """For an answer that belongs to no cell of the chart."""
    answer = Answer(topic, None, None, is_right)
    if is_right:
        return Marked(answer, case=case)
    return Marked(answer, explanation, f"{question} {explanation}", case=case)
