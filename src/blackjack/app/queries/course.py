"""The course as it stands for one learner, and the chart as sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.analysis.coach import playbook
from blackjack.app.flows.scenes import ChartScene
from blackjack.app.flows.training import Activity
from blackjack.app.queries.records import Warn
from blackjack.core.progress import Progress
from blackjack.games import Rules
from blackjack.learn import DrillOptions, mastery
from blackjack.learn.course import course_options, lessons_for, next_lesson, state_of
from blackjack.learn.past import read_past
from blackjack.learn.progress import change_words
from blackjack.reports.advice import surrender_note
from blackjack.reports.figures import counted
from blackjack.reports.sentences import (
    MORE_CARDS_NOTE,
    NO_INSURANCE,
    case_sentences,
    rows_label,
    sentences_of,
    size_sentences,
)
from blackjack.strategy.chart import VALUE_NAMES, Chart


class LessonEntry(NamedTuple):
    name: str
    title: str
    state: str  # "new", "started" or "passed".
    part: str


class Suggestion(NamedTuple):
    """Something that is worth doing now."""

    label: str  # For its button.
    reason: str
    activity: Activity


class Course(NamedTuple):
    rules: Rules  # A casino's, even for a person who came from the lab game.
    lessons: Sequence[LessonEntry]
    next_lesson: str | None  # Its name.
    suggestions: Sequence[Suggestion]  # The most pressing is first. There is always one.


class RuleToRemember(NamedTuple):
    text: str
    label: str  # Of its line in a chart.
    cells: Sequence[tuple[str, str]]  # Each a hand and an up card, as an `Activity` takes them.


class ChartInSentences(NamedTuple):
    sentences: Sequence[RuleToRemember]
    notes: Sequence[str]


def course(options: DrillOptions, progress: Progress, warn: Warn) -> Course:
    options = course_options(options)
    record, lessons = read_past(options, progress, warn), lessons_for(options)
    entries = [
        LessonEntry(each.name, each.title, state_of(each, record.lessons), each.part)
        for each in lessons
    ]
    lesson = next_lesson(lessons, record.lessons)
    due = len(mastery.cells_due(record))

    suggestions = []
    if changes := change_words(record):
        suggestions.append(Suggestion("Drill the changes", changes, Activity("drill", "changes")))
    if lesson:
        reason = f'Your next lesson is "{lesson.title}".'
        suggestions.append(Suggestion("Next lesson", reason, Activity("lesson", lesson.name)))
    if due or not lesson:
        reason = f"Due today: {counted(due, 'hand') if due else 'nothing'}."
        suggestions.append(Suggestion("Today's practice", reason, Activity("practice")))
    return Course(options.rules, entries, lesson.name if lesson else None, suggestions)


def table_chart(rules: Rules) -> ChartScene:
    return ChartScene(rules, playbook(rules).chart)


def sentences(rules: Rules, chart: Chart | None = None) -> ChartInSentences:
    """Of this chart, or else of the computed one, which takes a moment."""
    chart = chart or playbook(rules).chart
    is_lab = not rules.has_bets
    found = []
    for sentence in sentences_of(chart, rules.move_words):
        cells = [(row, VALUE_NAMES[up]) for row, up in sentence.cells]
        found.append(RuleToRemember(sentence.text, rows_label(sentence.rows), cells))
    notes = [] if is_lab else [NO_INSURANCE]
    notes += [sentence.text for sentence in case_sentences(chart)]
    if rules.variant.size_bonuses:
        notes += size_sentences(chart).values()
    elif chart.by_cards:
        notes.append(MORE_CARDS_NOTE)
    if note := surrender_note(rules):
        notes.append(note)
    return ChartInSentences(found, notes)
