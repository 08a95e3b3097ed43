"""What the stored games add up to."""

import sqlite3
from dataclasses import dataclass
from itertools import islice, pairwise

from blackjack._history._reader import Reader, Selection

CHART_POINTS = 48
PERIODS = 5
HABITS = 5


@dataclass(frozen=True)
class Habit:
    hand: str  # A chart row, or nothing for insurance.
    up: int
    made: str
    best: str
    times: int
    bets: float


@dataclass(frozen=True)
class Period:
    first_game: int
    last_game: int
    decisions: int
    mistakes: int


@dataclass(frozen=True)
class Summary:
    """The lab's games, in games won, or the casino's, in chips."""

    chart_accuracy: float | None  # The share of the graded moves that were right by the chart.
    graded: int
    games: int
    wins: int
    pushes: int
    losses: int
    net: float  # edge + mistakes + luck
    edge: float
    mistakes: float
    luck: float
    unjudged: int
    longest_winning_streak: int
    longest_losing_streak: int
    current_streak: int  # Below 0 for losses.
    curve: list[float]  # The first person's bankroll, or else the running net.
    curve_of: str | None  # That person, where it is always the same one.
    accuracy: list[Period]
    habits: list[Habit]

    @property
    def hands(self) -> int:
        return self.wins + self.pushes + self.losses


def summarise(reader: Reader) -> dict[str, Summary]:
    """A summary for "lab" and one for "casino", where there are games."""
    summaries = {}
    with reader.store.reading() as db:
        for kind, test in (("lab", "="), ("casino", "!=")):
            # The plus keeps SQLite from an index, which is slower for so large a share of the rows.
            if summary := _summary(db, reader.selection, f"+rules {test} 'lab'"):
                summaries[kind] = summary
    return summaries


def _summary(db: sqlite3.Connection, selection: Selection, kind: str) -> Summary | None:
    source, values = selection.source(kind), selection.values()
    games, person, *totals = db.execute(
        "SELECT count(*), CASE WHEN min(person) = max(person) AND count(bankroll) = count(*)"
        " THEN min(person) END, total(wins), total(pushes), total(losses), total(net),"
        f" count(decisions), total(decisions * (off_chart IS NOT NULL)), total(off_chart),"
        f" total(expected), total(cost) FROM {source}",
        values,
    ).fetchone()
    if not games:
        return None
    wins, pushes, losses, net, judged, graded, off_chart = map(int, totals[:7])
    expected, cost = totals[7:]
    habits = db.execute(
        "SELECT chart_row, up, made, best, count(*), total(bets) FROM mistakes AS chosen"
        f" WHERE {selection.where(kind)} GROUP BY 1, 2, 3, 4 ORDER BY 6 DESC LIMIT {HABITS}",
        values,
    ).fetchall()
    name = db.execute("SELECT name FROM people WHERE person = ?", (person,)).fetchone()
    # Sums make a number of whatever a damaged row holds.
    columns = "net + 0, bankroll + 0, coalesce(decisions + 0, 0), coalesce(mistakes + 0, 0)"
    course = _Course(games, by_bankroll=bool(name))
    course.follow(db.execute(f"SELECT {columns} FROM {source} ORDER BY id", values))
    return Summary(
        chart_accuracy=1 - off_chart / graded if graded else None,
        graded=graded,
        games=games,
        wins=wins,
        pushes=pushes,
        losses=losses,
        net=net / 100,
        edge=expected / 100,
        mistakes=0 - cost / 100,
        luck=(net - expected + cost) / 100,
        unjudged=games - judged,
        longest_winning_streak=course.longest_won,
        longest_losing_streak=-course.longest_lost,
        current_streak=course.streak,
        curve=course.curve,
        curve_of=name and name[0],
        accuracy=course.periods,
        habits=[Habit(*habit) for habit in habits],
    )


class _Course:
    """What depends on the order of the games, found in one pass and in flat memory."""

    def __init__(self, games: int, by_bankroll: bool) -> None:
        self._games, self._by_bankroll = games, by_bankroll
        self.streak = self.longest_won = self.longest_lost = 0
        self.curve: list[float] = []
        self.periods: list[Period] = []

    def follow(self, rows: sqlite3.Cursor) -> None:
        points = set(self._ends(CHART_POINTS))
        streak = total = 0
        for start, end in pairwise([0, *self._ends(PERIODS)]):
            decisions = mistakes = 0
            for game, (net, bankroll, made, wrong) in enumerate(
                islice(rows, end - start), start + 1
            ):
                total += net
                decisions += made
                mistakes += wrong
                # A game that ends even neither extends a streak nor breaks it.
                if net > 0:
                    streak = streak + 1 if streak > 0 else 1
                    if streak > self.longest_won:
                        self.longest_won = streak
                elif net < 0:
                    streak = streak - 1 if streak < 0 else -1
                    if streak < self.longest_lost:
                        self.longest_lost = streak
                if game in points:
                    self.curve.append((bankroll if self._by_bankroll else total) / 100)
            self.periods.append(Period(start + 1, end, decisions, mistakes))
        self.streak = streak

    def _ends(self, most: int) -> list[int]:
        """The last games of up to `most` runs of games, as equal as can be."""
        parts = min(most, self._games)
        return [self._games * (n + 1) // parts for n in range(parts)]
