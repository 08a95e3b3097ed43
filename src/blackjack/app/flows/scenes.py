"""All that a screen may show, as plain data. It comes from views, so it holds no hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack.core.cards import Card
from blackjack.core.rounds import Result
from blackjack.games import Rules

if TYPE_CHECKING:  # The first question need not wait for it.
    from blackjack.learn import CardRow, Glance
    from blackjack.learn.course.lesson import ChartLine
    from blackjack.reports.bars import Bar
    from blackjack.strategy.chart import Chart


class HandScene(NamedTuple):
    cards: Sequence[Card | None]  # None lies face down.
    total: str = ""  # Such as "hard 16". Empty while it is hidden.
    bet: int = 0
    tag: str = ""  # How it ended, where its seat's verdict is a sum.
    result: Result | None = None
    active: bool = False
    brief_total: str = ""  # Such as "16" or "soft 17", for a column or a badge.
    status: str = ""  # The lab's column of results, such as "bust" or "win".
    is_bust: bool = False
    verdict: str = ""  # This hand's own, such as "LOSE -10".
    reason: str = ""  # For that verdict.
    free: int = 0  # Its free stakes, which `bet` leaves out.


class WagerScene(NamedTuple):
    """Insurance, once it is taken, or a side bet. A person's spot has one for each on offer."""

    name: str
    stake: Decimal  # 0 until it is placed, or if it is declined.
    net: Decimal | None = None  # Once the round is settled.
    title: str = ""
    reason: str = ""  # For its result, such as "a flush".
    value: float | None = None  # The coach's, for a stake of 1 and the cards seen before the deal.
    active: bool = False  # Whether its stake is being asked for.
    result: Result | None = None
    verdict: str = ""  # Such as "WIN +50".


class PayLine(NamedTuple):
    outcome: str
    pays: Decimal  # So many to 1.


class SideBetScene(NamedTuple):
    """A side bet that the table offers."""

    name: str
    title: str
    pay_table: Sequence[PayLine]


class SeatScene(NamedTuple):
    """`detail` and `verdict` each say one thing in several ways, the longest first."""

    name: str
    hands: Sequence[HandScene]
    detail: Sequence[str] = ()  # The chips or the score.
    verdict: Sequence[str] = ()  # The result of its only stake, or the sum of several.
    result: Result | None = None
    active: bool = False
    chips: Decimal | None = None  # What the person holds besides their stakes.
    wagers: Sequence[WagerScene] = ()
    person: str = ""  # At a casino: the name without the spot's number.
    spot: int = 1  # Of that person's, which are side by side and show the same chips.
    total: str = ""  # Such as "Total +40", once several hands or wagers are settled.


class ShoeScene(NamedTuple):
    """A counter is shown the discard tray, and must judge the cards that are left."""

    share: float  # Of the whole shoe: the cards left in it, or else those in the tray.
    cards_left: int | None  # None for a counter.

    @property
    def is_tray(self) -> bool:
        return self.cards_left is None


class Profit(NamedTuple):
    name: str
    chips: Decimal


class Felt(NamedTuple):
    """The cards and chips on the table."""

    dealer: HandScene
    seats: Sequence[SeatScene]  # The people's.
    company: Sequence[SeatScene] = ()  # The computers', who sit first.
    notes: Sequence[str] = ()
    round: int = 0  # The lab's round of draws.
    array: Sequence[str] = ()  # The lab's deck: for each suit, each rank's owner or a space.
    shoe: ShoeScene | None = None
    profits: Sequence[Profit] = ()  # Of each person at the table, in this run.
    side_bets: Sequence[SideBetScene] = ()
    printed: Sequence[str] = ()  # The rules that a real felt has on it.
    side_bet_wins: Sequence[str] = ()  # For a screen with no room for a reason beside the wager.
    sums: Sequence[str] = ()  # For each person who played: what the round came to.


