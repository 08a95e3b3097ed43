"""The ledger in the store: each person's chips, and the games in which they are staked."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple
from weakref import WeakKeyDictionary

from blackjack.casino import FIRST_BANKROLL
from blackjack.core.errors import GameTakenOver
from blackjack.core.rounds import person_key
from blackjack.games import SeatedGame
from blackjack.history.changes import Change, hold_stakes, now
from blackjack.history.records import record_of
from blackjack.history.saved import DamagedRow, restore, stakes_of, to_json
from blackjack.history.writer import Writer


class Chips(NamedTuple):
    free: Decimal  # What the person has for the game in hand.
    elsewhere: Decimal  # What they have staked in other open hands.


class StoredLedger:
    """`Ledger`, in `play/ledger.py`, says what each method is for."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._writer = Writer(warn)
        self._along: list[Change] = []  # To be saved with the game whose transaction is open.
        # For each dealt game that is not finished, the transcript that was last saved.
        self._held: WeakKeyDictionary[SeatedGame, str] = WeakKeyDictionary()

    @contextmanager
    def transaction(self, game: SeatedGame) -> Iterator[Mapping[str, Chips]]:
        is_new_game = game.key != self._writer.current_game
        self._writer.current_game = game.key
        with self._writer.transaction(tidy=is_new_game) as changes:
            self._check_is_as_saved(game)
            self._along = []
            yield self._saved_chips(game)
            changes += [*self._along, self._change_that_saves(game)]

    def add_fresh_start(self, name: str, chips: Decimal) -> None:
        self._along.append(("start_afresh", name, int(100 * chips)))

    def remember_with_game(self, settings: Mapping[str, object]) -> None:
        self._along.append(("remember", dict(settings)))

    def claim_cut_off_game(self, is_wanted: Callable[[SeatedGame], bool]) -> SeatedGame | None:
        with self._writer.transaction(tidy=True) as changes:
            if not self._writer.holds_lock:  # Another run could claim the same game.
                return None
            games = self._writer.read(self._cut_off_games) or []
            for game in games:
                if is_wanted(game):
                    changes.append(self._change_that_saves(game))
                    return game
        return None

    def remember(self, settings: Mapping[str, object]) -> None:
        self._writer.save(("remember", dict(settings)))

    def close(self) -> None:
        self._writer.close()

    def _check_is_as_saved(self, game: SeatedGame) -> None:
        """Another table can have resumed a live game, such as when its lock file was deleted."""
        if game not in self._held:
            return
        query = "SELECT transcript FROM unfinished WHERE game = ?"
        rows = self._writer.read(lambda db: db.execute(query, (game.key,)).fetchall())
        if rows is not None and rows != [(self._held[game],)]:
            raise GameTakenOver("That hand was played on at another table, and counts there.")

    def _saved_chips(self, game: SeatedGame) -> dict[str, Chips]:
        if not game.carries_chips:
            return {}
        names = game.persons
        found = self._writer.read(lambda db: {name: _chips(db, name, game) for name in names})
        return found or {}

    def _change_that_saves(self, game: SeatedGame) -> Change:
        view = game.engine.view
        is_played = bool(view.dealer) and not game.is_watched  # A watched round is nobody's game.
        if is_played and view.over:
            self._held.pop(game, None)
            return "finish", game.key, now(), record_of(game), to_json(game)
        transcript = ""
        if is_played:
            self._held[game] = transcript = to_json(game)
        return "hold", game.key, self._writer.run_number, transcript, stakes_of(game)

    def _cut_off_games(self, db: sqlite3.Connection) -> list[SeatedGame]:
        """The dealt games that no other run is playing, oldest first."""
        rows = db.execute(
            "SELECT id, game, owner, transcript FROM unfinished"
            " WHERE transcript != '' AND NOT damaged ORDER BY id"
        ).fetchall()
        games = []
        for number, key, owner, transcript in rows:
            if self._writer.is_played_elsewhere(owner):
                continue
            try:
                games.append(restore(transcript, key))
            except DamagedRow:
                self._set_aside(db, number, key)
        return games

    def _set_aside(self, db: sqlite3.Connection, number: int, key: str) -> None:
        db.execute("UPDATE unfinished SET damaged = 1 WHERE id = ?", (number,))
        hold_stakes(db, key, {})
        self._writer.warn(
            "a game that was cut off is damaged, and is passed over; its stakes go back"
        )


def _chips(db: sqlite3.Connection, name: str, game: SeatedGame) -> Chips:
    # One query, so that both figures are of one moment even where no lock is held.
    owned, staked = db.execute(
        "SELECT (SELECT CAST(chips AS INTEGER) FROM people WHERE person = :person),"
        " CAST(total(amount) AS INTEGER) FROM stakes WHERE person = :person AND game != :game",
        {"person": person_key(name), "game": game.key},
    ).fetchone()
    if owned is None:
        owned = 100 * FIRST_BANKROLL
    return Chips(free=Decimal(owned - staked) / 100, elsewhere=Decimal(staked) / 100)
