"""Finds the tables and the arrays in what the lab program printed."""

import re
from typing import NamedTuple

# As points 3c and 3e number them. They are not taken from the program, which is under test.
_SUITS = "♦♥♣♠"
_RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]

_ROW = re.compile(
    r"""
    ^(Dealer|Player\ \d)
    ((?:\ +(?:\?\?|\w+[♦♥♣♠]))+)  # The cards, with ?? for a hidden one.
    \ *(\d*)                      # The total, unless it is hidden.
    \ *([a-z]*)$                  # The result, if there is one yet.
    """,
    re.MULTILINE | re.VERBOSE,
)
_LINES_ABOVE_THE_ARRAY = 3


class PrintedRow(NamedTuple):
    cards: list[str]
    total: str
    result: str


class ArrayMark(NamedTuple):
    """An element of the array, and the digit of the card's owner."""

    suit: int
    rank: int
    owner: str


PrintedTable = dict[str, PrintedRow]  # By the name at the start of the row.
Array = list[list[str]]


def tables(output: str) -> list[PrintedTable]:
    found = []
    for block in output.split("\n\n"):
        if "Card 1" in block:
            table = {}
            for name, cards, total, result in _ROW.findall(block):
                table[name] = PrintedRow(cards.split(), total, result)
            found.append(table)
    return found


def last_tables(output: str) -> list[PrintedTable]:
    """The table at the end of each game."""
    games = output.split("\nScore")[:-1]
    return [tables(game)[-1] for game in games]


def arrays(output: str) -> list[Array]:
    found = []
    for block in output.split("\n\n"):
        if block.startswith("The deck"):
            rows = block.splitlines()[_LINES_ABOVE_THE_ARRAY:]
            found.append([re.findall(r"\[(.)\]", row) for row in rows])
    return found


def marks_in(array: Array) -> list[ArrayMark]:
    """Each element that is not a space, in order."""
    marks = []
    for suit, row in enumerate(array):
        for rank, owner in enumerate(row):
            if owner != " ":
                marks.append(ArrayMark(suit, rank, owner))
    return marks


def marks_for(table: PrintedTable) -> list[ArrayMark]:
    """What the cards on the table should have put in the array, in order."""
    marks = []
    for name, row in table.items():
        owner = "0" if name == "Dealer" else name.removeprefix("Player ")
        for card in row.cards:
            rank, suit = card[:-1], card[-1]
            marks.append(ArrayMark(_SUITS.index(suit), _RANKS.index(rank), owner))
    return sorted(marks)
