"""The frame around every page: title, felt, panel, question and buttons."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from rich.console import RenderableType
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.message import Message

from blackjack._errors import Failure, quote
from blackjack._play.session import Options
from blackjack._text.figures import needs_ascii
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.board import Board
from blackjack._tui.toolkit.canvas import Canvas, cut_short
from blackjack._tui.toolkit.keys import Button, KeyGuard, button

Outcome = TypeVar("Outcome")

NARROW, TALL = 76, 36


def _now() -> float:
    """The time on the clock that stamps Textual's key events."""
    return Message().time


class Page:
    """What the app shows at one time, and what its keys do there."""

    def __init__(self, app: "BlackjackApp") -> None:
        self.app = app

    def enter(self) -> None:
        """The page is about to be shown."""

    def leave(self) -> None:
        """The page is done with, perhaps because the app is."""

    def paint(self, canvas: Canvas) -> None:
        """Paint the felt."""

    def paint_panel(self, canvas: Canvas) -> None:
        """Paint the panel that `app.panel` names. Help is painted by the app."""

    def title(self) -> str:
        return ""

    def help(self) -> str:
        return ""

    def status(self) -> str:
        """For the right of the title."""
        return ""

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

    def press(self, key: str) -> None:
        """Answer a key. A ValueError's words are shown as the reason for refusing it."""
        keys = ", ".join(choice.key for choice in self.choices())
        raise ValueError(f"{quote(key)} is not an answer: press {keys + ', ' * bool(keys)}? or q")


class BlackjackApp(App[None], inherit_bindings=False):
    CSS_PATH = "style.tcss"
    TITLE = "Blackjack"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (NARROW, "-normal"), (130, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, options: Options, first_page: Callable[["BlackjackApp"], Page]) -> None:
        # With the terminal's own colours on, NO_COLOR takes all colour away and leaves no greys.
        super().__init__(ansi_color=True)
        self.options = options
        self.ascii_only = needs_ascii(options.ascii)
        self.guard = KeyGuard(_now())
        self.page = Page(self)
        self.panel: str | None = None
        self.message = ""  # Shown until the next key.
        self.warnings: list[str] = []
        self.farewell: list[Callable[[], None]] = []  # Run once the terminal is given back.
        self.failure: BaseException | None = None
        self._first_page = first_page
        self._event_loop: asyncio.AbstractEventLoop | None = None
        areas: dict[str, tuple[Style, Callable[[Canvas], None]]] = {
            "title": (palette.RAIL, self._paint_title),
            "felt": (palette.FELT, lambda canvas: self.page.paint(canvas)),
            "panel": (palette.PANEL, self._paint_panel),
            "talk": (palette.RAIL, self._paint_talk),
            "choices": (palette.RAIL, self._paint_choices),
            "tools": (palette.RAIL, self._paint_tools),
        }
        self.boards = {
            name: Board(name, ground, self.ascii_only, paint)
            for name, (ground, paint) in areas.items()
        }

    def compose(self) -> ComposeResult:
        title, felt, panel, *below = self.boards.values()
        yield from (title, Container(felt, panel, id="body"), *below)

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        self.show(self._first_page(self))

    def on_unmount(self) -> None:
        self.page.leave()

    def show(self, page: Page) -> None:
        self.page.leave()
        self.page, self.panel = page, None
        page.enter()
        self.redraw()

    def redraw(self) -> None:
        self.boards["panel"].display = self.panel is not None
        for board in self.boards.values():
            board.redraw()

    def new_question(self) -> None:
        """From now, guarded answers wait until what is on the page has been seen."""
        question = self.guard.new_question()
        self.redraw()
        self.call_after_refresh(lambda: self.guard.drawn(question, _now()))

    def toggle(self, panel: str) -> None:
        self.panel = None if self.panel == panel else panel

    def warn(self, text: str) -> None:
        self.warnings.append(text)
        self.message = f"Warning: {text}"

    def in_background(self, work: Callable[[], Outcome], then: Callable[[Outcome], None]) -> None:
        """Do slow work off the UI thread, and take its outcome back there."""

        def finish(outcome: Outcome) -> None:
            then(outcome)
            self.redraw()

        self.run_worker(lambda: self.call_later(finish, work()), thread=True)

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
        event.prevent_default()
        printable = event.character and event.is_printable and event.key != "space"
        self._press(
            event.character.lower() if printable and event.character else event.key, event.time
        )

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
        if self.page.skip_wait():
            pass
        elif key == "?" or (key == "escape" and self.panel):
            self.toggle("help" if key == "?" else self.panel or "")
        else:
            try:
                self.page.press(key)
            except ValueError as reason:
                self.message = f"{str(reason).rstrip('.')}."
        self.redraw()

    def _scroll(self, key: str) -> bool:
        """Whether the key scrolled the panel, or else the felt."""
        board = self.boards["panel" if self.panel else "felt"]
        page = max(board.size.height - 1, 1)
        steps = {"pageup": -page, "pagedown": page, "up": -1, "down": 1}
        if key not in steps or self.page.uses_key(key) or board.fits:
            return False
        board.scroll_by(steps[key])
        return True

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
        canvas.put(1 + len(name), 0, cut_short(title, room))
        canvas.put(canvas.width - len(status) - 1, 0, status, palette.QUIET)

    def _paint_panel(self, canvas: Canvas) -> None:
        if self.panel == "help":
            canvas.write(canvas.write(0, ["Help"], palette.GOLD), [self.page.help()])
        elif self.panel:
            self.page.paint_panel(canvas)

    def _paint_talk(self, canvas: Canvas) -> None:
        lines = [(line, palette.GOLD) for line in canvas.wrap(self.message) if line]
        lines += [(line, palette.BOLD) for line in canvas.wrap(self.page.prompt())]
        # Two rows are kept even when empty, so that the table does not jump.
        for y, (line, style) in enumerate(lines, max(2 - len(lines), 0)):
            canvas.centre(y, line, style)

    def _paint_choices(self, canvas: Canvas) -> None:
        tall = self.size.height >= TALL
        canvas.put(0, 4 if tall else int(canvas.width < 60), "")
        padding = 3 if tall and canvas.width >= NARROW else 1
        _paint_buttons(canvas, self.page.choices(), palette.BUTTON, padding, tall)

    def _paint_tools(self, canvas: Canvas) -> None:
        tools = [*self.page.tools(), button("?", "help"), button("q", "quit")]
        canvas.put(0, int(canvas.width < 60), "")
        _paint_buttons(canvas, tools, palette.QUIET, 0, False)


def _paint_buttons(
    canvas: Canvas, buttons: Sequence[Button], style: Style, padding: int, tall: bool
) -> None:
    """Centre the buttons, on as many rows as they need."""
    gap = 1 if canvas.width < NARROW else 2
    rows: list[list[Button]] = [[]]
    for key, label in buttons:
        padded = Button(key, label.center(len(label) + 2 * padding))
        if sum(len(each.label) + gap for each in rows[-1]) + len(padded.label) > canvas.width:
            rows.append([])
        rows[-1].append(padded)
    for number, row in enumerate(rows):
        x = (canvas.width + gap - sum(len(each.label) + gap for each in row)) // 2
        for key, label in row:
            lines = (" " * len(label), label, " " * len(label)) if tall else (label,)
            for y, line in enumerate(lines, 1 + 4 * number if tall else number):
                canvas.put(x, y, line, style, key)
            x += len(label) + gap
