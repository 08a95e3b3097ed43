"""Grades the moves of stored games. Each game is graded once, later, so that play never waits."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from blackjack.analysis.coach import Advice, advise, chart_row, grade
from blackjack.core.parallel import share_out
from blackjack.core.progress import Progress
from blackjack.core.rounds import person_key
from blackjack.games import SeatedGame
from blackjack.history.changes import FIRST_CARDS, MORE_CARDS, Answer, answer
from blackjack.history.reader import Reader, finished_game
from blackjack.history.saved import DamagedRow
from blackjack.strategy.chart import row_of, with_case

_READ_AT_ONCE = 5000  # Games. This bounds the memory.
_SAVED_AT_ONCE = 50
_SET_VERDICT = """
SET decisions = :decisions, off_chart = :mistakes, cost = :cost, due = 0 WHERE id = :id AND due
"""


class _Judged(NamedTuple):
    """A move that a person chose. A hand that was stood for them is no such move."""

    name: str
    advice: Advice
    made: str
    charted: str  # What the chart does instead, where this is a mistake.
    cost: float  # In bets. A move is a mistake if this is above 0.
    helped: bool  # A move that came after a hint shows nothing of what the person knows.


class _JudgedGame(NamedTuple):
    rules: str
    persons: Sequence[str]
    moves: Sequence[_Judged]


_Outcome = _JudgedGame | DamagedRow | None  # None if another run has cleared the history.


def _due(reader: Reader, first: int) -> list[int]:
    conditions = ["due"]
    if first:  # A needless bound on the id would lead SQLite away from the index of due games.
        conditions.append("id >= :first")
    source = reader.selection._replace(with_mistakes=False).source(*conditions)
    return sorted(number for (number,) in reader.rows(f"SELECT id FROM {source}", first=first))


def judge_games(reader: Reader, progress: Progress, first: int = 0) -> None:
    """Judge and save each game from this id on. To cancel it loses no game."""
    numbers = _due(reader, first)
    for start in range(0, len(numbers), _READ_AT_ONCE):
        part = numbers[start : start + _READ_AT_ONCE]
        batches = [part[at : at + _SAVED_AT_ONCE] for at in range(0, len(part), _SAVED_AT_ONCE)]
        transcripts = [[reader.transcript(number) for number in batch] for batch in batches]
        for batch, games in zip(batches, share_out(_judge_batch, transcripts), strict=True):
            _save_batch(reader, batch, games)
            progress(len(batch) / len(numbers))


def _save_batch(reader: Reader, numbers: Sequence[int], games: Sequence[_Outcome]) -> None:
    with reader.store.writing() as db:
        for number, game in zip(numbers, games, strict=True):
            if isinstance(game, DamagedRow):
                reader.note_damaged(number)
            elif game:
                _save(db, number, game)


def _judge_batch(transcripts: Sequence[str | None]) -> list[_Outcome]:
    outcomes: list[_Outcome] = []
    for game in [_restore(transcript) for transcript in transcripts]:
        if isinstance(game, SeatedGame):
            outcomes.append(_JudgedGame(str(game.engine.view.rules), game.persons, _judge(game)))
        else:
            outcomes.append(game)
    return outcomes


def _restore(transcript: str | None) -> SeatedGame | DamagedRow | None:
    try:
        return None if transcript is None else finished_game(transcript)
    except DamagedRow as damage:
        return damage


def _judge(game: SeatedGame) -> list[_Judged]:
    people = game.people
    judged = []
    for step, (view, move) in enumerate(game.steps):
        if view.turn not in people or not game.is_own(step):
            continue
        advice = advise(view)
        charted, cost = move.value, 0.0
        if advice.cost(move.value):  # The best move is never a mistake, so it needs no chart.
            graded = grade(view, move.value, game, advice)
            charted, cost = graded.charted, graded.cost
        helped = game.was_helped(step)
        judged.append(_Judged(people[view.turn], advice, move.value, charted, cost, helped))
    return judged


def _save(db: sqlite3.Connection, number: int, game: _JudgedGame) -> None:
    # A game that an older format graded has given its answers already.
    graded = "SELECT 1 FROM seats WHERE person = :person AND id = :id AND off_chart IS NOT NULL"
    for name in game.persons:
        seat = {"id": number, "person": person_key(name)}
        moves = [move for move in game.moves if move.name == name]
        has_answers = db.execute(graded, seat).fetchone()
        saved = db.execute(
            f"UPDATE seats {_SET_VERDICT} AND person = :person", _verdict(moves) | seat
        )
        if not saved.rowcount:  # Another run has judged the game meanwhile, or cleared it.
            continue
        for move in moves:
            if move.cost:
                _save_mistake(db, number, game.rules, move)
            if not (move.helped or has_answers):
                _save_answer(db, number, game.rules, move)
    db.execute(f"UPDATE games {_SET_VERDICT}", _verdict(game.moves) | {"id": number})


def _verdict(moves: Sequence[_Judged]) -> dict[str, float]:
    return {
        "decisions": len(moves),
        "mistakes": len([move for move in moves if move.cost]),
        "cost": sum(100 * move.cost * (move.advice.bet or 1) for move in moves),
    }


def _save_answer(db: sqlite3.Connection, number: int, rules: str, move: _Judged) -> None:
    advice = move.advice
    (played_at,) = db.execute("SELECT played_at FROM games WHERE id = ?", (number,)).fetchone()
    topic = FIRST_CARDS if len(advice.hand) == 2 else MORE_CARDS
    given = Answer(topic, chart_row(advice), advice.up, not move.cost, move.cost)
    answer(db, move.name, rules, number, *given._replace(answered_at=played_at))


def _save_mistake(db: sqlite3.Connection, number: int, rules: str, move: _Judged) -> None:
    advice = move.advice
    row = "" if advice.is_insurance else with_case(row_of(advice.hand), advice.case)
    mistake = advice.hand_name, row, advice.up, move.made, move.charted, move.cost
    db.execute(
        "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (number, rules, *mistake, person_key(move.name)),
    )
