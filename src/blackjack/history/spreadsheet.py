"""The history as CSV: a row for each hand of a person."""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TextIO

from blackjack.history.reader import Reader
from blackjack.history.records import Record, StoredRecord
from blackjack.history.saved import reading_row

COLUMNS = (
    "id",
    "played_at",
    "rules",
    "seat",
    "hand",
    "cards",
    "total",
    "result",
    "bet",
    "net",
    "insurance_net",
    "dealer_cards",
    "dealer_total",
    "side_bets",
    "side_stake",
    "side_net",
)


def write_csv(
    reader: Reader, games: Iterable[StoredRecord], file: TextIO, with_heading: bool = True
) -> None:
    writer = csv.writer(file, lineterminator="\n")
    if with_heading:
        writer.writerow(COLUMNS)
    for number, when, text in games:
        with reader.skipping_damage(number):
            with reading_row():
                record = json.loads(text)
                rows = list(_rows(record, reader.selection.people_in(record)))
            for row in rows:
                row |= {"id": number, "played_at": when}
                writer.writerow([as_text(row.get(column)) for column in COLUMNS])


def as_text(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def _rows(record: Record, seats: list[Record]) -> Iterator[dict[str, object]]:
    dealer = record["dealer"]
    hands_so_far: Counter[str] = Counter()  # For each person.
    for seat in seats:
        for hand in seat["hands"]:
            hands_so_far[seat["name"]] += 1
            row = {
                "rules": record["rules"],
                "seat": seat["name"],
                "hand": hands_so_far[seat["name"]],
                "cards": " ".join(hand["cards"]),
                "total": hand["total"],
                "result": hand["result"],
                "bet": hand.get("bet"),
                "net": hand.get("net"),
                "dealer_cards": " ".join(dealer["cards"]),
                "dealer_total": dealer["total"],
            }
            if hand is seat["hands"][0]:  # So that a column's sum counts each wager once.
                row |= _wagers(seat)
            yield row


def _wagers(seat: Record) -> dict[str, object]:
    cells: dict[str, object] = {}
    side_bets = seat.get("side_bets", [])
    side_net = sum(bet["net"] for bet in side_bets)
    if side_bets:
        cells["side_bets"] = "; ".join(map(_side_bet_words, side_bets))
        cells["side_stake"] = sum(bet["stake"] for bet in side_bets)
        cells["side_net"] = round(side_net, 2)
    if seat.get("insurance"):
        hands_net = sum(hand["net"] for hand in seat["hands"])
        cells["insurance_net"] = round(seat["net"] - hands_net - side_net, 2)
    return cells


def _side_bet_words(bet: Record) -> str:
    return f"{bet['name']} {bet['stake']}: {bet['outcome'] or 'no win'}"
