"""Turns tables that have the hands along the top, and parts tables that stand side by side."""

from itertools import takewhile

from blackjack.strategy.files.charts.headers import card_runs, is_whole
from blackjack.strategy.files.charts.tables import is_row
from blackjack.strategy.files.hands import is_hand
from blackjack.strategy.files.layout import Line
from blackjack.strategy.files.words import is_cell, read_up_card

_MOST_SIDE_BY_SIDE = 8


def is_sideways(lines: list[Line]) -> bool:
    """Whether some table plainly has hands along the top and the dealer down the side."""
    return any(_body(lines, top, False) for top in range(len(lines)))


def upright(lines: list[Line], sideways: bool) -> list[Line]:
    """The lines with a line for each hand.

    A table of pairs may have 2 to ace along both edges. It is turned if the others are `sideways`.
    """
    turned: list[Line] = []
    top = 0
    while top < len(lines):
        line, body = lines[top], _body(lines, top, sideways)
        turned += _turned(line, body) if body else [line]
        top += 1 + len(body)
    return turned


def _is_up_cards_line(line: Line) -> bool:
    card, *rest = line.texts
    return bool(read_up_card(card)) and 2 * sum(map(is_cell, rest)) >= len(rest)


def _body(lines: list[Line], top: int, square: bool) -> list[Line]:
    """The lines under a line of hands, which each start with an up card."""
    texts = lines[top].texts
    hands = list(filter(is_hand, texts))
    if not hands or 2 * len(hands) < len(texts) or any(map(is_cell, texts[1:])):
        return []
    body = list(takewhile(_is_up_cards_line, lines[top + 1 : top + 15]))
    cells = max((line.how_many(is_cell) for line in body), default=0)
    if not 0 < cells <= len(hands) + 2:
        return []
    no_cards = [text for text in hands if not read_up_card(text)]
    if len(no_cards) >= min(2, len(hands)):
        return body
    cards = {line.number: read_up_card(line.texts[0]) or 0 for line in body}
    return body if square and is_whole(cards) else []


def _turned(top: Line, body: list[Line]) -> list[Line]:
    first = min(column for column, text in top.fields.items() if is_hand(text))
    # The corner may be missing, or be several words in a file that spaces part.
    side = min(body[0].fields)
    shift = first - side - 1 if first <= side or top.separator == " " else 0
    for line in body:
        if any(is_cell(text) and at + shift not in top.fields for at, text in line.fields.items()):
            raise ValueError(f"{line.place}: a move has no hand above it")
    rows = [[top.part(end=first).text, *(line.texts[0] for line in body)]]
    for column, hand in top.part(first).fields.items():
        rows.append([hand, *(line.field(column - shift) for line in body)])
    return [top._replace(fields={at: text for at, text in enumerate(row) if text}) for row in rows]


def side_by_side(lines: list[Line]) -> list[list[Line]]:
    """The lines, cut after each table that has another, or a legend, to its right."""
    parts: list[list[Line]] = []
    while len(parts) < _MOST_SIDE_BY_SIDE and (edge := _right_edge(lines)):
        parts.append([line.part(end=edge) for line in lines if min(line.fields) < edge])
        lines = [line.part(edge) for line in lines if max(line.fields) >= edge]
    return [*parts, lines]


def _right_edge(lines: list[Line]) -> int | None:
    """The column after the leftmost header, if every row under it ends there."""
    headers = [run for line in lines for run in card_runs(line) if is_whole(run)]
    if not headers:
        return None
    header = min(headers, key=max)
    edge = max(header) + 1
    for line in (line.part(end=edge + 1) for line in lines):
        is_under = line.fields.keys() >= header.keys()
        is_own_row = is_row(line) and (is_under or any(map(is_hand, line.texts)))
        fits = is_under and min(line.fields) < min(header)
        if is_own_row and (not fits or is_cell(line.fields.get(edge, ""))):
            return None
    has_gap = not any(edge in line.fields for line in lines if len(line.fields) > 10)
    return edge if has_gap or any(min(other) > edge for other in headers) else None
