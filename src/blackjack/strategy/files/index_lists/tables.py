"""Tables with a row for each play. A row's fields are put together as a sentence."""

import re
from collections import defaultdict
from itertools import pairwise

from blackjack.core.errors import quote
from blackjack.strategy.files.columns import FITS, Columns, Role, has_matchup, role_named
from blackjack.strategy.files.hands import KIND_WORDS, is_hand
from blackjack.strategy.files.layout import FIELD_BREAK, Line, Notes
from blackjack.strategy.files.phrases import Phrase, joined, read_phrases, read_whole
from blackjack.strategy.files.statements import Sentence, read_sentence
from blackjack.strategy.files.terms import INSURES
from blackjack.strategy.files.words import read_up_card
from blackjack.strategy.indices import INSURANCE

_NEEDED = (Role.HAND, Role.UP, Role.INDEX)
_LINED_UP = "  "  # As a separator. A single space is then within a field.


def table_under(line: Line, notes: Notes) -> "Table | None":
    """The table that the line starts, if it names columns."""
    header = _in_columns(line)
    if header.text.startswith("##") or header.how_many(re.compile(r"\W*[0-9]").match):
        return None
    if header.written.endswith(":"):  # That is a heading.
        return None
    roles = [role_named(name) for name in header.texts]
    if header.separator in (" ", ":"):  # It takes more to tell so if the fields are only words.
        is_header = header.how_many(role_named) > max(2, len(roles) / 2)
    else:
        fits = _tells_of_plays if Role.HAND in roles or Role.MOVE in roles else role_named
        is_header = header.how_many(fits) > max(1, len(roles) / 4)
    return Table(header, notes) if is_header else None


def _tells_of_plays(name: str) -> bool:
    """Whether it is a column's name, or is like "Stand at" or "At or above"."""
    said = read_whole(name)
    return bool(role_named(name) or (said.is_understood and (said.moves or said.sides)))


def _in_columns(line: Line) -> Line:
    fields = re.split(r"\s{2,}", line.written.strip())
    if line.separator in (" ", ",", ":") and len(fields) > 2 and ",  " not in line.written:
        return line._replace(fields=dict(enumerate(fields)), separator=_LINED_UP)
    return line


def _is_only_words(line: Line) -> bool:
    """Whether a sentence's own spaces, colons or commas parted it."""
    if line.separator not in (" ", ":") and ", " not in line.written:
        return False
    said = read_whole(line.sentence)
    are_parts = all(any(fits(text) for fits in FITS.values()) for text in line.texts)
    return not are_parts or "at" in line.texts or "decline" in said.moves or bool(said.negations)


def _cut(line: Line, start: int, step: int) -> list[Line]:
    """The line in parts of `step` columns, each moved to the columns of the first."""
    parts: dict[int, dict[int, str]] = defaultdict(dict)
    for column, text in line.fields.items():
        part, offset = divmod(column - start, step)
        parts[part][start + offset] = text
    return [line._replace(fields=fields) for fields in parts.values()]


