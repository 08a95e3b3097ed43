"""Lays a scene out on the felt, with the largest cards that fit."""

from collections.abc import Sequence

from rich.style import Style

from blackjack._play.scene import HandScene, Scene, SeatScene
from blackjack._rounds import Result
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.cards import COMPACT, SIZES, CardSize, draw_card, draw_fan

_TONES = {Result.WIN: palette.GOOD, Result.LOSE: palette.BAD, Result.PUSH: palette.BOLD}
_PLANNED_CARDS = 5  # Room is kept for so many, so that cards seldom change size in a game.
_WIDEST_SEAT = 64


def paint_scene(canvas: Canvas, scene: Scene) -> None:
    notes = [line for note in scene.notes for line in canvas.wrap(note)]
    for size in SIZES:
        if _paint_cards(canvas, scene, notes, size):
            return
    _paint_list(canvas, scene, notes)


def _caption(hand: HandScene) -> str:
    return "  ".join(filter(None, (hand.total, hand.tag)))


def _tone(hand: HandScene) -> Style:
    return _TONES[hand.result] if hand.result else palette.GOLD if hand.active else palette.BOLD


def _hands_abreast(seat: SeatScene, room: int, size: CardSize) -> int:
    """How many of the seat's hands fit side by side."""
    planned = _PLANNED_CARDS if len(seat.hands) == 1 else 3
    cards = max(planned, *(len(hand.cards) for hand in seat.hands))
    need = max(size.least_width(cards), *(len(_caption(hand)) + 2 for hand in seat.hands))
    return min(room // (need + 1), len(seat.hands)) if len(seat.detail) < room else 0


def _paint_cards(canvas: Canvas, scene: Scene, notes: Sequence[str], size: CardSize) -> bool:
    """Paint the scene with cards of this size, if it fits."""
    # A seat that has split takes more of the width, unless that squeezes the others out.
    for shares in ([len(seat.hands) for seat in scene.seats], [1] * len(scene.seats)):
        unit = min(canvas.width // sum(shares), _WIDEST_SEAT)
        rooms = [unit * share for share in shares]
        abreast = [_hands_abreast(*each, size) for each in zip(scene.seats, rooms, strict=True)]
        if all(abreast):
            break
    else:
        return False
    tiers = max(-(-len(seat.hands) // n) for seat, n in zip(scene.seats, abreast, strict=True))
    dealer_height, seat_height = 1 + size.height, 2 + tiers * (size.height + 1)
    spare = canvas.height - dealer_height - seat_height
    # Room for the results is kept all along, so that the cards stay put when they come.
    kept = max(len(notes), len(scene.seats) + 2 if tiers == 1 else 0)
    if spare < kept or size.least_width(len(scene.dealer.cards)) > canvas.width:
        return False

    margin = (spare - kept) // 3
    canvas.centre(margin, f"Dealer  {scene.dealer.total}".strip(), palette.BOLD)
    draw_fan(canvas, 0, margin + 1, canvas.width, scene.dealer.cards, size)
    between = spare - 2 * margin
    for y, line in enumerate(notes, margin + dealer_height + (between - len(notes) + 1) // 2):
        canvas.centre(y, line)
    x = (canvas.width - sum(rooms)) // 2
    for seat, room, count in zip(scene.seats, rooms, abreast, strict=True):
        _paint_seat(canvas, x, canvas.height - margin - seat_height, room, count, seat, size)
        x += room
    return True


def _paint_seat(
    canvas: Canvas, x: int, y: int, room: int, abreast: int, seat: SeatScene, size: CardSize
) -> None:
    def put_in_middle(left: int, width: int, row: int, text: str, style: Style) -> None:
        canvas.put(left + (width - len(text)) // 2, row, text, style)

    put_in_middle(x, room, y, f" {seat.name} ", palette.BUTTON if seat.active else palette.BOLD)
    width = room // abreast
    for index, hand in enumerate(seat.hands):
        left, top = x + width * (index % abreast), y + 1 + (size.height + 1) * (index // abreast)
        draw_fan(
            canvas,
            left + 1,
            top,
            width - 1 - (width > size.least_width(len(hand.cards)) + 1),
            hand.cards,
            size,
        )
        caption = f"> {_caption(hand)} <" if hand.active else _caption(hand)
        put_in_middle(left, width, top + size.height, caption, _tone(hand))
    put_in_middle(x, room, top + size.height + 1, seat.detail, palette.QUIET)


def _paint_list(canvas: Canvas, scene: Scene, notes: Sequence[str]) -> None:
    """A line for each hand. What does not fit can be scrolled to."""
    seats = scene.seats
    lines = 1 + sum(len(seat.hands) + 1 for seat in seats) + len(notes)
    roomy = lines + len(seats) < canvas.height
    headed = lines <= canvas.height or any(len(seat.hands) > 1 for seat in seats)
    margin = max((canvas.width - 46) // 2, 0)
    canvas.pinned = _paint_line(canvas, margin, 0, "Dealer", scene.dealer, "")
    y = canvas.pinned + roomy
    for number, seat in enumerate(seats, 1):
        if seat.active:
            canvas.focus = y
        if headed:
            canvas.put(margin + 1, y, seat.name, palette.GOLD if seat.active else palette.BOLD)
            canvas.put(margin + 11, y, seat.detail, palette.QUIET)
            y += 1
        for hand in seat.hands:
            short_name = "" if headed else f"P{number}"
            if hand.active:
                canvas.focus = y
            y = _paint_line(canvas, margin, y, short_name, hand, "" if headed else seat.detail)
        y += roomy
    for row, line in enumerate(notes, y):
        canvas.put(1, row, line)


def _paint_line(canvas: Canvas, x: int, y: int, name: str, hand: HandScene, detail: str) -> int:
    canvas.put(x, y, f"{'>' if hand.active else ' '}{name}", _tone(hand))
    start = x = x + max(len(name), 2) + 2
    for card in hand.cards:
        if x + COMPACT.width > canvas.width:
            x, y = start, y + 1
        draw_card(canvas, x, y, card, COMPACT)
        x += COMPACT.overlap
    caption = _caption(hand).replace("  ", " ")
    if x + len(caption) > canvas.width:
        x, y = start, y + 1
    canvas.put(x, y, caption, _tone(hand))
    for text in (detail, detail.removesuffix(" chips")):
        if x + len(caption) + len(text) + 1 < canvas.width:
            canvas.put(x + len(caption) + 1, y, text, palette.QUIET)
            break
    return y + 1
