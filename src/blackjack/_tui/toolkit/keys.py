"""What keys work on: buttons, menus and numbers, and the guard against keys held down."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack._play.answers import mark_key
from blackjack._tui.toolkit.canvas import Canvas, cut_short
from blackjack._tui.toolkit.palette import BOLD, BUTTON

QUIET_TIME = 0.2
ARROWS = {"up": 1, "right": 1, "down": -1, "left": -1}
_LONGEST = 20


class Button(NamedTuple):
    key: str
    label: str


def button(key: str, word: str) -> Button:
    return Button(key, mark_key(key, word))


BACK = button("b", "back")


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


class Entry:
    """A number that is typed, or stepped with the arrow keys."""

    def __init__(self, default: int | None = None) -> None:
        self.text = "" if default is None else str(default)
        self.typed = False  # Until then, typing replaces the default.

    def press(self, key: str) -> bool:
        """Whether the key was typed in. Junk is kept, so that 2.5 is refused, not read as 25."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif len(key) == 1:
            self.text = ((self.text if self.typed else "") + key)[:_LONGEST]
        else:
            return False
        self.typed = True
        return True

    def step(self, by: int, least: int, most: int) -> None:
        try:
            number = int(self.text)
        except ValueError:
            number = 0
        self.text, self.typed = str(max(least, min(number + by, most))), False

    def buttons(self, confirm: str, large_step: int = 0) -> list[Button]:
        steps = [Button("left", "-1"), Button("right", "+1")]
        if large_step:
            steps = [Button("down", f"-{large_step}"), *steps, Button("up", f"+{large_step}")]
        return [*steps, Button("enter", f"[Enter] {confirm}")]

    def __str__(self) -> str:
        return f"{self.text}_"


class KeyGuard:
    """A new question opens once it is drawn and no key has come for QUIET_TIME."""

    def __init__(self, now: float) -> None:
        self._last_key, self._last_time = "", now
        self._drawn_at: float | None = None
        self._question = 0
        self.is_open = False
        self.is_repeat = False  # Whether the latest key looks held down.

    def new_question(self) -> int:
        self._drawn_at, self.is_open = None, False
        self._question += 1
        return self._question

    def drawn(self, question: int, now: float) -> None:
        if question == self._question:
            self._drawn_at = now

    def check(self) -> None:
        if not self.is_open:
            raise ValueError("Too soon: look first, then press again.")

    def note(self, key: str, pressed_at: float) -> None:
        """Take note of a key, by the time at which it was read, not the time it is handled."""
        quiet = pressed_at - self._last_time >= QUIET_TIME
        seen = self._drawn_at is not None and pressed_at >= self._drawn_at
        self.is_open = self.is_open or (seen and quiet)
        self.is_repeat = key == self._last_key and not quiet
        self._last_key, self._last_time = key, pressed_at
