"""A lesson, from its pages through its practice to its check, and then on to the next."""

from collections.abc import Callable, Sequence

from blackjack.app.flows.events import Closing, Farewell, line_of
from blackjack.app.flows.flow import Script
from blackjack.app.flows.prompts import PREVIOUS
from blackjack.app.flows.questions import yes_or_no
from blackjack.app.flows.quizzing import TrainingFlow
from blackjack.app.flows.scenes import Scene
from blackjack.games import Rules
from blackjack.history import LessonState
from blackjack.learn import (
    DRILLS,
    Check,
    DrillOptions,
    Exam,
    Exercise,
    Question,
    QuestionList,
    Setting,
)
from blackjack.learn.course import (
    Bookmark,
    Lesson,
    LessonPage,
    LessonSetup,
    LessonStage,
    Material,
    exam_options,
    lesson_after,
    lessons_for,
    next_lesson,
    note_verdict,
)
from blackjack.learn.mastery import LearnerRecord
from blackjack.learn.progress import change_words
from blackjack.learn.topics import has_topic_lessons
from blackjack.play.answers import YES_OR_NO, is_among, look_up
from blackjack.reports.game import rules_heading

_HELP = (
    "A lesson has a few pages, then practice, then a check. In the practice you may ask for a"
    " hint. The check has no help, and forgives one slip. You can leave at any time."
)
_ALL_PASSED = "You have passed every lesson. A few minutes of practice each day will keep it so."
_GO_BACK = f"{PREVIOUS.key} {PREVIOUS.word} b back"
_PHASES = LessonStage.PAGES, LessonStage.PRACTICE, LessonStage.CHECK


