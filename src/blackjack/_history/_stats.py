"""What the stored games add up to."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Any

from blackjack._games import LAB, Rules
from blackjack._history._reader import OF_RULES, only
from blackjack._history._store import Store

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
    curve: list[float]  # Player 1's bankroll, or the lab's running net.
    accuracy: list[Period]
    habits: list[Habit]


def summarise(store: Store, rules: Rules | None) -> dict[str, Summary]:
    """A summary for "lab" and one for "casino", where there are games."""
    summaries = {}
    with store.reading() as db:
        for kind, test in (("lab", "="), ("casino", "!=")):
            where = f"WHERE rules {test} '{LAB}' AND {OF_RULES}"
            if summary := _summary(db, where, only(rules)):
                summaries[kind] = summary
    return summaries


def _summary(db: sqlite3.Connection, where: str, parameters: dict[str, Any]) -> Summary | None:
    rows = db.execute(
        "SELECT net, bankroll, coalesce(decisions, 0), coalesce(mistakes, 0)"
        f" FROM games {where} ORDER BY id",
        parameters,
    ).fetchall()
    if not rows:
        return None
    nets, bankrolls, decisions, mistakes = ([row[column] for row in rows] for column in range(4))
    wins, pushes, losses, expected, cost, judged = db.execute(
        "SELECT sum(wins), sum(pushes), sum(losses), total(expected), total(cost),"
        f" count(decisions) FROM games {where}",
        parameters,
    ).fetchone()
    habits = db.execute(
        f"SELECT chart_row, up, made, best, count(*), sum(bets) FROM mistakes {where}"
        f" GROUP BY 1, 2, 3, 4 ORDER BY 6 DESC LIMIT {HABITS}",
        parameters,
    )
    # A game that ends even neither extends a streak nor breaks it.
    runs = groupby(net > 0 for net in nets if net)
    streaks = [0, *(len(list(run)) * (1 if won else -1) for won, run in runs)]
    curve = list(accumulate(nets)) if bankrolls[0] is None else bankrolls
    return Summary(
        games=len(rows),
        wins=wins,
        pushes=pushes,
        losses=losses,
        net=sum(nets) / 100,
        edge=expected / 100,
        mistakes=0 - cost / 100,
        luck=(sum(nets) - expected + cost) / 100,
        unjudged=len(rows) - judged,
        longest_winning_streak=max(streaks),
        longest_losing_streak=-min(streaks),
        current_streak=streaks[-1],
        curve=[curve[end - 1] / 100 for _, end in _parts(curve, CHART_POINTS)],
        accuracy=[
            Period(start + 1, end, sum(decisions[start:end]), sum(mistakes[start:end]))
            for start, end in _parts(rows, PERIODS)
        ],
        habits=[Habit(*habit) for habit in habits],
    )


def _parts(games: Sequence[object], most: int) -> list[tuple[int, int]]:
    """The bounds of up to `most` runs of games, as equal as can be."""
    parts = min(most, len(games))
    return [(len(games) * n // parts, len(games) * (n + 1) // parts) for n in range(parts)]
