"""The course: its lessons, in their order. Each is written for the learner's own table."""

from blackjack._course._lesson import ChartLine, Classroom, Lesson, LessonPage, Material
from blackjack._course._standing import (
    Bookmark,
    LessonStage,
    lesson_after,
    next_lesson,
    note_verdict,
    state_of,
)
from blackjack._course._syllabus import (
    LESSONS,
    course_options,
    exam_options,
    find_lesson,
    lessons_for,
)

__all__ = [
    "LESSONS",
    "Bookmark",
    "ChartLine",
    "Classroom",
    "Lesson",
    "LessonPage",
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
