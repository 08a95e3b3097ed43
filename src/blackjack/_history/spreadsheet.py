"""The history as CSV, a row for each hand."""

import csv
import json
from collections.abc import Iterator
from typing import TextIO

from blackjack._games import GameRules
from blackjack._history.archive import record_lines
from blackjack._history.store import Store

COLUMNS = (
    *("id", "played_at", "rules", "seat", "hand", "cards", "total", "result"),
    *("bet", "net", "insurance_net", "dealer_cards", "dealer_total"),
)


def as_text(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def _rows(store: Store, rules: GameRules | None) -> Iterator[list[object]]:
    with store.guarded():
        for game in map(json.loads, record_lines(store, rules)):
            for seat in game["seats"]:
                hands = seat["hands"]
                insured = seat.get("insurance")
                insurance = (
                    round(seat["net"] - sum(h["net"] for h in hands), 2) if insured else None
                )
                for number, hand in enumerate(hands, 1):
                    yield [
                        *(game["id"], game["played_at"], game["rules"], seat["name"], number),
                        *(" ".join(hand["cards"]), hand["total"], hand["result"]),
                        *(hand.get("bet"), hand.get("net"), insurance if number == 1 else None),
                        *(" ".join(game["dealer"]["cards"]), game["dealer"]["total"]),
                    ]


def write_csv(store: Store, rules: GameRules | None, file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(map(as_text, row) for row in _rows(store, rules))
