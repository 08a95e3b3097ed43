"""Changes to the store that no game or drill makes."""

from contextlib import closing

from blackjack.history.store import Store, store_path
from blackjack.history.waiting import waiting_files
from blackjack.history.writer import Writer


def save_waiting_games() -> None:
    """Save what ended runs left waiting. After a fault it goes on waiting, with no word."""
    if waiting_files(store_path().parent):
        with closing(Writer(warn=lambda text: None)) as writer:
            writer.catch_up()


def delete_finished_games() -> None:
    """Chips, drills and a game that was cut off stay."""
    with closing(Store()) as store:
        if store.unchangeable:
            raise store.unchangeable
        with store.writing() as db:
            db.execute("DELETE FROM games")
            db.execute("DELETE FROM seats")
            db.execute("DELETE FROM mistakes")
            db.execute("DELETE FROM fresh_starts")
            db.execute("DELETE FROM answers WHERE game IS NOT NULL")
