"""Has the coach judge stored games, each once, so that play never waits for it."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from blackjack._coach import Advice, advise, chart_row, grade
from blackjack._cores import share_out
from blackjack._games import Rules, SeatedGame
from blackjack._history._changes import FIRST_CARDS, MORE_CARDS, Answer, answer
from blackjack._history._reader import Reader, finished_game
from blackjack._history._saved import DamagedRow
from blackjack._rounds import person_key
from blackjack._strategy.chart import VALUE_NAMES, row_of

_READ_AT_ONCE = 5000  # Games. This bounds the memory.
_SAVED_AT_ONCE = 50
# A verdict that came with an older format stands.
_SET_VERDICT = """
SET decisions = coalesce(decisions, :decisions),
    mistakes = coalesce(mistakes, :mistakes),
    off_chart = coalesce(off_chart, :off_chart),
    cost = coalesce(cost, :cost),
    expected = coalesce(expected, staked * :edge),
    due = 0
WHERE id = :id AND due
"""


class _Judged(NamedTuple):
    name: str
    advice: Advice
    made: str
    off_chart: float  # What the move cost against the chart.
    own: bool  # A hand that was stood for the person costs as much, but shows no habit.
    helped: bool  # A move that came after a hint shows nothing of what the person knows.

    @property
    def bets_lost(self) -> float:
        """What the move cost against the best one for the exact cards."""
        return self.advice.cost(self.made)


class _JudgedGame(NamedTuple):
    rules: str
    edge: float
    persons: Sequence[str]
    moves: Sequence[_Judged]


_Outcome = _JudgedGame | DamagedRow | None  # None if another run has cleared the history.


def _due(reader: Reader, first: int, column: str) -> Iterator[int]:
    conditions = ["due"]
    if first:  # A needless bound on the id would lead SQLite away from the index of due games.
        conditions.append("id >= :first")
    source = reader.selection._replace(with_mistakes=False).source(*conditions)
    return (value for (value,) in reader.rows(f"SELECT {column} FROM {source}", first=first))


def count_unjudged(reader: Reader, first: int = 0) -> int:
    return next(_due(reader, first, "count(*)"))


def judge_games(reader: Reader, report: Callable[[int, int], None], first: int = 0) -> None:
    """Judge and save each game from this id on. Stopping loses no game.

    `report` is told the games judged, and those in all.
    """
    numbers = sorted(_due(reader, first, "id"))
    done = 0
    for start in range(0, len(numbers), _READ_AT_ONCE):
        part = numbers[start : start + _READ_AT_ONCE]
        batches = [part[at : at + _SAVED_AT_ONCE] for at in range(0, len(part), _SAVED_AT_ONCE)]
        transcripts = [[reader.transcript(number) for number in batch] for batch in batches]
        for batch, games in zip(batches, share_out(_judge_batch, transcripts), strict=True):
            _save_batch(reader, batch, games)
            for _ in batch:
                done += 1
                report(done, len(numbers))


def _save_batch(reader: Reader, numbers: Sequence[int], games: Sequence[_Outcome]) -> None:
    with reader.store.writing() as db:
        for number, game in zip(numbers, games, strict=True):
            if isinstance(game, DamagedRow):
                reader.pass_over(number)
            elif game:
                _save(db, number, game)


def _judge_batch(transcripts: Sequence[str | None]) -> list[_Outcome]:
    outcomes: list[_Outcome] = []
    for game in [_restore(transcript) for transcript in transcripts]:
        if isinstance(game, SeatedGame):
            rules = game.engine.view.rules
            outcomes.append(_JudgedGame(str(rules), _edge(rules), game.persons, _judge(game)))
        else:
            outcomes.append(game)
    return outcomes


def _restore(transcript: str | None) -> SeatedGame | DamagedRow | None:
    try:
        return None if transcript is None else finished_game(transcript)
    except DamagedRow as damage:
        return damage


@cache
def _edge(rules: Rules) -> float:
    from blackjack.analysis import edge  # NumPy loads only if there is work.

    return edge(rules=rules).ev


def _judge(game: SeatedGame) -> list[_Judged]:
    people = game.people
    judged = []
    for step, (view, move) in enumerate(game.steps):
        if view.turn not in people:
            continue
        advice = advise(view)
        off_chart = 0.0
        if advice.cost(move.value):  # The best move is never a mistake, so it needs no chart.
            off_chart = grade(view, move.value, game, advice).cost
        own, helped = game.is_own(step), game.was_helped(step)
        judged.append(_Judged(people[view.turn], advice, move.value, off_chart, own, helped))
    return judged


def _save(db: sqlite3.Connection, number: int, game: _JudgedGame) -> None:
    moves, keys = game.moves, {"id": number, "edge": game.edge}
    changed = db.execute(f"UPDATE games {_SET_VERDICT}", _verdict(moves) | keys).rowcount
    for name in game.persons:
        theirs = [move for move in moves if move.name == name]
        changed += db.execute(
            f"UPDATE seats {_SET_VERDICT} AND person = :person",
            _verdict(theirs) | keys | {"person": person_key(name)},
        ).rowcount
    if not changed:  # Another run has judged the game meanwhile, or cleared it.
        return
    db.execute("DELETE FROM mistakes WHERE game = ?", (number,))
    for move in moves:
        if move.own:
            _save_move(db, number, game.rules, move)


def _verdict(moves: Sequence[_Judged]) -> dict[str, float]:
    own = [move for move in moves if move.own]
    return {
        "decisions": len(own),
        "mistakes": len([move for move in own if move.bets_lost > 0]),
        "off_chart": len([move for move in own if move.off_chart > 0]),
        "cost": sum(100 * move.bets_lost * (move.advice.bet or 1) for move in moves),
    }


def _save_move(db: sqlite3.Connection, number: int, rules: str, move: _Judged) -> None:
    advice = move.advice
    if not move.helped:
        (played_at,) = db.execute("SELECT played_at FROM games WHERE id = ?", (number,)).fetchone()
        topic = FIRST_CARDS if len(advice.hand) == 2 else MORE_CARDS
        given = Answer(topic, chart_row(advice), advice.up, not move.off_chart, move.off_chart)
        answer(db, move.name, rules, number, *given._replace(answered_at=played_at))
    if move.bets_lost:
        hand = "".join(VALUE_NAMES[value] for value in sorted(advice.hand))
        row = "" if advice.is_insurance else row_of(advice.hand)
        mistake = hand, row, advice.up, move.made, advice.best, move.bets_lost
        db.execute(
            "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (number, rules, *mistake, person_key(move.name)),
        )