class Aid(Enum):
    """What a player may open beside the table. A flow fills in its part of the scene."""

    COACH = "coach"
    CHART = "chart"
    COUNT = "count"
    ARRAY = "array"


class MoveOdds(NamedTuple):
    move: str
    ev: float  # For a bet of 1.
    win: float | None
    push: float | None
    lose: float | None


class CoachScene(NamedTuple):
    odds: Sequence[MoveOdds]  # The best move first.
    advice: Sequence[str]  # On those odds, or why there are none.
    last_move: str = ""
    last_was_mistake: bool = False
    accuracy: str = ""


class Place(NamedTuple):
    """Where a hand stands on the chart."""

    row: str
    cards: int
    up: int


class ChartScene(NamedTuple):
    rules: Rules
    chart: "Chart | None"  # None while it is being worked out.
    place: Place | None = None
    note: str = ""  # For a counter: the count at which the chart is shown.


class Mark(NamedTuple):
    """How the last answer of a drill was judged."""

    right: bool
    seconds: float


class Flash(NamedTuple):
    """Cards to be shown a glance at a time, and then taken away."""

    glances: Sequence["Glance"]
    seconds: float | None  # For each card. None if the person turns them, against the clock.

    @property
    def cards(self) -> list[Card]:
        return [card for glance in self.glances for card in glance.cards]


class Examples(NamedTuple):
    """Rows of small cards that show what a text or a question is about."""

    rows: Sequence["CardRow"]


class ChartRows(NamedTuple):
    """Lines of the chart, to illustrate a lesson."""

    rows: Sequence["ChartLine"]


class Tray(NamedTuple):
    """The discard tray, with this share of the shoe in it."""

    share: float
    is_picture: bool = True  # Whether it is to be judged by eye, and not only glanced at.


class DeckArray(NamedTuple):
    rows: Sequence[str]  # As a felt has them.


class Trend(NamedTuple):
    """Answers about the chart, for each of the latest days that had any. The oldest is first."""

    days: Sequence[str]  # Such as "2025-03-31".
    answers: Sequence[int]
    accuracy: Sequence[float]  # From 0 to 1.
    seconds: Sequence[float | None]  # The median. Moves in a game are not timed.


class Standings(NamedTuple):
    """Of an evening, with the winner first."""

    bars: Sequence["Bar"]


@dataclass(frozen=True)
class Text:
    text: str


class Heading(Text):
    """Of a page that is to be read."""


class Paragraph(Text):
    """Of such a page or, beside a felt, one of its results."""


class News(Text):
    """To be read first, above a question."""


class Notice(Text):
    """One short text in the middle of the screen, such as a question."""


class Remark(Text):
    """The coach's."""


class Count(Text):
    """The count of the shoe in play."""


Block = (
    Text
    | Felt
    | Examples
    | ChartRows
    | Tray
    | Trend
    | Standings
    | Flash
    | Mark
    | DeckArray
    | CoachScene
    | ChartScene
)
_Block = TypeVar("_Block", bound=Block)


class Scene(NamedTuple):
    title: str
    help: str
    blocks: Sequence[Block] = ()  # From top to bottom.
    panels: Sequence[Block] = ()  # Beside those: the aids that the viewer has open.
    aids: Sequence[Aid] = ()  # Those on offer.
    status: str = ""  # Such as a drill's score.
    share_done: float | None = None  # Of a lesson or an exam, from 0 to 1.
    gives_hints: bool = False  # Whether the answer "hint" is understood here.
    quit_question: str = ""  # To be asked first, where a slip onto Quit would cut a test short.

    def find(self, kind: type[_Block]) -> _Block | None:
        return next((each for each in (*self.blocks, *self.panels) if isinstance(each, kind)), None)

    def texts(self, kind: type[Text]) -> list[str]:
        return [each.text for each in self.blocks if isinstance(each, kind)]

    @property
    def felt(self) -> Felt | None:
        return self.find(Felt)
