"""Where a learner stands in the course, and what comes next."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from blackjack.history import LessonState
from blackjack.learn.course.lesson import Lesson
from blackjack.learn.course.syllabus import LESSONS, is_counting
from blackjack.learn.exams.verdict import Exam
from blackjack.learn.topics import has_course

States = Mapping[str, LessonState]  # By the lesson's name.


class LessonStage(Enum):
    CLOSED = ""  # It was taken to its end, passed or not.
    ADVISED = "advised"  # An exam has sent the learner to it.
    PAGES = "pages"
    PRACTICE = "practice"
    CHECK = "check"


class Bookmark(NamedTuple):
    """A place in a lesson. It is stored as text, such as "check ++-"."""

    stage: LessonStage = LessonStage.CLOSED
    results: Sequence[bool] = ()  # Of that stage's answers so far.

    def __str__(self) -> str:
        marks = "".join("+" if is_right else "-" for is_right in self.results)
        return f"{self.stage.value} {marks}".strip()

    @classmethod
    def of(cls, state: LessonState | None) -> "Bookmark":
        name, _, marks = (state.stage if state else "").partition(" ")
        stage = next((stage for stage in LessonStage if stage.value == name), LessonStage.CLOSED)
        return cls(stage, [mark == "+" for mark in marks])


def state_of(lesson: Lesson, states: States) -> str:
    state = states.get(lesson.name)
    if state and state.passed:
        return "passed"
    if state and Bookmark.of(state).stage is not LessonStage.ADVISED:
        return "started"
    return "new"


def next_lesson(lessons: Sequence[Lesson], states: States) -> Lesson | None:
    """One that an exam advised, then one that was cut off, then the first that is not passed."""

    def stage_of(lesson: Lesson) -> LessonStage:
        return Bookmark.of(states.get(lesson.name)).stage

    advised = [lesson for lesson in lessons if stage_of(lesson) is LessonStage.ADVISED]
    to_pass = [lesson for lesson in lessons if state_of(lesson, states) != "passed"]
    cut_off = [
        lesson
        for lesson in to_pass
        if stage_of(lesson) in (LessonStage.PRACTICE, LessonStage.CHECK)
    ]
    in_turn = [*advised, *cut_off, *to_pass]
    return in_turn[0] if in_turn else None


def lesson_after(lesson: Lesson, lessons: Sequence[Lesson], states: States) -> Lesson | None:
    """A learner who has skipped ahead goes on from there, and comes back to the rest at the end."""
    place = lessons.index(lesson) + 1
    in_turn = [*lessons[place:], *lessons[:place]]
    return next((each for each in in_turn if state_of(each, states) != "passed"), None)


def note_verdict(drill_name: str, exam: Exam) -> Lesson | None:
    """An exam counts for the course wherever it is taken. Gives the lesson that it advises."""
    options, verdict = exam.options, exam.verdict()
    if not (has_course(options.rules) and exam.is_whole):
        return None
    note_lesson = exam.answer_store.note_lesson
    if verdict.is_passed:
        for lesson in LESSONS.values():
            is_enough = options.counts_by or not is_counting(lesson)
            if lesson.exam == drill_name and is_enough:
                note_lesson(lesson.name, LessonState(str(Bookmark()), passed=True))
    if not verdict.to_study:
        return None
    advised = LESSONS[verdict.to_study.value]
    note_lesson(advised.name, LessonState(str(Bookmark(LessonStage.ADVISED)), passed=False))
    return advised
