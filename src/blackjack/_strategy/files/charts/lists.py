"""Lists with one cell a line: a hand, an up card and a move, in columns of any order."""

import re
from collections.abc import Callable

from blackjack._errors import quote
from blackjack._strategy.files.charts.entries import Entry
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.vocabulary.cards import read_up_card
from blackjack._strategy.files.vocabulary.hands import is_hand
from blackjack._strategy.files.vocabulary.headings import (
    HARD,
    PAIRS,
    SOFT,
    SURRENDER,
    flagged_kinds,
    read_heading,
    read_kind,
)
from blackjack._strategy.files.vocabulary.moves import YES, is_cell, read_answer, read_moves

_FEWEST_LINES = 30  # Fewer are notes, such as the plays that change with the count.
_DEALER = r"dealer|up.?card|^up$|^vs|against|show|house"
_MOVE = r"move|action|play\b|decision|strategy|advice|choice|^split|^surrender"
_HAND = r"hand|total|player|sum|pair|card"
_NOTHING = ("", "na", "n/a", "nan", "none", "null", "-")


def _body(grid: Grid) -> list[Line]:
    lines = (line for line in grid.lines if len(line.fields) >= 3 and not line.is_comment)
    return [line for line in lines if any(map(read_up_card, line.texts))]


def _names(grid: Grid) -> dict[int, str]:
    """The columns' names, from the last line above the list that has the dealer's."""
    names: dict[int, str] = {}
    for line in grid.lines:
        if any(map(read_up_card, line.texts)):
            if any(map(is_cell, line.texts)):
                break
        elif len(line.fields) >= 3 and re.search(_DEALER, "\n".join(line.texts), re.I | re.M):
            names = {column: text.lower() for column, text in line.fields.items()}
    return names if len(names) <= max(len(line.fields) for line in _body(grid)) + 2 else {}


def is_list(grid: Grid, heading: str | None) -> bool:
    body = _body(grid)
    cells = [line.how_many(is_cell) for line in body]
    if not body or max(cells) >= 8:
        return False
    names = _names(grid).values()
    if any(re.search(_MOVE, name) for name in names):
        return len(body) >= _FEWEST_LINES or heading == SURRENDER
    return sum(map(bool, cells)) >= _FEWEST_LINES


def read_list(grid: Grid, heading: str | None) -> list[Entry]:
    columns = _Columns(grid)
    entries, table = [], grid.source
    for line in grid.lines:
        card, move = line.field(columns.dealer), line.field(columns.move)
        kind, label = columns.hand(line)
        is_sentence = not is_cell(move) and any(text.count(" ") > 2 for text in line.texts)
        is_remark = is_sentence or line.is_comment
        if (up := read_up_card(card)) and move and label and not is_remark:
            entries.append(Entry(grid.place(line), table, kind or heading, label, [(up, move)]))
        elif is_hand(label) and read_moves(move) and not is_remark:
            raise ValueError(f"{grid.place(line)}: {quote(card)} is not a dealer's card")
        else:
            heading, table = read_heading(line.text) or heading, grid.place(line)
    return entries


class _Columns:
    """Which column is which, by what it holds and, where that leaves doubt, by its name."""

    def __init__(self, grid: Grid) -> None:
        self.names = _names(grid)
        self.values: dict[int, list[str]] = {}
        for line in _body(grid):
            for column, text in line.fields.items():
                if text.lower() not in _NOTHING:
                    self.values.setdefault(column, []).append(text)
        cards = self._holding(read_up_card)
        dealers = self._named(_DEALER, cards) or self._varied(cards)
        self.dealer = self._take(grid, "the dealer's card", dealers)
        moves = self._named(_MOVE, self._holding(read_moves)) or self._holding(read_moves)
        moves = moves or self._named(_MOVE, list(self.values)) or self._holding(is_cell)
        # H, S and P may also be the kinds of hand.
        not_kinds = [column for column in moves if not all(map(read_kind, self.values[column]))]
        self.move = self._take(grid, "the move", not_kinds or moves)
        self.kinds = self._holding(read_kind)
        self.flags = {
            column: kind
            for column in self._holding(lambda text: read_answer(text, digits=True))
            for kind in flagged_kinds(self.names.get(column, ""))
        }
        hands = [column for column in self._holding(is_hand) if column not in self.flags]
        self.hands = self._named(_HAND, hands) or self._varied(hands) or hands

    def hand(self, line: Line) -> tuple[str | None, str]:
        """A line's kind of hand, if it gives one, and its label."""
        texts = (line.field(column) for column in self.hands)
        labels = [text for text in texts if text.lower() not in _NOTHING]
        kinds = {read_kind(line.field(column)) for column in self.kinds}
        for column, kind in self.flags.items():
            if read_answer(line.field(column), digits=True) == YES:
                kinds.add(kind)
        if kinds >= {SOFT, PAIRS}:
            return PAIRS, "A,A"
        if self.flags:
            kinds.add(HARD)
        named = (kind for kind in (SURRENDER, PAIRS, SOFT, HARD) if kind in kinds)
        return next(named, None), " ".join(labels)

    def _holding(self, reads: Callable[[str], object]) -> list[int]:
        """The columns in which nearly every text reads: a slip is named later, with its line."""
        return [
            column
            for column, texts in sorted(self.values.items())
            if sum(map(bool, map(reads, texts))) >= 0.8 * len(texts)
        ]

    def _named(self, pattern: str, columns: list[int]) -> list[int]:
        return [column for column in columns if re.search(pattern, self.names.get(column, ""))]

    def _varied(self, columns: list[int]) -> list[int]:
        return [column for column in columns if len(set(self.values[column])) >= 8]

    def _take(self, grid: Grid, what: str, columns: list[int]) -> int:
        if len(columns) != 1:
            raise ValueError(
                f"{grid.source} has one cell a line, but it is unclear which column is {what};"
                " name the columns in a first line such as hand,dealer,move"
            )
        del self.values[columns[0]]
        return columns[0]
