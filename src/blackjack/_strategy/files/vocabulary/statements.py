"""A sentence's phrases give statements, each of one move, and remarks.

"Double 10 vs 10 and 10 vs A at +4 (rare)" has two statements and a remark. The second statement
takes its move from the first, and the first its number from the second.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack._strategy.files.vocabulary.phrases import Phrase, Side, joined

_OPPOSITE_SIDES = ({Side.AT_OR_ABOVE, Side.BELOW}, {Side.OVER, Side.AT_OR_BELOW})


class Sentence(NamedTuple):
    statements: list[Phrase]
    remarks: list[Phrase]


def read_sentence(phrases: Sequence[Phrase]) -> Sentence:
    needed, remarks = _part_remarks(phrases)
    statements: list[Phrase] = []
    for statement in _grouped(needed):
        if statements and _is_usual_move(statements[-1], statement):
            usual = statements.pop()
            statement.subjects, statement.kinds = usual.subjects, usual.kinds
            statement.other_moves += usual.moves
            statements.append(statement)
        elif statements and _is_other_side(statement, statements[-1]):
            statements[-1].other_moves += statement.moves
        elif statements and not (statement.subjects or statement.numbers):
            remarks.append(statement)
        elif statements and not (statement.subjects or statement.moves):
            statements[-1].numbers += statement.numbers
        else:
            statements.append(statement)
    if statements:
        _share(statements, number_leads=_number_leads(needed))
    return Sentence(statements, remarks)


def _part_remarks(phrases: Sequence[Phrase]) -> tuple[list[Phrase], list[Phrase]]:
    """A phrase with unknown words is a remark, unless it names what no clear phrase does."""
    named = joined(filter(_is_clear, phrases))
    needed, remarks = [], []
    for phrase in phrases:
        fills_a_gap = (
            (phrase.subjects and not named.subjects)
            or (phrase.moves and not named.moves and not named.is_about_insurance)
            or (phrase.numbers and not named.numbers)
        )
        if _is_clear(phrase):
            needed.append(phrase)
        elif fills_a_gap and not phrase.in_brackets and not _is_exception(phrase):
            needed.append(phrase)
            named = joined([named, phrase])
        else:
            remarks.append(phrase)
    return needed, remarks


def _is_clear(phrase: Phrase) -> bool:
    return phrase.is_understood and not _is_exception(phrase)


def _is_exception(phrase: Phrase) -> bool:
    """Whether it is like "not 8,8", which denies neither a move nor a side."""
    return phrase.negated and not (phrase.moves or phrase.sides or phrase.is_about_insurance)


def _grouped(phrases: list[Phrase]) -> list[Phrase]:
    statements: list[Phrase] = []
    for phrase in phrases:
        if statements and not _starts_another(phrase, statements[-1]):
            statements[-1] = joined([statements[-1], phrase])
        else:
            statements.append(joined([phrase]))  # A copy, since phrases are cached.
    return statements


def _starts_another(phrase: Phrase, statement: Phrase) -> bool:
    """Whether the phrase names something that the statement has already."""
    # "16 vs 10, 0, stand at 0" says its number twice.
    is_echo = phrase.numbers == statement.numbers and not statement.moves
    if phrase.numbers and statement.numbers and not is_echo:
        return True
    if phrase.moves and statement.moves and phrase.moves != statement.moves:
        return True
    has_new_subject = any(subject not in statement.subjects for subject in phrase.subjects)
    is_more_than_hands = statement.moves or statement.numbers or statement.is_about_insurance
    has_up_cards = any(subject.up_cards for subject in statement.subjects)
    stands_alone = is_more_than_hands or (has_up_cards and _has_its_own_move(phrase))
    return bool(has_new_subject and statement.subjects and stands_alone)


def _has_its_own_move(phrase: Phrase) -> bool:
    """Whether it is like "split 8,8" after "15 vs 10", which the split is not said of."""
    if not (phrase.moves and phrase.subjects):
        return False
    first = phrase.subjects[0]
    return not (first.up_cards and phrase.text.startswith(first.label))


def _is_other_side(statement: Phrase, before: Phrase) -> bool:
    """Whether it is like the end of "stand at 0 or more, hit below 0"."""
    if statement.subjects or statement.negated or not statement.moves:
        return False
    numbers = {number.lstrip("+") for number in statement.numbers + before.numbers}
    sides = {*statement.sides, *(before.sides or [Side.AT_OR_ABOVE])}
    return len(numbers) == 1 and sides in _OPPOSITE_SIDES


def _is_usual_move(statement: Phrase, after: Phrase) -> bool:
    """Whether it is like the start of "12 vs 4: stand, but hit below 0"."""
    is_bare = not (statement.numbers or statement.negated) and statement.is_understood
    return bool(is_bare and after.moves and after.numbers and after.sides and not after.subjects)


def _number_leads(phrases: list[Phrase]) -> bool:
    """Whether a count comes before the first hand, as in "+3: insurance, stand 12 vs 2"."""
    first = next((phrase for phrase in phrases if phrase.subjects or phrase.numbers), None)
    return first is not None and not first.subjects


def _share(statements: list[Phrase], number_leads: bool) -> None:
    """Give each statement what it leaves to its neighbour to say."""
    neighbours = list(pairwise(statements))
    for earlier, later in reversed(neighbours):
        if later.subjects and not (earlier.numbers or later.moves or number_leads):
            earlier.numbers, earlier.sides = later.numbers, earlier.sides or later.sides
    for earlier, later in neighbours:
        if not later.subjects:
            later.subjects = earlier.subjects
        elif earlier.subjects and not later.subjects[0].label:  # "12 vs 2 at +3, vs 3 at +2".
            label = earlier.subjects[-1].label
            later.subjects = [subject._replace(label=label) for subject in later.subjects]
        if not (later.moves or later.is_about_insurance or earlier.is_about_insurance):
            later.moves = earlier.moves
            later.negated ^= earlier.negated
        if number_leads and not later.numbers:
            later.numbers, later.sides = earlier.numbers, later.sides or earlier.sides
