"""The words of a sentence, a row or a cell give claims: plays as the file puts them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.counting import LARGEST_COUNT
from blackjack._strategy.files.index_lists.headings import Heading
from blackjack._strategy.files.layout import Notes
from blackjack._strategy.files.vocabulary.phrases import Phrase, Side
from blackjack._strategy.files.vocabulary.statements import read_sentence
from blackjack._strategy.files.vocabulary.subjects import Subject
from blackjack._strategy.indices import INSURANCE


class Where(NamedTuple):
    place: str
    line_number: int
    heading: Heading


@dataclass(frozen=True)
class Claim:
    where: Where
    label: str  # The hand as it was written, or INSURANCE.
    kind: str | None  # If the line itself gives one.
    up_cards: tuple[int, ...]
    move: str
    other_move: str | None  # What is played at other counts.
    index: int
    side: Side | None
    negated: bool  # Whether the move is not made on that side, as in "don't split below 4".

    @property
    def place(self) -> str:
        return self.where.place

    def is_repeated_by(self, note: Phrase) -> bool:
        """Whether the note is like "Stand on 16 vs 10 at 0+", and adds nothing."""
        return (
            note.is_understood
            and not note.negated
            and set(note.moves) == {self.move}
            and {number.lstrip("+") for number in note.numbers} <= {str(self.index)}
            and set(note.sides) <= {self.side or Side.AT_OR_ABOVE}
            and all(subject.up_cards == self.up_cards for subject in note.subjects)
            and set(note.kinds) <= {self.kind}
        )


def make_claims(phrases: Sequence[Phrase], where: Where, notes: Notes) -> list[Claim]:
    """ValueError says what the phrases lack. Words that are not used are noted."""
    statements, remarks = read_sentence(phrases)
    note_remarks(remarks, where.place, notes)
    claims = []
    for statement in statements or [Phrase()]:
        if re.search(r"\b(always|never)\b", statement.text) and not statement.numbers:
            notes.add(where.place, f"{quote(statement.text)} has no index, and was left out")
            continue
        _check_words(statement, where, notes)
        for subject in statement.subjects:
            claims.append(_claim(subject, statement, where, notes))
    return claims


def note_remarks(remarks: Iterable[Phrase], place: str, notes: Notes) -> None:
    for remark in remarks:
        if remark.may_change_a_play:
            notes.add(place, f"the remark {quote(remark.text)} was passed over")


def _check_words(statement: Phrase, where: Where, notes: Notes) -> None:
    if not statement.subjects:
        raise ValueError("the play names no hand; write it like 16 vs 10")
    has_move = statement.moves or statement.is_about_insurance or where.heading.moves
    # An unknown word may be the move or the side, misspelt.
    if statement.unknown and not (has_move and statement.sides):
        raise ValueError(f"{quote(statement.unknown[0])} is not a move, an index, above or below")
    if words := statement.unknown + statement.rules:
        notes.add(where.place, f"the play was read without {quote(' '.join(words))}")
    if re.search(r"\b(running|rc)\b", statement.text):
        notes.add(where.place, "a running count was taken for the count that the system plays by")


def _claim(subject: Subject, statement: Phrase, where: Where, notes: Notes) -> Claim:
    if not subject.up_cards:
        card = quote(subject.odd_card)
        raise ValueError(f"{card} is not a dealer's card; write it like 2, 10 or A")
    if len(set(statement.kinds)) > 1:
        raise ValueError("the play names two kinds of hand; keep one of hard, soft and pair")
    if subject.label == INSURANCE:
        moves = _insurance_moves(statement)
    else:
        moves = _moves(statement, where, notes)
    others = [move for move in statement.other_moves + moves if move != moves[0]]
    return Claim(
        where,
        subject.label,
        kind=statement.kinds[0] if statement.kinds else None,
        up_cards=subject.up_cards,
        move=moves[0],
        other_move=others[0] if others else None,
        index=_index(statement.numbers or where.heading.numbers),
        side=_side(statement, where.heading),
        negated=statement.negated,
    )


def _insurance_moves(statement: Phrase) -> list[str]:
    for move in statement.moves:
        if move not in ("insure", "decline"):
            raise ValueError(f"insurance is no hand on which to {move}")
    return statement.moves or ["insure"]


def _moves(statement: Phrase, where: Where, notes: Notes) -> list[str]:
    moves = list(dict.fromkeys(statement.moves or where.heading.moves))
    if len(moves) != 1 or moves[0] in ("insure", "decline"):
        raise ValueError("a play names one move: surrender, split, double, stand or hit")
    if not statement.moves:
        notes.add(where.place, f"a play with no move was taken to {moves[0]}, as its heading says")
    return moves


def _index(numbers: Sequence[str]) -> int:
    values = {float(number.replace(",", ".")) for number in numbers}
    if len(values) != 1:
        raise ValueError(f"a play has one index, not {len(values)}")
    (number,) = values
    if abs(number) > LARGEST_COUNT or not number.is_integer():
        raise ValueError(
            f"the index {quote(numbers[0])} is not a whole number"
            f" from -{LARGEST_COUNT} to {LARGEST_COUNT}"
        )
    return int(number)


def _side(statement: Phrase, heading: Heading) -> Side | None:
    sides = set(statement.sides)
    # The side in "Hit below the index" is not that of a play that stands.
    is_headings_move = not heading.moves or set(statement.moves) <= set(heading.moves)
    is_headings_count = not heading.numbers or not statement.numbers
    if not sides and is_headings_move and is_headings_count:
        sides = set(heading.sides)
    if len(sides) > 1:
        raise ValueError("the play is on two sides of its index; keep above or below")
    return sides.pop() if sides else None
