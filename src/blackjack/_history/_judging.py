"""Has the coach judge stored games, each once, so that play never waits for it."""

import sqlite3
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from blackjack._coach import Advice, advise, chart_row, grade
from blackjack._games import Rules, SeatedGame
from blackjack._history._changes import FIRST_CARDS, MORE_CARDS, Answer, answer
from blackjack._history._reader import Reader, finished_game
from blackjack._rounds import person_key
from blackjack._strategy.chart import VALUE_NAMES, row_of


class _Judged(NamedTuple):
    name: str
    advice: Advice
    made: str
    off_chart: float  # What the move cost against the chart.
    own: bool  # A hand that was stood for the person costs as much, but shows no habit.


def _due(reader: Reader, first: int, column: str) -> Iterator[int]:
    # A bound on the id would lead SQLite away from the index of due games, so 0 sets none.
    bound = ["id >= :first"] * bool(first)
    source = reader.selection._replace(with_mistakes=False).source("due", *bound)
    return (value for (value,) in reader.rows(f"SELECT {column} FROM {source}", first=first))


def count_unjudged(reader: Reader, first: int = 0) -> int:
    return next(_due(reader, first, "count(*)"))


def judge_games(reader: Reader, first: int = 0) -> Iterator[int]:
    """Judge and save each game from this id on, and give its id. Stopping loses nothing."""
    for number in sorted(_due(reader, first, "id")):
        for (text,) in list(reader.rows("SELECT transcript FROM games WHERE id = :id", id=number)):
            with reader.passing_over(number):
                game = finished_game(text)
                moves, edge = _judge(game), _edge(game.engine.view.rules)
                with reader.store.writing() as db:
                    _save(db, number, game, moves, edge)
        yield number


@cache
def _edge(rules: Rules) -> float:
    from blackjack.analysis import edge  # NumPy loads only if there is work.

    return edge(rules=rules).ev


def _judge(game: SeatedGame) -> list[_Judged]:
    people, judged = game.people, []
    for step, (view, move) in enumerate(game.steps):
        if view.turn in people:
            advice, made = advise(view), move.value
            # The best move is never a mistake, so it needs no chart.
            cost = grade(view, made, game.count).cost if advice.cost(made) else 0
            judged.append(_Judged(people[view.turn], advice, made, cost, game.is_own(step)))
    return judged


def _save(
    db: sqlite3.Connection, number: int, game: SeatedGame, moves: Sequence[_Judged], edge: float
) -> None:
    changed = _set_verdict(db, "games", "", number, moves, edge)
    for name in game.people.values():
        theirs = [move for move in moves if move.name == name]
        changed += _set_verdict(db, "seats", person_key(name), number, theirs, edge)
    if not changed:  # Another run has judged the game meanwhile, or cleared it.
        return
    rules = str(game.engine.view.rules)
    db.execute("DELETE FROM mistakes WHERE game = ?", (number,))
    for name, advice, made, off_chart, _ in (move for move in moves if move.own):
        topic = FIRST_CARDS if len(advice.hand) == 2 else MORE_CARDS
        given = Answer(topic, chart_row(advice), advice.up, not off_chart, off_chart)
        answer(db, name, rules, number, *given)
        if bets := advice.cost(made):
            hand = "".join(VALUE_NAMES[value] for value in sorted(advice.hand))
            row = "" if advice.is_insurance else row_of(advice.hand)
            mistake = number, rules, hand, row, advice.up, made, advice.best, bets, person_key(name)
            db.execute("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", mistake)


def _set_verdict(
    db: sqlite3.Connection,
    table: str,
    person: str,
    number: int,
    moves: Sequence[_Judged],
    edge: float,
) -> int:
    verdict = {
        "decisions": sum(move.own for move in moves),
        "mistakes": sum(move.own and move.advice.cost(move.made) > 0 for move in moves),
        "off_chart": sum(move.own and move.off_chart > 0 for move in moves),
        "cost": sum(100 * move.advice.cost(move.made) * (move.advice.bet or 1) for move in moves),
    }
    # A verdict that came with an older format stands.
    changes = ", ".join(f"{name} = coalesce({name}, :{name})" for name in verdict)
    return db.execute(
        f"UPDATE {table} SET {changes}, expected = coalesce(expected, staked * :edge), due = 0"
        f" WHERE id = :id AND due{' AND person = :person' * bool(person)}",
        verdict | {"edge": edge, "id": number, "person": person},
    ).rowcount
