"""Cards drawn as cards, in four sizes."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style

from blackjack.core.cards import Card
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.canvas import Canvas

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
        if most > self.width:
            return self.width + 1
        if most == self.width:
            return most
        return min(most, self.width - 2)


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
_PIP_ROWS = {
    "2": (1, 0, 1),
    "3": (1, 1, 1),
    "4": (2, 0, 2),
    "5": (2, 1, 2),
    "6": (2, 2, 2),
    "7": (2, 3, 2),
    "8": (3, 2, 3),
    "9": (3, 3, 3),
    "10": (3, 4, 3),
}
# A court card's figure: its hat, its face and its robe, in which the suit takes the star's place.
_COURTS = {
    "J": (" __/ ", "(o o)", " \\-/ ", "/ * \\", "|_|_|"),
    "Q": (".o.o.", "{o o}", "{ - }", "/ * \\", "/___\\"),
    "K": ("\\^^^/", "(o o)", "(vvv)", "/ * \\", "|===|"),
}
# On the smallest cards, in place of a figure.
_BADGES = {"J": "♞", "Q": "♛", "K": "♚"}
_ASCII_BADGES = {"J": "/", "Q": "o", "K": "^"}


def _draw_box(canvas: Canvas, x: int, y: int, size: CardSize, fill: str, style: Style) -> None:
    top, side, bottom = ("+-+", "|", "+-+") if canvas.ascii_only else ("╭─╮", "│", "╰─╯")
    inside = [side + fill + side] * (size.height - 2)
    for row, line in enumerate([top, *inside, bottom], y):
        left, middle, right = line[0], line[1], line[2]
        canvas.put(x, row, left + middle * (size.width - 2) + right, style)


def _ink(card: Card | None) -> Style:
    if not card:
        return palette.CARD_BACK
    return palette.RED_SUIT if card.is_red else palette.BLACK_SUIT


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card | None, size: CardSize, covered: bool = False
) -> None:
    label = card.label(canvas.ascii_only) if card else "??"
    ink = _ink(card)
    if size is COMPACT:
        canvas.put(x, y, label.rjust(size.width), ink)
        return
    if not card:
        weave = "#" if canvas.ascii_only else "▒"
        _draw_box(canvas, x, y, size, weave, ink)
        return

    _draw_box(canvas, x, y, size, " ", palette.CARD)
    rank, suit = label[:-1], label[-1]
    face_ink = ink + palette.COURT if rank in _COURTS else ink
    if size is SIZES[-1]:
        canvas.put(x + 1, y + 1, rank, ink)
        canvas.put(x + 1, y + 2, suit, ink)
        if rank in _COURTS:
            badges = _ASCII_BADGES if canvas.ascii_only else _BADGES
            canvas.put(x + 3, y + 2, badges[rank], face_ink)
        return
    canvas.put(x + 1, y + 1, label, ink)
    if not covered:
        canvas.put(x + size.width - 1 - len(label), y + size.height - 2, label, ink)
    face = _face(rank, suit, size.height - 4)
    for row, line in enumerate(face, y + size.height // 2 - len(face) // 2):
        canvas.centre_in(x, size.width, row, line, face_ink)


def _face(rank: str, suit: str, rows: int) -> Sequence[str]:
    """What a card has between its corners, in five, three or one row."""
    if rank in _COURTS:
        return _figure(rank, suit, rows)
    if rank == "A":
        return [f"({suit})"] if rows == 1 else [".-.", f"( {suit} )", "'-'"]
    return _pips(rank, suit, rows)


def _figure(rank: str, suit: str, rows: int) -> list[str]:
    hat, eyes, mouth, robe, hem = (line.replace("*", suit) for line in _COURTS[rank])
    if rows == 5:
        return [hat, eyes, mouth, robe, hem]
    if rows == 3:
        return [hat, eyes, robe]
    return [hat]


def _pips(rank: str, suit: str, rows: int) -> list[str]:
    if rows == 1:
        return [suit]
    lines = []
    if rows == 5:
        for y in range(5):
            marks = [suit if (x, y) in _PIPS[rank] else " " for x in range(3)]
            lines.append(" ".join(marks))
    else:
        for pips in _PIP_ROWS[rank]:
            gap = "   " if pips == 2 else " "
            lines.append(gap.join(suit * pips))
    return lines


def draw_fan(canvas: Canvas, x: int, y: int, room: int, cards: Cards, size: CardSize) -> None:
    """Lay the cards out in the middle of `room` columns from x. No cards leave an outline."""
    if not cards:
        _draw_box(canvas, x + (room - size.width) // 2, y, size, " ", palette.QUIET)
        return
    if size.least_width(len(cards)) > room:
        smallest = SIZES[-1]
        y += (size.height - smallest.height) // 2
        size = smallest
    if size.least_width(len(cards)) > room:
        _draw_compact_rows(canvas, x, y, room, cards)
        return

    step = size.step(len(cards), room)
    left = x + (room - size.width - step * (len(cards) - 1)) // 2
    for place, card in enumerate(cards):
        is_covered = step < size.width and place < len(cards) - 1
        draw_card(canvas, left + place * step, y, card, size, is_covered)


def _draw_compact_rows(canvas: Canvas, x: int, y: int, room: int, cards: Cards) -> None:
    across = max((room + 1) // COMPACT.overlap, 1)
    for place, card in enumerate(cards):
        row, column = divmod(place, across)
        draw_card(canvas, x + column * COMPACT.overlap, y + row, card, COMPACT)
