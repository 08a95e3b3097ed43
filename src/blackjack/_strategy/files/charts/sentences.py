"""The words around a chart's tables, such as "Surrender 15 against a ten", give rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.chart import UP_CARDS, row_words
from blackjack._strategy.files.layout import Grid, Line, Notes
from blackjack._strategy.files.vocabulary.cards import read_up_card
from blackjack._strategy.files.vocabulary.hands import KIND_OF, Rows, is_hand, read_hand
from blackjack._strategy.files.vocabulary.headings import PAIRS, SURRENDER, read_heading
from blackjack._strategy.files.vocabulary.moves import QUESTIONS, is_cell
from blackjack._strategy.files.vocabulary.phrases import (
    LONGEST_SENTENCE,
    Phrase,
    read_phrases,
    read_whole,
)
from blackjack._strategy.files.vocabulary.statements import read_sentence
from blackjack._strategy.files.vocabulary.subjects import with_hand_first, with_versus

_MOVE_WORD = re.compile(r"(?i)\b(hit|stand|stay|stick|hold|draw|doubl|split|surr|give up)")
_AS_A_TOTAL = re.compile(
    r"(?i)(\b(as|use|see|like)|=) (an? |the |their |its )?(hard|totals?|10|20)\b"
)
_OTHER_PAIRS = re.compile(
    r"(?i)\b(other|unlisted) pairs?\b|\bpairs? (that are )?not (listed|shown)"
)
_COUNTING = re.compile(r"(?i)\b(deviat|ind(ex|ices)|count|tc\b)")


class Rule(NamedTuple):
    """A move that some hands make, or never make, against some up cards."""

    place: str
    text: str
    rows: Rows
    up_cards: tuple[int, ...]
    move: str
    negated: bool


def read_rules(grid: Grid, row_places: set[str], notes: Notes) -> Iterator[Rule]:
    """The rules of the lines that are no rows. What only may be one is noted."""
    heading: str | None = read_heading(grid.sheet or "")
    is_conditional = False  # Whether a line such as "If the dealer hits soft 17:" is in force.
    for line in grid.lines:
        place, text = grid.place(line), grid.sentence(line)
        if place in row_places or line.how_many(is_cell) >= 5:
            heading, is_conditional = None, False
            _note_words_beside(line, place, notes)
        elif _is_header(line):
            heading = read_heading(line.texts[0]) or heading
        elif pairs := _pairs_played_as_totals(text):
            names = " and ".join(map(row_words, pairs))
            notes.add(place, f"{quote(text)} was taken to mean never to split {names}")
            yield Rule(place, text, pairs, UP_CARDS, "split", negated=True)
        elif _names_a_play(text, heading):
            for sentence in re.split(r"(?<=[\w)])(?<!vs)\. (?=[A-Z0-9])", text):
                rules = _rules_in(sentence, heading, place)
                if rules and not is_conditional and not line.is_comment:
                    yield from rules
                elif _names_a_play(sentence, heading):
                    notes.add(place, f"{quote(sentence)} was taken for a remark, and not a play")
        elif _is_heading(line, text):
            is_conditional = _sets_a_condition(text)
            heading = _heading_of(text) or (heading if is_conditional else None)
        elif _sets_a_condition(text) and not read_whole(text).subjects:
            is_conditional = is_conditional or bool(heading)


def _is_header(line: Line) -> bool:
    """Whether it is a corner and then only up cards or hands, as in "Surrender,9,10,A"."""
    names = line.texts[1:]
    is_corner = not read_whole(line.texts[0], lone_hands=True).subjects
    return is_corner and bool(names) and all(read_up_card(name) or is_hand(name) for name in names)


def _is_heading(line: Line, text: str) -> bool:
    return line.is_comment or text.endswith(":") or bool(_heading_of(text)) or text.count(" ") < 4


def _heading_of(text: str) -> str | None:
    """The move that a heading names, or else its kind of hand."""
    said = read_whole(text)
    if len(said.moves) == 1 and not (said.negated or said.other_moves or "=" in text):
        return said.moves[0]
    return read_heading(text)


def _sets_a_condition(text: str) -> bool:
    if _COUNTING.search(text):
        return True
    said = read_whole(text)
    if said.rules:  # "Surrender (6 decks)" only says which chart this is.
        return read_heading(text) != SURRENDER or bool(re.search(r"(?i)\b(if|only|when)\b", text))
    return bool(said.numbers and said.is_understood and not read_heading(text))


def _pairs_played_as_totals(text: str) -> Rows:
    """Those of "Play 5,5 as hard 10", which is said of fives and tens."""
    if not _AS_A_TOTAL.search(text):
        return ()
    if _OTHER_PAIRS.search(text):
        return ("P5", "PT")
    subjects = read_whole(text, lone_hands=True).subjects
    named = {row for subject in subjects for row in read_hand(subject.label)}
    if "split" in text.lower() and not named <= {"P5", "PT", "H10", "H20"}:
        return ()
    return tuple(row for row in ("P5", "PT") if row in named)


def _names_a_play(text: str, heading: str | None) -> bool:
    if not _MOVE_WORD.search(text):
        if heading == SURRENDER and re.search(r"\b(1[2-7]|8s)\b|\b8\W?8\b", text):
            return True
        said = read_whole(text)
        has_move = heading in QUESTIONS or bool(said.moves and not said.is_about_insurance)
        return has_move and any(subject.label for subject in said.subjects)
    if len(text) > LONGEST_SENTENCE:
        return True  # Only its start is looked at.
    said = read_whole(text, lone_hands=True)
    is_heading = read_heading(text) and not read_whole(text).subjects
    return bool(said.moves and said.subjects and not is_heading)


def _note_words_beside(row: Line, place: str, notes: Notes) -> None:
    words = [text for text in row.texts if not (is_cell(text) or is_hand(text))]
    for text in words:
        said = read_whole(text, lone_hands=True) if _MOVE_WORD.search(text) else Phrase()
        if said.moves and (said.subjects or said.rules) and not read_up_card(text):
            notes.add(place, f"{quote(text)} was taken for a remark, and not a play")


def _rules_in(sentence: str, heading: str | None, place: str) -> list[Rule]:
    """The sentence's rules, or none unless every word that may matter is understood."""
    if not read_whole(sentence).subjects:
        sentence = with_versus(sentence)
    sentence = with_hand_first(sentence)
    statements, remarks = read_sentence(read_phrases(sentence, lone_hands=True))
    if len(sentence) > LONGEST_SENTENCE or any(map(_is_weighty, remarks)):
        return []
    rules = []
    for statement in statements:
        moves = set(statement.moves)
        if not moves and heading in QUESTIONS:
            moves = {heading}
        if len(moves) != 1 or statement.numbers or statement.sides or not statement.is_understood:
            return []
        (move,) = moves
        kind = statement.kinds[0] if statement.kinds else heading
        for subject in statement.subjects:
            rows = read_hand(subject.label, PAIRS if move == "split" else kind)
            # "Surrender 16" alone does not mean against every card.
            lacks_cards = move == "surrender" and not (subject.up_cards or statement.negated)
            if not rows or subject.odd_card or lacks_cards:
                return []
            up_cards = subject.up_cards or UP_CARDS
            rules.append(Rule(place, statement.text, rows, up_cards, move, statement.negated))
    return rules


def _is_weighty(remark: Phrase) -> bool:
    if remark.negated and remark.subjects and not remark.moves:  # "Not 8,8" goes without saying.
        rows = [row for subject in remark.subjects for row in read_hand(subject.label)]
        return not rows or any(KIND_OF[row] != PAIRS for row in rows)
    if remark.other_moves and not remark.moves:
        return bool(remark.rules or remark.numbers)
    return remark.sets_a_condition or bool(remark.subjects or remark.moves)