class LessonFlow(TrainingFlow):
    def __init__(
        self,
        options: DrillOptions,
        warn: Callable[[str], None],
        is_attended: bool,
        lesson: Lesson | None,
    ) -> None:
        """Without a lesson, it starts at the learner's next."""
        super().__init__(options, warn, is_attended)
        self._title = lesson.title if lesson else "The course"
        self._first = lesson
        self._lessons = lessons_for(options)
        self._states: dict[str, LessonState] = {}
        self._open: Lesson | None = None  # The one that would be cut off, by leaving now.
        self._former_table: Rules | None = None
        # Where the learner is.
        self._lesson: Lesson | None = None
        self._phase: LessonStage | None = None  # An exam counts as its lesson's check.
        self._page_number = self._page_count = 0

    # The order of the questions.

    def _script(self) -> Script[None]:
        record = yield from self._read_past()
        self._states, self._former_table = dict(record.lessons), record.former_table
        self._events.add(line_of(rules_heading(self._options.rules)))
        self._events.add(line_of("Type ? for help or q to quit."))
        # A variant's own lesson teaches the changes.
        if record.has_just_moved and not self._first and has_topic_lessons(record.rules):
            yield from self._offer_changes(record)
        lesson = self._first or next_lesson(self._lessons, self._states)
        if not lesson:
            self._events.add(Closing(_ALL_PASSED, may_choose_again=True))
        while lesson:
            following = yield from self._take(lesson)
            lesson = yield from self._offer(following, after=lesson)

    def _offer_changes(self, record: LearnerRecord) -> Script[None]:
        if changes := change_words(record):
            self._tell(LessonPage("A new table", [changes, "All else that you know carries over."]))
            if (yield from self._ask_yes_or_no("Drill only those hands?")):
                setting = Setting(self._options, self._picker, self._answer_store, record)
                yield from self._ask_all(DRILLS["changes"].make(setting))

    def _take(self, lesson: Lesson) -> Script[Lesson | None]:
        """Gives the lesson to be offered next, which may be the same again."""
        number = self._lessons.index(lesson) + 1
        self._title, self._open = lesson.title, lesson
        self._lesson, self._phase, self._drill = lesson, None, None
        heading = f"Lesson {number} of {len(self._lessons)}: {lesson.title}"
        self._events.add(line_of(heading, starts_paragraph=True))
        self._put_up(LessonPage(heading, ["Working it out for your table..."]))
        room = LessonSetup(self._options, self._picker, self._former_table)
        material = yield from self._wait_for(lambda progress: lesson.prepare(room), heading)

        bookmark = yield from self._ask_where_to_start(lesson, heading)
        if bookmark.stage is LessonStage.PAGES:
            self._note(lesson, bookmark)
            yield from self._read(material.pages)
        if lesson.exam:
            return (yield from self._sit_exam(lesson))
        if bookmark.stage is not LessonStage.CHECK:
            yield from self._practise(lesson, material, bookmark.results)
            bookmark = Bookmark(LessonStage.CHECK)
        return (yield from self._check(lesson, material, bookmark.results))

    def _ask_where_to_start(self, lesson: Lesson, heading: str) -> Script[Bookmark]:
        bookmark = Bookmark.of(self._states.get(lesson.name))
        if bookmark.stage in (LessonStage.PRACTICE, LessonStage.CHECK):
            left = f"You left this lesson in its {bookmark.stage.value}."
            self._put_up(LessonPage(heading, [left]))
            self._events.add(line_of(left))
            if (yield from self._ask_yes_or_no("Go on from there, and not from the start?")):
                return bookmark
        return Bookmark(LessonStage.PAGES)

    def _read(self, pages: Sequence[LessonPage]) -> Script[None]:
        self._phase, self._page_number, self._page_count = LessonStage.PAGES, 1, len(pages)
        while self._page_number <= len(pages):
            self._tell(pages[self._page_number - 1])
            may_go_back = self._page_number > 1
            place = f"Page {self._page_number} of {len(pages)}."
            if may_go_back and self._is_attended:
                place += f" Type {PREVIOUS.key} for the previous one."
            self._events.add(line_of(place, starts_paragraph=True))
            typed = yield from self._pause([PREVIOUS] if may_go_back else [])
            if is_among(typed, _GO_BACK):
                self._page_number = max(self._page_number - 1, 1)
            else:
                self._page_number += 1

    def _pose(self, question: Question) -> Script[None]:
        if isinstance(self._drill, QuestionList):
            self._events.add(line_of(f"Question {self._drill.status}.", starts_paragraph=True))
        yield from super()._pose(question)

    def _setting(self) -> Setting:
        record = LearnerRecord(self._options.rules)
        return Setting(self._options, self._picker, self._answer_store, record)

    def _practise(
        self, lesson: Lesson, material: Material, earlier: Sequence[bool]
    ) -> Script[None]:
        exercise = Exercise(self._setting(), material.practice)
        exercise.take_up(earlier)
        self._phase, self._drill = LessonStage.PRACTICE, exercise
        self._events.add(line_of("== Practice ==", starts_paragraph=True))
        self._events.add(line_of("Type hint if you are unsure."))
        yield from self._work_through(lesson, LessonStage.PRACTICE, exercise)

    def _check(
        self, lesson: Lesson, material: Material, earlier: Sequence[bool]
    ) -> Script[Lesson | None]:
        check = Check(self._setting(), material.check)
        check.take_up(earlier)
        self._note(lesson, Bookmark(LessonStage.CHECK, check.results))
        rule = "Now with no hints, and no marks until the end. One slip is forgiven."
        self._phase, self._drill = LessonStage.CHECK, check
        self._tell(LessonPage("The check", [rule]))
        yield from self._pause()
        yield from self._work_through(lesson, LessonStage.CHECK, check)

        self._close(lesson, check.is_passed)
        lines = [f"{sum(check.results)} of {len(check.results)} right."]
        lines += dict.fromkeys(f"Missed: {marked.review}" for marked in check.misses)
        self._tell(LessonPage("Passed" if check.is_passed else "Not passed yet", lines))
        return self._lesson_after(lesson) if check.is_passed else lesson

    def _work_through(
        self, lesson: Lesson, stage: LessonStage, paper: QuestionList
    ) -> Script[None]:
        def keep_place() -> None:
            self._note(lesson, Bookmark(stage, paper.results))

        keep_place()
        yield from self._ask_all(paper, after_answer=keep_place)

    def _sit_exam(self, lesson: Lesson) -> Script[Lesson | None]:
        options = exam_options(lesson, self._options)
        setting = Setting(options, self._picker, self._answer_store, LearnerRecord(options.rules))
        exam = DRILLS[lesson.exam].make(setting)
        assert isinstance(exam, Exam)
        self._phase = LessonStage.CHECK
        yield from self._ask_all(exam)

        self._tell((yield from self._mark(exam)))
        is_passed = exam.verdict().is_passed
        self._close(lesson, is_passed)
        advised = note_verdict(lesson.exam, exam)
        if advised:
            return advised
        return self._lesson_after(lesson) if is_passed else lesson

    def _offer(self, lesson: Lesson | None, after: Lesson) -> Script[Lesson | None]:
        """The last lesson's result stays in view meanwhile."""
        if not lesson:
            yield from self._pause()
            self._events.add(Closing(_ALL_PASSED, may_choose_again=True))
            return None
        question = "Take it again?" if lesson is after else f'Go on to "{lesson.title}"?'
        goes_on = yield from self._ask_yes_or_no(question)
        return lesson if goes_on else None

    def _ask_yes_or_no(self, question: str) -> Script[bool]:
        self._events.add(line_of(""))
        prompt = yes_or_no(question, default="y")
        return bool((yield from self._ask(prompt, lambda typed: look_up(typed, YES_OR_NO))))

    # The learner's standing.

    def _note(self, lesson: Lesson, bookmark: Bookmark, is_passed: bool = False) -> None:
        earlier = self._states.get(lesson.name)
        state = LessonState(str(bookmark), passed=is_passed or bool(earlier and earlier.passed))
        self._states[lesson.name] = state
        self._answer_store.note_lesson(lesson.name, state)

    def _close(self, lesson: Lesson, is_passed: bool) -> None:
        self._note(lesson, Bookmark(LessonStage.CLOSED), is_passed)
        self._open = None

    def _lesson_after(self, lesson: Lesson) -> Lesson | None:
        return lesson_after(lesson, self._lessons, self._states)

    def _sum_up(self) -> None:
        if self._open and self._options.saves:
            if self._open.exam:
                self._events.add(Farewell("Your answers are kept. The exam will start afresh."))
            else:
                self._events.add(Farewell("Your answers are kept, and so is your place."))
        super()._sum_up()

    # What is shown.

    def scene(self, viewer: str = "") -> Scene:
        scene = super().scene(viewer)
        if not self._lesson:
            return scene
        place = f"Lesson {self._lessons.index(self._lesson) + 1} of {len(self._lessons)}"
        if within := self._place_in(self._lesson):
            place += f", {within}"
        return scene._replace(status=place, share_done=self._share_of(self._lesson))

    def _place_in(self, lesson: Lesson) -> str:
        """Such as "page 2 of 3" or "practice 4 of 8"."""
        if self._phase is LessonStage.PAGES:
            return f"page {self._page_number} of {self._page_count}"
        if not (self._phase and self._drill):
            return ""
        if self._page:
            return "result" if self._drill.is_over else "check"
        if not self._question:
            return ""
        phase = "exam:" if lesson.exam else self._phase.value
        return f"{phase} {self._drill.status.lower()}"

    def _share_of(self, lesson: Lesson) -> float:
        """Each phase has an equal part of the whole. An exam has the whole to itself."""
        of_questions = (self._drill.share_done or 0) if self._drill else 0
        if lesson.exam or not self._phase:
            return of_questions
        of_phase = of_questions
        if self._phase is LessonStage.PAGES:
            of_phase = (self._page_number - 1) / self._page_count
        return (_PHASES.index(self._phase) + of_phase) / len(_PHASES)

    @property
    def _help(self) -> str:
        return _HELP
