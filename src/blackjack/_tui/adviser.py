"""The coach at the full-screen table. All its sums are done off the UI thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack._games import GameRules, Move, View, rules_of
from blackjack._play.coaching import Tally, advice_for, recommendation, verdict
from blackjack._strategy.chart import Chart
from blackjack._tui import palette
from blackjack._tui.app import BlackjackApp
from blackjack._tui.canvas import Canvas
from blackjack._tui.panels import paint_advice

if TYPE_CHECKING:
    from blackjack.analysis._coach import Advice


def _chart(rules: GameRules) -> Chart:
    from blackjack.analysis import chart

    return chart(rules=rules)


class Adviser:
    def __init__(self, app: BlackjackApp, asking: Callable[[], View | None]) -> None:
        """`asking` gives the view of the move that is being asked for, if one is."""
        self._app, self._asking = app, asking
        self._asked: View | None = None
        self._advice: Advice | None = None
        self._charts: dict[GameRules, Chart | None] = {}
        self._unjudged: list[tuple[View, Move]] = []
        self._tally = Tally()
        self._verdict = ""
        app.farewell.append(self._sum_up)

    def hint(self) -> None:
        view = self._asking()
        if not view:
            raise ValueError("There is no move to advise on")

        def tell(advice: "Advice") -> None:
            if self._asking() == view:
                self._app.message = recommendation(advice) + " Not exact." * bool(advice.caveat)

        self._app.in_background(lambda: advice_for(view), tell)

    def judge(self, view: View, move: Move) -> None:
        def tell(advice: "Advice") -> None:
            self._unjudged.remove((view, move))
            self._tally.add(advice, move.value)
            self._verdict = verdict(advice, move.value)
            if self._verdict:  # The panel may be closed, or too short to show it all.
                self._app.message = f"{self._verdict.partition(':')[0]}."

        self._unjudged.append((view, move))
        self._app.in_background(lambda: advice_for(view), tell)

    def chart(self, view: View) -> Chart | None:
        """The chart, once it is worked out."""
        rules = rules_of(view)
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
        if self._tally.moves:
            canvas.write(y + 1, [str(self._tally)], palette.QUIET)

    def _ready_advice(self, view: View) -> "Advice | None":
        def keep(advice: "Advice") -> None:
            if self._asked == view:
                self._advice = advice

        if self._asked != view:
            self._asked, self._advice = view, None
            self._app.in_background(lambda: advice_for(view), keep)
        return self._advice

    def _sum_up(self) -> None:
        for view, move in self._unjudged:
            self._tally.add(advice_for(view), move.value)
        if self._tally.moves:
            print(f"Coach: {self._tally}")
