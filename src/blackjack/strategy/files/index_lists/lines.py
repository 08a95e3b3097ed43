"""Goes down a grid and says what each line is: a header, a row, a sentence, a heading or prose."""

import re
from itertools import zip_longest

from blackjack.core.errors import quote
from blackjack.games import Rules
from blackjack.strategy.files.hands import is_bare, read_hand
from blackjack.strategy.files.index_lists import remarks
from blackjack.strategy.files.index_lists.headings import PLAIN, Outline, heading_of, is_one_hand
from blackjack.strategy.files.index_lists.matrices import Matrix, matrix_under
from blackjack.strategy.files.index_lists.plays import Claim
from blackjack.strategy.files.index_lists.tables import Table, table_under
from blackjack.strategy.files.layout import NO_LINE, Grid, Line, Notes, faults_at
from blackjack.strategy.files.phrases import Phrase, joined, limits_of, read_phrases, read_whole
from blackjack.strategy.files.statements import Sentence, read_sentence
from blackjack.strategy.files.terms import LONGEST_SENTENCE
from blackjack.strategy.files.words import SOFT

_MOST_HEADING_WORDS = 6


def read_claims(grid: Grid, name: str, rules: Rules, notes: Notes) -> list[Claim]:
    """The grid's statements, each with its heading. Its name is the first heading."""
    sorter = _Sorter(name, rules, notes)
    for line, below in zip_longest(grid.lines, grid.lines[1:], fillvalue=NO_LINE):
        with faults_at(line.place, line):
            sorter.sort(line, below)
    for table in sorter.tables:
        if table.rows:
            place = table.header.place or table.rows[0].place
            with faults_at(place):
                table.find_columns(place)
    claims = []
    for line, heading, source in sorter.found:
        if heading.is_ruled_out(rules):
            notes.add(grid.source, f"the plays for {' '.join(heading.rules).upper()} were left out")
            continue
        with faults_at(line.place, line):
            if not heading.holds(rules):
                under = quote(" ".join(heading.rules))
                raise ValueError(f"a play under {under} may not be for this table; delete one")
            sentences = [source] if isinstance(source, Sentence) else source.read(line, heading)
            for statements, others in sentences:
                claims += [Claim(line, said, heading) for said in statements or [Phrase()]]
                remarks.check_remarks(others, joined(statements), heading, rules)
    _check_kinds(claims)
    return claims


def _check_kinds(claims: list[Claim]) -> None:
    """A line that is not understood may or may not start or end the soft totals."""
    has_soft_totals = False
    for claim in claims:
        may_be_soft = any(is_bare(hand) and read_hand(hand, SOFT) for hand in claim.said.hands)
        has_soft_totals |= may_be_soft and SOFT in claim.heading.kinds
        is_in_doubt = claim.heading.unknown and (has_soft_totals or SOFT in claim.heading.unknown)
        if may_be_soft and is_in_doubt and not claim.kind:
            cure = "say which, in the play or in its heading"
            raise ValueError(f"{claim.line.place}: {claim.line.quoted} may be hard or soft; {cure}")


