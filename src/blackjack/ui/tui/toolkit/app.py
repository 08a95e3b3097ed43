"""The frame around every page: title, felt or widgets, panels, question and buttons."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import partial
from typing import TYPE_CHECKING, ClassVar, TypeVar

from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.filter import LineFilter
from textual.message import Message
from textual.widget import Widget

from blackjack.core.errors import Failure, quote
from blackjack.core.progress import Cancelled, Progress
from blackjack.reports.figures import bar, needs_ascii, width_of
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.board import Board
from blackjack.ui.tui.toolkit.buttons import paint_buttons
from blackjack.ui.tui.toolkit.canvas import Canvas, cut_short
from blackjack.ui.tui.toolkit.keys import Button, KeyGuard, button, is_modifier

if TYPE_CHECKING:
    from textual.widgets import DataTable

Outcome = TypeVar("Outcome")

NARROW, WIDE, TALL = 76, 130, 36
_PANEL_WIDTHS = {"coach": 38, "chart": 38, "array": 35, "help": 44}
_TOGETHER = {"coach", "chart"}  # On a wide screen.
_SIGNS = {"▼": "v", "▲": "^", "…": ">"}
_TINY = 60  # Below this width, each row of buttons may need two.


def _now() -> float:
    """The time on the clock that stamps Textual's key events."""
    return Message().time


class _AsciiOnly(LineFilter):
    """For what Textual's own widgets draw."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(text=_in_ascii(each.text)) for each in segments]


def _in_ascii(text: str) -> str:
    if text.isascii():
        return text
    return "".join(map(_stand_in, text))


def _stand_in(char: str) -> str:
    if char.isascii():
        return char
    if "▀" <= char <= "▟":  # Blocks, of which scroll bars and borders are made.
        return " "
    return _SIGNS.get(char, "?" * width_of(char))


class Page:
    """What the app shows at one time, and what its keys do there."""

    def __init__(self, app: "BlackjackApp", back: "Page | None" = None) -> None:
        self.app, self.back = app, back
        self.notice = ""  # Shown in place of the page, while there is one.

    def widgets(self) -> Sequence[Widget]:
        """New ones, each time the page is shown. A page without any paints the felt."""
        return ()

    def enter(self) -> None:
        """The page is about to be shown."""

    def leave(self) -> None:
        """The page is done with, perhaps because the app is."""

    def update(self) -> None:
        """Bring the widgets up to date."""

    def paint(self, canvas: Canvas) -> None:
        """Paint the felt."""

    def paint_panel(self, name: str, canvas: Canvas) -> None:
        """Paint a panel that the page has opened. Help is painted by the app."""

    def title(self) -> str:
        return ""

    def help(self) -> str:
        return ""

    def status(self) -> str:
        """For the right of the title."""
        return ""

    def banner(self) -> tuple[str, Style]:
        """For above the question, when the app has no message of its own."""
        return "", palette.GOLD

    def prompt(self) -> str:
        return ""

    def choices(self) -> Sequence[Button]:
        return ()

    def tools(self) -> Sequence[Button]:
        return ()

    def uses_key(self, key: str) -> bool:
        """Whether the page wants a key that would otherwise scroll."""
        return False

    def skip_wait(self) -> bool:
        """End a pause, if there is one. The key that does so does nothing else."""
        return False

    def leaves_key(self, key: str) -> bool:
        """Whether the key is for the widget that has the focus."""
        return False

    def pick_row(self, row: int) -> None:
        """A table's cursor has moved, perhaps by a click."""

    @property
    def is_shown(self) -> bool:
        return self.app.page is self and self.app.is_running

    def progress_shown(self, words: str, is_wanted: Callable[[], bool]) -> Progress:
        """For slow work to call, from its own thread."""
        done = 0.0

        def progress(share: float) -> None:
            nonlocal done
            if not is_wanted():
                raise Cancelled
            done += share
            notice = f"{words}\n[{bar(min(done, 1), 20, self.app.ascii_only):<20}]"
            if notice != self.notice:
                self.notice = notice
                self.app.call_later(self.app.redraw)

        return progress

    def go_back(self) -> None:
        if self.back:
            self.app.show(self.back)

    def press(self, key: str) -> None:
        """Answer a key. A ValueError's words are shown as the reason for refusing it."""
        if key == "escape":
            self.go_back()
            return
        keys = ", ".join([*(choice.key for choice in self.choices()), "?"])
        raise ValueError(f"{quote(key)} is not an answer: press {keys} or q")


