"""What a person knows: which answers count at a table, each cell's level, and when it falls due."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from enum import Enum
from itertools import takewhile
from statistics import fmean, median
from typing import NamedTuple

from blackjack.analysis.coach import playbook
from blackjack.games import Rules, casino_only, read_rules
from blackjack.history import Answer, LessonState, Reader
from blackjack.learn.pricing import by_cell, cell_answered, cost_of_cells, rates_of
from blackjack.reports.sentences import Cell
from blackjack.strategy.chart import ROWS, cell_moves, special_rows

ANSWERS_READ = 50_000
STREAK = 3  # Right answers in a row master a cell. No more than these count from one day.
SLOW = 6.0  # Seconds. A slower answer was worked out, and not remembered.
LONGEST_WAIT = 64  # Days.
TREND_DAYS = 14
COUNTDOWN = "countdown"  # The topic of a deck against the clock. Its seconds are the deck's.


class Level(Enum):
    MASTERED = "mastered"
    LEARNING = "learning"
    WEAK = "weak"
    UNSEEN = "unseen"


class LearnerRecord(NamedTuple):
    """A person's past, as it bears on one table."""

    rules: Rules
    answers: Sequence[Answer] = ()  # Those that count at this table, newest first.
    lessons: Mapping[str, LessonState] = {}
    exam: str = ""  # The day and verdict of the last, at a table with the same chart.
    former_table: Rules | None = None  # The last one with another chart, of the same game.
    has_just_moved: bool = False  # Whether the newest answer about a chart was given there.
    best_countdown: float | None = None  # In seconds, at any table.


class CellState(NamedTuple):
    level: Level
    due_on: date | None  # None if it is unseen.

    def is_due(self, day: date) -> bool:
        return self.due_on is not None and self.due_on <= day


class Day(NamedTuple):
    """The answers about the chart that were given on one day."""

    day: date
    answers: int
    accuracy: float
    seconds: float | None  # The median. Moves in a game are not timed.


def today() -> date:
    return date.today()


# Knowledge belongs to a cell and its right move, so it carries over between tables.


def read_record(reader: Reader, rules: Rules) -> LearnerRecord:
    """It works out the chart of each table that the person has answered at."""
    stored, exams = reader.answers(ANSWERS_READ), reader.exams()
    tables: dict[str, Rules] = {}  # Those of this game, by their rules as they are stored.
    for text in {text for text, _ in [*stored, *exams]}:
        if table := _table_like(rules, text):
            tables[text] = table
    differing = {text: set(cells_that_differ(rules, table)) for text, table in tables.items()}

    answers, tables_by_recency = [], []
    for text, answer in stored:
        cell = cell_answered(answer)
        if not cell:  # Counting is the same skill everywhere.
            answers.append(answer)
        elif text in differing:
            tables_by_recency.append(text)
            if cell not in differing[text]:
                answers.append(answer)
    former = next((text for text in tables_by_recency if differing[text]), None)
    same_chart = {text for text, cells in differing.items() if not cells}
    return LearnerRecord(
        rules,
        answers,
        reader.lessons(),
        exam=next((verdict for text, verdict in exams if text in same_chart), ""),
        former_table=tables[former] if former else None,
        has_just_moved=bool(former) and former == tables_by_recency[0],
        best_countdown=reader.best_time(COUNTDOWN),
    )


def _table_like(rules: Rules, text: str) -> Rules | None:
    """None for damaged rules, and for the other game, whose chart shares nothing but its shape."""
    try:
        table = read_rules(text)
    except ValueError:
        return None
    return table if table.game == rules.game else None


def cells_that_differ(rules: Rules, other: Rules) -> list[Cell]:
    """For two tables of one game."""
    if rules == other:  # The lab has only one table, so what follows is for casinos.
        return []
    # Penetration changes no chart, so this saves working one out again.
    other = replace(casino_only(other), penetration=casino_only(rules).penetration)
    here, there = playbook(rules).chart, playbook(other).chart
    return [
        (row, up)
        for row, up in cells_met(rules)
        if cell_moves(here, row, 2, up) != cell_moves(there, row, 2, up)
    ]


def cells_to_relearn(record: LearnerRecord) -> list[Cell]:
    """Those that differ from the former table, and have not been answered rightly since."""
    if not record.former_table:
        return []
    answers = by_cell(record.answers)
    differing = cells_that_differ(record.rules, record.former_table)
    return [cell for cell in differing if not (cell in answers and answers[cell][0].correct)]


def cells_met(rules: Rules) -> list[Cell]:
    """The chart's cells in which a decision can come up."""
    rows = {*ROWS, *special_rows(playbook(rules).chart)}
    return [cell for cell in rates_of(rules) if cell[0] in rows]


# A cell that is known falls due again, after a wait that grows.


def states_of(record: LearnerRecord) -> dict[Cell, CellState]:
    answers = by_cell(record.answers)
    states = {}
    for cell in cells_met(record.rules):
        given = answers.get(cell, [])
        states[cell] = CellState(level_of(given), due_date(given))
    return states


def cells_due(record: LearnerRecord) -> list[Cell]:
    if not by_cell(record.answers):  # A newcomer need not wait for the chart to be worked out.
        return []
    return [cell for cell, state in states_of(record).items() if state.is_due(today())]


def level_of(answers: Sequence[Answer]) -> Level:
    """From one cell's answers, newest first."""
    if not answers:
        return Level.UNSEEN
    if not all(answer.correct for answer in answers[:STREAK]):
        return Level.WEAK
    return Level.MASTERED if len(answers) >= STREAK else Level.LEARNING


def due_date(answers: Sequence[Answer]) -> date | None:
    """The wait is 1 day after one right answer in a row, and doubles with each further one.

    After a miss there is none. A slow answer takes one step back.
    """
    if not answers:
        return None
    last = answers[0]
    last_day = day_of(last)
    if not last_day:  # It is from before times were kept.
        return date.min
    streak = takewhile(lambda answer: answer.correct, answers)
    steps = sum(min(count, STREAK) for count in Counter(map(day_of, streak)).values())
    if (last.seconds or 0) > SLOW:
        steps -= 1
    if steps <= 0:
        return last_day
    return last_day + timedelta(days=min(2 ** (steps - 1), LONGEST_WAIT))


def day_of(answer: Answer) -> date | None:
    """By the person's own clock."""
    if not answer.answered_at:
        return None
    return datetime.fromisoformat(answer.answered_at.replace("Z", "+00:00")).astimezone().date()


def weaknesses(record: LearnerRecord) -> dict[Cell, float]:
    """The weak cells with their cost in bets for every hundred hands, the costliest first."""
    answers = by_cell(record.answers)
    costs = cost_of_cells(record.rules, record.answers)
    return {cell: cost for cell, cost in costs.items() if level_of(answers[cell]) is Level.WEAK}


def trend_of(record: LearnerRecord) -> list[Day]:
    """The latest days that had answers, the oldest first."""
    by_day = defaultdict(list)
    for answer in record.answers:
        if cell_answered(answer) and (day := day_of(answer)):
            by_day[day].append(answer)
    trend = []
    for day, given in sorted(by_day.items())[-TREND_DAYS:]:
        accuracy = fmean(answer.correct for answer in given)
        times = [answer.seconds for answer in given if answer.seconds is not None]
        trend.append(Day(day, len(given), accuracy, median(times) if times else None))
    return trend
