"""Cards drawn as cards, in four sizes."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style

from blackjack._cards import Card
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.canvas import Canvas

Cards = Sequence[Card | None]


class CardSize(NamedTuple):
    width: int
    height: int
    overlap: int  # The least that shows of a card under another.

    def least_width(self, cards: int) -> int:
        return self.width + self.overlap * (cards - 1)

    def step(self, cards: int, room: int) -> int:
        """How far apart to lay so many cards: side by side if there is room."""
        most = (room - self.width) // max(cards - 1, 1)
        return (
            self.width + 1
            if most > self.width
            else most
            if most == self.width
            else min(most, self.width - 2)
        )


SIZES = (CardSize(11, 9, 5), CardSize(9, 7, 4), CardSize(7, 5, 4), CardSize(5, 4, 3))
COMPACT = CardSize(3, 1, 4)

# Where a card's pips lie, as (column, row) on a grid of 3 by 5.
_CORNERS = ((0, 0), (2, 0), (0, 4), (2, 4))
_SIX, _EIGHT = (*_CORNERS, (0, 2), (2, 2)), (*_CORNERS, (0, 1), (2, 1), (0, 3), (2, 3))
_PIPS = {
    "2": ((1, 0), (1, 4)),
    "3": ((1, 0), (1, 2), (1, 4)),
    "4": _CORNERS,
    "5": (*_CORNERS, (1, 2)),
    "6": _SIX,
    "7": (*_SIX, (1, 1)),
    "8": (*_SIX, (1, 1), (1, 3)),
    "9": (*_EIGHT, (1, 2)),
    "10": (*_EIGHT, (1, 1), (1, 3)),
}


# On a card with three rows for them: the pips in each row.
_PIP_ROWS = dict(
    zip(_PIPS, ["101", "111", "202", "212", "222", "232", "323", "333", "343"], strict=True)
)
# A court card's figure: its hat, its face and its robe, in which the suit takes the star's place.
_COURTS = {
    "J": (" __/ ", "(o o)", " \\-/ ", "/ * \\", "|_|_|"),
    "Q": (".o.o.", "{o o}", "{ - }", "/ * \\", "/___\\"),
    "K": ("\\^^^/", "(o o)", "(vvv)", "/ * \\", "|===|"),
}
_BADGES = {"J": "♞/", "Q": "♛o", "K": "♚^"}  # On the smallest cards: a symbol, or ASCII.


def _draw_box(canvas: Canvas, x: int, y: int, size: CardSize, fill: str, style: Style) -> None:
    top, side, bottom = ("+-+", "|", "+-+") if canvas.ascii_only else ("╭─╮", "│", "╰─╯")
    for row, line in enumerate([top, *[side + fill + side] * (size.height - 2), bottom]):
        canvas.put(x, y + row, line[0] + line[1] * (size.width - 2) + line[2], style)


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card | None, size: CardSize, covered: bool = False
) -> None:
    label = card.label(canvas.ascii_only) if card else "??"
    ink = palette.CARD_BACK if not card else palette.RED_SUIT if card.is_red else palette.BLACK_SUIT
    if size is COMPACT:
        canvas.put(x, y, label.rjust(size.width), ink)
        return
    weave = "#" if canvas.ascii_only else "▒"
    _draw_box(canvas, x, y, size, " " if card else weave, palette.CARD if card else ink)
    if not card:
        return
    rank, suit = label[:-1], label[-1]
    if size is SIZES[-1]:
        canvas.put(x + 1, y + 1, rank, ink)
        canvas.put(x + 1, y + 2, suit, ink)
        if rank in _COURTS:
            canvas.put(x + 3, y + 2, _BADGES[rank][canvas.ascii_only], ink + palette.COURT)
        return
    canvas.put(x + 1, y + 1, label, ink)
    if not covered:
        canvas.put(x + size.width - 1 - len(label), y + size.height - 2, label, ink)
    face = _face(rank, suit, size.height - 4)
    for row, line in enumerate(face, y + size.height // 2 - len(face) // 2):
        canvas.centre_in(x, size.width, row, line, ink + palette.COURT if rank in _COURTS else ink)


def _face(rank: str, suit: str, rows: int) -> Sequence[str]:
    """What a card has between its corners, in five, three or one row."""
    if rank in _COURTS:
        figure = [line.replace("*", suit) for line in _COURTS[rank]]
        return {5: figure, 3: [*figure[:2], figure[3]], 1: figure[:1]}[rows]
    if rank == "A":
        return [f"({suit})"] if rows == 1 else [".-.", f"( {suit} )", "'-'"]
    if rows == 5:
        return [
            " ".join(suit if (x, y) in _PIPS[rank] else " " for x in range(3)) for y in range(5)
        ]
    if rows == 3:
        return [("   " if pips == "2" else " ").join(suit * int(pips)) for pips in _PIP_ROWS[rank]]
    return [suit]


def draw_fan(canvas: Canvas, x: int, y: int, room: int, cards: Cards, size: CardSize) -> None:
    """Lay the cards out in the middle of `room` columns from x. No cards leave an outline."""
    if not cards:
        _draw_box(canvas, x + (room - size.width) // 2, y, size, " ", palette.QUIET)
    elif size.least_width(len(cards)) > room and size is not SIZES[-1]:
        size, y = SIZES[-1], y + (size.height - SIZES[-1].height) // 2
    if size.least_width(len(cards)) > room and cards:  # Too many for even the smallest cards.
        across = max((room + 1) // COMPACT.overlap, 1)
        for index, card in enumerate(cards):
            draw_card(
                canvas, x + index % across * COMPACT.overlap, y + index // across, card, COMPACT
            )
        return
    step = size.step(len(cards), room)
    left = x + (room - size.width - step * (len(cards) - 1)) // 2
    for index, card in enumerate(cards):
        draw_card(
            canvas, left + index * step, y, card, size, step < size.width and index + 1 < len(cards)
        )
