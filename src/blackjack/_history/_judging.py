"""Has the coach judge stored games, each once, so that play never waits for it."""

from collections.abc import Iterator
from functools import cache

from blackjack._coach import advise
from blackjack._games import Rules
from blackjack._history._reader import OF_RULES, PastGame, only, past_game
from blackjack._history._store import Store
from blackjack._strategy.chart import VALUE_NAMES, row_of

_UNJUDGED = f"FROM games WHERE decisions IS NULL AND {OF_RULES}"


def count_unjudged(store: Store, rules: Rules | None) -> int:
    with store.reading() as db:
        return int(db.execute(f"SELECT count(*) {_UNJUDGED}", only(rules)).fetchone()[0])


def judge_games(store: Store, rules: Rules | None) -> Iterator[int]:
    """Judge and save one game after another, giving each id. Stopping loses nothing."""
    query = f"SELECT id, transcript {_UNJUDGED} ORDER BY id LIMIT 1"
    while True:
        with store.reading() as db:
            row = db.execute(query, only(rules)).fetchone()
            if not row:
                return
            game = past_game(*row)
        _judge(store, game)
        yield game.id


@cache
def _edge(rules: str) -> float:
    from blackjack.analysis import edge  # NumPy loads only if there is work.

    return edge(rules=rules).ev


def _judge(store: Store, game: PastGame) -> None:
    rules, mistakes, cost = str(game.end.rules), [], 0.0
    for step, (view, move) in enumerate(game.steps):
        advice = advise(view)
        bets = advice.cost(move.value)
        # A hand that was stood for the player costs as much, but shows no habit.
        cost += 100 * bets * (advice.bet or 1)
        if bets and step < game.own_moves:
            hand = "".join(VALUE_NAMES[value] for value in sorted(advice.hand))
            row = "" if advice.is_insurance else row_of(advice.hand)
            mistakes.append((game.id, rules, hand, row, advice.up, move.value, advice.best, bets))
    verdict = game.own_moves, len(mistakes), cost, _edge(rules), game.id
    with store.writing(durable=False) as db:
        update = db.execute(
            "UPDATE games SET decisions = ?, mistakes = ?, cost = ?, expected = staked * ?"
            " WHERE id = ? AND decisions IS NULL",
            verdict,
        )
        if update.rowcount:  # Another run may have judged it meanwhile.
            db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", mistakes)