class Table:
    """It takes all its rows, then finds its columns, and then reads each row."""

    def __init__(self, header: Line, notes: Notes) -> None:
        self.header, self.notes = header, notes
        self.rows: list[Line] = []
        self.first = min(header.fields, default=0)
        self.step = 0  # The columns from one table to the next, if they stand side by side.
        starts = [at for at, name in header.fields.items() if name == header.fields[self.first]]
        if len(starts) > 1:
            left, *others = _cut(header, self.first, starts[1] - self.first)
            if all(other == left for other in others):
                self.header, self.step = left, starts[1] - self.first
        self.named = {role_named(name): at for at, name in self.header.fields.items()}

    def take(self, line: Line) -> list[Line]:
        """The rows that the line gives, if it is no sentence."""
        line = _in_columns(line)
        if not self._is_row(line):
            return []
        parts = _cut(line, self.first, self.step) if self.step else [line]
        rows = [self._with_whole_hand(part) for part in parts if len(part.fields) > 1]
        self.rows += rows
        return rows

    def _is_row(self, line: Line) -> bool:
        signs = [line.how_many(FITS[role]) for role in (Role.HAND, Role.MOVE, Role.INDEX)]
        signs[0] += line.how_many(INSURES.search)
        if len(line.fields) < 2 or signs.count(0) > 1 or len(read_whole(line.texts[0]).unknown) > 3:
            return False
        width, has_versus = len(self.header.fields), has_matchup(line.sentence)
        if not width:
            fewest = 4 if line.separator == " " else 3
            return len(line.fields) >= fewest and not (has_versus or _is_only_words(line))
        if line.separator in (" ", _LINED_UP) and self.header.separator != "|":
            # Read as a sentence, a row's first word would be taken for its hand.
            return len(line.fields) == width or (self.named.get(Role.UP) == 0 and not has_versus)
        is_sentence = 2 * len(line.fields) <= width and read_whole(line.written).has_subject
        return line.separator == self.header.separator and not is_sentence

    def _with_whole_hand(self, row: Line) -> Line:
        """The row with 8,8 in one field, if a lack of quotes had parted it."""
        at = self.named.get(Role.HAND, min(row.fields))
        second_card = re.split("[ vV]", row.field(at + 1))[0]
        are_cards = read_up_card(row.field(at)) and is_hand(f"{row.field(at)},{second_card}")
        if row.separator != "," or not are_cards:
            return row
        whole = row.joined_at(at, ",")
        has_index = whole.part(at + 2).how_many(FITS[Role.INDEX])
        has_move_in_place = FITS[Role.MOVE](row.field(self.named.get(Role.MOVE, -1)))
        fits_as_it_is = has_move_in_place and max(row.fields) <= max(self.header.fields)
        is_parted = read_up_card(whole.field(at + 1)) and has_index and not fits_as_it_is
        return whole if is_parted or has_matchup(whole.field(at)) else row

    def find_columns(self, place: str) -> None:
        rows = [row for row in self.rows if not INSURES.search(row.text)] or self.rows
        self.columns = columns = Columns(self.header, rows, _NEEDED)
        names = [role_named(name) for name in self.header.texts]
        for role in _NEEDED:
            if min(names.count(role), len(columns.having(role))) > 1:
                raise ValueError(f"two columns give the {role.value}; keep one of them")
        if order := ", ".join(role.value for role in columns.guessed):
            self.notes.add(place, f"the columns of numbers were taken to be in the order {order}")
        for column in filter(self.header.field, columns.free()):
            name = self.header.field(column)
            if read_whole(name).rules or re.search("(?i)deck|rule|cards", name):
                raise ValueError(f"the column {quote(name)} may change the plays; delete it")
            # Numbers under an unknown name are gains or ranks, and words are remarks.
            has_words = any(re.search("[a-zA-Z]{2}", row.field(column)) for row in rows)
            columns.roles[column] = Role.NOTE if has_words else Role.IDLE
        self._fill_first_column()

    def _fill_first_column(self) -> None:
        """A field that is written once, as a merged cell is, holds for the rows below."""
        first, role = self.first, self.columns.roles.get(self.first)
        texts = [row.fields[first] for row in self.rows if first in row.fields]
        if role == Role.KIND:  # Otherwise an empty kind may mean a hard total.
            holds_below = 1 < len(texts) == len(set(texts))
        else:  # Under a name such as "Stand at", an empty field means that there is no such play.
            holds_below = role in (*_NEEDED, Role.MOVE) and self.named.get(role) == first
        for above, row in pairwise(self.rows):
            needs_field = role == Role.INDEX or not INSURES.search(row.text)
            if holds_below and needs_field and above.field(first) and not row.field(first):
                row.fields[first] = above.field(first)
                self.notes.add(row.place, "an empty first field was taken from the row above")

    def read(self, row: Line, heading: Phrase) -> list[Sentence]:
        columns = self.columns
        strays = [text for at, text in row.fields.items() if at not in columns.roles]
        is_shifted = not self.header.fields and any(map(FITS[Role.INDEX], strays))
        if is_shifted or not columns.having(Role.HAND):
            return [read_sentence(read_phrases(FIELD_BREAK.join(row.texts)))]
        if (side := columns.text(row, Role.SIDE)) and not read_whole(side).sides:
            raise ValueError(f"{quote(side)} is not understood as a side; write above or below")
        plain, named = self._moves_and_counts(row)
        words = FIELD_BREAK.join([plain, *strays])
        subject, said = self._subject(row, words), read_phrases(words)
        # Whichever names the moves comes last, since it may name several.
        phrases = [*said, *subject] if joined(subject).moves else [*subject, *said]
        statements, remarks = read_sentence([*phrases, *named])
        # A label such as "16 (3 cards)" is read without its brackets.
        brackets = "".join(columns.text(row, Role.HAND).partition("(")[1:])
        conditions = [said for said in read_phrases(brackets) if said.rules]
        remark = read_phrases(columns.text(row, Role.NOTE))
        return [Sentence(statements, [*remarks, *remark, *conditions])]

    def _moves_and_counts(self, row: Line) -> tuple[str, list[Phrase]]:
        """The fields under plain names, and a phrase for each under one like "Stand at"."""
        plain, named = [], []
        has_move = self.columns.text(row, Role.MOVE) or INSURES.search(row.text)
        for column in self.columns.having(Role.INDEX, Role.MOVE, Role.SIDE):
            text, name = row.field(column), read_whole(self.header.field(column))
            if not text.strip("-\u2013\u2014"):
                continue
            if name.numbers or not (len(name.moves) == 1 or len(name.sides) == 1):
                plain.append(text)
            else:
                said = read_whole(text).taking(name, "sides")
                named.append(said if has_move else said.taking(name, "moves"))
        return FIELD_BREAK.join(plain), named

    def _subject(self, row: Line, words: str) -> list[Phrase]:
        """The row's hand and up cards, with its kind and the chart's move."""
        hand, up, kind = (self.columns.text(row, role) for role in (Role.HAND, Role.UP, Role.KIND))
        cards = read_whole(f"vs {read_up_card(up) or up}")
        if INSURES.search(f"{hand} {kind} {words}") and not has_matchup(hand):
            named = [said for said in read_phrases(hand) if said.insures]
            return [Phrase(hands=(INSURANCE,), up_cards=cards.up_cards), *named]
        kinds = self.columns.kinds_of(row)
        if read_whole(kind).unknown and not kinds:
            raise ValueError(f"{quote(kind)} is no kind of hand; write hard, soft or pair")
        basic = read_whole(self.columns.text(row, Role.BASIC))
        said = Phrase(
            kinds=tuple(filter(KIND_WORDS.get, kinds))[:1],
            other_moves=() if basic.negations else basic.moves[:1],
        )
        if has_matchup(hand) or not self.columns.having(Role.UP):
            return [said, *read_phrases(hand)]
        if not (cards.up_cards and cards == Phrase(cards.words, up_cards=cards.up_cards)):
            raise ValueError(f"{quote(up)} is not a dealer's card; write it like 2, 10 or A")
        return [said._replace(hands=(hand,), up_cards=cards.up_cards)]
