"""Goes down a grid and says what each line is: a header, a row, a sentence, a heading or prose."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from blackjack._errors import quote
from blackjack._strategy.files.columns import Role, role_named
from blackjack._strategy.files.index_lists.headings import PLAIN, Outline, heading_of, is_one_hand
from blackjack._strategy.files.index_lists.matrices import Matrix, matrix_under
from blackjack._strategy.files.index_lists.plays import Claim
from blackjack._strategy.files.index_lists.tables import Table, table_under
from blackjack._strategy.files.layout import NO_LINE, Grid, Line, Notes, faults_at
from blackjack._strategy.files.phrases import (
    LONGEST_SENTENCE,
    Phrase,
    joined,
    read_phrases,
    read_whole,
    with_versus,
)
from blackjack._strategy.files.statements import Sentence, read_sentence
from blackjack._strategy.files.words import SOFT

_MOST_HEADING_WORDS = 6
_MOST_UNKNOWN_WORDS = 3  # In a sentence that is a play.
_STRUCK_OUT = re.compile(r"~~|<(s|del|strike)>")
_RANK = re.compile(r"#?([0-9]{1,4})[.):]?[ ,¦]+")
# In "16 vs 10,4,stand" the 4 is the index, and no second up card.
_COMMA_BEFORE_INDEX = re.compile(r",(?= ?[0-9]+, ?[a-zA-Z]{2})|(?<=\w),(?=[0-9]+$)")


def read_claims(grid: Grid, name: str, notes: Notes) -> list[Claim]:
    """The grid's statements, each with its heading. Its name is the first heading."""
    sorter = _Sorter(name, notes)
    lines = list(_with_parts_joined(grid.lines))
    for line, below in zip_longest(lines, lines[1:], fillvalue=NO_LINE):
        sorter.sort(line, below)
    for table in sorter.tables:
        if table.rows:
            place = table.header.place or table.rows[0].place
            with faults_at(place):
                table.find_columns(place)
    claims = []
    for line, heading, source in sorter.found:
        with faults_at(line.place):
            sentences = [source] if isinstance(source, Sentence) else source.read(line, heading)
        for statements, remarks in sentences:
            claims += [Claim(line.place, said, heading) for said in statements or [Phrase()]]
            for remark in remarks:
                if _may_change_a_play(remark) and not remark.names_only(joined(statements)):
                    notes.add(line.place, f"the remark {quote(remark.text)} was passed over")
    return claims


def _may_change_a_play(remark: Phrase) -> bool:
    return remark.sets_a_condition or any((remark.hands, remark.kinds, remark.moves, remark.sides))


def _with_parts_joined(lines: list[Line]) -> Iterator[Line]:
    """Lines such as "Hand: 16", "Dealer: 10" and "Move: stand" are one sentence."""
    parts: dict[Role, Line] = {}
    for line in [*lines, NO_LINE]:
        name, colon, _ = line.written.partition(":")
        role = role_named(name) if colon and line.separator != "|" else None
        if parts and (not role or role in parts):
            text = ", ".join(part.sentence for role, part in parts.items() if role != Role.IDLE)
            first = next(iter(parts.values()))
            yield first if len(parts) == 1 else Line(first.place, first.number, {0: text})
            parts = {}
        if role:
            parts[role] = line
        elif line.fields:
            yield line


