"""The words around a chart's tables, such as "Surrender 15 against a ten", give advice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.core.errors import quote
from blackjack.games import Rules
from blackjack.strategy.chart import UP_CARDS, row_words
from blackjack.strategy.files import words
from blackjack.strategy.files.charts.headers import read_header
from blackjack.strategy.files.charts.naming import Entry
from blackjack.strategy.files.charts.tables import is_row
from blackjack.strategy.files.hands import Rows, is_hand, read_hand
from blackjack.strategy.files.layout import FIELD_BREAK, Grid, Line, Notes
from blackjack.strategy.files.phrases import Phrase, joined, limits_of, read_phrases, read_whole
from blackjack.strategy.files.statements import read_sentence, refers_back
from blackjack.strategy.files.terms import CONDITION, LONGEST_SENTENCE
from blackjack.strategy.files.words import PAIRS, QUESTIONS, SURRENDER, is_cell, read_heading

_COUNTING = re.compile(r"(?i)\b(deviat|ind(ex|ices)|counting|(true|the|high|by) counts?|tc\b)")
_A_COUNT = re.compile(r"(?<![\w,])[+-][0-9]|(\bat|\btc|\bcount( is| of)?|[<>=≤≥]) ?[0-9]")
_MOST_UNKNOWN_WORDS = 3  # In a play with no up card. With more it is prose.
_DENIAL = re.compile(r"(never|n't|not) (hit|stand|double|split|surrender)")
_END_OF_SENTENCE = re.compile(r"(?<=[\w)])(?<!vs)\. (?=[A-Z0-9])")


class Advice(NamedTuple):
    """Moves that some hands make, or never make. It must agree with the tables."""

    line: Line
    rows: Rows
    up_cards: tuple[int, ...]
    moves: tuple[str, ...]
    negated: bool
    is_whole: bool = True  # Whether all was understood. Only then may it add to the tables.


class SentenceReader:
    """Goes down a grid, and keeps what its last heading says."""

    def __init__(self, rows: dict[str, Entry], rules: Rules, notes: Notes) -> None:
        self.rows, self.rules, self.notes = rows, rules, notes
        self.heading: str | None = None
        self.condition = Phrase()  # As "If the dealer hits soft 17:" sets.

    def read(self, grid: Grid) -> Iterator[Advice]:
        self.heading = read_heading(grid.names[0]) if len(grid.names) > 1 else None
        self.condition, is_above_rows, follows_a_play = Phrase(), True, False
        for line in grid.lines:
            text = line.sentence
            has_cells = line.place in self.rows or is_row(line)
            is_play = not has_cells and _names_a_play(text, self.heading)
            if (is_play or follows_a_play) and not line.is_struck_out and refers_back(text):
                cure = "write each play whole"
                raise ValueError(f"{line.place}: {line.quoted} is about another play; {cure}")
            follows_a_play = is_play
            if has_cells:
                self.heading, self.condition, is_above_rows = None, Phrase(), False
                for note in _words_beside(line, self.rows.get(line.place)):
                    yield from self._advice_in(note, line)
            elif _is_header(line):
                self.heading = read_heading(line.texts[0]) or self.heading
            elif is_play:
                for sentence in _END_OF_SENTENCE.split(text):
                    yield from self._advice_in(sentence, line)
            elif line.is_comment or text.endswith(":") or _heading_of(text) or text.count(" ") < 4:
                self.condition = _condition_of(text, is_above_rows)
                # Column names, or a short sentence, may come between a heading and its plays.
                goes_on = self.condition.words or FIELD_BREAK in text or text.endswith(".")
                self.heading = _heading_of(text) or (self.heading if goes_on else None)
            elif self.heading and (condition := _condition_of(text, is_above_rows)).words:
                self.condition = condition

    def _advice_in(self, sentence: str, line: Line) -> list[Advice]:
        if not _names_a_play(sentence, self.heading):
            return []
        if self.heading == SURRENDER and not read_whole(sentence).up_cards:
            sentence = sentence.replace(FIELD_BREAK, " vs ", 1)  # A row such as "16 | 9, 10, A".
        phrases = read_phrases(sentence, lone_hands=True)
        if self._is_not_for_this_chart(phrases, line):
            self.notes.add(line.place, f"{quote(sentence)} is not for this chart, and was left out")
            return []
        met = [said._replace(rules=()) if said.holds(self.rules) else said for said in phrases]
        is_plain = self.condition.holds(self.rules) and len(sentence) <= LONGEST_SENTENCE
        whole = _whole_advice(met, self.heading, line) if is_plain else []
        return whole or _rough_advice(joined(phrases), self.heading, line)

    def _is_not_for_this_chart(self, phrases: tuple[Phrase, ...], line: Line) -> bool:
        """Whether it is struck out, or is for a counter or for another table."""
        said = joined(phrases)
        is_one_play = len(said.hands) == 1 and len(said.up_cards) < 2
        has_count = said.numbers and _A_COUNT.search(said.text)
        if line.is_struck_out or self.condition.numbers or (has_count and len(said.hands) == 1):
            return True
        governing = [self.condition, said if is_one_play else phrases[0]]
        return any(each.is_ruled_out(self.rules) for each in governing)


def _words_beside(line: Line, entry: Entry | None) -> list[str]:
    """A note that names no hand of its own is about its row's."""
    if not (entry and entry.note):
        return [text for text in line.texts if not (is_cell(text) or is_hand(text))]
    note, rows = entry.note.strip("() "), read_hand(entry.label, entry.heading)
    hands = [row_words(row).removeprefix("a ") for row in rows]
    return [note] if read_whole(note).hands else [f"{hand}: {note}" for hand in hands]


