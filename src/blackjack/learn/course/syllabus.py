"""The lessons by name, in the order that is advised.

A new lesson is a function in the file of its part, and a line here.
"""

from functools import partial

from blackjack.core.errors import quote
from blackjack.core.variants import ORDINARY, VARIANTS, Variant
from blackjack.games import casino_only
from blackjack.learn.course import (
    chart_lessons,
    count_lessons,
    game_lessons,
    ready_lessons,
    side_bet_lessons,
    variant_lessons,
)
from blackjack.learn.course.lesson import Lesson
from blackjack.learn.drills.drill import DrillOptions
from blackjack.learn.topics import Topic
from blackjack.strategy.repertoire import ALL_PLAYS, Repertoire

_COUNTING = "Counting"
_FIRST_PLAYS = Repertoire(top=6)


def _needs_surrender(options: DrillOptions) -> str:
    has_surrender = game_lessons.has_surrender(casino_only(options.rules))
    return "" if has_surrender else "this table has no surrender"


def _needs_variant(variant: Variant, options: DrillOptions) -> str:
    if options.rules.variant is variant:
        return ""
    return f"it is for {variant.name}; take it at such a table"


def _for_ordinary_tables(*lessons: Lesson) -> list[Lesson]:
    """Their words and examples would not all be true of a variant."""

    def why_not(lesson: Lesson, options: DrillOptions) -> str:
        return _needs_variant(ORDINARY, options) or lesson.why_not(options)

    return [lesson._replace(why_not=partial(why_not, lesson)) for lesson in lessons]


def _lesson_for(variant: Variant) -> Lesson:
    name, title = variant.name.lower().replace(" ", "-"), f"What differs at {variant.name}"
    return Lesson(name, title, variant_lessons.differences, partial(_needs_variant, variant))


def _needs_dealt_shoe(options: DrillOptions) -> str:
    if options.rules.why_no_count:
        return options.rules.why_no_count
    return "this table shuffles after every round" if options.rules.shuffles_every_round else ""


def _needs_true_count(options: DrillOptions) -> str:
    if not (options.system.balanced or options.rules.why_no_count):
        return f"{options.system.name} is unbalanced, and has no true count"
    return _needs_dealt_shoe(options)


_PARTS = {
    "This game": [_lesson_for(variant) for variant in VARIANTS.values()],
    "The game": _for_ordinary_tables(
        Lesson("card-values", "Card values and the aim", game_lessons.card_values),
        Lesson("hard-and-soft", "Hard and soft hands", game_lessons.hard_and_soft),
        Lesson("dealer", "The dealer's rule and the up card", game_lessons.dealer),
        Lesson("moves", "The moves, the signals and the pay", game_lessons.moves),
    ),
    "The chart": _for_ordinary_tables(
        Lesson("stiff-hands", Topic.STIFF_HANDS.title, chart_lessons.stiff_hands),
        Lesson("doubling", Topic.DOUBLING.title, chart_lessons.doubling),
        Lesson("soft-hands", Topic.SOFT_HANDS.title, chart_lessons.soft_hands),
        Lesson("pairs", Topic.PAIRS.title, chart_lessons.pairs),
        Lesson("surrender", Topic.SURRENDER.title, chart_lessons.surrender, _needs_surrender),
        Lesson("insurance", Topic.INSURANCE.title, chart_lessons.insurance),
    ),
    "Ready": [
        Lesson("chart-exam", "The chart exam", ready_lessons.chart_exam, exam="exam"),
        Lesson("table-exam", "The table exam", ready_lessons.table_exam, exam="table-exam"),
        Lesson("evening", "A table's sign, and an evening's money", ready_lessons.evening),
        Lesson("side-bets", "What side bets cost", side_bet_lessons.side_bets),
    ],
    _COUNTING: [
        Lesson("why-count", "Why counting works", count_lessons.why_count, _needs_dealt_shoe),
        Lesson("tags", "Tags and the running count", count_lessons.tags, _needs_dealt_shoe),
        Lesson("cancelling", "Pairs that cancel", count_lessons.cancelling, _needs_dealt_shoe),
        Lesson("countdown", "A deck against the clock", count_lessons.countdown, _needs_dealt_shoe),
        Lesson("decks-left", "Decks left", count_lessons.decks_left, _needs_true_count),
        Lesson("true-count", "The true count", count_lessons.true_count, _needs_true_count),
        Lesson("bets", "Betting by the count", count_lessons.bets, _needs_dealt_shoe),
        Lesson(
            "index-plays",
            "Insurance and the best index plays",
            count_lessons.index_plays,
            _needs_dealt_shoe,
        ),
        Lesson(
            "counting-exam",
            "The table exam with a count",
            count_lessons.counting_exam,
            _needs_dealt_shoe,
            exam="table-exam",
        ),
    ],
}
LESSONS = {
    lesson.name: lesson._replace(part=part)
    for part, lessons in _PARTS.items()
    for lesson in lessons
}


def course_options(options: DrillOptions) -> DrillOptions:
    """The course is for a casino. Unless others are chosen, it teaches the best few index plays."""
    options = options.at_casino()
    if options.repertoire == ALL_PLAYS:
        options = options._replace(repertoire=_FIRST_PLAYS)
    return options


def exam_options(lesson: Lesson, options: DrillOptions) -> DrillOptions:
    """Only the last exam has a count, whether or not the learner has chosen one."""
    return options._replace(counts_by=options.system if is_counting(lesson) else None)


def is_counting(lesson: Lesson) -> bool:
    return lesson.part == _COUNTING


def lessons_for(options: DrillOptions) -> list[Lesson]:
    return [lesson for lesson in LESSONS.values() if not lesson.why_not(options)]


def find_lesson(typed: str, options: DrillOptions) -> Lesson:
    """By its name, or by its number in the list. A ValueError says what else there is."""
    lessons = lessons_for(options)
    by_number = {str(number): lesson for number, lesson in enumerate(lessons, 1)}
    name = "-".join(typed.lower().replace("_", " ").split())
    lesson = LESSONS.get(name) or by_number.get(name)
    if not lesson:
        names = ", ".join(each.name for each in lessons)
        raise ValueError(f"{quote(typed)} is not a lesson; they are {names}")
    if reason := lesson.why_not(options):
        raise ValueError(f"the lesson {lesson.name} is left out, since {reason}")
    return lesson
