"""Problems, drills, exams and mastery: questions and their answers, apart from any screen."""

from blackjack._training._clauses import Clause, clauses_of, is_dealt
from blackjack._training._counting import (
    COUNT,
    bet_problem,
    decks_problem,
    read_halves,
    step_words,
    tag_of,
    true_count_problem,
    with_tags,
)
from blackjack._training._drill import PACE, SPEED, Drill, DrillOptions, Feedback, NothingToDrill
from blackjack._training._drills import DRILLS, HELP, Setting, cell_drill, needs_shoe, options_for
from blackjack._training._hands import (
    cell_problem,
    clear_hand,
    insurance_problem,
    move_choices,
    share_of_tens,
    values_in,
)
from blackjack._training._indices import index_problem
from blackjack._training._papers import Check, Exercise, Paper
from blackjack._training._practice import MINUTES, Practice
from blackjack._training._pricing import value_of_play
from blackjack._training._problems import (
    AtTable,
    CardRow,
    Dice,
    Maker,
    Marked,
    Problem,
    Question,
    marked_skill,
)
from blackjack._training._table_exam import table_rounds
from blackjack._training._verdict import COUNTING_PASS_SHARE, PASS_SHARE, Exam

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
    "Dice",
    "Drill",
    "DrillOptions",
    "Exam",
    "Exercise",
    "Feedback",
    "Maker",
    "Marked",
    "NothingToDrill",
    "Paper",
    "Practice",
    "Problem",
    "Question",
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
