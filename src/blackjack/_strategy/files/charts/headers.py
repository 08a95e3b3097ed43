"""The line that names a table's up cards, and the prose that only looks like it."""

import re
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack._strategy.files.hands import is_hand
from blackjack._strategy.files.layout import Line
from blackjack._strategy.files.words import is_cell, read_heading, read_up_card

_MOST_CORNER_WORDS = 4


class Header(NamedTuple):
    columns: dict[int, int]  # The up card in each.
    corner: str = ""
    has_notes: bool = False  # Whether it names more columns after the cards.
    is_prose: bool = False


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


def _header_of(line: Line, run: dict[int, int]) -> Header:
    before = line.part(end=min(run)).texts
    after = line.part(max(run) + 1).texts
    has_notes = bool(after) and not any(map(read_heading, after))
    is_prose = len(before + after) > _MOST_CORNER_WORDS or (line.is_comment and before != ["#"])
    return Header(run, " ".join(before or after), has_notes, is_prose)


def read_header(line: Line, is_over_row: bool = False) -> Header | None:
    """The header, if the line lists all ten up cards: in its fields, or else in its words."""
    for run in filter(is_whole, card_runs(line)):
        header = _header_of(line, run)
        return header._replace(is_prose=False) if is_over_row else header
    text = re.sub(r"(?i)\b(vs|dealer)\b", "", line.text)
    words = line._replace(fields=dict(enumerate(re.findall(r"[^\s,;|().]+", text))))
    for run in filter(is_whole, card_runs(words)):
        return _header_of(words, run)._replace(is_prose=True)
    return None


def read_narrow_header(line: Line) -> Header | None:
    """The header of a table that leaves out the up cards against which nobody surrenders."""
    runs = card_runs(line)
    if len(runs) != 1 or any(map(is_cell, line.texts[1:])) or is_hand(line.text):
        return None
    header = _header_of(line, runs[0])
    cards = list(header.columns.values())
    if header.has_notes or header.is_prose or len(cards) < 2 or len(set(cards)) < len(cards):
        return None
    return header


def header_fault(line: Line) -> str | None:
    """What is wrong with a line that has the shape of a header, lest it pass for a title."""
    texts = line.texts if len(line.texts) > 1 else line.text.split()
    numbered = [text for text in texts if len(re.findall("[2-9]", text)) == 1]
    cards = [read_up_card(text) for text in texts]
    if len({*numbered}) < 8 and len({*cards} - {None}) < 8:
        return None
    if line.is_comment or len(texts) > 16 or max(len(text.split()) for text in texts[1:]) > 3:
        return None
    places = [place for place, card in enumerate(cards) if card]
    if not places:
        return "the header names no dealer's cards; write them like 2, 10 and A"
    for place in range(places[0], places[-1]):
        if not cards[place]:
            return f"the column {quote(texts[place])} is not a dealer's card"
    missing = [name for up, name in VALUE_NAMES.items() if up not in cards]
    return f"the header has no column for the dealer's {missing[0]}" if missing else None
