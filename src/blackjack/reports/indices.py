"""Counting systems and index plays, as lines of text."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from blackjack.reports.columns import in_columns
from blackjack.reports.figures import counted, signed, small
from blackjack.strategy.chart import VALUE_NAMES, row_words
from blackjack.strategy.counting import RANKS, SYSTEMS, System, signed_count
from blackjack.strategy.indices import INSURANCE, IndexPlay

if TYPE_CHECKING:
    from blackjack.analysis import Effects

GAIN_ROUNDS = 10_000
_BY_RANK = ">" * len(RANKS)  # The alignment of a column for each rank.


def tag_lines(system: System) -> list[str]:
    """The ranks, and the tags under them."""
    rows = [["Rank", *RANKS], ["Tag", *map(signed_count, system.tags)]]
    return in_columns(rows, "<" + _BY_RANK)


def how_counted(system: System, decks: int) -> str:
    if system.balanced:
        return f"{system.name}, by the true count, rounded down"
    start = signed_count(system.start(decks))
    return f"{system.name}, unbalanced: by the running count, which starts at {start}"


def system_label(name: str) -> str:
    return name if name in SYSTEMS else "your own"


def effect_lines(found: "Effects") -> Iterator[str]:
    yield "The change in the player's edge when one card is gone, in percent of the bet:"
    effects = [signed(100 * effect) for effect in found.effects.values()]
    yield from in_columns([list(found.effects), effects], _BY_RANK)
    yield ""
    rows = [["System", *RANKS, "Betting", "Insurance"]]
    for name, system in found.systems.items():
        correlations = signed(system.betting, 2), signed(system.insurance, 2)
        rows.append([system_label(name), *map(signed_count, system.tags.values()), *correlations])
    yield from in_columns(rows, f"<{_BY_RANK}>>")
    yield ""
    yield "Betting is the correlation of the tags with those changes: 1 would be perfect."
    yield "Insurance is their correlation with a count of tens against all other cards."


def play_words(play: IndexPlay) -> str:
    """Such as "stand at +2 or more"."""
    index = signed_count(play.index)
    if play.side == "above":
        return f"{play.move} at {index} or more"
    return f"{play.move} below {index}"


def hand_words(play: IndexPlay) -> str:
    hand = "any hand" if play.hand == INSURANCE else row_words(play.hand)
    return f"{hand} against {VALUE_NAMES[play.up]}"


def gain_lines(gains: Sequence[float], spread: str) -> Iterator[str]:
    if not gains:
        yield "No index play was found for this count at this table."
        return
    total = small(GAIN_ROUNDS * sum(gains), 1)
    yield f"The gain over the chart is about {total}, from {counted(len(gains), 'play')}."
    yield f"A gain is in bets of 1 for every {GAIN_ROUNDS:,} rounds, with --spread {spread}."


def play_lines(plays: Sequence[IndexPlay], gains: Sequence[float] = ()) -> Iterator[str]:
    """A numbered list, with the gain of each play in GAIN_ROUNDS rounds if those are given."""
    rows = [["", "Hand", "Play", "Gain" if gains else ""]]
    for place, play in enumerate(plays):
        gain = ""
        if gains:
            gain = small(GAIN_ROUNDS * gains[place], 2).replace("under ", "<")
        rows.append([str(place + 1), hand_words(play), play_words(play), gain])
    yield from in_columns(rows, "><<>")
