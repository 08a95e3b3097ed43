"""Keeps keys that were held down or typed ahead from answering what has not been seen."""

QUIET_TIME = 0.2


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
