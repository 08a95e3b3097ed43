"""Makes docs/table.svg, the README's picture, by playing the real app."""

import asyncio
from html import escape
from pathlib import Path

from rich.segment import Segment

from blackjack.app.flows.table import TableFlow
from blackjack.play.ledger import MemoryLedger
from blackjack.play.options import Options
from blackjack.play.session import Session
from blackjack.ui.tui.launch import play_app

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT = 9, 18
GAME = Options(players=3, pace=0, cards="AS 9D 5C KH 7H 3C 6D 8S 2D 4H TS")


async def play() -> list[list[Segment]]:
    app = play_app(TableFlow(Session(GAME, MemoryLedger())))
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        for key in "pddd":
            await pilot.pause(0.4)
            await pilot.press(key)
        await pilot.pause(0.4)
        return [list(strip) for strip in app.screen._compositor.render_strips()]


def to_svg(lines: list[list[Segment]]) -> str:
    """Each character gets its own place, so the picture holds in any monospaced font."""
    grounds, texts = [], []
    for row, line in enumerate(lines):
        column = 0
        for text, style, _ in line:
            ink, ground = (colour.get_truecolor().hex for colour in (style.color, style.bgcolor))
            if style.reverse:
                ink, ground = ground, ink
            grounds.append(
                f'<rect x="{column * CELL_WIDTH}" y="{row * CELL_HEIGHT}" fill="{ground}"'
                f' width="{len(text) * CELL_WIDTH}" height="{CELL_HEIGHT}"/>'
            )
            weight = ' font-weight="bold"' if style.bold else ""
            texts += [
                f'<text x="{place * CELL_WIDTH}" y="{row * CELL_HEIGHT + 14}" fill="{ink}"{weight}>'
                f"{escape(char)}</text>"
                for place, char in enumerate(text, column)
                if char != " "
            ]
            column += len(text)
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{COLUMNS * CELL_WIDTH}"'
        f' height="{ROWS * CELL_HEIGHT}" shape-rendering="crispEdges" font-size="15"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">'
    )
    return "\n".join([head, *grounds, *texts, "</svg>\n"])


if __name__ == "__main__":
    picture = Path(__file__).parent.parent / "docs" / "table.svg"
    picture.write_text(to_svg(asyncio.run(play())), "utf-8")
