"""A number that is typed, or stepped with the arrow keys."""

from blackjack._tui.page import Button

ARROWS = {"up": 1, "right": 1, "down": -1, "left": -1}
_LONGEST = 20


class Entry:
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