class _Sorter:
    def __init__(self, name: str, notes: Notes) -> None:
        self.outline, self.notes = Outline(name), notes
        self.tables = [Table(NO_LINE, notes)]
        self.layout: Table | Matrix = self.tables[0]  # The one that the last header started.
        # Rows are read last, since all of them may have to show what the columns are.
        self.found: list[tuple[Line, Phrase, Sentence | Table | Matrix]] = []
        self.rank = 0  # The last of the numbers 1, 2, 3 that the lines start with.

    def sort(self, line: Line, below: Line) -> None:
        if table := table_under(line, self.notes):
            self.layout = table
            self.tables.append(table)
        elif line.is_comment or _STRUCK_OUT.search(line.text):
            self._sort_comment(line, below)
        elif matrix := matrix_under(line, self.notes):
            self.layout, corner = matrix, heading_of(matrix.corner)
            if corner.kinds or corner.moves:
                self.outline.enter(Phrase().taking(corner, "kinds", "moves", "sides"), PLAIN)
        elif rows := self.layout.take(line):
            self._add(rows, self.layout)
        else:
            self._sort_words(line, self._without_rank(line.sentence), below)

    def _sort_comment(self, line: Line, below: Line) -> None:
        level = len(line.text) - len(line.text.lstrip("#"))
        text = re.sub(r"^[#/ ]+([0-9]+[.)] )?", "", line.sentence)
        said = read_whole(with_versus(text))
        if level > 1 and said.has_subject and said.numbers:  # A Markdown heading may be a play.
            self._sort_words(line, text, below)
        elif said.has_subject and said.numbers:
            self.notes.add(line.place, f"{quote(line.sentence)} was taken for a comment")
        elif line.is_comment:
            self._enter_heading(line, text, level or PLAIN)

    def _sort_words(self, line: Line, text: str, below: Line) -> None:
        if sentence := _as_play(text, self.outline.in_force):
            self._add([line], sentence)
        elif _is_heading(text, below):
            self._enter_heading(line, text, PLAIN)
        elif _speaks_of_a_play(text):
            self.notes.add(line.place, f"{quote(text)} was taken for prose")

    def _add(self, lines: list[Line], source: Sentence | Table | Matrix) -> None:
        self.found += [(line, self.outline.in_force, source) for line in lines]
        self.outline.has_plays = True

    def _without_rank(self, text: str) -> str:
        rank = _RANK.match(text)
        if rank and int(rank[1]) in (1, self.rank + 1):
            said = read_whole(with_versus(text[rank.end() :]))
            if said.numbers and said.has_subject:
                self.rank = int(rank[1])
                return text[rank.end() :]
        return text

    def _enter_heading(self, line: Line, text: str, level: int) -> None:
        heading, said, before = heading_of(text), read_whole(text), self.outline.in_force
        self.outline.enter(heading, level)
        is_unread_count = said.numbers and said.sides and not heading.numbers
        if (said.rules or said.negations or is_unread_count) and line.number > 1:
            self.notes.add(line.place, f"{quote(text)} was taken to change no play")
        if level == PLAIN and SOFT in before.kinds and not self.outline.in_force.kinds:
            self.notes.add(line.place, f"{quote(text)} was taken to end the soft totals")


def _as_play(text: str, heading: Phrase) -> Sentence | None:
    """The sentence, if it is meant for a play, though it may be a faulty one."""
    said = read_whole(text)
    is_hand_alone = is_one_hand(text) and not (said.insures or heading.numbers or text.isdigit())
    if len(text) > LONGEST_SENTENCE or is_hand_alone or (text.endswith(":") and not said.hands):
        return None
    if not said.numbers:
        text = _COMMA_BEFORE_INDEX.sub(":", text)
    if (said.up_cards or heading.up_cards) and not (said.hands or heading.hands):
        sentence = read_sentence(read_phrases(text, lone_hands=True))  # "Against a 2, hit 13".
    else:
        sentence = read_sentence(read_phrases(with_versus(text)))
    said = joined(sentence.statements)
    is_under_subject = heading.insures or (heading.hands and heading.up_cards)
    if not (said.has_subject or (is_under_subject and said.numbers)):
        return None
    if not (said.numbers or heading.numbers):
        is_play = bool(said.moves) and said.is_understood and not said.insures
    elif said.sides:
        is_play = len(said.unknown) <= _MOST_UNKNOWN_WORDS
    else:  # One unknown word may be a slip, which is refused.
        is_play = len(said.unknown) < (1 if said.insures else 2)
    return sentence if is_play else None


def _is_heading(text: str, below: Line) -> bool:
    said, following = read_whole(text, is_one_hand(text)), read_whole(below.sentence)
    if said.moves and said.numbers:  # Such as "Stand at +2", over hands that have no index.
        return said.is_understood and following.has_subject and not following.numbers
    if (said.up_cards and (said.moves or said.numbers)) or text.startswith("("):
        return False
    if text.endswith(":"):
        return True
    is_short = len(text.partition("(")[0].split()) <= _MOST_HEADING_WORDS
    is_title = is_short and not (text.endswith(".") or said.other_moves)
    if _speaks_of_a_play(text):  # "Split tens" may head "vs 5: +5".
        return is_one_hand(text) and bool(following.up_cards) and not following.hands
    return is_title or bool(said.moves and said.is_understood)


def _speaks_of_a_play(text: str) -> bool:
    said = read_whole(text)
    if len(text) > LONGEST_SENTENCE or (said.numbers and (said.moves or said.has_subject)):
        return True
    return bool(said.moves and read_whole(text, lone_hands=True).has_subject)
