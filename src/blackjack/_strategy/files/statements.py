"""A sentence's phrases give statements, each of one move, and remarks.

"Double 10 vs 10 and 10 vs A at +4 (rare)" has two statements and a remark. The second statement
takes its move from the first, and the first its count from the second.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack._strategy.files.phrases import Phrase, joined

_OPPOSITE_SIDES = ({">=", "<"}, {">", "<="}, {">", "-"})


class Sentence(NamedTuple):
    statements: list[Phrase]
    remarks: list[Phrase]


def read_sentence(phrases: Sequence[Phrase]) -> Sentence:
    needed, remarks = _part_remarks(phrases)
    statements: list[Phrase] = []
    for said in _grouped(needed):
        if not statements or said.has_subject:
            statements.append(said)
        elif _is_usual_move(statements[-1], said):
            usual = statements[-1]
            statements[-1] = joined([said, usual._replace(moves=(), other_moves=usual.moves)])
        elif _is_other_side(said, statements[-1]):
            statements[-1] = joined([statements[-1], Phrase(other_moves=said.moves)])
        elif not said.moves:  # A second index or side, which is refused later.
            statements[-1] = joined([statements[-1], said])
        elif said.numbers:
            statements.append(said)
        else:
            remarks.append(said)
    first = next((said for said in needed if said.has_subject or said.numbers), Phrase())
    return Sentence(_shared(statements, count_leads=not first.has_subject), remarks)


def _part_remarks(phrases: Sequence[Phrase]) -> tuple[list[Phrase], list[Phrase]]:
    """A phrase with unknown words is a remark, unless it names what no clear phrase does."""
    named = joined(said for said in phrases if said.is_understood and not _is_exception(said))
    needed, remarks = [], []
    for said in phrases:
        fills_a_gap = (
            (said.has_subject and not named.has_subject)
            or (said.moves and not named.moves and not named.insures)
            or (said.numbers and not named.numbers)
        )
        if not _is_exception(said) and (said.is_understood or (fills_a_gap and not said.asides)):
            needed.append(said)
            named = joined([named, said])
        else:
            remarks.append(said)
    return needed, remarks


def _is_exception(said: Phrase) -> bool:
    """Whether it is like "not 8,8", which denies neither a move nor a side."""
    return said.is_negated and not (said.moves or said.sides or said.insures)


def _grouped(phrases: list[Phrase]) -> list[Phrase]:
    """A phrase goes with those before it, unless it gives another value to a part they have."""
    groups: list[Phrase] = []
    for said in phrases:
        last = groups[-1] if groups else Phrase()
        parts = [(getattr(said, at), getattr(last, at)) for at in ("hands", "up_cards", "moves")]
        # "16 vs 10, 0, stand at 0" only says its number twice.
        is_echo = said.numbers == last.numbers and not last.moves
        differs = any(new and old and new != old for new, old in parts)
        if differs or (said.numbers and last.numbers and not is_echo) or not groups:
            groups.append(said)
        else:
            groups[-1] = joined([last, said])
    return groups


def _is_usual_move(first: Phrase, second: Phrase) -> bool:
    """Whether they are like "12 vs 4: stand" and "but hit below 0"."""
    is_bare = first.is_understood and not (first.numbers or first.negations)
    return is_bare and bool(second.moves and second.numbers and second.sides)


def _is_other_side(second: Phrase, first: Phrase) -> bool:
    """Whether they are like "stand at 0 or more" and "hit below 0"."""
    has_one_number = len({*first.numbers, *second.numbers}) == 1
    is_opposite = {*second.sides, *(first.sides or [">="])} in _OPPOSITE_SIDES
    return has_one_number and is_opposite and bool(second.moves) and not second.negations


def _shared(statements: list[Phrase], count_leads: bool) -> list[Phrase]:
    """Each statement with what it leaves to its neighbours to say."""
    for at in reversed(range(len(statements) - 1)):
        said, later = statements[at : at + 2]
        # In "15 vs 10, but split 8,8" the split comes before its hand, and is only for that one.
        shares_move = not said.moves and later.text.startswith(later.hands)
        if later.hands and not (said.numbers or said.insures) and (shares_move or not later.moves):
            if not said.moves:
                said = said.taking(later, "moves", "negations")
            statements[at] = said if count_leads else said.taking(later, "numbers", "sides")
    for at in range(1, len(statements)):
        earlier, said = statements[at - 1 : at + 1]
        if not said.hands:  # "12 vs 2 at +3, vs 3 at +2".
            said = said.taking(earlier, "hands", "kinds", "up_cards")
        if not (said.moves or said.insures or earlier.insures):
            said = said.taking(earlier, "moves", "negations")
        if count_leads and not said.numbers:  # "+3: insurance, stand 12 vs 2".
            said = said.taking(earlier, "numbers", "sides")
        statements[at] = said
    return statements
