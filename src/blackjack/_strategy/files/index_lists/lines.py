"""Goes down a grid and says what each line is: a header, a row, a sentence, a heading or prose."""

import re
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from blackjack._errors import quote
from blackjack._strategy.files.index_lists.claims import Claim, Where, make_claims
from blackjack._strategy.files.index_lists.columns import (
    Role,
    has_matchup,
    is_header,
    is_part_of_a_play,
    role_named,
    with_whole_names,
)
from blackjack._strategy.files.index_lists.headings import PLAIN, Outline, heading_of
from blackjack._strategy.files.index_lists.matrices import (
    Matrix,
    SidewaysMatrix,
    hand_columns,
    up_card_columns,
)
from blackjack._strategy.files.index_lists.records import with_records_joined
from blackjack._strategy.files.index_lists.tables import NO_HEADER, Table, is_row, side_by_side
from blackjack._strategy.files.layout import Grid, Line, Notes, faults_at
from blackjack._strategy.files.vocabulary.hands import is_hand
from blackjack._strategy.files.vocabulary.phrases import (
    LONGEST_SENTENCE,
    Phrase,
    joined,
    read_phrases,
    read_whole,
)
from blackjack._strategy.files.vocabulary.statements import read_sentence
from blackjack._strategy.files.vocabulary.subjects import (
    with_hand_first,
    with_up_cards,
    with_versus,
    with_versus_after_move,
)

_MOST_NAMES = 64  # In a header, which may be that of several tables side by side.
_MOST_HEADING_WORDS = 6
_MOST_UNKNOWN_WORDS = 3  # In a sentence that is a play.
_STRUCK_OUT = re.compile(r"~~|<(s|del|strike)>")
_RANK = re.compile(r"#?([0-9]+)[.):]?[ ,¦]+")

Reading = Callable[[Where, Notes], list[Claim]]


def read_claims(grid: Grid, is_named: bool, notes: Notes) -> list[Claim]:
    """The grid's claims. Its name is a heading if it `is_named` for what it holds."""
    sorter = _Sorter(grid, Outline(grid.name if is_named else ""), notes)
    lines = list(with_records_joined(grid))
    for line, below in zip_longest(lines, lines[1:]):
        sorter.sort(line, below)
    for table in sorter.all_tables:
        with faults_at(table.place):
            table.find_columns(notes)
    claims = []
    for where, reading in sorter.readings:
        with faults_at(where.place):
            claims += reading(where, notes)
    return claims


