"""Every change that play makes to the store.

A change is JSON, so that it can wait in a file. The functions' names are in such files, and stay.
"""

import json
import sqlite3
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from blackjack.casino import FIRST_BANKROLL
from blackjack.core.rounds import person_key

Change = Sequence[Any]  # The name of a function in CHANGES, then its arguments.

FIRST_CARDS, MORE_CARDS = "two cards", "more cards"
_FIGURES = "person, rules, wins, pushes, losses, staked, net, bankroll"


class SeatRow(NamedTuple):
    """A person's part in a game. Its amounts are in hundredths."""

    person: str
    rules: str
    wins: int
    pushes: int
    losses: int
    staked: int
    net: int
    bankroll: int | None


class Answer(NamedTuple):
    """A graded move of a game, or an answer in a drill."""

    topic: str  # FIRST_CARDS or MORE_CARDS for a cell of the chart, or else a drill of counting.
    row: str | None
    up: int | None
    correct: bool
    bets: float = 0  # What a mistake cost.
    seconds: float | None = None
    answered_at: str | None = None  # As `now` gives it. Before format 3, no time was kept.


class LessonState(NamedTuple):
    """How far a person has come in a lesson."""

    stage: str  # Where it is to be taken up again. Empty for its start.
    passed: bool


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def seat_rows(record: Mapping[str, Any], bets: Sequence[int] | None) -> list[SeatRow]:
    """A row for each person who played, with all their spots together."""
    played = [seat for seat in record["seats"] if seat["hands"]]
    # A game with no bets is for one point.
    opening_bets = [bet for bet in bets if bet] if bets else [1] * len(played)
    seats_of = defaultdict(list)
    staked: Counter[str] = Counter()
    for seat, bet in zip(played, opening_bets, strict=True):
        if not seat.get("computer"):
            person = person_key(seat["name"])
            seats_of[person].append(seat)
            staked[person] += 100 * bet

    rows = []
    for person, seats in seats_of.items():
        results = Counter(hand["result"] for seat in seats for hand in seat["hands"])
        wins, pushes, losses = results["win"], results["push"], results["lose"]
        net = 100 * (wins - losses)
        if bets:
            net = sum(round(100 * seat["net"]) for seat in seats)
        figures = wins, pushes, losses, staked[person], net, _bankroll(seats[0])
        rows.append(SeatRow(person, record["rules"], *figures))
    return rows


def _bankroll(seat: Mapping[str, Any]) -> int | None:
    if "bankroll" in seat:
        return round(100 * float(seat["bankroll"]))
    return None


def _game_row(first_person: Mapping[str, Any], seats: Sequence[SeatRow]) -> SeatRow:
    """The sum of the people's rows, with the first person's name and chips."""
    return SeatRow(
        person=person_key(first_person["name"]),
        rules=seats[0].rules,
        wins=sum(seat.wins for seat in seats),
        pushes=sum(seat.pushes for seat in seats),
        losses=sum(seat.losses for seat in seats),
        staked=sum(seat.staked for seat in seats),
        net=sum(seat.net for seat in seats),
        bankroll=_bankroll(first_person),
    )


def claim(db: sqlite3.Connection, task: str) -> bool:
    """Note that something is being done which must not be done twice. False if it has been."""
    return bool(db.execute("INSERT OR IGNORE INTO batches VALUES (?)", (task,)).rowcount)


def is_claimed(db: sqlite3.Connection, task: str) -> bool:
    return bool(db.execute("SELECT 1 FROM batches WHERE name = ?", (task,)).fetchone())


def add_people(db: sqlite3.Connection, names: Sequence[str]) -> None:
    rows = [(person_key(name), name, 100 * FIRST_BANKROLL) for name in names]
    db.executemany("INSERT OR IGNORE INTO people (person, name, chips) VALUES (?, ?, ?)", rows)


def hold_stakes(db: sqlite3.Connection, key: str, stakes: Mapping[str, int]) -> None:
    add_people(db, list(stakes))
    db.execute("DELETE FROM stakes WHERE game = ?", (key,))
    rows = [(key, person_key(name), amount) for name, amount in stakes.items()]
    db.executemany("INSERT INTO stakes VALUES (?, ?, ?)", rows)


