"""One index play, as people write it: "16 vs 10, stand at +0 or more"."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, cast

from blackjack._errors import quote
from blackjack._strategy.chart import row_total, row_words
from blackjack._strategy.counting import LARGEST_COUNT
from blackjack._strategy.files.words import (
    PAIRS,
    SURRENDER,
    is_bare,
    read_hand,
    read_moves,
    read_up_card,
)
from blackjack._strategy.indices import INSURANCE, IndexPlay, Question

Assume = Callable[[str], object]

VERSUS = re.compile(r"(?i)(?<![a-z]{2})(?:versus|against|vs?\.?)(?![a-z]{2})")
INSURES = re.compile(r"(?i)\b(?:insurance|insure|ins|even money)\b")
# Each side, with what it adds to the number: "at most 2" is "below 3". To some, "0-" is below 0.
_SIDES = {
    ("above", 0): r">=|=>|\u2265|(?<=[0-9])\+"
    r"|((or|and|&) (above|more|higher|greater|over|up)|at least|above|from|gt?e)\b",
    ("below", 1): r"<=|=<|\u2264|(?<=[1-9])-(?![0-9])"
    r"|((or|and|&) (below|less|lower|under|down)|at most|up to|lt?e)\b",
    ("above", 1): r">|((more|greater|higher) than|over|gt)\b",
    ("below", 0): r"<|((less|lower) than|below|under|lt)\b",
}
_NUMBER = r"[+-]?[0-9]+([.,][0-9]+)?"
_NEGATION = r"(don't|do not|no)\b"
_FILLER = r"(at|if|when|only|is|of|the|an?|take|true|running|count|tc|rc|index|down|late|early)\b"
_KINDS = (*_SIDES.values(), _NUMBER, _NEGATION, _FILLER, r"([^\W\d]|')+|[^\s,;:.=@]")
_TOKEN = re.compile("|".join(f"(?P<kind{n}>{kind})" for n, kind in enumerate(_KINDS)))
_BESIDE_INSURANCE = r"(?i)\b(any|all|hand|ace|dealer|buy|11(?=.*[0-9]))\b|(?<!\S)-+(?!\S)"


class Clause(NamedTuple):
    """What is said of a hand: the move, and when to make it."""

    moves: list[str]
    sides: list[tuple[str, int]]
    numbers: list[str]
    negated: bool
    unknown: list[str]


@lru_cache(maxsize=4096)
def read_clause(text: str) -> Clause:
    text = re.sub("[\u2010-\u2015\u2212]", "-", text[:200].lower()).replace("\u2019", "'")
    found: dict[str, list[str]] = {kind: [] for kind in _KINDS}
    for token in _TOKEN.finditer(" ".join(text.replace("_", " ").split())):
        found[_KINDS[int(str(token.lastgroup).removeprefix("kind"))]].append(token[0])
    words = found[_KINDS[-1]]
    return Clause(
        [read_moves(word)[0] for word in words if read_moves(word)],
        [side for side, kind in _SIDES.items() if found[kind]],
        found[_NUMBER],
        bool(found[_NEGATION]),
        [word for word in words if not read_moves(word)],
    )


def read_sentence(text: str, heading: str | None, assume: Assume) -> list[IndexPlay]:
    """The plays of a line whose hand and up card are not in columns of their own."""
    text = re.sub(r"(?i)\b(dealer('s)?|player|shows|up ?card)\b", " ", text[:200])
    before, *after = VERSUS.split(text, maxsplit=1)
    words = before.split()
    if after:
        up, rest = re.findall(r"^\W*(\w*)[\s:,;]*(.*)", after[0])[0]
        rest = re.sub(r"(?i)(^| )[-\u2013\u2014] (?=[a-z])", " ", rest)  # A dash, not a minus.
        starts = (n for n in range(len(words)) if read_hand(" ".join(words[n:]), heading))
        start = next(starts, 0)
        return read_play(
            " ".join(words[start:]), up, " ".join([*words[:start], rest]), heading, assume
        )
    # A pair such as 8,8 may have been parted as if it were two fields.
    size = 2 if len(words) > 4 and _has_two_word_hand(words, heading) else 1
    hand, up, rest = words[:size], words[size : size + 1], words[size + 1 :]
    return read_play(" ".join(hand), "".join(up), " ".join(rest), heading, assume)


def _has_two_word_hand(words: list[str], heading: str | None) -> bool:
    has_index = bool(read_clause(" ".join(words[3:])).numbers)
    return bool(read_hand(" ".join(words[:2]), heading) and read_up_card(words[2]) and has_index)


def read_insurance(text: str, assume: Assume) -> IndexPlay:
    clause = read_clause(re.sub(_BESIDE_INSURANCE, "", VERSUS.sub(" ", INSURES.sub("", text))))
    if clause.moves:
        raise ValueError(f"insurance is no hand on which to {clause.moves[0]}")
    index, above = _threshold(clause, assume)
    return IndexPlay(INSURANCE, 1, "insure", index, "above" if above else "below")


def read_play(
    hand: str, up: str, rest: str, heading: str | None, assume: Assume
) -> list[IndexPlay]:
    """A play for each row that the hand stands for. ValueError says what is wrong."""
    clause = read_clause(rest)
    rows, card = read_hand(hand, heading), read_up_card(up)
    moves = {*clause.moves} or ({"surrender"} if heading == SURRENDER else set())
    if moves == {"split"} and is_bare(hand) and rows and rows[0][0] == "H":
        # Up to 11, a number could be the pair's card or its total.
        rows = read_hand(hand, PAIRS, True) if row_total(rows[0]) > 11 else ()
        if not rows:
            raise ValueError(f"{quote(hand)} does not say which pair splits; write it like 8,8")
    rows = rows or read_hand(hand, heading, by_total=True)
    if not rows:
        raise ValueError(f"{quote(hand)} is not a hand; write it like 16, A7 or 8,8")
    if not card:
        raise ValueError(f"{quote(up)} is not a dealer's card; write it like 2, 10 or A")
    index, above = _threshold(clause, assume)
    if len(moves) != 1:
        raise ValueError("a play names one move: surrender, split, double, stand or hit")
    (move,) = moves
    plays = []
    for row in rows:
        if move == "split" and row[0] != "P":
            raise ValueError(f"{row_words(row)} is no pair, so it cannot split")
        if move == "stand" and not above and row[0] != "H":
            assume("a hand that stands below its index was taken to hit from there up")
        asked = _other_than_hit(row, card, assume) if move == "hit" else cast(Question, move)
        side = above != (move == "hit")
        plays.append(IndexPlay(row, card, asked, index, "above" if side else "below"))
    return plays


def _threshold(clause: Clause, assume: Assume) -> tuple[int, bool]:
    """The index, and whether the move is made from there up."""
    if clause.unknown:
        raise ValueError(f"{quote(clause.unknown[0])} is not a move, an index, above or below")
    if len(clause.numbers) != 1:
        raise ValueError(f"a play has one index, not {len(clause.numbers)}")
    number = float(clause.numbers[0].replace(",", "."))
    if abs(number) > LARGEST_COUNT or number % 1:
        raise ValueError(
            f"the index {quote(clause.numbers[0])} is not a whole number"
            f" from -{LARGEST_COUNT} to {LARGEST_COUNT}"
        )
    if len(clause.sides) > 1:
        raise ValueError("the play is on two sides of its index; keep above or below")
    if not clause.sides:
        if clause.negated or "hit" in clause.moves:
            raise ValueError("the play does not say on which side of its index; add above or below")
        assume("a play with no side was taken to be made at its index or above")
    side, more = clause.sides[0] if clause.sides else ("above", 0)
    return int(number) + more, (side == "above") != clause.negated


def _other_than_hit(row: str, up: int, assume: Assume) -> Question:
    """The question that a hit says no to."""
    total = row_total(row)
    move: Question = "stand"
    if row[0] == "P" and row != "P5":
        move = "split"
    elif total < (18 if row[0] == "S" else 12):
        move = "double"
    elif row[0] == "S" and 2 <= up <= 6:
        raise ValueError(f"{row_words(row)} that does not hit may stand or double; name that move")
    assume(f"a hand that hits on one side of its index was taken to {move} on the other")
    return move
