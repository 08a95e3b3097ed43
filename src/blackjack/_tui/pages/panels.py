"""The panels beside the table: the coach's figures, the chart and the lab's array."""

from collections.abc import Callable, Sequence

from rich.text import Text

from blackjack import casino
from blackjack._cards import RANK_LETTERS, Card, Rank, Suit, values_of
from blackjack._coach import Advice, playbook
from blackjack._games import Rules, View, hand_in_play
from blackjack._play.scene import Scene
from blackjack._rounds import Phase
from blackjack._strategy.chart import ROWS, Chart, row_of, total_row
from blackjack._text.advice import caveat, recommendation
from blackjack._text.chart import ChartLayout, Place
from blackjack._text.figures import percent, signed, two_way_bar
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp
from blackjack._tui.toolkit.canvas import Canvas


def paint_advice(canvas: Canvas, y: int, advice: Advice) -> int:
    scale = max(1, *(abs(value.ev) for value in advice.actions.values()))
    half = max(min((canvas.width - 21) // 2, 12), 1)
    for move, value in advice.actions.items():
        best = move == advice.best
        words = f"{'>' if best else ' '}{move:<10}{signed(value.ev):>6}"
        canvas.put(1, y, words, palette.GOLD if best else canvas.ground)
        bar = two_way_bar(value.ev / scale, half, canvas.ascii_only)
        canvas.put(19, y, bar, palette.GOOD if value.ev > 0 else palette.BAD)
        y += 1
        if value.win is not None:
            shares = (percent(share or 0, 0) for share in (value.win, value.push, value.lose))
            canvas.put(4, y, "win {}, push {}, lose {}".format(*shares), palette.QUIET)
            y += 1
    return canvas.write(y + 1, filter(None, [recommendation(advice), caveat(advice)]))


def place_of(view: View | None) -> Place | None:
    """Where the hand in play stands on the chart."""
    if not (view and view.phase in (Phase.PLAY, Phase.EARLY_SURRENDER) and view.dealer[-1]):
        return None
    splits = casino.Move.SPLIT in view.moves or view.phase is Phase.EARLY_SURRENDER
    return place_of_cards(hand_in_play(view).cards, view.dealer[-1], splits)


def place_of_cards(cards: Sequence[Card], up: Card, splits: bool) -> Place:
    values = values_of(cards)
    # Hard 4 and soft 12 have no row but their pair's.
    by_total = not splits and total_row(values) in ROWS
    return total_row(values) if by_total else row_of(values), len(values), up.value


class Charts:
    """Each table's chart, which is worked out in the background when it is first wanted."""

    def __init__(self, app: BlackjackApp) -> None:
        self._app = app
        self._charts: dict[Rules, Chart | None] = {}

    def when_ready(self, rules: Rules, then: Callable[[], None]) -> None:
        def keep(chart: Chart) -> None:
            self._charts[rules] = chart
            then()

        if self._charts.setdefault(rules, None):
            then()
        else:
            self._app.in_background(lambda: playbook(rules).chart, keep)

    def paint(self, canvas: Canvas, rules: Rules, place: Place | None) -> None:
        if rules not in self._charts:
            self.when_ready(rules, lambda: None)
        chart = self._charts[rules]
        if not chart:
            canvas.write(0, ["Working out the chart..."], palette.QUIET)
            return
        layout = ChartLayout(chart, rules, narrow=True)
        lines = [Text(" ") + layout.heading("Hard"), *layout.brief_rows(place)]
        canvas.write(0, [*lines, *layout.brief_legend()], x=0 if canvas.width < 38 else 1)
        canvas.focus = next((y for y, line in enumerate(lines) if line.plain.startswith(">")), 0)
        canvas.pinned = 1


def paint_array(canvas: Canvas, scene: Scene) -> None:
    """The deck's array, as far as the cards on show tell it."""
    hands = [scene.dealer, *(seat.hands[0] for seat in scene.seats)]
    owners = {card: str(owner) for owner, hand in enumerate(hands) for card in hand.cards}
    canvas.put(1, 0, "The deck: a 4 x 13 array", palette.GOLD)
    canvas.put(7, 1, " ".join(RANK_LETTERS), palette.BOLD)
    for suit in Suit:
        canvas.put(
            1, 2 + suit, f"[{suit.value}] {Card(Rank.ACE, suit).label(canvas.ascii_only)[-1]}"
        )
        for rank in Rank:
            owner = owners.get(Card(rank, suit))
            style = palette.BUTTON if owner else palette.QUIET
            canvas.put(7 + 2 * rank, 2 + suit, owner or ".", style)
    legend = (
        "A cell holds its card's owner: 0 for the dealer, 1 to 4 for a player. A dot is a space: "
        "a free card, or the dealer's hidden one."
    )
    canvas.write(7, [legend], palette.QUIET)
