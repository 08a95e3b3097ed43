"""The parts of a scene that are not the felt: the status, a mark, a text, a tray or a flash."""

from rich.style import Style
from rich.text import Text

from blackjack.app.flows.scenes import (
    ChartRows,
    Examples,
    Felt,
    Flash,
    Heading,
    Mark,
    News,
    Notice,
    Paragraph,
    Remark,
    Scene,
    ShoeScene,
    Tray,
    Trend,
)
from blackjack.reports.chart import excerpt
from blackjack.reports.figures import bar, tray_rows, width_of
from blackjack.reports.game import signed_chips
from blackjack.reports.trend import trend_lines
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.canvas import Canvas
from blackjack.ui.tui.toolkit.cards import COMPACT, SIZES, draw_card, draw_fan

_TITLE_ROOM = 24  # The columns that the status leaves to the title, where it can.
_TEXT_WIDTH = 76
_QUESTION_ROWS = 5  # Under a question's cards: its words, and a correction.
_FLASH_PLACES = 8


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


def paint_blocks(canvas: Canvas, scene: Scene, flashed: int) -> None:
    """A scene with no felt. Its cards are as large as its words leave room for."""
    left = max((canvas.width - _TEXT_WIDTH) // 2, 1)
    text_width = canvas.width - 2 * left
    paragraphs = [canvas.wrap(text, text_width) for text in scene.texts(Paragraph)]
    rows_for_words = sum(len(lines) + 1 for lines in paragraphs) or _QUESTION_ROWS
    y = 1 if canvas.height > 14 and not scene.find(Heading) else 0
    gap: int | None = None  # Between paragraphs, if there is room for one.
    for block in scene.blocks:
        match block:
            case Heading():
                y = canvas.centre_wrapped(y, block.text, palette.GOLD) + 1
            case News():
                y = canvas.centre_wrapped(y, block.text, palette.QUIET) + 1
            case Notice():
                y = canvas.centre_wrapped(max(y, canvas.height // 3), block.text, palette.BOLD)
            case Remark():
                y = canvas.centre_wrapped(y, block.text, palette.GOLD)
            case Paragraph():
                if gap is None:
                    gap = int(y + rows_for_words - 1 <= canvas.height and not scene.find(Trend))
                y = canvas.write(y, map(Text, canvas.wrap(block.text, text_width)), x=left) + gap
            case Examples():
                y = _paint_examples(canvas, y, block, canvas.height - y - rows_for_words) + 1
            case ChartRows():
                lines = list(excerpt(block.rows, canvas.width))
                y = canvas.write(y, lines, x=max((canvas.width - len(lines[-1])) // 2, 0)) + 1
            case Tray():
                y = _paint_tray(canvas, y, block.share) + 1
            case Trend():
                days = trend_lines(block.days, block.accuracy, block.seconds, canvas.ascii_only)
                y = canvas.write(y + 1, map(Text, days), x=left)
            case Flash():
                _paint_flash(canvas, block, flashed)


def _paint_tray(canvas: Canvas, top: int, share: float) -> int:
    """Gives the next free row."""
    rows = tray_rows(share, max(min(canvas.height - 7, 12), 4), canvas.ascii_only)
    for y, row in enumerate(rows, top):
        canvas.centre(y, row)
    return top + len(rows)


def _paint_examples(canvas: Canvas, top: int, block: Examples, room: int) -> int:
    """Side by side as real cards if they fit, and else a line for each. Gives the next free row."""
    examples = block.rows
    for size in SIZES[1:]:
        widths = [
            max(len(each.cards) * (size.width + 1), len(each.label), len(each.caption)) + 2
            for each in examples
        ]
        if size.height + 2 <= room and sum(widths) <= canvas.width:
            x = (canvas.width - sum(widths)) // 2
            for (label, cards, caption), width in zip(examples, widths, strict=True):
                canvas.centre_in(x, width, top, label, palette.QUIET)
                draw_fan(canvas, x, top + 1, width, cards, size)
                canvas.centre_in(x, width, top + 1 + size.height, caption, palette.BOLD)
                x += width
            return top + size.height + 2
    return _paint_example_lines(canvas, top, block)


def _paint_example_lines(canvas: Canvas, top: int, block: Examples) -> int:
    examples = block.rows
    label_width = max(len(each.label) for each in examples) + 1
    cards_width = max(len(each.cards) for each in examples) * COMPACT.overlap
    caption_width = max(len(each.caption) for each in examples)
    left = max((canvas.width - label_width - cards_width - caption_width) // 2, 0)
    for y, (label, cards, caption) in enumerate(examples, top):
        canvas.put(left, y, label, palette.QUIET)
        for place, card in enumerate(cards):
            draw_card(canvas, left + label_width + place * COMPACT.overlap, y, card, COMPACT)
        canvas.put(left + label_width + cards_width, y, caption, palette.BOLD)
    return top + len(examples)


def _paint_flash(canvas: Canvas, flash: Flash, number: int) -> None:
    from blackjack.app.flows.training import CardRow  # A game need not wait for the drills to load.

    glance = flash.glances[number]
    if len(glance.cards) > 1:
        rows = [CardRow("Dealer", [glance.up])] if glance.up else []
        rows += [CardRow("", hand) for hand in glance.hands]
        _paint_examples(canvas, 2, Examples(rows), canvas.height - 2)
        return
    size = next((size for size in SIZES if size.height + 4 <= canvas.height), COMPACT)
    # Each card stands further right, so that two alike are seen as two.
    x = (canvas.width - size.width) // 2 + 2 * (number % _FLASH_PLACES) - _FLASH_PLACES
    y = max((canvas.height - size.height) // 2, 3)
    draw_card(canvas, x, y, glance.cards[0], size)
