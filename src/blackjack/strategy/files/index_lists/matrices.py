"""Tables laid out as a chart is, with an index in some of the cells."""

import re

from blackjack.core.errors import quote
from blackjack.strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack.strategy.files.columns import Role, role_named
from blackjack.strategy.files.hands import KIND_OF, is_hand, not_a_hand, read_hand
from blackjack.strategy.files.index_lists.plays import HIGH_SIDES, usual_question
from blackjack.strategy.files.layout import Line, Notes
from blackjack.strategy.files.phrases import Phrase, read_phrases, read_whole
from blackjack.strategy.files.statements import Sentence, read_sentence
from blackjack.strategy.files.terms import INSURES
from blackjack.strategy.files.words import PAIRS, is_cell, read_moves, read_up_card


def matrix_under(line: Line, notes: Notes) -> "Matrix | None":
    """The matrix that the line starts, if it lists up cards, or is like "Dealer,12,13,16"."""
    cards = {at: card for at, text in line.fields.items() if (card := read_up_card(text))}
    if len(cards) > 1 and len(cards) == len(line.part(min(cards)).fields):
        corner = line.part(end=min(cards))
        # A few cards in their order are a header, unless the line may be a play: "double,9,10,1".
        places = [UP_CARDS.index(card) for card in cards.values()]
        is_run = places == list(range(places[0], places[0] + len(places))) and "1" not in line.texts
        has_play = re.search("[0-9]", corner.text) or corner.how_many(is_hand)
        is_narrow = is_run and not (has_play or INSURES.search(corner.text))
        if is_narrow or (len(set(places)) == len(UP_CARDS) and not is_hand(corner.text)):
            return Matrix(line, min(cards), notes, is_sideways=False)
    name, *hands = line.texts
    are_hands = len(hands) > 1 and all(map(is_hand, hands)) and not all(map(read_up_card, hands))
    if are_hands and role_named(name) == Role.UP:
        return Matrix(line, list(line.fields)[1], notes, is_sideways=True)
    return None


class Matrix:
    def __init__(self, header: Line, edge: int, notes: Notes, is_sideways: bool) -> None:
        self.corner, self.notes, self.is_sideways = header.part(end=edge).text, notes, is_sideways
        shift = 0 if edge else 1  # The header may have no corner.
        self.heads = {column + shift: text for column, text in header.part(edge).fields.items()}
        # In "Dealer,9,10" the numbers may be the dealer's cards, or the hands that double.
        may_be_totals = set(self.heads.values()) <= {"8", "9", "10", "11"}
        self.may_be_sideways = may_be_totals and role_named(self.corner) == Role.UP

    def take(self, line: Line) -> list[Line]:
        """The line, if it is a row and no sentence."""
        label, cells = self._parted(line)
        fitting = cells.how_many(lambda text: is_cell(text) or _has_count(text))
        if is_hand(label) or read_up_card(label):
            is_row = fitting > 0
        else:
            is_row = line.separator != " " and 2 * fitting > len(cells.fields)
        return [line] if is_row and not read_whole(line.text).has_subject else []

    def read(self, line: Line, heading: Phrase) -> list[Sentence]:
        label, cells = self._parted(line)
        if self.may_be_sideways and read_up_card(label):
            raise ValueError("either edge may be the dealer's; write the hands like H9")
        # Among spaces, only a full row shows which card each cell is under.
        is_short = line.separator == " " and len(cells.fields) != len(self.heads)
        columns = list(self.heads if line.separator == " " else cells.fields)
        if is_short or not self.heads.keys() >= set(columns):
            heads = "hands" if self.is_sideways else "dealer's cards"
            raise ValueError(f"the cells of row {quote(label)} are not under the {heads}")
        sentences = []
        for column, text in zip(columns, cells.texts, strict=True):
            head = self.heads[column]
            hand, card = (head, label) if self.is_sideways else (label, head)
            if not (up := read_up_card(card)):
                raise ValueError(f"{quote(card)} is not a dealer's card")
            cell = f"row {quote(hand)} has {quote(text)} against {VALUE_NAMES[up]}"
            if re.search("[0-9]", text):
                subject = Phrase(hands=(hand,), up_cards=(up,))
                statements, remarks = read_sentence([subject, *read_phrases(text)])
                if any(map(_runs_backward, statements)):
                    cause = "where the move may be the usual one or the new one"
                    raise ValueError(f"{cell}, {cause}; leave the move out")
                statements = [self._with_move(said, heading, cells) for said in statements]
                sentences.append(Sentence(statements, remarks))
            elif is_cell(text):
                self.notes.add(line.place, "cells with a move and no index were left to the chart")
            elif re.search(r"\w", text):
                raise ValueError(f"{cell}, which is no index and no move")
        return sentences

    def _parted(self, line: Line) -> tuple[str, Line]:
        """A row's label and its cells."""
        edge = min(self.heads)
        if line.separator == " ":
            edge = 2 if is_hand(" ".join(line.texts[:2])) and not line.texts[0].isdigit() else 1
        return line.part(end=edge).text, line.part(edge)

    def _with_move(self, said: Phrase, heading: Phrase, cells: Line) -> Phrase:
        """A bare index is for the heading's move, or else for the one that fits the hand."""
        if said.moves:
            return said
        moves = tuple(move for move in heading.moves if move != "hit") or heading.moves
        if len(moves) != 1:
            label, kind = said.hands[0], next(iter(heading.kinds), None)
            if not (rows := read_hand(label, kind) or read_hand(label, kind, by_total=True)):
                raise ValueError(not_a_hand(label, kind))
            move = usual_question(rows[0], said.up_cards[0])
            if not (move in moves or cells.how_many(read_moves) or KIND_OF[rows[0]] == PAIRS):
                cure = "head the table Stand, Double, Split or Surrender"
                raise ValueError(f"the indices of row {quote(label)} name no move; {cure}")
            taken = f"an index with no move was taken to {move}, as fits its hand"
            self.notes.add(cells.place, taken)
            moves = (move,)
        # "-2-" marks the counts at which the player gives the bolder move up.
        gives_up = _is_low(said) and moves != ("hit",)
        return said._replace(moves=moves, negations=("not",) if gives_up else ())


def _has_count(text: str) -> bool:
    return bool(read_whole(text).numbers and read_whole(text).is_understood)


def _is_low(said: Phrase) -> bool:
    return bool(set(said.sides) - HIGH_SIDES)


def _runs_backward(said: Phrase) -> bool:
    """Whether it hits at high counts or is bold at low ones, as "H 4+" would."""
    if said.moves == ("hit",):
        return not _is_low(said)
    return _is_low(said) and said.moves in (("stand",), ("double",)) and said.hands[0].isdigit()
