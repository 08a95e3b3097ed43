"""A page that reads the history in the background, and shows a notice until it has."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from blackjack.app.queries.records import JUDGING, Selection, Warn
from blackjack.core.errors import Failure
from blackjack.core.progress import Progress
from blackjack.core.rounds import person_key
from blackjack.ui.tui.pages.people import PeoplePage
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page

Found = TypeVar("Found")


class StorePage(PeoplePage):
    def __init__(
        self, app: BlackjackApp, back: Page | None, selection: Selection | None = None
    ) -> None:
        super().__init__(app, back)
        self.selection = selection or Selection()
        self._loads = 0

    def load(self, read: Callable[[Progress, Warn], Found], then: Callable[[Found], None]) -> None:
        """Only the latest load counts. An earlier one is stopped."""

        def is_wanted() -> bool:
            return self.is_shown and self._loads == this_load

        def warn(text: str) -> None:
            self.app.call_later(self.app.warn, text)

        def work() -> Found | Failure:
            try:
                return read(self.progress_shown(JUDGING, is_wanted), warn)
            except Failure as failure:
                return failure

        def finish(found: Found | Failure) -> None:
            if not is_wanted():
                return
            if isinstance(found, Failure):
                self.notice = f"Sorry: {found}."
            else:
                self.notice = ""
                then(found)

        self._loads += 1
        this_load = self._loads
        self.notice = "Reading the history..."
        self.app.in_background(work, finish)

    def offer_everyone_and_each(self, people: Sequence[str]) -> None:
        self.people = [None, *people] if len(people) > 1 else []

    def turn_to_person(self, step: int) -> None:
        keys = [person_key(name or "") for name in self.people]
        now = person_key(self.selection.player or "")
        place = keys.index(now) + step if now in keys else 0
        self.selection = self.selection._replace(player=self.people[place % len(keys)])
