"""The line that names a table's up cards."""

import re
from typing import NamedTuple

from blackjack.strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack.strategy.files.hands import is_hand
from blackjack.strategy.files.layout import Line
from blackjack.strategy.files.words import is_cell, read_up_card

_MOST_CORNER_WORDS = 4


class Header(NamedTuple):
    columns: dict[int, int]  # The up card in each.
    corner: str = ""


def card_runs(line: Line) -> list[dict[int, int]]:
    """Each stretch of fields that are up cards, by column."""
    runs: list[dict[int, int]] = [{}]
    for column, text in line.fields.items():
        card = read_up_card(text)
        # After a gap, only a court card can add to a run that has every value.
        if not card or (is_whole(runs[-1]) and column - 1 not in line.fields and card != 10):
            runs.append({})
        if card:
            runs[-1][column] = card
    return [run for run in runs if run]


def is_whole(run: dict[int, int]) -> bool:
    return len(run) >= len(UP_CARDS) and set(run.values()) == set(UP_CARDS)


def read_header(line: Line, is_over_row: bool = False) -> Header | None:
    """The header, if the line lists all ten up cards and is no prose that does."""
    for run in filter(is_whole, card_runs(line)):
        before, after = line.part(end=min(run)).texts, line.part(max(run) + 1).texts
        is_prose = len(before + after) > _MOST_CORNER_WORDS or (line.is_comment and before != ["#"])
        if is_over_row or not is_prose:
            return Header(run, " ".join(before or after))
    return None


def read_narrow_header(line: Line) -> Header | None:
    """The header of a table that leaves out the up cards against which nobody surrenders."""
    runs = card_runs(line)
    if len(runs) != 1 or any(map(is_cell, line.texts[1:])) or is_hand(line.text):
        return None
    (run,) = runs
    corner = line.part(end=min(run))
    is_prose = line.is_comment or len(corner.fields) > _MOST_CORNER_WORDS
    if is_prose or max(run) < max(line.fields) or not 1 < len(run) == len(set(run.values())):
        return None
    return Header(run, corner.text)


def header_fault(line: Line) -> str | None:
    """What is wrong with a line that has the shape of a header, and so is no title."""
    texts = line.texts if len(line.texts) > 1 else line.text.split()
    numbered = [text for text in texts if len(re.findall("[2-9]", text)) == 1]
    cards = [read_up_card(text) for text in texts]
    if len({*numbered}) < 8 and len({*cards} - {None}) < 8:
        return None
    if line.is_comment or len(texts) > 16 or max(len(text.split()) for text in texts[1:]) > 3:
        return None
    if set(UP_CARDS) <= set(cards) and len(line.texts) == 1:  # Spaces part it, and not the rows.
        return None
    cure = "write the cards like 2, 10 and A"
    if missing := [name for up, name in VALUE_NAMES.items() if up not in cards]:
        return f"the header has no column for the dealer's {missing[0]}; {cure}"
    return f"the header has other columns among its cards; {cure}"
