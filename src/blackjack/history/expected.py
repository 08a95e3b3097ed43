"""What the stored bets were expected to bring: by the house edge, and by their timing."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from blackjack.core.cards import DECK
from blackjack.games import Rules, read_rules
from blackjack.history.reader import Reader, Selection
from blackjack.history.saved import DamagedRow, reading_row
from blackjack.strategy.counting import RANKS

_SAVED_AT_ONCE = 5000  # Games. This bounds the memory.
_UNVALUED = "chosen.shoe_value IS NULL AND chosen.rules != 'lab'"

# Whoever does not count takes the shoe as it comes, so only a bet above or below their own mean is
# a choice, and a flat bettor gains exactly nothing. A counter also chooses which rounds to play.
_SUMS = """
SELECT
    rules,
    total(staked),
    CASE
        WHEN counted THEN total(staked * shoe_value)
        WHEN min(staked) < max(staked)
            THEN total(staked * shoe_value) - avg(staked) * total(shoe_value)
        ELSE 0
    END
FROM seats AS chosen WHERE {where} GROUP BY person, rules, counted
"""


class Expected(NamedTuple):
    """In hundredths."""

    edge: float
    betting: float


def value_tables(reader: Reader) -> None:
    """A new table takes seconds, for which the store must not be held."""
    for (rules,) in list(reader.rows(f"SELECT DISTINCT rules FROM {reader.selection.source()}")):
        with suppress(DamagedRow):
            _table_value(rules)


def expected_results(db: sqlite3.Connection, selection: Selection, is_of_kind: str) -> Expected:
    edge = betting = 0.0
    query = _SUMS.format(where=selection.where(is_of_kind))
    for rules, staked, timing in db.execute(query, selection.values()).fetchall():
        with suppress(DamagedRow):  # Its result then counts as luck.
            edge += staked * _table_value(rules)
            betting += timing
    return Expected(edge, betting)


@cache
def _table_value(rules: str) -> float:
    from blackjack.analysis import table_value

    return table_value(_stored_rules(rules))


def _stored_rules(rules: str) -> Rules:
    with reading_row():
        return read_rules(rules.strip())


def value_shoes(reader: Reader) -> None:
    """Note for each new casino round what the shoe was worth as its bets were made."""
    query = (
        "SELECT chosen.id, chosen.person, transcript FROM seats AS chosen"
        f" CROSS JOIN games USING (id) WHERE {reader.selection.where(_UNVALUED)}"
        f" LIMIT {_SAVED_AT_ONCE}"
    )
    while seats := list(reader.rows(query)):
        valued = [(*_read_shoe(transcript), number, person) for number, person, transcript in seats]
        with reader.store.writing() as db:
            db.executemany(
                "UPDATE seats SET shoe_value = ?, counted = ? WHERE id = ? AND person = ?", valued
            )


def _read_shoe(transcript: str) -> tuple[float, bool]:
    """The shoe's value, and whether the people were counting. A damaged game has neither."""
    try:
        with reading_row():
            saved = json.loads(transcript)
            rules = _stored_rules(saved["rules"])
            gone = [0] * len(RANKS)
            for card, copies in zip(DECK, saved["discards"], strict=True):
                gone[card.value - 1] += int(copies)
            is_counted = "count" in saved
    except DamagedRow:
        return 0.0, False
    return _shoe_value(rules, gone), is_counted


def _shoe_value(rules: Rules, gone: Sequence[int]) -> float:
    """Beyond a full shoe's value. A card's effect grows as the shoe gets smaller."""
    size = len(rules.deck) * rules.decks
    if not 0 < sum(gone) < size:
        return 0.0
    effect = sum(each * copies for each, copies in zip(_effects(rules), gone, strict=True))
    return effect * (size - 1) / (size - sum(gone))


@cache
def _effects(rules: Rules) -> list[float]:
    """Of removing one card of each value, centred so that a fair sample of cards has none."""
    from blackjack.analysis import effects_of_removal

    effects = list(effects_of_removal(rules=rules).effects.values())
    mean = sum(effects[card.value - 1] for card in rules.deck) / len(rules.deck)
    return [effect - mean for effect in effects]