def _is_header(line: Line) -> bool:
    """Whether it lists the up cards, or is a corner and then labels, as "Surrender,9,10,A" is."""
    corner, *names = line.texts
    are_labels = bool(names) and all(words.read_up_card(name) or is_hand(name) for name in names)
    is_narrow = are_labels and not read_whole(corner, lone_hands=True).has_subject
    return is_narrow or bool(read_header(line, is_over_row=not read_whole(line.text).hands))


def _heading_of(text: str) -> str | None:
    """The move that a heading names, or else its kind of hand. Its bracket has no say."""
    said = read_whole(re.split(r"\(| before ", text)[0])
    if len(said.moves) == 1 and not (said.negations or said.other_moves or "=" in text):
        return said.moves[0]
    return read_heading(text)


def _condition_of(text: str, is_above_rows: bool) -> Phrase:
    """The count or the rules to which a heading limits its plays, if it does."""
    said, rules = read_whole(text), limits_of(text)
    has_count = said.numbers and _A_COUNT.search(said.text)
    if has_count or (_COUNTING.search(text) and not said.negations):
        return Phrase((text,), numbers=(text,))
    # A title, or "Surrender (6 decks)", only says which chart this is.
    is_title = "deck" in text.lower() if _heading_of(text) == SURRENDER else is_above_rows
    if is_title and not (CONDITION.search(said.text) or text.endswith(":")):
        return Phrase()
    return Phrase(rules, rules=rules)


def _names_a_play(text: str, heading: str | None) -> bool:
    said = read_whole(text, lone_hands=True)
    if not said.up_cards and (said.insures or read_heading(text)):
        return False
    if len(text) > LONGEST_SENTENCE or set(said.moves) & set(QUESTIONS) or heading == SURRENDER:
        return said.has_subject
    may_name_a_move = len(said.unknown) < 2 and " is " not in text  # As in "Surender 15 vs 10".
    return bool(said.hands and said.up_cards) and (heading in QUESTIONS or may_name_a_move)


def _whole_advice(phrases: list[Phrase], heading: str | None, line: Line) -> list[Advice]:
    """The sentence's advice, or none unless every word that may matter is understood."""
    statements, remarks = read_sentence(phrases)
    if any(said.sets_a_condition or said.has_subject or said.moves for said in remarks):
        return []
    advice = []
    for said in statements:
        move, *more = said.moves or (heading or "",)
        kind = PAIRS if move == "split" else next(iter(said.kinds), heading)
        rows = [read_hand(label, kind) for label in said.hands]
        # "Surrender 16" alone does not mean against every card, and "5,S" is a short row.
        is_spelt_out = move in f"{heading} {line.sentence.lower()}"
        needs_cards = not said.negations and (move == "surrender" or not is_spelt_out)
        lacks_cards = needs_cards and not said.up_cards
        has_more = more or said.numbers or said.sides or not said.is_understood
        if move not in QUESTIONS or not (rows and all(rows)) or lacks_cards or has_more:
            return []
        is_for_all = "always" in said.words or read_whole(line.sentence).rules
        up_cards = said.up_cards or (UP_CARDS if is_for_all else ())
        advice += [Advice(line, each, up_cards, (move,), said.is_negated) for each in rows]
    return advice


def _rough_advice(said: Phrase, heading: str | None, line: Line) -> list[Advice]:
    """Words that are not understood do no harm if the tables make their move for all they name."""
    moves = said.moves or (heading or "",)
    kind = PAIRS if moves == ("split",) else next(iter(said.kinds), None)
    rows = tuple(row for label in said.hands for row in read_hand(label, kind))
    if said.up_cards and not (rows or said.negations) and moves == ("surrender",):
        raise ValueError(f"{line.place}: {line.quoted} names no hand; write it like 16 vs 10")
    if not said.up_cards and len(said.unknown) > _MOST_UNKNOWN_WORDS and "surrender" not in moves:
        return []
    negated = bool(_DENIAL.search(said.text)) and len(said.negations) == 1
    return [Advice(line, rows, said.up_cards, moves, negated, is_whole=False)]