class _Sorter:
    def __init__(self, grid: Grid, outline: Outline, notes: Notes) -> None:
        self.grid, self.outline, self.notes = grid, outline, notes
        self.readings: list[tuple[Where, Reading]] = []  # How to read each line that has plays.
        self.all_tables: list[Table] = []
        self.tables: dict[range, Table] = {}  # Those under the last header, by their columns.
        self.matrix: Matrix | SidewaysMatrix | None = None
        self.header = NO_HEADER
        self.rank = 0  # The last of the numbers 1, 2, 3 that the lines start with.

    def sort(self, line: Line, below: Line | None) -> None:
        fields = self._in_columns(line)
        is_words = fields is line and bool(line.written) and self.grid.separator in (" ", ":")
        names_columns = is_header(fields, is_words) and not line.text.startswith("##")
        if (line.is_comment and not names_columns) or _STRUCK_OUT.search(line.text):
            self._sort_comment(line, below)
        elif cards := up_card_columns(line):
            separator = self.grid.separator if line.written else "|"
            self._start_matrix(line, Matrix(line, cards, separator))
        elif hands := hand_columns(line):
            self._start_matrix(line, SidewaysMatrix(hands))
        elif names_columns:
            self._start_tables(
                with_whole_names(fields) if is_words else fields, self.grid.place(line)
            )
        elif self.matrix and self.matrix.takes(line):
            self._add(line, partial(self.matrix.read, line))
        elif self._is_row(fields, is_words):
            self._add_row(fields)
        else:
            self._sort_words(line, self._without_rank(self.grid.sentence(line)), below)

    def _add(self, line: Line, reading: Reading) -> None:
        where = Where(self.grid.place(line), line.number, self.outline.for_a_play())
        self.readings.append((where, reading))

    def _in_columns(self, line: Line) -> Line:
        """Where columns are lined up with spaces, a single space is within a field."""
        fields = re.split(r"\s{2,}", line.written)
        if self.grid.separator in (" ", ",", ":") and len(fields) > 2 and ",  " not in line.written:
            return Line(line.number, dict(enumerate(fields)), line.written)
        return line

    def _start_matrix(self, line: Line, matrix: Matrix | SidewaysMatrix) -> None:
        self.header, self.tables, self.matrix = NO_HEADER, {}, matrix
        corner = heading_of(line.left_of(matrix.corner_edge).text)
        if corner.kind or corner.moves:
            self.outline.enter(corner, PLAIN)

    def _start_tables(self, header: Line, place: str) -> None:
        if len(header.fields) > _MOST_NAMES:
            raise ValueError(f"{place}: the header is over the limit of {_MOST_NAMES} names")
        self.header, self.matrix, self.tables = header, None, {}
        for columns in side_by_side(header):
            self.tables[columns] = Table(header.within(columns), place, self.grid.separator)
        self.all_tables += self.tables.values()

    def _is_row(self, line: Line, is_words: bool) -> bool:
        if not is_row(line):
            return False
        if not self.header.fields:
            if is_words:
                return len(line.fields) > 3 and all(map(is_part_of_a_play, line.texts))
            is_sentence = ", " in line.written and not all(map(is_part_of_a_play, line.texts))
            has_subject = has_matchup(self.grid.sentence(line))
            return len(line.fields) > 2 and not (is_sentence or has_subject)
        if not line.written:
            return not self.header.written
        if self.grid.separator == " " or is_words:
            # Read as a sentence, a row's first word would be taken for its hand.
            may_be_sentence = role_named(self.header.texts[0]) != Role.UP or has_matchup(line.text)
            return len(line.fields) == len(self.header.fields) or not may_be_sentence
        is_short = 2 * len(line.fields) <= len(self.header.fields)
        return bool(self.header.written) and not (is_short and read_whole(line.written).subjects)

    def _add_row(self, line: Line) -> None:
        if not self.tables:
            self._start_tables(NO_HEADER, self.grid.place(line))
        for columns, table in self.tables.items():
            part = line.within(columns)
            if len(part.fields) > 1:
                self._add(line, partial(table.read, table.add(part)))

    def _sort_comment(self, line: Line, below: Line | None) -> None:
        text = self.grid.sentence(line)
        level = len(text) - len(text.lstrip("#"))
        words = re.sub(r"^[#/ ]+([0-9]+[.)] )?", "", text)
        said = read_whole(with_versus(words))
        if level > 1 and said.subjects and said.numbers:  # A Markdown heading may be a play.
            self._sort_words(line, words, below)
        elif said.subjects and said.numbers:
            self.notes.add(self.grid.place(line), f"{quote(text)} was taken for a comment")
        elif line.is_comment:
            self._enter_heading(line, words, level or PLAIN)

    def _sort_words(self, line: Line, text: str, below: Line | None) -> None:
        phrases = read_phrases(self._with_subject(text))
        said = joined(phrases)
        if len(text) <= LONGEST_SENTENCE and self._is_play(phrases):
            self._add(line, partial(make_claims, phrases))
        elif self._is_heading(text, said, below):
            self._enter_heading(line, text, PLAIN)
        elif _speaks_of_a_play(text):
            self.notes.add(self.grid.place(line), f"{quote(text)} was taken for prose")

    def _without_rank(self, text: str) -> str:
        rank = _RANK.match(text)
        if rank and int(rank[1][:9]) in (1, self.rank + 1):
            rest = text[rank.end() :]
            if read_whole(rest).numbers and read_whole(with_versus(rest)).subjects:
                self.rank = int(rank[1][:9])
                return rest
        return text

    def _with_subject(self, text: str) -> str:
        """The sentence with what it leaves to its heading: the hand, the up card or both."""
        said, above = read_whole(text), self.outline.in_force().subject
        if said.subjects and said.subjects[0].label:
            return _with_index_apart(text)
        if said.subjects:
            is_under_hand = above and not read_whole(above).subjects
            return f"{above} {text}" if is_under_hand else with_hand_first(text)
        if not above or not said.numbers or text.endswith(":"):
            return with_versus_after_move(text)
        if any(subject.label for subject in read_whole(above).subjects):
            return with_versus(text) if has_matchup(with_versus(text)) else f"{above}: {text}"
        return text if is_hand(above) else with_up_cards(text, above)

    def _is_play(self, phrases: tuple[Phrase, ...]) -> bool:
        """Whether the sentence is meant for a play, though it may be a faulty one."""
        said = joined(read_sentence(phrases).statements)
        has_count = said.numbers or self.outline.in_force().numbers
        if not said.subjects or not (has_count or said.moves):
            return False
        if not has_count:
            return said.is_understood and not said.is_about_insurance
        if not said.sides:  # One unknown word may be a slip, which is refused.
            return len(said.unknown) < (1 if said.is_about_insurance else 2)
        return len(said.unknown) <= _MOST_UNKNOWN_WORDS

    def _is_heading(self, text: str, said: Phrase, below: Line | None) -> bool:
        if said.moves and said.numbers:  # Such as "Stand at +2", over hands that have no index.
            next_said = read_whole(self.grid.sentence(below)) if below else Phrase()
            return said.is_understood and bool(next_said.subjects) and not next_said.numbers
        if (said.subjects and (said.moves or said.numbers)) or text.startswith("("):
            return False
        if text.endswith(":"):
            return True
        if _speaks_of_a_play(text):
            return False
        if said.moves and said.is_understood:
            return True
        is_short = len(text.partition("(")[0].split()) <= _MOST_HEADING_WORDS
        return is_short and not (text.endswith(".") or said.other_moves)

    def _enter_heading(self, line: Line, text: str, level: int) -> None:
        heading = heading_of(text)
        self.outline.enter(heading, level)
        said = read_whole(text)
        is_title = line is self.grid.lines[0]
        is_unread_count = said.numbers and said.sides and not heading.numbers
        if (said.rules or said.negated or is_unread_count) and not is_title:
            self.notes.add(self.grid.place(line), f"{quote(text)} was taken to change no play")


def _with_index_apart(text: str) -> str:
    """In "16 vs 10,4,stand" the 4 is the index, and no second up card."""
    if read_whole(text).numbers:
        return text
    return re.sub(r",(?= ?[0-9]+, ?[a-zA-Z]{2})|(?<=\w),(?=[0-9]+$)", ":", text)


def _speaks_of_a_play(text: str) -> bool:
    if len(text) > LONGEST_SENTENCE:
        return True  # Only its start is looked at.
    said = read_whole(text)
    if said.numbers and (said.moves or said.subjects):
        return True
    return bool(said.moves and read_whole(text, lone_hands=True).subjects)
