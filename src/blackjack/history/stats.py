"""What the stored games add up to."""

import sqlite3
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from blackjack.history.expected import expected_results, value_tables
from blackjack.history.reader import Reader, Selection
from blackjack.history.side_bets import SideBetTotal, side_bet_totals

CHART_POINTS = 48
PERIODS = 5
HABITS = 5


@dataclass(frozen=True)
class Habit:
    hand: str  # A chart row, or nothing for insurance.
    up: int
    made: str
    best: str  # The chart's move.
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
    net: float  # edge + betting + mistakes + luck + the side bets' net
    edge: float
    betting: float
    mistakes: float
    luck: float
    unjudged: int
    longest_winning_streak: int
    longest_losing_streak: int
    current_streak: int  # Below 0 for losses.
    curve: list[float]  # The first person's bankroll, or else the running net.
    curve_start: float  # Its height before the first game: the level of breaking even.
    curve_games: list[int]  # How many games each of its points comes after.
    curve_of: str | None  # That person, where it is always the same one.
    net_curve: list[float]  # The running net of all the games that are counted here.
    net_curve_games: list[int]
    fresh_starts: list[int]  # How many games each comes after.
    accuracy: list[Period]
    habits: list[Habit]
    side_bets: list[SideBetTotal]

    @property
    def hands(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def side_net(self) -> float:
        return sum(total.net for total in self.side_bets)


class _Totals(NamedTuple):
    games: int
    with_chips: int
    only_person: str | None  # If every game's bankroll is that one person's.
    wins: float
    pushes: float
    losses: float
    net: float
    judged: int
    graded: float
    off_chart: float
    cost: float


_TOTALS = """
    count(*), count(bankroll),
    CASE WHEN min(person) = max(person) AND count(bankroll) = count(*) THEN min(person) END,
    total(wins), total(pushes), total(losses), total(net),
    count(cost),
    total(CASE WHEN off_chart IS NOT NULL THEN decisions END),
    total(off_chart), total(cost)
"""
# The plus keeps SQLite from an index, which is slower for so large a share of the rows.
_KINDS = {"lab": "+chosen.rules = 'lab'", "casino": "+chosen.rules != 'lab'"}
# Only the transcript tells this in the games of every release, by its "carries_chips". GLOB skips
# to a rare first character, which makes it several times as fast as `instr`.
_HAS_SEPARATE_BANKROLL = """
    id IN (SELECT id FROM games WHERE transcript GLOB '*_chips":false*')
"""


def summarise(reader: Reader) -> dict[str, Summary]:
    """A summary for "lab" and one for "casino", where there are games."""
    summaries = {}
    value_tables(reader)
    with reader.store.reading() as db:
        for kind, is_of_kind in _KINDS.items():
            summary = _summary(db, reader.selection, is_of_kind)
            if summary:
                summaries[kind] = summary
    return summaries


def _summary(db: sqlite3.Connection, selection: Selection, is_of_kind: str) -> Summary | None:
    query = f"SELECT {_TOTALS} FROM {selection.source(is_of_kind)}"
    totals = _Totals(*db.execute(query, selection.values()).fetchone())
    if not totals.games:
        return None
    name = _name_of(db, totals.only_person)
    timeline = _follow_timeline(db, selection, is_of_kind, totals.games, by_bankroll=bool(name))
    side_bets = side_bet_totals(db, selection) if totals.with_chips else []
    hands_net = totals.net - sum(round(100 * total.net) for total in side_bets)
    expected = expected_results(db, selection, is_of_kind)
    return Summary(
        chart_accuracy=1 - totals.off_chart / totals.graded if totals.graded else None,
        graded=int(totals.graded),
        games=totals.games,
        wins=int(totals.wins),
        pushes=int(totals.pushes),
        losses=int(totals.losses),
        net=totals.net / 100,
        edge=expected.edge / 100,
        betting=expected.betting / 100,
        mistakes=0 - totals.cost / 100,  # A plain minus would give -0.0.
        luck=(hands_net - expected.edge - expected.betting + totals.cost) / 100,
        unjudged=totals.games - totals.judged,
        longest_winning_streak=timeline.longest_won,
        longest_losing_streak=-timeline.longest_lost,
        current_streak=timeline.streak,
        curve=timeline.curve,
        curve_start=timeline.curve_start,
        curve_games=timeline.curve_games,
        curve_of=name if timeline.is_by_bankroll else None,
        net_curve=timeline.net_curve,
        net_curve_games=timeline.net_curve_games,
        fresh_starts=_fresh_starts(db, selection, is_of_kind, totals),
        accuracy=timeline.periods,
        habits=_habits(db, selection, is_of_kind),
        side_bets=side_bets,
    )


def _name_of(db: sqlite3.Connection, person: str | None) -> str | None:
    row = db.execute("SELECT name FROM people WHERE person = ?", (person,)).fetchone()
    return row[0] if row else None


def _fresh_starts(
    db: sqlite3.Connection, selection: Selection, is_of_kind: str, totals: _Totals
) -> list[int]:
    """Those that fall between two of the games that are counted."""
    if not totals.with_chips:
        return []
    whose = "person = :person" if selection.player else "1"
    query = f"SELECT DISTINCT after_game FROM fresh_starts WHERE {whose} ORDER BY 1"
    between = selection.source(is_of_kind, "id > :first AND id <= :last")
    places, games_before, first = [], 0, 0
    for (last,) in db.execute(query, selection.values()).fetchall():
        bounds = selection.values(first=first, last=last)
        games_before += db.execute(f"SELECT count(*) FROM {between}", bounds).fetchone()[0]
        first = last
        if 0 < games_before < totals.games and games_before not in places:
            places.append(games_before)
    return places


def _habits(db: sqlite3.Connection, selection: Selection, is_of_kind: str) -> list[Habit]:
    rows = db.execute(
        "SELECT chart_row, up, made, best, count(*), total(bets) AS lost FROM mistakes AS chosen"
        f" WHERE {selection.where(is_of_kind)}"
        f" GROUP BY chart_row, up, made, best ORDER BY lost DESC LIMIT {HABITS}",
        selection.values(),
    )
    return [Habit(*row) for row in rows]


def _follow_timeline(
    db: sqlite3.Connection, selection: Selection, is_of_kind: str, games: int, by_bankroll: bool
) -> "_Timeline":
    with_bankroll = 0  # The games that were played with the person's saved chips.
    bankroll = "NULL"
    if by_bankroll:
        separate = f"SELECT count(*) FROM {selection.source(is_of_kind, _HAS_SEPARATE_BANKROLL)}"
        with_bankroll = games - db.execute(separate, selection.values()).fetchone()[0]
        bankroll = "bankroll + 0"
        if with_bankroll < games:
            bankroll = f"CASE WHEN NOT {_HAS_SEPARATE_BANKROLL} THEN {bankroll} END"
    # Adding 0 makes a number of whatever a damaged row holds.
    columns = f"net + 0, {bankroll}, coalesce(decisions + 0, 0), coalesce(off_chart + 0, 0)"
    query = f"SELECT {columns} FROM {selection.source(is_of_kind)} ORDER BY id"
    timeline = _Timeline(games, with_bankroll)
    timeline.follow(db.execute(query, selection.values()))
    return timeline


class _Timeline:
    """What depends on the order of the games, found in one pass and in flat memory."""

    def __init__(self, games: int, games_with_bankroll: int) -> None:
        self._games = games
        self.is_by_bankroll = games_with_bankroll > 0  # Or else the curve is the running net.
        self._plotted = set(_ends_of_parts(games_with_bankroll or games, CHART_POINTS))
        self.streak = self.longest_won = self.longest_lost = 0
        self.curve: list[float] = []
        self.curve_start = 0.0
        self.curve_games: list[int] = []
        self.net_curve: list[float] = []
        self.net_curve_games = _ends_of_parts(games, CHART_POINTS)
        self.periods: list[Period] = []

    def follow(self, rows: sqlite3.Cursor) -> None:
        total_net = played = games_on_curve = 0
        on_net_curve = set(self.net_curve_games)
        for start, end in pairwise([0, *_ends_of_parts(self._games, PERIODS)]):
            decisions = mistakes = 0
            for net, bankroll, made, wrong in islice(rows, end - start):
                total_net += net
                decisions += made
                mistakes += wrong
                self._extend_streak(net)
                played += 1
                if played in on_net_curve:
                    self.net_curve.append(total_net / 100)
                height = bankroll if self.is_by_bankroll else total_net
                if height is not None:
                    if not games_on_curve:
                        self.curve_start = (height - net) / 100
                    games_on_curve += 1
                    if games_on_curve in self._plotted:
                        self.curve.append(height / 100)
                        self.curve_games.append(games_on_curve)
            self.periods.append(Period(start + 1, end, decisions, mistakes))

    def _extend_streak(self, net: float) -> None:
        """A game that ends even neither extends a streak nor breaks it."""
        if net > 0:
            self.streak = self.streak + 1 if self.streak > 0 else 1
            if self.streak > self.longest_won:
                self.longest_won = self.streak
        elif net < 0:
            self.streak = self.streak - 1 if self.streak < 0 else -1
            if self.streak < self.longest_lost:
                self.longest_lost = self.streak


def _ends_of_parts(games: int, most_parts: int) -> list[int]:
    """The last game of each part, when the games are parted as equally as can be."""
    parts = min(most_parts, games)
    return [games * part // parts for part in range(1, parts + 1)]
