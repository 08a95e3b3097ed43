"""The panels beside the table: the coach, the chart and the lab's array."""

from collections.abc import Callable

from blackjack import casino
from blackjack._cards import RANK_LETTERS, Card, Rank, Suit, values_of
from blackjack._coach import Accuracy, Advice, advise
from blackjack._games import Move, Rules, View, hand_in_play, up_value
from blackjack._play.scene import Scene
from blackjack._rounds import Phase
from blackjack._strategy.chart import Chart, row_of, total_row
from blackjack._text.advice import accuracy_words, caveat, recommendation, verdict
from blackjack._text.chart import ChartLayout
from blackjack._text.figures import percent, signed, two_way_bar
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp
from blackjack._tui.toolkit.canvas import Canvas


def _chart(rules: Rules) -> Chart:
    from blackjack.analysis import chart

    return chart(rules=rules)


class Coach:
    """All its sums are done off the UI thread."""

    def __init__(self, app: BlackjackApp, asking: Callable[[], View | None]) -> None:
        """`asking` gives the view of the move that is being asked for, if one is."""
        self._app, self._asking = app, asking
        self._asked: View | None = None
        self._advice: Advice | None = None
        self._charts: dict[Rules, Chart | None] = {}
        self._unjudged: list[tuple[View, Move]] = []
        self._accuracy = Accuracy()
        self._verdict = ""
        app.farewell.append(self._sum_up)

    def hint(self) -> None:
        view = self._asking()
        if not view:
            raise ValueError("There is no move to advise on")

        def tell(advice: Advice) -> None:
            if self._asking() == view:
                self._app.message = recommendation(advice) + " Not exact." * bool(advice.caveat)

        self._app.in_background(lambda: advise(view), tell)

    def judge(self, view: View, move: Move) -> None:
        def tell(advice: Advice) -> None:
            self._unjudged.remove((view, move))
            self._accuracy.add(advice, move.value)
            self._verdict = verdict(advice, move.value)
            if self._verdict:  # The panel may be closed, or too short to show it all.
                self._app.message = f"{self._verdict.partition(':')[0]}."

        self._unjudged.append((view, move))
        self._app.in_background(lambda: advise(view), tell)

    def chart(self, view: View) -> Chart | None:
        """The chart, once it is worked out."""
        rules = view.rules
        if rules not in self._charts:
            self._charts[rules] = None
            self._app.in_background(
                lambda: _chart(rules), lambda c: self._charts.update({rules: c})
            )
        return self._charts[rules]

    def paint(self, canvas: Canvas) -> None:
        y = canvas.write(0, ["Coach: each move, per unit bet"], palette.GOLD)
        view = self._asking()
        if view and (advice := self._ready_advice(view)):
            y = paint_advice(canvas, y, advice)
        else:
            y = canvas.write(
                y, ["Working it out..." if view else "No move to make."], palette.QUIET
            )
        if self._verdict:
            y = canvas.write(y + 1, [f"Last move: {self._verdict}"], palette.BAD)
        if self._accuracy.moves:
            canvas.write(y + 1, [accuracy_words(self._accuracy)], palette.QUIET)

    def _ready_advice(self, view: View) -> Advice | None:
        def keep(advice: Advice) -> None:
            if self._asked == view:
                self._advice = advice

        if self._asked != view:
            self._asked, self._advice = view, None
            self._app.in_background(lambda: advise(view), keep)
        return self._advice

    def _sum_up(self) -> None:
        for view, move in self._unjudged:
            self._accuracy.add(advise(view), move.value)
        if self._accuracy.moves:
            print(f"Coach: {accuracy_words(self._accuracy)}")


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


def paint_chart(canvas: Canvas, chart: Chart, view: View) -> None:
    marked = None
    if view.phase is Phase.PLAY:
        values = values_of(hand_in_play(view).cards)
        row = row_of(values) if casino.Move.SPLIT in view.moves else total_row(values)
        marked = row if row in chart.rows else row_of(values), len(values), up_value(view)
    layout = ChartLayout(chart, view.rules, narrow=True)
    lines = [layout.heading("vs"), *layout.rows(marked)]
    for line in lines[1:]:  # The first heading stays in sight, so the others need no cards.
        if line.plain.endswith(" A"):
            line.plain = line.plain.split()[0]
    canvas.write(0, [*lines, "", *layout.legend()])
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
