"""The store's tables, as the steps that lead from each format to the next.

A new store takes every step, so it is the same as one that was migrated. Amounts are in
hundredths: of a chip in the casino, and of a game won in the lab.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from blackjack.core.rounds import MAX_PLAYERS, person_key, seat_names
from blackjack.history.changes import add_people, hold_stakes
from blackjack.history.saved import DamagedRow, restore, stakes_of

APPLICATION_ID = int.from_bytes(b"BJ21", "big")

_FORMAT_1 = f"""
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    played_at TEXT NOT NULL,
    rules TEXT NOT NULL,
    wins INTEGER NOT NULL,
    pushes INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    net INTEGER NOT NULL,
    bankroll INTEGER,
    decisions INTEGER,
    mistakes INTEGER,
    cost REAL,
    expected REAL,
    record TEXT NOT NULL,
    transcript TEXT NOT NULL
);
CREATE INDEX unjudged ON games (id) WHERE decisions IS NULL;
CREATE TABLE mistakes (
    game INTEGER NOT NULL,
    rules TEXT NOT NULL,
    hand TEXT NOT NULL,
    chart_row TEXT NOT NULL,
    up INTEGER NOT NULL,
    made TEXT NOT NULL,
    best TEXT NOT NULL,
    bets REAL NOT NULL
);
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER,
    transcript TEXT NOT NULL
);
CREATE TABLE bankrolls (seat INTEGER PRIMARY KEY, amount INTEGER NOT NULL);
CREATE TABLE drills (
    rules TEXT NOT NULL,
    hand TEXT NOT NULL,
    up INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (rules, hand, up)
);
PRAGMA application_id = {APPLICATION_ID}
"""

_FORMAT_2 = """
-- A person is a name without its letter case. Their chips include those in `stakes`.
CREATE TABLE people (
    person TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    chips INTEGER NOT NULL,
    fresh_starts INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE stakes (game TEXT NOT NULL, person TEXT NOT NULL, amount INTEGER NOT NULL);
-- A round whose bets are still being placed has an empty transcript.
ALTER TABLE unfinished ADD COLUMN game TEXT;
ALTER TABLE unfinished ADD COLUMN damaged INTEGER NOT NULL DEFAULT 0;
UPDATE unfinished SET game = id;
CREATE UNIQUE INDEX unfinished_games ON unfinished (game);

-- `games` sums up the people at a table, and `seats` has the same columns for each of them.
-- `mistakes` counts moves worse than the exact best, and `off_chart` those that the chart faults.
ALTER TABLE games ADD COLUMN person TEXT NOT NULL DEFAULT 'player 1';
ALTER TABLE games ADD COLUMN off_chart INTEGER;
ALTER TABLE games ADD COLUMN due INTEGER NOT NULL DEFAULT 0;
CREATE TABLE seats (
    person TEXT NOT NULL,
    id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    wins INTEGER NOT NULL,
    pushes INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    net INTEGER NOT NULL,
    bankroll INTEGER,
    decisions INTEGER,
    mistakes INTEGER,
    cost REAL,
    expected REAL,
    off_chart INTEGER,
    due INTEGER NOT NULL,
    PRIMARY KEY (person, id)
) WITHOUT ROWID;
-- Format 1 has no grades by the chart, so its latest games are due for judging again.
UPDATE games SET due = 1 WHERE decisions IS NULL OR id > (SELECT max(id) - 100 FROM games);
DROP INDEX unjudged;
CREATE INDEX due_games ON games (rules, id) WHERE due;
CREATE INDEX games_by_rules ON games (rules);
ALTER TABLE mistakes ADD COLUMN person TEXT;
CREATE INDEX mistakes_by_game ON mistakes (game);

-- Each graded move of a game and each answer in a drill. A question of counting has no cell.
CREATE TABLE answers (
    person TEXT NOT NULL,
    rules TEXT NOT NULL,
    topic TEXT NOT NULL,
    game INTEGER,
    chart_row TEXT,
    up INTEGER,
    correct INTEGER NOT NULL,
    bets REAL NOT NULL,
    seconds REAL
);
CREATE INDEX answers_by_person ON answers (person, rules);
CREATE TABLE exams (
    person TEXT NOT NULL,
    rules TEXT NOT NULL,
    taken_at TEXT NOT NULL,
    verdict TEXT NOT NULL
);
CREATE TABLE missed (
    person TEXT NOT NULL,
    rules TEXT NOT NULL,
    hand TEXT NOT NULL,
    up INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (person, rules, hand, up)
);
INSERT INTO missed SELECT 'player 1', * FROM drills;
DROP TABLE drills;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
-- The waiting changes and the finished games that have been saved, so that none is saved twice.
CREATE TABLE batches (name TEXT PRIMARY KEY)
"""

_FORMAT_3 = """
-- Answers that were given before have no time.
ALTER TABLE answers ADD COLUMN answered_at TEXT;
CREATE TABLE lessons (
    person TEXT NOT NULL,
    lesson TEXT NOT NULL,
    stage TEXT NOT NULL,
    passed INTEGER NOT NULL,
    PRIMARY KEY (person, lesson)
)
"""

_FORMAT_4 = """
-- A mistake is now a move that the chart faults, which `off_chart` counts and `cost` prices. A game
-- with no `cost` is not judged. One in which every move was the exact best keeps its verdict.
-- The columns `mistakes` and `expected` of games and seats are no longer used.
UPDATE games SET cost = NULL, due = 1 WHERE cost > 0 OR off_chart IS NULL;
UPDATE seats SET cost = NULL, due = 1 WHERE cost > 0 OR off_chart IS NULL;
DELETE FROM mistakes;
-- What the cards gone before the deal added to a bet of 1, and whether the people were counting.
ALTER TABLE seats ADD COLUMN shoe_value REAL;
ALTER TABLE seats ADD COLUMN counted INTEGER;
CREATE INDEX unvalued_seats ON seats (rules, id) WHERE shoe_value IS NULL AND rules != 'lab';

CREATE TABLE fresh_starts (person TEXT NOT NULL, after_game INTEGER NOT NULL);
-- Older formats kept only their sum, but the chips show where each was: they jump up to 1,000.
INSERT INTO fresh_starts
SELECT person, id - 1 FROM (
    SELECT
        seats.person, id, seats.bankroll - seats.net AS opening,
        lag(seats.bankroll) OVER (PARTITION BY seats.person ORDER BY id) AS before
    FROM seats CROSS JOIN games USING (id)
    WHERE seats.person IN (SELECT person FROM people WHERE fresh_starts)
        AND transcript GLOB '*_chips":true*' AND seats.rules != 'lab'
) WHERE opening = 100000 AND before < opening
"""


# A verdict in format 1 is a whole game's, so seats that shared one are judged when asked for.
# The first seat's chips stand beside the record, as the store held them. A damaged game gets no
# seats: it is not JSON, or it lacks a value that `seats` demands.
_SEATS_OF_FORMAT_1 = """
WITH seated AS (
    SELECT
        games.id, rules, bankroll, decisions, mistakes, cost, expected, due,
        seat.key AS place, seat.value AS seat,
        json_extract(transcript, '$.players') = 1 AS alone,
        json_extract(transcript, '$.bets[' || seat.key || ']') AS bet
    FROM games, json_each(CASE WHEN json_valid(record) THEN record END, '$.seats') AS seat
    WHERE json_valid(transcript) AND seat.type = 'object'
    LIMIT -1 OFFSET 0  -- Keeps SQLite from working a column out again wherever it is used.
), counted AS (
    SELECT
        *,  -- A result is counted in the text, which is far quicker than parsing each hand.
        (length(seat) - length(replace(seat, '"win"', ''))) / 5 AS won,
        (length(seat) - length(replace(seat, '"push"', ''))) / 6 AS pushed,
        (length(seat) - length(replace(seat, '"lose"', ''))) / 6 AS lost
    FROM seated
    LIMIT -1 OFFSET 0
)
INSERT OR IGNORE INTO seats
SELECT
    'player ' || (place + 1), id, rules, won, pushed, lost,
    100 * CASE WHEN bankroll IS NULL THEN 1 ELSE bet END,
    round(100 * CASE WHEN bankroll IS NULL THEN won - lost ELSE json_extract(seat, '$.net') END),
    CASE WHEN place = 0 THEN bankroll ELSE round(100 * json_extract(seat, '$.bankroll')) END,
    CASE WHEN alone THEN decisions END,
    CASE WHEN alone THEN mistakes END,
    CASE WHEN alone THEN cost END,
    CASE WHEN alone THEN expected END,
    NULL, due OR NOT alone
FROM counted WHERE won + pushed + lost
"""


def _run(db: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";\n"):  # `executescript` would end the transaction.
        db.execute(statement)


def _to_format_2(db: sqlite3.Connection) -> None:
    """Seats become the people Player 1 to Player 4."""
    _run(db, _FORMAT_2)
    db.execute(_SEATS_OF_FORMAT_1)
    bankrolls = dict(db.execute("SELECT * FROM bankrolls"))
    for seat, name in enumerate(seat_names(MAX_PLAYERS)):
        person = person_key(name)
        has_played = db.execute("SELECT 1 FROM seats WHERE person = ?", (person,)).fetchone()
        if has_played or seat in bankrolls:
            add_people(db, [name])
        if seat in bankrolls:
            db.execute("UPDATE people SET chips = ? WHERE person = ?", (bankrolls[seat], person))
    db.execute("DROP TABLE bankrolls")
    db.execute(
        "UPDATE mistakes SET person = 'player 1' WHERE game IN"
        " (SELECT id FROM seats WHERE person = 'player 1' AND decisions IS NOT NULL)"
    )
    for key, text in db.execute("SELECT game, transcript FROM unfinished").fetchall():
        with suppress(DamagedRow):  # It is reported when it is first offered.
            hold_stakes(db, key, stakes_of(restore(text)))


STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    partial(_run, script=_FORMAT_1),
    _to_format_2,
    partial(_run, script=_FORMAT_3),
    partial(_run, script=_FORMAT_4),
)
FORMAT = len(STEPS)


def migrate(db: sqlite3.Connection, found: int) -> None:
    """From the format that was found to today's, within the caller's transaction."""
    for step in STEPS[found:]:
        step(db)
    db.execute(f"PRAGMA user_version = {FORMAT}")
