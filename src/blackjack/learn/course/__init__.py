"""The course: its lessons, in their order. Each is written for the learner's own table."""

from blackjack.learn.course.bookmarks import (
    Bookmark,
    LessonStage,
    lesson_after,
    next_lesson,
    note_verdict,
    state_of,
)
from blackjack.learn.course.lesson import Lesson, LessonPage, LessonSetup, Material
from blackjack.learn.course.syllabus import course_options, exam_options, find_lesson, lessons_for

__all__ = [
    "Bookmark",
    "Lesson",
    "LessonPage",
    "LessonSetup",
    "LessonStage",
    "Material",
    "course_options",
    "exam_options",
    "find_lesson",
    "lesson_after",
    "lessons_for",
    "next_lesson",
    "note_verdict",
    "state_of",
]