def hold(
    db: sqlite3.Connection, key: str, owner: int, transcript: str, stakes: Mapping[str, int]
) -> None:
    """Save a game that is not finished, with the chips that are staked on it."""
    if is_claimed(db, key):  # Another run has finished it, while this change waited.
        return
    if not (transcript or any(stakes.values())):  # Nothing to keep, so nothing is written.
        release(db, key)
        return
    db.execute(
        "INSERT INTO unfinished (game, owner, transcript) VALUES (?, ?, ?) ON CONFLICT (game)"
        " DO UPDATE SET owner = excluded.owner, transcript = excluded.transcript",
        (key, owner, transcript),
    )
    hold_stakes(db, key, stakes)


def release(db: sqlite3.Connection, key: str) -> None:
    db.execute("DELETE FROM unfinished WHERE game = ?", (key,))
    db.execute("DELETE FROM stakes WHERE game = ?", (key,))


def finish(
    db: sqlite3.Connection, key: str, played_at: str, record: Mapping[str, Any], transcript: str
) -> None:
    """Save a finished game, and settle its stakes. If two runs finish it, the first counts."""
    release(db, key)
    if not claim(db, key):
        return
    setup = json.loads(transcript)
    people = [seat for seat in record["seats"] if not seat.get("computer")]
    add_people(db, [seat["name"] for seat in people])
    seats = seat_rows(record, setup.get("bets"))
    if setup["carries_chips"]:
        nets = [(seat.net, seat.person) for seat in seats]
        db.executemany("UPDATE people SET chips = chips + ? WHERE person = ?", nets)
    number = db.execute(
        f"INSERT INTO games ({_FIGURES}, played_at, record, transcript, due)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)",
        (*_game_row(people[0], seats), played_at, json.dumps(record), transcript),
    ).lastrowid
    db.executemany(
        f"INSERT OR IGNORE INTO seats (id, {_FIGURES}, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1)",
        [(number, *seat) for seat in seats],
    )


def start_afresh(db: sqlite3.Connection, name: str, amount: int) -> None:
    add_people(db, [name])
    db.execute(
        "UPDATE people SET chips = chips + :amount, fresh_starts = fresh_starts + :amount"
        " WHERE person = :person",
        {"amount": amount, "person": person_key(name)},
    )
    db.execute(
        "INSERT INTO fresh_starts SELECT ?, coalesce(max(id), 0) FROM games", (person_key(name),)
    )


def miss(
    db: sqlite3.Connection, name: str, rules: str, hand: str, up: int, streak: int | None
) -> None:
    """Note the right answers since a hand was missed in a drill. None forgets it, as learnt."""
    missed = person_key(name), rules, hand, up
    db.execute("DELETE FROM missed WHERE (person, rules, hand, up) = (?, ?, ?, ?)", missed)
    if streak is not None:
        db.execute("INSERT INTO missed VALUES (?, ?, ?, ?, ?)", (*missed, streak))


def answer(db: sqlite3.Connection, name: str, rules: str, game: int | None, *given: Any) -> None:
    """Note an `Answer`, from a drill or from a game."""
    add_people(db, [name])
    db.execute(
        "INSERT INTO answers"
        " (person, rules, game, topic, chart_row, up, correct, bets, seconds, answered_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (person_key(name), rules, game, *Answer(*given)),  # One that waited may lack its time.
    )


def study(db: sqlite3.Connection, name: str, lesson: str, stage: str, passed: bool) -> None:
    """Note a `LessonState`. A lesson that was passed once stays passed."""
    add_people(db, [name])
    db.execute(
        "INSERT INTO lessons VALUES (?, ?, ?, ?) ON CONFLICT (person, lesson)"
        " DO UPDATE SET stage = excluded.stage, passed = passed OR excluded.passed",
        (person_key(name), lesson, stage, passed),
    )


def examine(db: sqlite3.Connection, name: str, rules: str, taken_at: str, verdict: str) -> None:
    db.execute(
        "INSERT INTO exams VALUES (?, ?, ?, ?)", (person_key(name), rules, taken_at, verdict)
    )


def remember(db: sqlite3.Connection, settings: Mapping[str, object]) -> None:
    rows = [(name, json.dumps(value)) for name, value in settings.items()]
    db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)


_CHANGES: tuple[Callable[..., None], ...] = (
    hold,
    finish,
    start_afresh,
    miss,
    answer,
    study,
    examine,
    remember,
)
CHANGES = {change.__name__: change for change in _CHANGES}


def make(db: sqlite3.Connection, changes: Sequence[Change]) -> None:
    for name, *arguments in changes:
        CHANGES[name](db, *arguments)
