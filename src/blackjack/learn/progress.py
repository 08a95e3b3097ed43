"""How far a person has come: each cell of the chart, each skill, and what to practise next."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, median
from typing import TYPE_CHECKING, NamedTuple

from blackjack.analysis.coach import playbook
from blackjack.games import Rules
from blackjack.learn import mastery
from blackjack.learn.drills.count_drills import BETS, COUNT, DECKS, TRUE_COUNT
from blackjack.learn.drills.index_drills import INDICES
from blackjack.learn.mastery import STREAK, LearnerRecord, Level
from blackjack.learn.topics import has_course, has_topic_lessons, topic_of
from blackjack.reports.figures import counted, percent, small
from blackjack.reports.game import describe
from blackjack.reports.sentences import Cell, cell_words, cells_in_brief
from blackjack.strategy.chart import ROWS, parts_of

if TYPE_CHECKING:
    from rich.text import Text

SKILL_ANSWERS = 20  # The latest so many show a skill.
_SKILLS = {
    COUNT: "Running count",
    TRUE_COUNT: "True count",
    DECKS: "Decks left",
    BETS: "Bets",
    INDICES: "Deviations",
}
MEANINGS = {
    Level.MASTERED: f"mastered: the last {STREAK} were right",
    Level.LEARNING: "learning: right so far",
    Level.WEAK: f"weak: a miss in the last {STREAK}",
    Level.UNSEEN: "not met yet",
}
_MARKS = {  # Each with its style.
    Level.MASTERED: ("+", "#101010 on #6fd08c"),
    Level.LEARNING: (" ", "#101010 on #f2d04b"),
    Level.WEAK: ("!", "bold #ffffff on #b3261e"),
    Level.UNSEEN: (".", "#8a938d on #2b332e"),
}


class ChartProgress(NamedTuple):
    rules: Rules
    levels: dict[Cell, Level]  # For the cells in which a decision can come up.
    due: list[Cell]
    costs: dict[Cell, float]  # Of the weak cells, in bets for every hundred hands, highest first.
    skills: dict[str, str]
    exam: str
    change_of_table: str  # What is still to be learnt since then, if anything is.


def progress_of(record: LearnerRecord) -> ChartProgress:
    states, today = mastery.states_of(record), mastery.today()
    return ChartProgress(
        record.rules,
        levels={cell: state.level for cell, state in states.items()},
        due=[cell for cell, state in states.items() if state.is_due(today)],
        costs=mastery.weaknesses(record),
        skills=_skills(record),
        exam=record.exam,
        change_of_table=change_words(record),
    )


def _skills(record: LearnerRecord) -> dict[str, str]:
    skills = {}
    for topic, name in _SKILLS.items():
        given = [answer for answer in record.answers if answer.topic == topic][:SKILL_ANSWERS]
        if given:
            share = percent(fmean(answer.correct for answer in given), 0)
            seconds = median(answer.seconds or 0 for answer in given)
            skills[name] = f"{share} right of the last {len(given)}, in {seconds:.1f} s"
    if record.best_countdown:
        skills["A deck against the clock"] = f"{record.best_countdown:.1f} s at best"
    return skills


def change_words(record: LearnerRecord) -> str:
    cells, former = mastery.cells_to_relearn(record), record.former_table
    if not (cells and former):
        return ""
    name = describe(former).name or describe(former).summary
    in_chart_order = sorted(cells, key=lambda cell: ROWS.index(parts_of(cell[0])[0]))
    hands = cells_in_brief(in_chart_order, most=12)
    return f"This table's chart differs from that of your last ({name}) in these hands: {hands}."


def suggestion(progress: ChartProgress) -> str:
    if progress.costs:
        cell, cost = next(iter(progress.costs.items()))
        words = (
            f"Practise next: {cell_words(cell)}. Your mistakes there cost about"
            f" {small(cost, 2)} bets in 100 hands."
        )
        if has_topic_lessons(progress.rules):
            topic = topic_of(playbook(progress.rules).chart, cell)
            words += f' The lesson "{topic.title}" teaches it.'
        return words
    if progress.due:
        return f"Practise next: daily practice, which has {counted(len(progress.due), 'hand')} due."
    levels = Counter(progress.levels.values())
    if levels[Level.UNSEEN] > levels.total() / 2:
        start = "the course, or daily practice" if has_course(progress.rules) else "the drills"
        return f"Practise next: {start}. Most hands are still new to you."
    return "No weakness shows, and nothing is due. Try the exams."


def summary_lines(progress: ChartProgress) -> Iterator[str]:
    yield suggestion(progress)
    levels = Counter(progress.levels.values())
    yield (
        f"Of the chart's {levels.total()} hands: {levels[Level.MASTERED]} mastered,"
        f" {levels[Level.LEARNING]} being learnt, {levels[Level.WEAK]} weak and"
        f" {levels[Level.UNSEEN]} not met yet. Due today: {len(progress.due)}."
    )
    if progress.change_of_table:
        yield progress.change_of_table
    for name, words in progress.skills.items():
        yield f"{name}: {words}."
    if progress.exam:
        yield f"Last exam, {progress.exam}"


def mastery_map(progress: ChartProgress, narrow: bool = False) -> Iterator["Text"]:
    """The chart for a terminal, with each cell's move and how well it is known."""
    from rich.text import Text  # A drill in plain mode does without Rich.

    from blackjack.reports.chart import ChartLayout

    layout = ChartLayout(playbook(progress.rules).chart, progress.rules, narrow)
    yield from layout.marked_rows({cell: _MARKS[level] for cell, level in progress.levels.items()})
    yield Text()
    for level, (mark, style) in _MARKS.items():
        yield Text.assemble((f" {mark} ", style), f" {MEANINGS[level]}")
