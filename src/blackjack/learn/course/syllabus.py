"""The lessons by name, in the order that is advised."""

from blackjack import casino
from blackjack.core.errors import quote
from blackjack.learn import DrillOptions
from blackjack.learn.course import (
    chart_lessons as _chart,
    count_lessons as _counting,
    game_lessons as _game,
    side_bet_lessons as _side_bets,
    visit_lessons as _ready,
)
from blackjack.learn.course.lesson import Lesson
from blackjack.learn.topics import Topic
from blackjack.strategy.repertoire import ALL_PLAYS, Repertoire

_COUNTING = "Counting"
_FIRST_PLAYS = Repertoire(top=6)


def _needs_surrender(options: DrillOptions) -> str:
    assert isinstance(options.rules, casino.Rules)
    return "" if _game.has_surrender(options.rules) else "this table has no surrender"


def _needs_dealt_shoe(options: DrillOptions) -> str:
    return "" if options.rules.penetration else "this table shuffles after every round"


def _needs_true_count(options: DrillOptions) -> str:
    if not options.system.balanced:
        return f"{options.system.name} is unbalanced, and has no true count"
    return _needs_dealt_shoe(options)


_PARTS = {
    "The game": [
        Lesson("card-values", "Card values and the aim", _game.card_values),
        Lesson("hard-and-soft", "Hard and soft hands", _game.hard_and_soft),
        Lesson("dealer", "The dealer's rule and the up card", _game.dealer),
        Lesson("moves", "The moves, the signals and the pay", _game.moves),
    ],
    "The chart": [
        Lesson("stiff-hands", Topic.STIFF_HANDS.title, _chart.stiff_hands),
        Lesson("doubling", Topic.DOUBLING.title, _chart.doubling),
        Lesson("soft-hands", Topic.SOFT_HANDS.title, _chart.soft_hands),
        Lesson("pairs", Topic.PAIRS.title, _chart.pairs),
        Lesson("surrender", Topic.SURRENDER.title, _chart.surrender, _needs_surrender),
        Lesson("insurance", Topic.INSURANCE.title, _chart.insurance),
    ],
    "Ready": [
        Lesson("chart-exam", "The chart exam", _ready.chart_exam, exam="exam"),
        Lesson("table-exam", "The table exam", _ready.table_exam, exam="table-exam"),
        Lesson("evening", "A table's sign, and an evening's money", _ready.evening),
        Lesson("side-bets", "What side bets cost", _side_bets.side_bets),
    ],
    _COUNTING: [
        Lesson("why-count", "Why counting works", _counting.why_count, _needs_dealt_shoe),
        Lesson("tags", "Tags and the running count", _counting.tags, _needs_dealt_shoe),
        Lesson("cancelling", "Pairs that cancel", _counting.cancelling, _needs_dealt_shoe),
        Lesson("countdown", "A deck against the clock", _counting.countdown, _needs_dealt_shoe),
        Lesson("decks-left", "Decks left", _counting.decks_left, _needs_true_count),
        Lesson("true-count", "The true count", _counting.true_count, _needs_true_count),
        Lesson("bets", "Betting by the count", _counting.bets, _needs_dealt_shoe),
        Lesson(
            "index-plays",
            "Insurance and the best index plays",
            _counting.index_plays,
            _needs_dealt_shoe,
        ),
        Lesson(
            "counting-exam",
            "The table exam with a count",
            _counting.counting_exam,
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
    if not options.rules.has_bets:
        options = options._replace(rules=casino.Rules())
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
