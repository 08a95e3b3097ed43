"""A statement gives index plays, each the answer to one of a hand's four questions."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, cast

from blackjack.core.errors import quote
from blackjack.strategy.chart import row_total, row_words
from blackjack.strategy.counting import LARGEST_COUNT
from blackjack.strategy.files.hands import KIND_OF, is_bare, not_a_hand, read_hand
from blackjack.strategy.files.index_lists.headings import ANY_PLAY, NEGATIVE, POSITIVE, Legends
from blackjack.strategy.files.layout import Line, Notes
from blackjack.strategy.files.phrases import Phrase
from blackjack.strategy.files.words import HARD, PAIRS, QUESTIONS, SOFT
from blackjack.strategy.indices import INSURANCE, IndexPlay, Question

HIGH_SIDES = {">=", ">"}
_NO_SIDE = "the play does not say on which side of its index; add above or below"


class Claim(NamedTuple):
    """A play as the file puts it."""

    line: Line
    said: Phrase
    heading: Phrase

    @property
    def kind(self) -> str | None:
        return next(iter(self.said.kinds or self.heading.kinds), None)


def usual_question(row: str, up: int) -> str:
    """The move, surrender apart, that a high count brings on for this hand."""
    if KIND_OF[row] == PAIRS and row != "P5":
        return "split"
    if KIND_OF[row] == SOFT:
        return "double" if row_total(row) < 18 or 2 <= up <= 6 else "stand"
    return "double" if row_total(row) < 12 else "stand"


def _never_hits(row: str) -> bool:
    return row == "P9" or (KIND_OF[row] != HARD and row_total(row) > 18)


class Reading:
    """Settles the parts of one claim. What it lacks is refused, and what is assumed is noted."""

    def __init__(self, claim: Claim, legends: Legends, by_total: bool, notes: Notes) -> None:
        self.claim, self.legends, self.by_total = claim, legends, by_total
        self.note = partial(notes.add, claim.line.place)
        said, heading = claim.said, claim.heading
        if not said.hands:
            said = said.taking(heading, "hands")
        if not said.insures:
            said = said.taking(heading, "up_cards", "moves")
        # The side in "Hit below the index" is not that of a play that stands.
        is_headings_move = not heading.moves or set(said.moves) <= set(heading.moves)
        if is_headings_move and not (heading.numbers and said.numbers):
            said = said.taking(heading, "sides")
        self.said = said.taking(heading, "numbers")
        self.move = next(iter(said.moves), "insure")
        self.other = next((move for move in said.other_moves if move != self.move), "")

    def plays(self) -> Iterator[IndexPlay]:
        said = self.said
        is_the_charts = said.negations or re.search(r"\b(always|never)\b", said.text)
        if is_the_charts and not (said.numbers or said.sides):
            self.note(f"{quote(said.text)} has no index, and was left out")
            return
        self._check_words()
        index = self._index()
        side = self._side(index)
        if side in (">", "<="):  # Counts are whole, so "at most 2" is "below 3".
            index += 1
        moves_when_high = (side in HIGH_SIDES) != said.is_negated
        declines = said.is_negated != (self.move == "decline")
        if said.insures and declines and side in HIGH_SIDES:
            raise ValueError("this declines insurance at high counts; say when to take it")
        for row in (row for label in said.hands for row in self._rows(label)):
            for up in said.up_cards or (1,):
                question = cast(Question, self._question(row, up, moves_when_high))
                yes_when_high = moves_when_high == (question == self.move)
                yield IndexPlay(row, up, question, index, "above" if yes_when_high else "below")

    def _check_words(self) -> None:
        said, has_move = self.said, bool(self.said.moves or self.said.insures)
        if not said.hands or not (said.up_cards or said.insures):
            raise ValueError("the play names no hand or no dealer's card; write it like 16 vs 10")
        if not has_move or len(said.moves) > 1 or (self.move in QUESTIONS) == said.insures:
            moves = "take or decline" if said.insures else "surrender, split, double, stand or hit"
            raise ValueError(f"a play names one move: {moves}")
        if said.insures and set(said.up_cards) - {1}:
            raise ValueError("insurance is offered only against an ace")
        if len(said.kinds) > 1:
            raise ValueError("the play names two kinds of hand; keep one of hard, soft and pair")

    def _index(self) -> int:
        numbers = self.said.numbers
        values = {float(number.replace(",", ".")) for number in numbers}
        if len(values) != 1:
            raise ValueError(f"a play has one index, not {len(values)}")
        (index,) = values
        if abs(index) > LARGEST_COUNT or not index.is_integer():
            limits = f"from -{LARGEST_COUNT} to {LARGEST_COUNT}"
            raise ValueError(f"the index {quote(numbers[0])} is not a whole number {limits}")
        return int(index)

    def _side(self, index: int) -> str:
        sides = self.said.sides or (self._unsaid_side(index),)
        if sides == ("-",) and not index:
            raise ValueError("'0-' may mean below 0, or 0 and below; write <0 or <=0")
        if len(sides) > 1:
            raise ValueError("the play is on two sides of its index; keep above or below")
        return "<=" if sides == ("-",) else sides[0]

    def _unsaid_side(self, index: int) -> str:
        """A high count makes a player bolder, so a legend counts only where it agrees with that."""
        rows = [row for label in self.said.hands for row in self._rows(label)]
        only_stands = self.move == "stand" and not self.other and any(map(_never_hits, rows))
        is_cautious = self.move in ("hit", "decline") or only_stands or self._gives_up(rows[0])
        backs_off = self.said.is_negated or is_cautious
        sign = NEGATIVE if index < 0 else POSITIVE
        for topic in (sign, ANY_PLAY):
            legends = self.legends.get(topic, set())
            sides = [side for side in legends if (side in HIGH_SIDES) != backs_off]
            if len(sides) == 1:
                return sides[0]
            if sides or (legends and self.other and topic != ANY_PLAY):
                raise ValueError(_NO_SIDE)
        if backs_off:
            raise ValueError(_NO_SIDE)
        self.note("a play with no side was taken to be made at its index or above")
        return ">="

    def _rows(self, label: str) -> tuple[str, ...]:
        if label == INSURANCE:
            return (INSURANCE,)
        kind, bare = self.claim.kind, is_bare(label)
        splits = "split" in (self.move, self.other)
        if bare and kind == PAIRS and not (self.said.kinds or splits or self.move == "hit"):
            raise ValueError(f"{quote(label)} may be a pair or a total; write it like 8,8 or H16")
        if bare and kind in (None, HARD) and splits:
            if read_hand(label, PAIRS):  # Up to 11, a number could be the pair's card or its total.
                raise ValueError(f"{quote(label)} does not say which pair; write it like 8,8")
            kind = PAIRS
        rows = read_hand(label, kind, self.by_total and bare) or read_hand(label, kind, True)
        if not rows:
            raise ValueError(not_a_hand(label, kind))
        if SOFT in self.said.kinds and rows[0] != "PA" and KIND_OF[rows[0]] != SOFT:
            raise ValueError(f"{quote(label)} is said to be soft, but is {row_words(rows[0])}")
        return rows

    def _gives_up(self, row: str) -> bool:
        """Whether the move at other counts is the bolder one, as a double is beside a stand."""
        if self.move not in QUESTIONS or self.other not in QUESTIONS:
            return False
        # "16 vs 10: stand at 0 or more" does not give up a basic move of surrender.
        is_high = set(self.said.sides) <= HIGH_SIDES
        if (self.move, self.other) == ("stand", "surrender") and is_high and row_total(row) < 17:
            if re.search("(instead of|rather than) surrender", self.said.text):
                cure = "write 'stand if no surrender', or 'surrender below' the index"
                raise ValueError(f"the stand may or may not come before a surrender; {cure}")
            self.note("a stand was taken to be only for hands that cannot surrender")
            return False
        return QUESTIONS.index(self.other) < QUESTIONS.index(self.move)

    def _question(self, row: str, up: int, moves_when_high: bool) -> str:
        """The move that the count decides on: the claim's own, or the one that it gives up."""
        if row == INSURANCE:
            return "insure"
        if "split" in (self.move, self.other) and KIND_OF[row] != PAIRS:
            raise ValueError(f"{row_words(row)} is no pair, so it cannot split")
        if self._gives_up(row):
            return self.other
        if self.move == "hit" and self.claim.heading.moves == ("surrender",):
            return "surrender"
        if self.move == "hit":
            move = usual_question(row, up)
            may_stand = KIND_OF[row] == SOFT and row_total(row) >= 18 and move == "double"
            # For 16 against a ten every list means a stand. For its neighbours, lists differ.
            is_near_16 = row in ("H14", "H15", "H16") and up in (9, 10, 1)
            if may_stand or (is_near_16 and (row, up) != ("H16", 10)):
                moves = "stand or double" if may_stand else "stand or surrender"
                raise ValueError(f"{row_words(row)} that does not hit may {moves}; name that move")
            self.note(f"a hand that hits on one side of its index was taken to {move} on the other")
            return move
        if self.move == "stand" and not (moves_when_high or self.other or KIND_OF[row] == HARD):
            move = usual_question(row, up) if _never_hits(row) else "stand"
            other = "hit" if move == "stand" else move
            self.note(f"a hand that stands below its index was taken to {other} from there up")
            return move
        return self.move
