"""An area that shows a canvas, scrolls it, and turns clicks into keys."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from blackjack.ui.tui.toolkit.canvas import Canvas
from blackjack.ui.tui.toolkit.palette import GOLD


class Board(Widget):
    class Pressed(Message):
        def __init__(self, key: str, time: float) -> None:
            super().__init__()
            self.key, self.time = key, time

    def __init__(
        self, id: str | None, ground: Style, ascii_only: bool, paint: Callable[[Canvas], None]
    ) -> None:
        super().__init__(id=id)
        self._ground, self._ascii_only, self._paint = ground, ascii_only, paint
        self._canvas: Canvas | None = None
        self._top: int | None = None  # Where the user has scrolled to.

    @property
    def canvas(self) -> Canvas:
        size = self.size
        if not self._canvas or (self._canvas.width, self._canvas.height) != size:
            self._canvas = self._painted(*size)
        return self._canvas

    def redraw(self) -> None:
        """Paint afresh. Only a change is sent to the terminal, and ends the user's scrolling."""
        before, self._canvas = self._canvas, None
        if not self.display:
            return
        if before and before.rows == self.canvas.rows:
            return
        self._top = None
        width, height = self.size
        takes_its_own_height = bool(self.styles.height and self.styles.height.is_auto)
        resizes = takes_its_own_height and self._height_at(width) != height
        changed = []
        if before and not resizes and self.fits and len(before.rows) == height:
            rows = enumerate(zip(before.rows, self.canvas.rows, strict=True))
            changed = [Region(0, y, width, 1) for y, (old, new) in rows if old != new]
        self.refresh(*changed, layout=resizes)

    def scroll_by(self, rows: int) -> None:
        self._top = self._first_row(self.canvas) + rows
        self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height_at(width)

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        top, width, height = self._first_row(canvas), canvas.width, canvas.height
        strip = Strip(canvas.segments(self._row_at(canvas, y)), width)
        has_more_above = y == 0 and top > 0
        has_more_below = y == height - 1 and top + height < len(canvas.rows)
        if has_more_above or has_more_below:
            up, down = ("^", "v") if self._ascii_only else ("↑", "↓")
            mark = Strip([Segment(down if has_more_below else up, self._ground + GOLD)])
            return Strip.join([strip.crop(0, width - 1), mark])
        return strip

    def on_click(self, event: events.Click) -> None:
        if key := self.canvas.key_at(event.x, self._row_at(self.canvas, event.y)):
            self.post_message(self.Pressed(key, event.time))

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-2)

    @property
    def fits(self) -> bool:
        return len(self.canvas.rows) <= self.size.height

    def _first_row(self, canvas: Canvas) -> int:
        top = canvas.focus - canvas.height // 2 if self._top is None else self._top
        return max(0, min(top, len(canvas.rows) - canvas.height))

    def _height_at(self, width: int) -> int:
        return len(self._painted(width, 0).rows)

    def _row_at(self, canvas: Canvas, y: int) -> int:
        """The canvas's row that is shown on this row of the screen."""
        if y < canvas.pinned:
            return y
        row = self._first_row(canvas) + y
        if y == canvas.pinned:
            return max((heading for heading in canvas.headings if heading <= row), default=row)
        return row

    def _painted(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self._ground, self._ascii_only)
        self._paint(canvas)
        return canvas
