"""Picks the lines of the lab program's screen that bear on a test case.

Nothing here knows a rule of the game. A function raises LookupError or ValueError if what it
looks for is not there.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable

from blackjack.handin.printout import arrays, last_tables, marks_for, marks_in


def lines_with(*phrases: str) -> Callable[[str], list[str]]:
    def quote(screen: str) -> list[str]:
        return [line for line in screen.splitlines() if any(phrase in line for phrase in phrases)]

    return quote


dealers_turn = lines_with("turns over", "dealer draws")
results = lines_with(" wins: ", " loses: ", " pushes: ")


def array_rows(screen: str) -> list[str]:
    return re.findall(r"^\d \w+ +\[.*", screen, re.MULTILINE)


def _rows_of_each_table(screen: str) -> list[list[str]]:
    """The gaps between the columns are narrowed, so that a row fits the report's cell."""
    found = []
    for block in screen.split("\n\n"):
        if "Card 1" in block:
            _headings, *rows = block.splitlines()
            found.append([re.sub("  +", "  ", row) for row in rows])
    return found


def every_table(screen: str) -> list[str]:
    return [row for rows in _rows_of_each_table(screen) for row in rows]


def first_table(screen: str) -> list[str]:
    return _rows_of_each_table(screen)[0]


def final_table(screen: str) -> list[str]:
    return _rows_of_each_table(screen)[-1]


# Many games print too much to quote, so these count. Their lines are in parentheses.


def cards_seen(screen: str) -> list[str]:
    seen = set()
    repeats = 0
    for table in last_tables(screen):
        cards = [card for row in table.values() for card in row.cards]
        seen.update(cards)
        repeats += len(cards) - len(set(cards))
    return [f"({len(seen)} different cards came up, with {repeats} repeats in a game.)"]


def arrays_agree(screen: str) -> list[str]:
    agreeing = 0
    for table, array in zip(last_tables(screen), arrays(screen), strict=True):
        if marks_in(array) == marks_for(table):
            agreeing += 1
    return [f"({agreeing} arrays matched the cards in the hands.)"]


def rolls(screen: str) -> list[str]:
    seen = sorted(set(re.findall(r"rolled (\S+)", screen)))
    return [f"(The rolls were {', '.join(seen)}.)"]


def score_agrees(screen: str) -> list[str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for table in last_tables(screen):
        for name, row in table.items():
            if name != "Dealer":
                counts[name][row.result] += 1
    counted = [
        f"{name}: {count['win']} won, {count['lose']} lost, {count['push']} pushed"
        for name, count in counts.items()
    ]
    last_score = screen.rpartition("\nScore")[2]
    shown = re.findall(r"Player \d: .*", last_score)
    agreeing = len(set(shown) & set(counted))
    return [f"({agreeing} of {len(shown)} players' scores matched their results.)"]
