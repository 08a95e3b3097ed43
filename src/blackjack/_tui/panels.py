"""The panels beside the table: the coach, the chart and the lab's array."""

from typing import TYPE_CHECKING

from blackjack import casino
from blackjack._cards import RANK_LETTERS, Card, Rank, Suit
from blackjack._games import View
from blackjack._play.coaching import caveat, recommendation
from blackjack._reports.chart import ChartLayout
from blackjack._reports.game import mover
from blackjack._reports.numbers import percent, signed, two_way_bar
from blackjack._strategy.chart import Chart, row_of, total_row
from blackjack._tui import palette
from blackjack._tui.canvas import Canvas
from blackjack._tui.scene import Scene

if TYPE_CHECKING:
    from blackjack.analysis._coach import Advice


def paint_advice(canvas: Canvas, y: int, advice: "Advice") -> int:
    scale = max(1, *(abs(value.ev) for value in advice.actions.values()))
    half = max(min((canvas.width - 21) // 2, 12), 1)
    for move, value in advice.actions.items():
        best = move == advice.best
        words = f"{'>' if best else ' '}{move:<10}{signed(value.ev):>6}"
        canvas.put(1, y, words, palette.GOLD if best else canvas.ground)
        bar = two_way_bar(value.ev / scale, half, canvas.letters)
        canvas.put(19, y, bar, palette.GOOD if value.ev > 0 else palette.BAD)
        y += 1
        if value.win is not None:
            shares = (percent(share or 0, 0) for share in (value.win, value.push, value.lose))
            canvas.put(4, y, "win {}, push {}, lose {}".format(*shares), palette.QUIET)
            y += 1
    return canvas.write(y + 1, filter(None, [recommendation(advice), caveat(advice)]))


def paint_chart(canvas: Canvas, chart: Chart, view: View, is_lab: bool) -> None:
    marked = None
    playing = not isinstance(view, casino.View) or view.phase is casino.Phase.PLAY
    if playing and view.turn is not None and (up := view.dealer[-1]):
        _, hand = mover(view)
        values = [card.value for card in hand.cards]
        row = row_of(values) if is_lab or casino.Move.SPLIT in view.moves else total_row(values)
        marked = row if row in chart.rows else row_of(values), len(values), up.value
    layout = ChartLayout(chart, is_lab, width=3)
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
        canvas.put(1, 2 + suit, f"[{suit.value}] {Card(Rank.ACE, suit).label(canvas.letters)[-1]}")
        for rank in Rank:
            owner = owners.get(Card(rank, suit))
            style = palette.BUTTON if owner else palette.QUIET
            canvas.put(7 + 2 * rank, 2 + suit, owner or ".", style)
    legend = (
        "A cell holds its card's owner: 0 for the dealer, 1 to 4 for a player. A dot is a space: "
        "a free card, or the dealer's hidden one."
    )
    canvas.write(7, [legend], palette.QUIET)
