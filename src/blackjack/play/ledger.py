"""Where a session's games and its people's chips are kept: in the store, or only in memory."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from decimal import Decimal
from typing import TYPE_CHECKING, Protocol

from blackjack.games import SeatedGame

if TYPE_CHECKING:
    from blackjack.history import Chips, StoredLedger

Transaction = AbstractContextManager[Mapping[str, "Chips"]]


class Ledger(Protocol):
    """Any thread may use a ledger, but only one at a time."""

    def transaction(self, game: SeatedGame) -> Transaction:
        """Act on the game inside this. It is saved at the end, unless an error is raised.

        It gives each person's saved chips by name, which no other run can stake meanwhile. Where
        it gives none, the chips at the table stand. GameTakenOver if the saved game has gone on
        without this one.
        """

    def add_fresh_start(self, name: str, chips: Decimal) -> None:
        """Inside a transaction: add to a person's saved chips."""

    def remember_with_game(self, settings: Mapping[str, object]) -> None:
        """Inside a transaction: keep these if the game is kept, and not otherwise."""

    def claim_cut_off_game(self, is_wanted: Callable[[SeatedGame], bool]) -> SeatedGame | None:
        """The oldest game that was cut off and is wanted. It becomes this run's."""

    def remember(self, settings: Mapping[str, object]) -> None:
        """Keep choices for the next run."""

    def close(self) -> None: ...


def open_ledger(saves: bool, warn: Callable[[str], None]) -> Ledger:
    """`warn` is told of the store's faults, even on closing."""
    if saves:
        return _LateLedger(warn)
    return MemoryLedger()


class MemoryLedger:
    """For practice. The table holds the only copy of its game and its chips."""

    def transaction(self, game: SeatedGame) -> Transaction:
        return nullcontext({})

    def add_fresh_start(self, name: str, chips: Decimal) -> None:
        pass

    def remember_with_game(self, settings: Mapping[str, object]) -> None:
        pass

    def claim_cut_off_game(self, is_wanted: Callable[[SeatedGame], bool]) -> SeatedGame | None:
        return None

    def remember(self, settings: Mapping[str, object]) -> None:
        pass

    def close(self) -> None:
        pass


class _LateLedger:
    """The stored ledger, loaded at its first use, so that the first question need not wait."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._stored: StoredLedger | None = None

    def transaction(self, game: SeatedGame) -> Transaction:
        return self._load().transaction(game)

    def add_fresh_start(self, name: str, chips: Decimal) -> None:
        self._load().add_fresh_start(name, chips)

    def remember_with_game(self, settings: Mapping[str, object]) -> None:
        self._load().remember_with_game(settings)

    def claim_cut_off_game(self, is_wanted: Callable[[SeatedGame], bool]) -> SeatedGame | None:
        return self._load().claim_cut_off_game(is_wanted)

    def remember(self, settings: Mapping[str, object]) -> None:
        self._load().remember(settings)

    def close(self) -> None:
        if self._stored:
            self._stored.close()

    def _load(self) -> "StoredLedger":
        if not self._stored:
            from blackjack.history import StoredLedger

            self._stored = StoredLedger(self._warn)
        return self._stored
