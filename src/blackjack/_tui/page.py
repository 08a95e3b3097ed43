"""What the app shows at one time, and what its keys do there."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from blackjack._play.answers import mark_key
from blackjack._quoting import quote
from blackjack._tui.canvas import Canvas, cut_short
from blackjack._tui.palette import BOLD, BUTTON

if TYPE_CHECKING:
    from blackjack._tui.app import BlackjackApp


class Button(NamedTuple):
    key: str
    label: str


def button(key: str, word: str) -> Button:
    return Button(key, mark_key(key, word))


BACK = button("b", "back")


class Page:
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


class Menu:
    """A list with a cursor, moved by the arrow keys or a click."""

    def __init__(self, length: int, cursor: int = 0) -> None:
        self.length, self.cursor = length, cursor

    def press(self, key: str) -> bool:
        """Whether the key was for the menu."""
        steps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
        if key in steps:
            self.cursor = max(0, min(self.cursor + steps[key], self.length - 1))
        elif key.startswith("item "):
            self.cursor = int(key.split()[1])
        else:
            return False
        return True

    def paint(self, canvas: Canvas, y: int, items: Sequence[str], heading: str = "") -> int:
        width = min(max(map(len, items), default=0) + 3, canvas.width - 1)
        x = (canvas.width - width) // 2
        if heading:
            canvas.put(x + 2, y - 1, heading, BOLD)
            canvas.pinned = y
        for index, item in enumerate(items):
            chosen = index == self.cursor
            text = cut_short(f"{'>' if chosen else ' '} {item}", width).ljust(width)
            canvas.put(x, y + index, text, BUTTON if chosen else canvas.ground, f"item {index}")
        canvas.focus = y + self.cursor
        return y + len(items)
