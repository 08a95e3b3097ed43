"""A sentence's phrases give statements, each of one move, and remarks.

"Double 10 vs 10 and 10 vs A at +4 (rare)" has two statements and a remark. The second statement
takes its move from the first, and the first its count from the second.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.strategy.files import terms
from blackjack.strategy.files.phrases import Phrase, joined, read_whole

_OPPOSITE_SIDES = ({">=", "<"}, {">", "<="}, {">", "-"})


class Sentence(NamedTuple):
    statements: list[Phrase]
    remarks: list[Phrase]


def read_sentence(phrases: Sequence[Phrase]) -> Sentence:
    phrases = _with_brackets_whole(phrases)
    needed = [said for said in phrases if not _is_remark(said)]
    remarks = list(filter(_is_remark, phrases))
    statements: list[Phrase] = []
    for said in _grouped(needed):
        last = statements[-1] if statements else Phrase()
        if not statements or (said.has_subject and not (said.insures and last.insures)):
            statements.append(said)
        elif _is_other_side(said, last):
            statements[-1] = joined([last, Phrase(other_moves=said.moves)])
        elif said.moves and said.numbers:
            statements.append(said)
        elif said.moves or said.negations:
            remarks.append(said)
        else:  # A second index or side, which is refused later.
            statements[-1] = joined([last, said])
    first = next((said for said in needed if said.has_subject or said.numbers), Phrase())
    return Sentence(_shared(statements, count_leads=not first.has_subject), remarks)


def refers_back(text: str) -> bool:
    """Whether it is like "Ditto for the ace" or "Also vs 9", and so needs an earlier play."""
    said = read_whole(text, lone_hands=True)
    has_only_cards = (said.has_subject or "ace" in said.words) and not said.moves
    return bool(terms.REPEATS.search(text) or (has_only_cards and terms.ADDS.search(text)))


def _with_brackets_whole(phrases: Sequence[Phrase]) -> list[Phrase]:
    """In "(under 0: hit)" the parts belong together, and not to the words around them."""
    whole: list[Phrase] = []
    for said in phrases:
        if said.asides and whole and whole[-1].asides == said.asides and _adds_to(whole[-1], said):
            whole[-1] = joined([whole[-1], said])
        else:
            whole.append(said)
    return whole


def _is_remark(said: Phrase) -> bool:
    """Whether it is not understood, or has a "not" that denies neither a move nor a side."""
    denies_nothing = said.negations and not (said.moves or said.sides or said.insures)
    return bool(denies_nothing) or not said.is_understood


def _grouped(phrases: list[Phrase]) -> list[Phrase]:
    """A phrase goes with those before it, if it only adds to them."""
    groups: list[Phrase] = []
    open_at = 0
    for said in phrases:
        if groups and _adds_to(groups[open_at], said):
            groups[open_at] = joined([groups[open_at], said])
            continue
        if not said.asides:  # After a bracket, the words before it go on.
            open_at = len(groups)
        groups.append(said)
    return groups


def _adds_to(last: Phrase, said: Phrase) -> bool:
    for part in ("hands", "up_cards", "moves", "sides"):
        new, old = getattr(said, part), getattr(last, part)
        if new and old and new != old:
            return False
    if said.moves and last.moves and said.negations != last.negations:
        return False
    if said.negations and last.numbers and (last.moves or said.asides):
        return False  # A later "not" must never turn a whole play round.
    # "16 vs 10, 0, stand at 0" only says its number twice.
    is_echo = said.numbers == last.numbers and not last.moves
    return is_echo or not (said.numbers and last.numbers)


def _is_other_side(second: Phrase, first: Phrase) -> bool:
    """Whether they are like "stand at 0 or more" and "hit below 0", or "unless it is under"."""
    has_one_number = len({*first.numbers, *second.numbers}) == 1
    is_opposite = {*second.sides, *(first.sides or [">="])} in _OPPOSITE_SIDES
    is_other_move = not set(second.moves) <= set(first.moves)
    return has_one_number and is_opposite and is_other_move != second.is_negated


def _shared(statements: list[Phrase], count_leads: bool) -> list[Phrase]:
    """Each statement with what it leaves to its neighbours to say."""
    for at in reversed(range(len(statements) - 1)):
        said, later = statements[at : at + 2]
        # In "15 vs 10, but split 8,8" the split comes before its hand, and is only for that one.
        shares_move = not said.moves and later.text.startswith(later.hands)
        if later.hands and not (said.numbers or said.insures) and (shares_move or not later.moves):
            if not said.moves:
                said = said.taking(later, "moves", "negations")
            # Among plays with an index each, a comma may only part them. "And" surely joins them.
            follows_an_index = any(earlier.numbers for earlier in statements[:at])
            joints = {"and", "or"} if follows_an_index else {"and", "or", ","}
            if joints.intersection(later.joints) and not count_leads:
                said = said.taking(later, "numbers", "sides")
            statements[at] = said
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
