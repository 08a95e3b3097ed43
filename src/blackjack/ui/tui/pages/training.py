"""A lesson, today's practice, a drill or an exam on the full screen, and what their menus share."""

from collections.abc import Sequence

from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.ui.tui.pages.flow import FlowPage
from blackjack.ui.tui.pages.people import PeoplePage
from blackjack.ui.tui.pages.table import print_farewells
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.keys import BACK, Button


class TrainingPage(FlowPage):
    def __init__(
        self, app: BlackjackApp, back: Page | None, activity: Activity, options: DrillOptions
    ) -> None:
        """With no page to go back to, it ends the app when it ends."""
        super().__init__(app, back, training_flow(activity, options, app.warn))
        self._has_answers = False

    def enter(self) -> None:
        self.start()

    def answer(self, typed: str) -> None:
        if self.flow.prompt().kind in (Kind.MOVE, Kind.CHOICE, Kind.NUMBER):
            self._has_answers = True
        super().answer(typed)

    def leave(self) -> None:
        super().leave()
        title, summary = self.flow.scene().title, self.flow.close()
        if self._has_answers and summary:
            self.app.farewell += [lambda: print(title), lambda: print_farewells(summary)]

    def end(self) -> None:
        closing = self.closing
        if self.back:
            self.go_back()
            self.app.message = closing.text if closing else ""
            return
        if closing:
            self.app.farewell.append(lambda: print(closing.text))
        self.app.exit()

    def update(self) -> None:
        """A chart that was opened in a lesson's practice does not stay open for its check."""
        offered = {"help", *(aid.value for aid in self.flow.scene().aids)}
        self.app.panels = [panel for panel in self.app.panels if panel in offered]
        super().update()

    def way_back(self) -> Button:
        return BACK

    def go_back(self) -> None:
        if self.back:
            super().go_back()
        else:
            self.app.exit()

    def press(self, key: str) -> None:
        super().press(BACK.key if key == "b" else key)


class LearnersMenu(PeoplePage):
    """A menu that starts an activity for the person who is chosen."""

    people: Sequence[str]

    def __init__(
        self, app: BlackjackApp, back: Page | None, options: DrillOptions, people: Sequence[str]
    ) -> None:
        super().__init__(app, back)
        self.options = options._replace(name=people[0])
        self.people = people

    def start(self, activity: Activity) -> None:
        is_whole_run = bool(self.options.questions)
        self.app.show(
            TrainingPage(self.app, None if is_whole_run else self, activity, self.options)
        )

    def turn_to_person(self, step: int) -> None:
        place = self.people.index(self.options.name) + step
        self.options = self.options._replace(name=self.people[place % len(self.people)])

    def uses_key(self, key: str) -> bool:
        return True
