"""Tables with a row for each play. A row's fields are put together as phrases."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from blackjack._errors import quote
from blackjack._strategy.files.index_lists.claims import Claim, Where, make_claims, note_remarks
from blackjack._strategy.files.index_lists.columns import (
    Role,
    Roles,
    find_roles,
    has_matchup,
    is_index,
    is_move,
    role_named,
)
from blackjack._strategy.files.layout import LAST_COLUMN, Line, Notes
from blackjack._strategy.files.vocabulary.cards import read_up_card
from blackjack._strategy.files.vocabulary.hands import is_hand, is_two_cards
from blackjack._strategy.files.vocabulary.headings import (
    HARD,
    PAIRS,
    SOFT,
    flagged_kinds,
    read_flag,
    read_kind,
)
from blackjack._strategy.files.vocabulary.moves import NO, YES, read_moves
from blackjack._strategy.files.vocabulary.phrases import (
    FIELD_BREAK,
    INSURES,
    Phrase,
    read_phrases,
    read_whole,
)
from blackjack._strategy.files.vocabulary.subjects import subject_of, with_versus

NO_HEADER = Line(0, {})


def is_row(line: Line) -> bool:
    """Whether its fields are meant for a play, though it may be a faulty one."""
    names_hand = line.how_many(lambda text: is_hand(text) or has_matchup(text) or _insures(text))
    signs = [names_hand, line.how_many(is_move), line.how_many(is_index)]
    is_wordy = len(read_whole(line.texts[0]).unknown) > 3
    return len(line.fields) > 1 and sum(map(bool, signs)) > 1 and not is_wordy


def _insures(text: str) -> bool:
    return bool(INSURES.search(text)) and len(read_whole(text).unknown) < 2


def side_by_side(header: Line) -> list[range]:
    """The columns of each table, where the header starts again to the right."""
    starts = [column for column, name in header.fields.items() if name == header.texts[0]]
    repeats = 2 * len(set(header.texts)) <= len(header.texts) + 1
    if not repeats or len(starts) < 2:
        return [range(LAST_COLUMN)]
    return [range(start, end) for start, end in pairwise([*starts, LAST_COLUMN])]


class Table:
    """It gathers its rows before any is read, since they may have to show what the columns are."""

    def __init__(self, header: Line, place: str, separator: str) -> None:
        self.header, self.place, self.separator = header, place, separator
        self.rows: list[Line] = []
        self.roles: Roles = {}
        self.writes_kinds_once = False  # As merged cells do.
        self.last_kind = ""
        self.has_signs_for_sides = False
        self.row_above = NO_HEADER

    def add(self, line: Line) -> Line:
        row = self._with_whole_hand(line)
        self.rows.append(row)
        return row

    def find_columns(self, notes: Notes) -> None:
        is_ragged = self.separator == " " and len({len(row.fields) for row in self.rows}) > 1
        if self.rows and (self.header.fields or not is_ragged):
            self.roles = find_roles(self.header, self.rows, self.place, notes)
        kinds = [text for row in self.rows for text in self._texts(row, Role.KIND)]
        self.writes_kinds_once = 1 < len(kinds) == len(set(kinds))
        self.has_signs_for_sides = any("+" in self._texts(row, Role.SIDE) for row in self.rows)

    def read(self, row: Line, where: Where, notes: Notes) -> list[Claim]:
        row = self._with_first_field(row, where, notes)
        strays = [text for column, text in row.fields.items() if column not in self.roles]
        is_shifted = not self.header.fields and any(map(is_index, strays))
        if Role.HAND not in self.roles.values() or is_shifted:
            return make_claims(read_phrases(with_versus(FIELD_BREAK.join(row.texts))), where, notes)
        where = self._under_kind(row, where, notes)
        remarks = []
        for note in self._texts(row, Role.NOTE):
            if self._columns(Role.MOVE) or where.heading.moves:
                remarks.append(note)
            else:  # It may be all that names the move.
                strays.append(note)
        claims = []
        for words in self._moves_and_counts(row):
            phrases = self._phrases(row, FIELD_BREAK.join([words, *strays]))
            claims += make_claims(phrases, where, notes)
        for remark in remarks:
            if not any(claim.is_repeated_by(read_whole(remark)) for claim in claims):
                note_remarks(read_phrases(remark), where.place, notes)
        return claims

    def _with_first_field(self, row: Line, where: Where, notes: Notes) -> Line:
        """A first column that groups the rows may be filled only where it changes."""
        first = min(self.header.fields, default=0)
        groups_rows = self.roles.get(first) in (Role.HAND, Role.UP, Role.INDEX)
        above = self.row_above.field(first)
        is_whole = self.roles.get(first) != Role.INDEX and INSURES.search(f"{above} {row.text}")
        if groups_rows and above and not (row.field(first) or is_whole):
            notes.add(where.place, "an empty first field was taken to repeat the one above")
            row = row._replace(fields={first: above, **row.fields})
        self.row_above = row
        return row

    def _columns(self, role: Role) -> list[int]:
        return [column for column in sorted(self.roles) if self.roles[column] == role]

    def _texts(self, row: Line, role: Role) -> list[str]:
        return [row.fields[column] for column in self._columns(role) if column in row.fields]

    def _moves_and_counts(self, row: Line) -> Iterator[str]:
        """The words for each index, with what its column's name says, as "Stand at" does."""
        move = " ".join(self._texts(row, Role.MOVE))
        side = " ".join(self._texts(row, Role.SIDE))
        indices = self._columns(Role.INDEX)
        if len(indices) > 1:
            indices = [column for column in indices if row.field(column).strip("-\u2013\u2014")]
        for column in indices or [-1]:
            is_sign = self.has_signs_for_sides and side in ("+", "-")  # As in 4+ and -2-.
            gap = "" if is_sign else " "
            words = f"{move} {row.field(column)}{gap}{side}"
            said = read_whole(words)
            for named_column in (column, *self._columns(Role.MOVE)):
                name = read_whole(self.header.field(named_column))
                if not said.moves and not INSURES.search(row.text):
                    words += " " + " ".join(name.moves)
                if not said.sides and len(name.sides) == 1 and not name.numbers:
                    words += " " + name.sides[0].mark
            yield words

    def _phrases(self, row: Line, words: str) -> list[Phrase]:
        hand = " ".join(self._texts(row, Role.HAND))
        up = " ".join(self._texts(row, Role.UP))
        if INSURES.search(" ".join([hand, words, *self._texts(row, Role.KIND)])):
            if has_matchup(hand):
                return list(read_phrases(f"{words}{FIELD_BREAK}{hand}"))
            if read_up_card(up) not in (None, 1):
                raise ValueError("insurance is offered only against an ace")
            return list(read_phrases(f"insurance {words}{FIELD_BREAK}{hand}"))
        phrases = list(read_phrases(words))
        if has_matchup(hand) or not self._columns(Role.UP):
            phrases += read_phrases(with_versus(hand))
        else:
            phrases.append(Phrase(f"{hand} vs {up}", [subject_of(hand, up)]))
        basics = [move for text in self._texts(row, Role.BASIC) for move in _basic_moves(text)]
        return [Phrase(kinds=self._kinds(row), other_moves=basics), *phrases]

    def _kind_text(self, row: Line) -> str:
        text = " ".join(self._texts(row, Role.KIND))
        if self.writes_kinds_once:
            self.last_kind = text or self.last_kind
            return self.last_kind
        return text

    def _under_kind(self, row: Line, where: Where, notes: Notes) -> Where:
        """A column of kinds may also name the move, as "Surrender" or "Soft double" does."""
        text = self._kind_text(row)
        said = read_whole(text)
        if said.unknown and not read_kind(text) and not INSURES.search(row.text):
            notes.add(where.place, f"{quote(text)} is no kind of hand, and was passed over")
        if len(text) > 1 and said.moves:
            return where._replace(heading=replace(where.heading, moves=tuple(said.moves)))
        return where

    def _kinds(self, row: Line) -> list[str]:
        text = self._kind_text(row)
        kinds = {read_kind(text), *read_whole(text).kinds}
        for column in self._columns(Role.FLAG):
            (kind,) = flagged_kinds(self.header.fields[column])
            text = row.field(column)
            answer = read_flag(text)
            if answer == YES:
                kinds.add(kind)
            elif answer == NO and kind == HARD and Role.KIND not in self.roles.values():
                kinds.add(SOFT)
            elif answer is None:
                name = quote(self.header.fields[column])
                raise ValueError(f"{quote(text)} under {name} is neither yes nor no")
        return [kind for kind in (PAIRS, SOFT, HARD) if kind in kinds][:1]

    def _with_whole_hand(self, line: Line) -> Line:
        """The row with 8,8 in one field, if a lack of quotes had parted it."""
        roles = {role_named(name): column for column, name in self.header.fields.items()}
        first = roles.get(Role.HAND, min(line.fields))
        card, second, third = (line.field(first + step) for step in range(3))
        if self.separator != "," or not is_two_cards(f"{card},{re.split('[ vV]', second)[0]}"):
            return line
        if has_matchup(f"{card},{second}"):
            is_parted = not self.header.fields or max(line.fields) > max(self.header.fields)
            is_parted = is_parted or Role.HAND in roles
        elif self.header.fields:
            move = line.field(roles[Role.MOVE]) if Role.MOVE in roles else "hit"
            is_long = max(line.fields) > max(self.header.fields)
            is_parted = bool(read_up_card(third)) and (is_long or not is_move(move))
        else:
            has_index = any(map(is_index, line.right_of(first + 3).texts))
            is_parted = bool(read_up_card(third)) and has_index
        return line.joined_at(first, ",") if is_parted else line


def _basic_moves(text: str) -> list[str]:
    said = read_whole(text)
    if said.negated:
        return []
    return list(read_moves(text) or said.moves)[:1]
