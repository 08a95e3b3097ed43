"""Problems, drills, exams and mastery: questions and their answers, apart from any screen."""

from blackjack.learn.clauses import Clause, clauses_of, is_dealt
from blackjack.learn.drills.count_drills import (
    COUNT,
    bet_problem,
    decks_problem,
    read_halves,
    step_words,
    tag_of,
    true_count_problem,
    with_tags,
)
from blackjack.learn.drills.drill import PACE, SPEED, Drill, DrillOptions, Feedback, NothingToDrill
from blackjack.learn.drills.exercises import Check, Exercise, QuestionList
from blackjack.learn.drills.hands import (
    cell_problem,
    clear_hand,
    insurance_problem,
    move_choices,
    share_of_tens,
    values_in,
)
from blackjack.learn.drills.index_drills import index_problem
from blackjack.learn.drills.kinds import DRILLS, HELP, Setting, cell_drill, needs_shoe, options_for
from blackjack.learn.drills.practice import MINUTES, Practice
from blackjack.learn.drills.problems import (
    AtTable,
    CardRow,
    Maker,
    Marked,
    Picker,
    Problem,
    Question,
    marked_skill,
)
from blackjack.learn.exams.table_exam import table_rounds
from blackjack.learn.exams.verdict import COUNTING_PASS_SHARE, PASS_SHARE, Exam
from blackjack.learn.pricing import value_of_play

__all__ = [
    "COUNT",
    "COUNTING_PASS_SHARE",
    "DRILLS",
    "HELP",
    "MINUTES",
    "PACE",
    "PASS_SHARE",
    "SPEED",
    "AtTable",
    "CardRow",
    "Check",
    "Clause",
    "Drill",
    "DrillOptions",
    "Exam",
    "Exercise",
    "Feedback",
    "Maker",
    "Marked",
    "NothingToDrill",
    "Picker",
    "Practice",
    "Problem",
    "Question",
    "QuestionList",
    "Setting",
    "bet_problem",
    "cell_drill",
    "cell_problem",
    "clauses_of",
    "clear_hand",
    "decks_problem",
    "index_problem",
    "insurance_problem",
    "is_dealt",
    "marked_skill",
    "move_choices",
    "needs_shoe",
    "options_for",
    "read_halves",
    "share_of_tens",
    "step_words",
    "table_rounds",
    "tag_of",
    "true_count_problem",
    "value_of_play",
    "values_in",
    "with_tags",
]