class BlackjackApp(App[None], inherit_bindings=False):
    CSS_PATH = "style.tcss"
    TITLE = "Blackjack"
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (NARROW, "-normal")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, ascii_only: bool, first_page: Callable[["BlackjackApp"], Page]) -> None:
        # With the terminal's own colours on, NO_COLOR takes all colour away and leaves no greys.
        super().__init__(ansi_color=True)
        self.ascii_only = needs_ascii(ascii_only)
        self.animation_level = "none"
        self.guard = KeyGuard(_now())
        self.page = Page(self)
        self.panels: list[str] = []
        self.message = ""  # Shown until the next key.
        self.warnings: list[str] = []
        self.farewell: list[Callable[[], None]] = []  # Run once the terminal is given back.
        self.failure: BaseException | None = None
        self._first_page = first_page
        self._event_loop: asyncio.AbstractEventLoop | None = None
        self._ascii_filter = [_AsciiOnly()] if self.ascii_only else []
        self._has_widgets = False
        self._undrawn = 0  # A question that waits for a redraw.
        self._sheet = VerticalScroll(id="sheet", can_focus=False)
        self._felt = self.board(self._paint_felt, id="felt")
        self._panel_boards = [
            self.board(partial(self._paint_panel, n), palette.PANEL) for n in range(2)
        ]

    def compose(self) -> ComposeResult:
        yield self.board(self._paint_title, palette.RAIL, "title")
        panels = (board.add_class("panel") for board in self._panel_boards)
        yield Container(self._felt, self._sheet, *panels, id="body")
        yield self.board(self._paint_talk, palette.RAIL, "talk")
        yield self.board(self._paint_choices, palette.RAIL, "choices")
        yield self.board(self._paint_tools, palette.RAIL, "tools")

    def board(
        self, paint: Callable[[Canvas], None], ground: Style = palette.FELT, id: str | None = None
    ) -> Board:
        return Board(id, ground, self.ascii_only, paint)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii_filter]

    @property
    def body_height(self) -> int:
        """About the rows between the title and the question."""
        height = self.size.height - 5
        if self.size.height >= TALL:  # The buttons are taller.
            height -= 4
        if self.size.width < _TINY:
            height -= 2
        return max(height, 1)

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        self.show(self._first_page(self))

    def on_unmount(self) -> None:
        self.page.leave()

    def on_resize(self) -> None:
        self.call_later(self.redraw)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def on_data_table_row_highlighted(self, event: "DataTable.RowHighlighted") -> None:
        self.page.pick_row(event.data_table.cursor_row)
        self.redraw()

    def on_descendant_focus(self) -> None:
        self.redraw()

    def show(self, page: Page) -> None:
        self.page.leave()
        self.page, self.panels = page, []
        widgets = page.widgets()
        self.set_focus(None)
        for old in self._sheet.children:
            old.display = False
        self._sheet.remove_children()
        self._sheet.mount(VerticalGroup(*widgets))
        self._sheet.scroll_home(immediate=True)
        self._has_widgets = bool(widgets)
        page.enter()
        self.redraw()

    def redraw(self) -> None:
        if not self.is_running:
            return
        self.page.update()
        self._sheet.display = self._has_widgets and not self.page.notice
        self._felt.display = not self._sheet.display
        shown = self._shown_panels()
        for place, board in enumerate(self._panel_boards):
            board.display = place < len(shown)
            if board.display:
                board.styles.width = (
                    _PANEL_WIDTHS[shown[place]] if self.size.width >= NARROW else "100%"
                )
        for board in self.query(Board):
            board.redraw()
        if question := self._undrawn:
            self._undrawn = 0
            self.call_after_refresh(lambda: self.guard.drawn(question, _now()))

    def new_question(self) -> None:
        """From now, guarded answers wait until the next redraw has been seen."""
        self._undrawn = self.guard.new_question()

    def toggle(self, panel: str) -> None:
        shown = self._shown_panels()
        if panel in shown:
            self.panels = [each for each in shown if each != panel]
        elif self.size.width >= WIDE and {*shown, panel} == _TOGETHER:
            self.panels = [*shown, panel]
        else:
            self.panels = [panel]

    def warn(self, text: str) -> None:
        self.warnings.append(text)
        self.message = f"Warning: {text}"

    def in_background(self, work: Callable[[], Outcome], then: Callable[[Outcome], object]) -> None:
        """Do slow work off the UI thread, and take its outcome there. Quitting does not wait."""

        def finish(outcome: Outcome) -> None:
            then(outcome)
            self.redraw()

        def run() -> None:
            try:
                outcome = work()
            except Cancelled:
                return
            except Exception as error:
                self.call_later(self._handle_exception, error)
            else:
                self.call_later(finish, outcome)

        threading.Thread(target=copy_context().run, args=[run], daemon=True).start()

    def exit_from_outside(self) -> None:
        """For a signal's handler, which must also wake a loop that is asleep."""
        if self._event_loop and not self._event_loop.is_closed():
            self._event_loop.call_soon_threadsafe(self.exit)
        else:
            self.call_later(self.exit)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's input thread reports its errors here, as a traceback."""
        cause = "the keys could not be read; set the terminal to UTF-8, or try --plain"
        self.failure = self.failure or Failure(cause)
        super().panic()

    def action_interrupt(self) -> None:
        self.failure = KeyboardInterrupt()
        self.exit()

    def on_key(self, event: events.Key) -> None:
        if is_modifier(event.key) or self.page.leaves_key(event.key):
            return
        event.prevent_default()
        if event.character and event.is_printable and event.key != "space":
            self._press(event.character.lower(), event.time)
        else:
            self._press(event.key, event.time)

    def on_board_pressed(self, event: Board.Pressed) -> None:
        self._press(event.key, event.time)

    def _press(self, key: str, time: float) -> None:
        self.guard.note(key, time)
        if key == "q":
            self.exit()
            return
        if self._exit or self._scroll(key):
            return
        self.message = ""
        if key == "escape" and self.panels:
            self.toggle(self.panels[-1])
        elif key != "escape" and self.page.skip_wait():
            pass
        elif key == "?":
            self.toggle("help")
        else:
            try:
                self.page.press(key)
            except ValueError as reason:
                words = str(reason).rstrip(".")
                self.message = f"{words[:1].upper()}{words[1:]}."
        self.redraw()

    def _shown_panels(self) -> list[str]:
        if self.size.width < WIDE:
            return self.panels[-1:]
        return sorted(self.panels, reverse=True)  # The coach stands before the chart.

    def _scroll(self, key: str) -> bool:
        """Whether the key scrolled a panel, or else the page."""
        if self.page.uses_key(key):
            return False
        for board in (*self._panel_boards, self._felt):
            if board.display and not board.fits and (rows := _rows_to_scroll(key, board)):
                board.scroll_by(rows)
                return True
        sheet = self._sheet
        if sheet.display and sheet.max_scroll_y and (rows := _rows_to_scroll(key, sheet)):
            sheet.scroll_relative(y=rows, immediate=True)
            return True
        return False

    def _handle_exception(self, error: Exception) -> None:
        """Keep the error for a one-line message, in place of Textual's traceback."""
        self.failure = self.failure or getattr(error, "error", error)
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def _paint_title(self, canvas: Canvas) -> None:
        title, status = self.page.title(), self.page.status()
        name = "" if canvas.width < NARROW and title else "BLACKJACK  "
        room = canvas.width - len(name) - len(status) - 3
        canvas.put(1, 0, name, palette.GOLD)
        if room > len("..."):
            canvas.put(1 + len(name), 0, cut_short(title, room))
        canvas.put(canvas.width - len(status) - 1, 0, status, palette.QUIET)

    def _paint_felt(self, canvas: Canvas) -> None:
        if self.page.notice:
            canvas.centre_wrapped(canvas.height // 3, self.page.notice)
        else:
            self.page.paint(canvas)

    def _paint_panel(self, place: int, canvas: Canvas) -> None:
        shown = self._shown_panels()
        if place >= len(shown):
            return
        if shown[place] == "help":
            y = canvas.write(0, ["Help"], palette.GOLD)
            canvas.write(y, [self.page.help()])
        else:
            self.page.paint_panel(shown[place], canvas)

    def _paint_talk(self, canvas: Canvas) -> None:
        banner, tone = (self.message, palette.GOLD) if self.message else self.page.banner()
        banner_lines = [banner] if len(banner) < canvas.width else canvas.wrap(banner)
        lines = [(line, tone) for line in banner_lines if line]
        lines += [(line, palette.BOLD) for line in canvas.wrap(self.page.prompt())]
        # Two rows are kept even when empty, so that the table does not jump.
        for y, (line, style) in enumerate(lines, max(2 - len(lines), 0)):
            canvas.centre(y, line, style)

    def _paint_choices(self, canvas: Canvas) -> None:
        tall = self.size.height >= TALL
        if tall:
            canvas.grow_to(5)
        else:
            canvas.grow_to(2 if canvas.width < _TINY else 1)
        padding = 3 if tall and canvas.width >= NARROW else 1
        paint_buttons(canvas, self.page.choices(), palette.BUTTON, padding, tall)

    def _paint_tools(self, canvas: Canvas) -> None:
        tools = [*self.page.tools(), button("?", "help"), button("q", "quit")]
        canvas.grow_to(2 if canvas.width < _TINY else 1)
        paint_buttons(canvas, tools, palette.QUIET, 0, False)


def _rows_to_scroll(key: str, area: Widget) -> int:
    page = max(area.size.height - 1, 1)
    return {"pageup": -page, "pagedown": page, "up": -1, "down": 1}.get(key, 0)
