"""What keys work on: buttons and numbers, and the guard against keys held down."""

from typing import NamedTuple

from blackjack.app.flows.prompts import mark_key

QUIET_TIME = 0.2
ARROWS = {"up": 1, "right": 1, "down": -1, "left": -1}
TURNS = {"left": -1, "right": 1}
GO_ON = ("enter", "space")
CHIPS = {"z": 5, "x": 25, "v": 100}
_LONGEST = 20
_MODIFIERS = {"caps_lock", "num_lock", "scroll_lock", "iso_level3_shift", "iso_level5_shift"} | {
    f"{side}_{name}"
    for side in ("left", "right")
    for name in ("shift", "control", "alt", "super", "hyper", "meta")
}


class Button(NamedTuple):
    key: str
    label: str


def button(key: str, word: str) -> Button:
    return Button(key, mark_key(key, word))


def change_game(game: str) -> Button:
    return button("c", f"change to the {game} game")


def is_modifier(key: str) -> bool:
    """Some terminals send Shift and the like when they are pressed alone. That is no answer."""
    return key.rpartition("+")[2] in _MODIFIERS


BACK = Button("escape", "[Esc] back")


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
            so_far = self.text if self.typed else ""
            self.text = (so_far + key)[:_LONGEST]
        else:
            return False
        self.typed = True
        return True

    def answers(self, key: str) -> bool:
        """Take a key for a count or the like. Gives whether that key sends the answer."""
        if key in ARROWS:
            self.step(ARROWS[key], -999, 999)
        elif key in GO_ON and self.text:
            self.typed = False
            return True
        elif not self.press(key):
            raise ValueError("Type a number, then press Enter")
        return False

    @property
    def number(self) -> int:
        try:
            return int(self.text.replace(",", ""))
        except ValueError:
            return 0

    def step(self, by: int, least: int, most: int) -> None:
        self._offer(max(least, min(self.number + by, most)))

    def _offer(self, number: int) -> None:
        self.text = str(number)
        self.typed = False

    def buttons(self, confirm: str) -> list[Button]:
        return [Button("left", "-1"), Button("right", "+1"), Button("enter", f"[Enter] {confirm}")]

    def __str__(self) -> str:
        return f"{self.text}_"


class BetEntry(Entry):
    """A bet that can also be built from chips. Backspace clears one that was not typed."""

    @property
    def chips(self) -> int:
        return max(self.number, 0)

    def press(self, key: str) -> bool:
        if key == "backspace" and not self.typed:
            self.text = ""
            return True
        return super().press(key)

    def add_chip(self, value: int, most: int) -> None:
        self._offer(min(self.chips + value, most))

    def buttons(self, confirm: str) -> list[Button]:
        chips = [Button(key, f"[{key}] +{value}") for key, value in CHIPS.items()]
        return [*chips, Button("enter", f"[Enter] {confirm}")]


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