class _Sorter:
    def __init__(self, name: str, rules: Rules, notes: Notes) -> None:
        self.outline, self.rules, self.notes = Outline(name), rules, notes
        self.title_rules: tuple[str, ...] = ()  # Those for which the whole list was made.
        self.tables = [Table(NO_LINE, notes)]
        self.layout: Table | Matrix = self.tables[0]  # The one that the last header started.
        # Rows are read last, since all of them may have to show what the columns are.
        self.found: list[tuple[Line, Phrase, Sentence | Table | Matrix]] = []

    def sort(self, line: Line, below: Line) -> None:
        if table := table_under(line, self.notes):
            self.layout = table
            self.tables.append(table)
        elif line.is_comment or line.is_struck_out:
            self._sort_comment(line, below)
        elif matrix := matrix_under(line, self.notes):
            self.layout, corner = matrix, heading_of(matrix.corner)
            if corner.kinds or corner.moves:
                self.outline.enter(Phrase().taking(corner, "kinds", "moves", "sides"), PLAIN)
        elif rows := self.layout.take(line):
            self._add(rows, self.layout)
        else:
            self._sort_words(line, line.sentence, below)

    def _sort_comment(self, line: Line, below: Line) -> None:
        level = len(line.text) - len(line.text.lstrip("#"))
        text = re.sub(r"^[#/ ]+([0-9]+[.)] )?", "", line.sentence)
        is_play = read_whole(text).has_subject and read_whole(text).numbers
        if is_play and line.is_struck_out:
            self.notes.add(line.place, f"{quote(line.sentence)} was taken for a comment")
        elif is_play:  # A Markdown heading may be a play.
            self._sort_words(line, text, below)
        elif line.is_comment:
            self._enter_heading(text, level or PLAIN)

    def _sort_words(self, line: Line, text: str, below: Line) -> None:
        opening, *rest = read_phrases(text) or [Phrase()]
        is_one_sentence = ". " not in text.replace("vs. ", "") and not joined(rest).rules
        is_ruled_out = opening.is_ruled_out(self.rules) and not opening.has_subject
        if is_ruled_out and is_one_sentence and joined(rest).has_subject:
            self.notes.add(line.place, f"{quote(text)} is for another table, and was left out")
        elif sentence := _as_play(text, self.outline.in_force):
            self._add([line], sentence)
        elif self.found and remarks.is_about_a_play_above(text, self.rules):
            raise ValueError("this may be part of a play above it; write each whole, on one line")
        elif _is_heading(text, below):
            self._enter_heading(text, PLAIN)
        else:
            remarks.check_prose(text, self.rules)
            if _speaks_of_a_play(text):
                self.notes.add(line.place, f"{quote(text)} has no index play, and was left out")

    def _add(self, lines: list[Line], source: Sentence | Table | Matrix) -> None:
        self.found += [(line, self.outline.in_force, source) for line in lines]
        self.outline.has_plays = True

    def _enter_heading(self, text: str, level: int) -> None:
        heading, said = heading_of(text), read_whole(text)
        is_unread_rule = said.unknown and not said.holds(self.rules)
        limit = Phrase(rules=(text,) if is_unread_rule else limits_of(text))
        if not (self.found or text.endswith(":") or "only" in text.lower()):
            self.title_rules += said.rules
            limit = Phrase()
        elif limit.rules and limit.holds(self.rules):
            # The plays above may be for another table, as in a list for H17 and then one for S17.
            limit = Phrase(rules=tuple(dict.fromkeys(self.title_rules + limit.rules)))
        if level != PLAIN and SOFT not in heading.unknown:  # It surely ends the one before.
            heading = heading._replace(unknown=())
        self.outline.enter(heading.taking(limit, "rules"), level)


def _as_play(text: str, heading: Phrase) -> Sentence | None:
    """The sentence, if it is meant for a play, though it may be a faulty one."""
    said = read_whole(text)
    is_hand_alone = is_one_hand(text) and not (said.insures or heading.numbers or text.isdigit())
    if len(text) > LONGEST_SENTENCE or is_hand_alone or (text.endswith(":") and not said.hands):
        return None
    # In "Against a 2, hit 13" no "vs" follows the hand.
    lone_hands = bool(said.up_cards or heading.up_cards) and not (said.hands or heading.hands)
    sentence = read_sentence(read_phrases(text, lone_hands))
    play = joined(sentence.statements)
    if said.numbers and (heading.insures or (heading.hands and heading.up_cards)):
        return sentence
    is_play = play.numbers or heading.numbers or (play.moves and not (play.insures or said.rules))
    return sentence if play.has_subject and is_play else None


def _is_heading(text: str, below: Line) -> bool:
    said, following = read_whole(text, is_one_hand(text)), read_whole(below.sentence)
    if is_one_hand(text) and following.up_cards and not following.hands:
        return True
    has_count = said.sides and said.numbers not in ((), ("0",))
    if has_count or (said.moves and said.numbers):  # "Stand at +2" heads hands with no index.
        return said.is_understood and following.has_subject and not following.numbers
    if (said.up_cards and (said.moves or said.numbers)) or remarks.has_stray_numbers(said):
        return False
    if text.endswith(":"):
        return not (said.numbers and said.has_subject)
    is_short = len(text.partition("(")[0].split()) <= _MOST_HEADING_WORDS
    is_title = is_short and not (text.endswith(".") or text.startswith("(") or said.other_moves)
    return not _speaks_of_a_play(text) and (is_title or bool(said.moves and said.is_understood))


def _speaks_of_a_play(text: str) -> bool:
    said = read_whole(text)
    has_hand = read_whole(text, lone_hands=True).has_subject
    return bool((said.moves and has_hand) or (said.numbers and (said.moves or said.has_subject)))
