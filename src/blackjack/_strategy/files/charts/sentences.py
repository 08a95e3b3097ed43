"""The words around a chart's tables, such as "Surrender 15 against a ten", give rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.chart import UP_CARDS, row_words
from blackjack._strategy.files.charts.tables import is_row
from blackjack._strategy.files.hands import KIND_OF, Rows, is_hand, read_hand
from blackjack._strategy.files.layout import Grid, Line, Notes
from blackjack._strategy.files.phrases import (
    LONGEST_SENTENCE,
    Phrase,
    read_phrases,
    read_whole,
    with_versus,
)
from blackjack._strategy.files.statements import read_sentence
from blackjack._strategy.files.words import (
    PAIRS,
    QUESTIONS,
    SURRENDER,
    is_cell,
    read_heading,
    read_up_card,
)

_AS_A_TOTAL = re.compile(r"(?i)(\b(as|use|see|like)|=) (an? |the\w* |its )?(hard|totals?|10|20)\b")
_OTHER_PAIRS = re.compile(
    r"(?i)\b(other|unlisted) pairs?\b|\bpairs? (that are )?not (listed|shown)"
)
_COUNTING = re.compile(r"(?i)\b(deviat|ind(ex|ices)|count|tc\b)")
_END_OF_SENTENCE = re.compile(r"(?<=[\w)])(?<!vs)\. (?=[A-Z0-9])")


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
    heading = read_heading(grid.names[0]) if len(grid.names) > 1 else None
    is_conditional = False  # Whether a line such as "If the dealer hits soft 17:" is in force.
    for line in grid.lines:
        text, remarks = line.sentence, []
        if line.place in row_places or is_row(line):
            heading, is_conditional = None, False
            beside = [text for text in line.texts if not (is_cell(text) or is_hand(text))]
            remarks = [text for text in beside if _names_a_play(text, None)]
        elif _is_header(line):
            heading = read_heading(line.texts[0]) or heading
        elif pairs := _pairs_played_as_totals(text):
            names = " and ".join(map(row_words, pairs))
            notes.add(line.place, f"{quote(text)} was taken to mean never to split {names}")
            yield Rule(line.place, text, pairs, UP_CARDS, "split", negated=True)
        elif _names_a_play(text, heading):
            for sentence in _END_OF_SENTENCE.split(text):
                rules = _rules_in(sentence, heading, line.place)
                if rules and not (is_conditional or line.is_comment):
                    yield from rules
                elif _names_a_play(sentence, heading):
                    remarks.append(sentence)
        elif line.is_comment or text.endswith(":") or _heading_of(text) or text.count(" ") < 4:
            is_conditional = _sets_a_condition(text)
            heading = _heading_of(text) or (heading if is_conditional else None)
        elif heading and _sets_a_condition(text):
            is_conditional = True
        for remark in remarks:
            notes.add(line.place, f"{quote(remark)} was taken for a remark, and not a play")


def _is_header(line: Line) -> bool:
    """Whether it is a corner and then only up cards or hands, as in "Surrender,9,10,A"."""
    corner, *names = line.texts
    are_labels = all(read_up_card(name) or is_hand(name) for name in names)
    return bool(names) and are_labels and not read_whole(corner, lone_hands=True).has_subject


def _heading_of(text: str) -> str | None:
    """The move that a heading names, or else its kind of hand."""
    said = read_whole(text)
    if len(said.moves) == 1 and not (said.negations or said.other_moves or "=" in text):
        return said.moves[0]
    return read_heading(text)


def _sets_a_condition(text: str) -> bool:
    said = read_whole(text)
    if _COUNTING.search(text):
        return True
    if said.rules:  # "Surrender (6 decks)" only says which chart this is.
        return read_heading(text) != SURRENDER or bool(re.search(r"(?i)\b(if|only|when)\b", text))
    return bool(said.numbers and said.is_understood and not read_heading(text))


def _pairs_played_as_totals(text: str) -> Rows:
    """Those of "Play 5,5 as hard 10", which is said of fives and tens."""
    if not _AS_A_TOTAL.search(text):
        return ()
    named = {row for label in read_whole(text, lone_hands=True).hands for row in read_hand(label)}
    if "split" in text.lower() and not named <= {"P5", "PT", "H10", "H20"}:
        return ()
    return tuple(row for row in ("P5", "PT") if row in named or _OTHER_PAIRS.search(text))


def _names_a_play(text: str, heading: str | None) -> bool:
    said = read_whole(text, lone_hands=True)
    if not said.up_cards and (said.insures or read_heading(text)):
        return False
    if len(text) > LONGEST_SENTENCE or set(said.moves) & set(QUESTIONS) or heading == SURRENDER:
        return said.has_subject
    return heading in QUESTIONS and bool(said.hands and said.up_cards)


def _rules_in(sentence: str, heading: str | None, place: str) -> list[Rule]:
    """The sentence's rules, or none unless every word that may matter is understood."""
    statements, remarks = read_sentence(read_phrases(with_versus(sentence), lone_hands=True))
    if len(sentence) > LONGEST_SENTENCE or any(map(_is_weighty, remarks)):
        return []
    rules = []
    for said in statements:
        move, *more = said.moves or (heading or "",)
        kind = PAIRS if move == "split" else next(iter(said.kinds), heading)
        rows = [read_hand(label, kind) for label in said.hands]
        # "Surrender 16" alone does not mean against every card, and "5,S" is a short row.
        is_spelt_out = move in f"{heading} {sentence.lower()}"
        needs_cards = not said.negations and (move == "surrender" or not is_spelt_out)
        lacks_cards = needs_cards and not said.up_cards
        has_more = more or said.numbers or said.sides or not said.is_understood
        if move not in QUESTIONS or not (rows and all(rows)) or lacks_cards or has_more:
            return []
        up_cards = said.up_cards or UP_CARDS
        rules += [Rule(place, said.text, each, up_cards, move, said.is_negated) for each in rows]
    return rules


def _is_weighty(remark: Phrase) -> bool:
    if remark.negations and remark.hands and not remark.moves:  # "Not 8,8" goes without saying.
        return any(KIND_OF[row] != PAIRS for label in remark.hands for row in read_hand(label))
    if remark.other_moves and not remark.moves:
        return bool(remark.rules or remark.numbers)
    return remark.sets_a_condition or remark.has_subject or bool(remark.moves)
