"""A claim gives index plays, each the answer to one of a hand's four questions."""

from collections.abc import Iterator
from typing import cast

from blackjack._errors import quote
from blackjack._strategy.chart import row_total, row_words
from blackjack._strategy.files.index_lists.claims import Claim
from blackjack._strategy.files.index_lists.legends import (
    ANY_PLAY,
    MINUS_SIGN,
    NEGATIVE,
    POSITIVE,
    Legends,
)
from blackjack._strategy.files.layout import Notes
from blackjack._strategy.files.vocabulary.hands import KIND_OF, Rows, is_bare, not_a_hand, read_hand
from blackjack._strategy.files.vocabulary.headings import HARD, KIND_WORDS, PAIRS, SOFT
from blackjack._strategy.files.vocabulary.moves import QUESTIONS
from blackjack._strategy.files.vocabulary.phrases import Side
from blackjack._strategy.indices import INSURANCE, IndexPlay, Question


def make_plays(claim: Claim, legends: Legends, by_total: bool, notes: Notes) -> Iterator[IndexPlay]:
    rows = (INSURANCE,) if claim.label == INSURANCE else _rows(claim, by_total, notes)
    side = _side(claim, legends, notes)
    # Counts are whole, so "at most 2" is "below 3".
    index = claim.index + 1 if side in (Side.OVER, Side.AT_OR_BELOW) else claim.index
    moves_when_high = side.is_high != claim.negated
    for row in rows:
        for up in claim.up_cards:
            question = cast(Question, _question(claim, row, up, moves_when_high, notes))
            yes_when_high = moves_when_high if question == claim.move else not moves_when_high
            yield IndexPlay(row, up, question, index, "above" if yes_when_high else "below")


def names_pairs_by_total(claims: list[Claim]) -> bool:
    """Whether some pair has a number, such as 16, that is no card."""
    labels = {claim.label for claim in claims if _kind(claim) == PAIRS}
    return any(read_hand(label, PAIRS, True) and not read_hand(label, PAIRS) for label in labels)


def usual_question(row: str, up: int) -> str:
    """The move, surrender apart, that a high count brings on for this hand."""
    if KIND_OF[row] == PAIRS and row != "P5":
        return "split"
    if KIND_OF[row] == SOFT:
        return "double" if row_total(row) < 18 or 2 <= up <= 6 else "stand"
    return "double" if row_total(row) < 12 else "stand"


def _kind(claim: Claim) -> str | None:
    return claim.kind or claim.where.heading.kind


def _rows(claim: Claim, by_total: bool, notes: Notes) -> Rows:
    label, kind = claim.label, _kind(claim)
    bare = is_bare(label)
    if bare and kind in (None, HARD) and "split" in (claim.move, claim.other_move):
        # Up to 11, a number could be the pair's card or its total.
        if read_hand(label, PAIRS):
            raise ValueError(f"{quote(label)} does not say which pair splits; write it like 8,8")
        kind = PAIRS
    rows = read_hand(label, kind, by_total and bare) or read_hand(label, kind, by_total=True)
    if not rows:
        raise ValueError(not_a_hand(label, kind))
    if claim.kind == SOFT and rows[0] != "PA" and KIND_OF[rows[0]] != SOFT:
        raise ValueError(f"{quote(label)} is said to be soft, but is {row_words(rows[0])}")
    ended = claim.where.heading.ended_kind
    if bare and kind == PAIRS and by_total:
        notes.add(claim.place, "pairs were taken to be named by their total")
    if bare and not claim.kind and _kind(claim) in (SOFT, PAIRS):
        kinds = KIND_WORDS[KIND_OF[rows[0]]]
        notes.add(claim.place, f"bare numbers were taken for {kinds}, as their heading says")
    elif bare and not kind and ended in (SOFT, PAIRS) and read_hand(label, ended):
        heading = quote(claim.where.heading.text)
        notes.add(claim.place, f"{heading} was taken to end the {KIND_WORDS[ended]}")
    return rows


