"""Problems, drills, exams and mastery: questions and their answers, apart from any screen."""

from blackjack.learn.clauses import is_dealt
from blackjack.learn.drills.drill import (
    PACE,
    SPEED,
    Drill,
    DrillOptions,
    Feedback,
    NothingToDrill,
    Setting,
)
from blackjack.learn.drills.exercises import Check, Exercise, QuestionList
from blackjack.learn.drills.glances import AtATime, Glance
from blackjack.learn.drills.kinds import (
    DRILLS,
    HELP,
    cell_drill,
    needs_shoe,
    options_for,
    why_refused,
)
from blackjack.learn.drills.practice import MINUTES, Practice
from blackjack.learn.drills.problems import AtTable, CardRow, Picker, Question
from blackjack.learn.exams.verdict import Exam

__all__ = [
    "DRILLS",
    "HELP",
    "MINUTES",
    "PACE",
    "SPEED",
    "AtATime",
    "AtTable",
    "CardRow",
    "Check",
    "Drill",
    "DrillOptions",
    "Exam",
    "Exercise",
    "Feedback",
    "Glance",
    "NothingToDrill",
    "Picker",
    "Practice",
    "Question",
    "QuestionList",
    "Setting",
    "cell_drill",
    "is_dealt",
    "needs_shoe",
    "options_for",
    "why_refused",
]
