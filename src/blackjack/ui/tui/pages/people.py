"""A page that is about one person at a time. Left and Right go through them."""

from collections.abc import Sequence

from blackjack.ui.tui.toolkit.app import Page
from blackjack.ui.tui.toolkit.keys import BACK, TURNS, Button


class PeoplePage(Page):
    people: Sequence[str | None] = ()  # None is everyone together.

    def turn_to_person(self, step: int) -> None:
        """Choose the next of the people, or for -1 the one before."""
        raise NotImplementedError

    def choices(self) -> Sequence[Button]:
        buttons = []
        if len(self.people) > 1:
            buttons += [Button("left", "<"), Button("right", "> person")]
        if self.back:
            buttons.append(BACK)
        return buttons

    def press(self, key: str) -> None:
        if key in TURNS and len(self.people) > 1:
            self.turn_to_person(TURNS[key])
            self.enter()
        else:
            super().press(BACK.key if key == "b" else key)
