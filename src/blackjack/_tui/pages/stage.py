"""The parts of a scene that are not the felt: the status, a mark, a text, a tray or a flash."""

from rich.style import Style

from blackjack._flows.scenes import Felt, Flash, Mark, Scene, ShoeScene
from blackjack._text.figures import bar, tray_rows, width_of
from blackjack._text.game import signed_chips
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.cards import COMPACT, SIZES, draw_card

_TITLE_ROOM = 24  # The columns that the status leaves to the title, where it can.
_TEXT_WIDTH = 78


def status_of(felt: Felt, width: int, ascii_only: bool) -> str:
    if not felt.shoe:
        return f"Round {felt.round}"
    shoe = _shoe_words(felt.shoe, ascii_only)
    amounts = ", ".join(signed_chips(profit.chips) for profit in felt.profits)
    named = ", ".join(f"{name} {signed_chips(chips)}" for name, chips in felt.profits)
    if len(felt.profits) > 1 and width_of(f"Profit: {named}  {shoe}") <= width - _TITLE_ROOM:
        return f"Profit: {named}  {shoe}"
    if len(f"Profit {amounts}  {shoe}") < width - 1:
        return f"Profit {amounts}  {shoe}"
    return f"Profit {amounts}"


def _shoe_words(shoe: ShoeScene, ascii_only: bool) -> str:
    filled = f"[{bar(shoe.share, 6, ascii_only):<6}]"
    return f"Tray {filled}" if shoe.is_tray else f"Shoe {filled} {shoe.cards_left}"


def mark_banner(mark: Mark, ascii_only: bool) -> tuple[str, Style]:
    tick, cross = ("+", "x") if ascii_only else ("✓", "✗")
    time = f"{mark.seconds:.1f} s"
    if mark.right:
        return f"{tick} Right, in {time}", palette.GOOD
    return f"  {cross} Wrong, in {time} {cross}  ", palette.BAD + palette.BADGE


def paint_without_felt(canvas: Canvas, scene: Scene, flashed: int) -> None:
    if scene.lines:
        canvas.write(1, scene.lines, palette.BOLD, max((canvas.width - _TEXT_WIDTH) // 2, 1))
        return
    top = 1 if canvas.height > 14 else 0
    y = canvas.centre_wrapped(top, scene.news, palette.QUIET)
    if scene.flash:
        _paint_flash(canvas, scene.flash, flashed)
        return
    if scene.tray is not None:
        height = max(min(canvas.height - 7, 12), 4)
        for row in tray_rows(scene.tray, height, canvas.ascii_only):
            canvas.centre(y, row)
            y += 1
    y = canvas.centre_wrapped(max(y, canvas.height // 3), scene.headline, palette.BOLD)
    for remark in scene.remarks:
        y = canvas.centre_wrapped(y, remark, palette.GOLD)


def _paint_flash(canvas: Canvas, flash: Flash, number: int) -> None:
    size = next((size for size in SIZES if size.height + 4 <= canvas.height), COMPACT)
    # Each card stands further right, so that two alike are seen as two.
    x = (canvas.width - size.width) // 2 + 2 * number - len(flash.cards)
    y = max((canvas.height - size.height) // 2, 3)
    draw_card(canvas, x, y, flash.cards[number], size)
