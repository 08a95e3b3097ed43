"""Words that are no part of a play are passed over only if they cannot change one."""

import re

from blackjack.core.errors import quote
from blackjack.games import Rules
from blackjack.strategy.files.phrases import Phrase, read_whole
from blackjack.strategy.files.statements import refers_back
from blackjack.strategy.files.terms import LONGEST_SENTENCE, REJECTS

_NO_INDEX = re.compile(r"\b(basic|always|otherwise|instead)\b")
_NARROWS = re.compile(r"(?i)\W*(only|but|except|unless)\b|.*\bthe (\w+ )?above\b")
_SURRENDER_FIRST = re.compile(r"surrender (it )?(first|if|when|where)")
_SHIFTS = re.compile(r"(?i)\W*(add|subtract) [0-9] (to|from) ")
_OF_THE_COUNT = re.compile(r"\b(counts?|tc|index|at)\b")


def check_remarks(remarks: list[Phrase], play: Phrase, heading: Phrase, rules: Rules) -> None:
    lacks_a_move = not (play.moves or play.insures or heading.moves)  # It may be misspelt.
    for remark in remarks:
        if lacks_a_move or _may_change(play, remark, rules):
            cure = "write it like '16 vs 10: stand at 0 or more', as it is at your table"
            raise ValueError(f"{quote(remark.text)} is not understood as part of a play; {cure}")


def _may_change(play: Phrase, remark: Phrase, rules: Rules) -> bool:
    if remark.rules:
        # "(+1 with H17)" is another table's play, but "(H17 only)" limits this one.
        has_own_play = remark.numbers or remark.moves or _NO_INDEX.search(remark.text)
        if has_own_play and "only" not in remark.words:
            return not remark.is_ruled_out(rules)
        return not remark.holds(rules) or bool(remark.unknown or has_own_play or remark.has_subject)
    known = play._replace(moves=play.moves + play.other_moves, sides=play.sides or (">=",))
    if "stand" in play.moves and _SURRENDER_FIRST.search(remark.text):  # It always comes first.
        known = known._replace(moves=(*known.moves, "surrender"))
    for part in ("hands", "up_cards", "kinds", "moves", "numbers", "sides"):
        if not set(getattr(remark, part)) <= set(getattr(known, part)):
            return True
    limits = (remark.negations or remark.unknown) and remark._replace(numbers=()).sets_a_condition
    return bool(limits) or refers_back(remark.text)


def is_about_a_play_above(text: str, rules: Rules) -> bool:
    """Whether it is like "Same vs 9" or "Only with 3 cards", and so is about an earlier line."""
    said = read_whole(text, lone_hands=True)
    if refers_back(text) or _SHIFTS.match(text):
        return True
    is_limit = said.negations or REJECTS.search(text) or not said.holds(rules)
    return bool(_NARROWS.match(text) and is_limit) and not text.endswith(":")


def has_stray_numbers(said: Phrase) -> bool:
    """Whether it is like "16 10 0+", which may be a play that lacks its "vs"."""
    return len(said.numbers) > 1 and bool(said.sides or said.is_understood)


def check_prose(text: str, rules: Rules) -> None:
    """Refuses a line that was not read as a play, if it has a count and something to play by it."""
    for start in range(0, len(text), LONGEST_SENTENCE // 2):
        part = text[start : start + LONGEST_SENTENCE]
        said = read_whole(part)
        if said.has_subject:
            goes_by_count = said.sides or _OF_THE_COUNT.search(said.text)
            may_be_play = bool(said.numbers or (said.up_cards and said.moves and goes_by_count))
        else:  # A legend may name 0, and "Never split 5s" has no count.
            counts = set(read_whole(part, lone_hands=True).numbers) - {"0"}
            is_count = said.numbers and said.sides and not said.unknown
            may_be_play = bool((said.moves and counts) or is_count) or has_stray_numbers(said)
        if may_be_play and not (said.is_ruled_out(rules) and len(said.hands) < 2):
            words = f" ({quote(' '.join(said.unknown))} is unknown)" if said.unknown else ""
            cure = "write it like '16 vs 10: stand at 0 or more', or put a # before it"
            raise ValueError(f"this may be a play, but is not understood{words}; {cure}")