def _side(claim: Claim, legends: Legends, notes: Notes) -> Side:
    line_number = claim.where.line_number
    if claim.side == Side.ZERO_MINUS:
        if legend := legends.find(MINUS_SIGN, False, line_number):
            return legend.side
        raise ValueError("'0-' may mean below 0, or 0 and below; write <0 or <=0")
    return claim.side or _unsaid_side(claim, legends, notes)


def _unsaid_side(claim: Claim, legends: Legends, notes: Notes) -> Side:
    """A high count makes a player bolder, so a legend counts only where it agrees with that."""
    unclear = ValueError("the play does not say on which side of its index; add above or below")
    taken = "a play with no side was taken to be made"
    line_number = claim.where.line_number
    is_high = not _backs_off(claim)
    for topic in (claim.move, NEGATIVE if claim.index < 0 else POSITIVE, ANY_PLAY):
        if legend := legends.find(topic, is_high, line_number):
            source = f"as line {legend.line_number} says"
            notes.add(claim.place, f"{taken} {legend.side.value}, {source}")
            return legend.side
        if claim.other_move and topic != ANY_PLAY and legends.find(topic, not is_high, line_number):
            raise unclear
    if not is_high:
        raise unclear
    notes.add(claim.place, f"{taken} {Side.AT_OR_ABOVE.value}")
    return Side.AT_OR_ABOVE


def _backs_off(claim: Claim) -> bool:
    """Whether the play gives up a bolder move, as a hit does, or a stand in place of a double."""
    if claim.negated or claim.move in ("hit", "decline"):
        return True
    return _gives_up_other_move(claim)


def _gives_up_other_move(claim: Claim) -> bool:
    if claim.move not in QUESTIONS or claim.other_move not in QUESTIONS:
        return False
    if _stands_for_surrender(claim):
        return False
    return QUESTIONS.index(claim.other_move) < QUESTIONS.index(claim.move)


def _stands_for_surrender(claim: Claim) -> bool:
    """Whether it is like "16 vs 10: stand at 0 or more" beside a basic move of surrender."""
    is_low = claim.side is not None and not claim.side.is_high
    return (claim.move, claim.other_move) == ("stand", "surrender") and not is_low


def _question(claim: Claim, row: str, up: int, moves_when_high: bool, notes: Notes) -> str:
    """The move that the count decides on: the claim's own, or the one that it gives up."""
    if row == INSURANCE:
        return "insure"
    if "split" in (claim.move, claim.other_move) and KIND_OF[row] != PAIRS:
        raise ValueError(f"{row_words(row)} is no pair, so it cannot split")
    if claim.other_move and _gives_up_other_move(claim):
        return claim.other_move
    if _stands_for_surrender(claim):
        notes.add(claim.place, "a stand was taken to be only for hands that cannot surrender")
    if claim.move == "hit":
        return _other_than_hit(claim, row, up, notes)
    if claim.move == "stand" and not moves_when_high and not claim.other_move:
        return _other_than_stand(claim, row, up, notes)
    return claim.move


def _other_than_hit(claim: Claim, row: str, up: int, notes: Notes) -> str:
    if KIND_OF[row] == SOFT and row_total(row) >= 18 and 2 <= up <= 6:
        raise ValueError(f"{row_words(row)} that does not hit may stand or double; name that move")
    move = usual_question(row, up)
    if claim.where.heading.moves == ("surrender",):
        move = "surrender"
    hand = "a hand that hits on one side of its index"
    notes.add(claim.place, f"{hand} was taken to {move} on the other")
    return move


def _other_than_stand(claim: Claim, row: str, up: int, notes: Notes) -> str:
    if KIND_OF[row] == HARD:
        return "stand"
    never_hits = row_total(row) > 18 or row == "P9"
    move = usual_question(row, up) if never_hits else "stand"
    other = "hit" if move == "stand" else move
    notes.add(claim.place, f"a hand that stands below its index was taken to {other} from there up")
    return move
