"""The panels beside the table: the coach's figures, the chart and the lab's array."""

from collections.abc import Sequence

from rich.text import Text

from blackjack.app.flows.scenes import ChartScene, CoachScene, MoveOdds
from blackjack.core.cards import RANK_LETTERS, Card, Rank, Suit
from blackjack.reports.chart import ChartLayout
from blackjack.reports.figures import percent, signed, two_way_bar
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.canvas import Canvas

_ARRAY_LEGEND = (
    "A cell holds its card's owner: 0 for the dealer, 1 to 4 for a player. A dot is a space: "
    "a free card, or the dealer's hidden one."
)


def paint_coach(canvas: Canvas, coach: CoachScene, shows_hand: bool) -> None:
    y = canvas.write(0, ["Coach: each move, per unit bet"], palette.GOLD)
    if shows_hand and coach.odds:
        y = _paint_odds(canvas, y, coach.odds)
        y = canvas.write(y + 1, coach.advice)
    elif shows_hand:
        y = canvas.write(y, coach.advice, palette.QUIET)
    if coach.last_move:
        tone = palette.BAD if coach.last_was_mistake else palette.QUIET
        y = canvas.write(y + 1, [f"Last move: {coach.last_move}"], tone)
    if coach.accuracy:
        canvas.write(y + 1, [coach.accuracy], palette.QUIET)


def _paint_odds(canvas: Canvas, y: int, moves: Sequence[MoveOdds]) -> int:
    scale = max(1, *(abs(odds.ev) for odds in moves))
    half_width = max(min((canvas.width - 21) // 2, 12), 1)
    for odds in moves:
        mark, tone = (">", palette.GOLD) if odds is moves[0] else (" ", canvas.ground)
        canvas.put(1, y, f"{mark}{odds.move:<10}{signed(odds.ev):>6}", tone)
        bar = two_way_bar(odds.ev / scale, half_width, canvas.ascii_only)
        canvas.put(19, y, bar, palette.GOOD if odds.ev > 0 else palette.BAD)
        y += 1
        if odds.win is not None:
            win, push, lose = (percent(share or 0, 0) for share in (odds.win, odds.push, odds.lose))
            canvas.put(4, y, f"win {win}, push {push}, lose {lose}", palette.QUIET)
            y += 1
    return y


def paint_chart(canvas: Canvas, shown: ChartScene, shows_hand: bool) -> None:
    if not shown.chart:
        canvas.write(0, ["Working out the chart..."], palette.QUIET)
        return
    layout = ChartLayout(shown.chart, shown.rules, narrow=True)
    lines = [Text(shown.note)] if shown.note else []
    canvas.pinned = len(lines)
    for heading, rows in layout.brief_sections(shown.place if shows_hand else None):
        canvas.headings.append(len(lines))
        lines += [heading, *rows]
    lines += layout.brief_legend()
    canvas.write(0, lines, x=0 if canvas.width < 38 else 1)
    canvas.focus = next((y for y, line in enumerate(lines) if line.plain.startswith(">")), 0)


def paint_array(canvas: Canvas, array: Sequence[str]) -> None:
    if not array:
        canvas.write(0, ["Waiting for a lab game."], palette.QUIET)
        return
    canvas.put(1, 0, "The deck: a 4 x 13 array", palette.GOLD)
    canvas.put(7, 1, " ".join(RANK_LETTERS), palette.BOLD)
    for suit, owners in zip(Suit, array, strict=True):
        symbol = Card(Rank.ACE, suit).label(canvas.ascii_only)[-1]
        canvas.put(1, 2 + suit, f"[{suit.value}] {symbol}")
        for rank, owner in enumerate(owners):
            if owner == " ":
                canvas.put(7 + 2 * rank, 2 + suit, ".", palette.QUIET)
            else:
                canvas.put(7 + 2 * rank, 2 + suit, owner, palette.BUTTON)
    canvas.write(7, [_ARRAY_LEGEND], palette.QUIET)
