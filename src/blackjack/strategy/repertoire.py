"""Which index plays a counter has learnt."""

from collections.abc import Mapping
from dataclasses import astuple
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack.core.errors import quote
from blackjack.core.numbers import whole

if TYPE_CHECKING:  # Every game loads this file, and most have no use for index plays.
    from blackjack.strategy.indices import IndexPlay

EVERY_PLAY = 10_000  # What "all" stands for. No list of plays is as long.
USUAL_PLAYS = 20  # About as many as counters learn. They bring nearly all of the gain.


def read_top(text: str) -> int:
    """How many plays are taken from the top of a list."""
    if text.strip().lower() == "all":
        return EVERY_PLAY
    try:
        return whole(1)(text)
    except ValueError:
        raise ValueError(f"{quote(text)} is not a whole number from 1 up, or all") from None


class Repertoire(NamedTuple):
    """By default, all the plays that are computed for the table and the count."""

    own: "tuple[IndexPlay, ...] | None" = None  # From a file, in place of those.
    top: int | None = None  # Only the first so many. Computed plays have the most valuable first.

    def as_saved(self) -> dict[str, Any]:
        """In the types that JSON has, to be kept with a game."""
        own = None if self.own is None else [astuple(play) for play in self.own]
        return {"own": own, "top": self.top}

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any] | None) -> "Repertoire":
        from blackjack.strategy.indices import IndexPlay

        if not saved:
            return ALL_PLAYS
        own = None if saved["own"] is None else tuple(IndexPlay(*play) for play in saved["own"])
        return cls(own, saved["top"])


ALL_PLAYS = Repertoire()
