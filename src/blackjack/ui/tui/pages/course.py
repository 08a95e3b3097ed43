"""The course: its lessons with how far the learner is, and what to do next."""

from collections.abc import Sequence

from textual.containers import Center
from textual.widget import Widget

from blackjack.app.flows.training import Activity, DrillOptions, course_options
from blackjack.app.queries.course import Course, course
from blackjack.core.progress import unwatched
from blackjack.reports.game import describe
from blackjack.ui.tui.pages.training import LearnersMenu
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.canvas import cut_short
from blackjack.ui.tui.toolkit.keys import GO_ON, Button, button
from blackjack.ui.tui.toolkit.widgets import Menu

_WIDEST = 64
_PART_WIDTH, _STATE_WIDTH = 11, 8


class CoursePage(LearnersMenu):
    def __init__(
        self, app: BlackjackApp, back: Page | None, options: DrillOptions, people: Sequence[str]
    ) -> None:
        super().__init__(app, back, course_options(options), people)
        self._course: Course | None = None
        self.menu = Menu([])

    def title(self) -> str:
        return f"The course: {describe(self.options.rules).title}"

    def help(self) -> str:
        return (
            "A lesson takes about five minutes, and is written for this table's rules. The order "
            "is advice: choose any lesson with the arrow keys.\n\n"
            "Daily practice asks the hands that are due, and then your costliest weaknesses."
        )

    def widgets(self) -> Sequence[Widget]:
        self.menu = Menu([])
        return [Center(self.menu)]

    def enter(self) -> None:
        options = self.options

        def warn(text: str) -> None:
            self.app.call_later(self.app.warn, text)

        def keep(found: Course) -> None:
            if self.is_shown and options == self.options:
                self._show(found)

        self._course, self.notice = None, "Looking up your lessons..."
        self.app.in_background(lambda: course(options, unwatched, warn), keep)

    def _show(self, found: Course) -> None:
        self._course, self.notice = found, ""
        names = [lesson.name for lesson in found.lessons]
        self.menu.set_options(names)  # They get their labels at the next update.
        self.menu.highlighted = names.index(found.next_lesson) if found.next_lesson else 0
        self.app.call_after_refresh(self.menu.scroll_to_highlight)

    def update(self) -> None:
        if not self._course:
            return
        width = min(self.app.size.width - 2, _WIDEST)
        self.menu.styles.width, self.menu.styles.max_height = width, self.app.body_height - 1
        part_width = _PART_WIDTH if width == _WIDEST else 0
        room = width - part_width - _STATE_WIDTH - 4  # For the cursor and a scroll bar.
        labels, last_part = [], ""
        for _, title, state, part in self._course.lessons:
            heading = part if part_width and part != last_part else ""
            labels.append(f"{heading:<{part_width}}{cut_short(title, room):<{room}} {state}")
            last_part = part
        self.menu.relabel(labels)

    def prompt(self) -> str:
        if not self._course:
            return ""
        reasons = " ".join(each.reason for each in self._course.suggestions)
        return f"{self.options.name}: {reasons}"

    def choices(self) -> Sequence[Button]:
        own = [Button("enter", "[Enter] start"), button("p", "practice")]
        if self._changes:
            own.append(button("d", "drill changes"))
        return [*own, *super().choices()]

    @property
    def _changes(self) -> Activity | None:
        suggestions = self._course.suggestions if self._course else ()
        return next((each.activity for each in suggestions if each.activity.kind == "drill"), None)

    def press(self, key: str) -> None:
        if key in GO_ON:
            name = self._course.lessons[self.menu.cursor].name if self._course else ""
            self.start(Activity("lesson", name))
        elif key == "p":
            self.start(Activity("practice"))
        elif key == "d" and self._changes:
            self.start(self._changes)
        elif not (self._course and self.menu.press(key)):
            super().press(key)
