"""Has the coach judge stored games, each once, so that play never waits for it."""

from collections.abc import Iterator
from functools import cache

from blackjack._games import GameRules
from blackjack._history.archive import OF_RULES, Replay, only, replay_of
from blackjack._history.store import Store
from blackjack._history.transcript import Transcript
from blackjack._strategy.chart import VALUE_NAMES, row_of

_UNJUDGED = f"FROM games WHERE decisions IS NULL AND {OF_RULES}"


def count_unjudged(store: Store, rules: GameRules | None) -> int:
    with store.reading() as db:
        return int(db.execute(f"SELECT count(*) {_UNJUDGED}", only(rules)).fetchone()[0])


def judge_games(store: Store, rules: GameRules | None) -> Iterator[int]:
    """Judge and save one game after another, giving each id. Stopping loses nothing."""
    query = f"SELECT id, transcript {_UNJUDGED} ORDER BY id LIMIT 1"
    while True:
        with store.reading() as db:
            row = db.execute(query, only(rules)).fetchone()
            if not row:
                return
            transcript = Transcript.from_json(row[1])
            replay = replay_of(row[0], transcript)
        _judge(store, transcript.rules, replay)
        yield replay.id


@cache
def _edge(rules: str) -> float:
    from blackjack.analysis import edge

    return edge(rules=rules).ev


def _judge(store: Store, rules: str, replay: Replay) -> None:
    from blackjack.analysis._coach import advise  # NumPy loads only if there is work.

    mistakes, cost = [], 0.0
    for step, (view, move) in enumerate(replay.steps):
        advice = advise(view)
        bets = advice.cost(move.value)
        # A hand that was stood for the player costs as much, but shows no habit.
        cost += 100 * bets * (advice.bet or 1)
        if bets and step < replay.own_moves:
            hand = "".join(VALUE_NAMES[value] for value in sorted(advice.hand))
            row = row_of(advice.hand) if "ten" not in advice.facts else ""
            mistakes.append((replay.id, rules, hand, row, advice.up, move.value, advice.best, bets))
    verdict = replay.own_moves, len(mistakes), cost, _edge(rules), replay.id
    with store.writing(durable=False) as db:
        update = db.execute(
            "UPDATE games SET decisions = ?, mistakes = ?, cost = ?, expected = staked * ?"
            " WHERE id = ? AND decisions IS NULL",
            verdict,
        )
        if update.rowcount:  # Another run may have judged it meanwhile.
            db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", mistakes)
