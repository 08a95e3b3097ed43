"""Tables laid out as a chart is, with an index in some of the cells."""

import re
from dataclasses import replace

from blackjack._errors import quote
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack._strategy.files.index_lists.claims import Claim, Where, make_claims
from blackjack._strategy.files.index_lists.columns import Role, role_named
from blackjack._strategy.files.index_lists.plays import usual_question
from blackjack._strategy.files.layout import Line, Notes
from blackjack._strategy.files.vocabulary.cards import read_up_card
from blackjack._strategy.files.vocabulary.hands import (
    KIND_OF,
    is_hand,
    is_two_cards,
    not_a_hand,
    read_hand,
)
from blackjack._strategy.files.vocabulary.headings import PAIRS
from blackjack._strategy.files.vocabulary.moves import is_cell, read_moves
from blackjack._strategy.files.vocabulary.phrases import INSURES, Phrase, read_phrases, read_whole
from blackjack._strategy.files.vocabulary.subjects import Subject, subject_of


def up_card_columns(line: Line) -> dict[int, int]:
    """The up card in each column, if the line is a matrix's header."""
    cards = {at: card for at, text in line.fields.items() if (card := read_up_card(text))}
    if len(cards) < 2 or any(at > min(cards) and at not in cards for at in line.fields):
        return {}
    if set(cards.values()) == set(UP_CARDS) and not is_hand(line.left_of(min(cards)).text):
        return cards
    # A few cards in their order are a header, unless the line may be a play: "double,9,10,1".
    places = [UP_CARDS.index(card) for card in cards.values()]
    is_run = places == list(range(places[0], places[0] + len(places)))
    corner = line.left_of(min(cards))
    has_play = re.search("[0-9]", corner.text) or corner.how_many(is_hand) or "1" in line.texts
    return cards if is_run and not (has_play or INSURES.search(corner.text)) else {}


def hand_columns(line: Line) -> dict[int, str]:
    """The hand in each column, if the line is like "Dealer,12,13,15,16"."""
    hands = line.right_of(min(line.fields) + 1)
    if role_named(line.texts[0]) != Role.UP or len(hands.fields) < 2:
        return {}
    are_cards = all(map(read_up_card, hands.texts))  # As in "Against a ten".
    return hands.fields if all(map(is_hand, hands.texts)) and not are_cards else {}


class SidewaysMatrix:
    """One with the hands along the top."""

    def __init__(self, hands: dict[int, str]) -> None:
        self.hands, self.corner_edge = hands, min(hands)

    def takes(self, line: Line) -> bool:
        return bool(read_up_card(line.left_of(self.corner_edge).text))

    def read(self, line: Line, where: Where, notes: Notes) -> list[Claim]:
        card, cells = line.left_of(self.corner_edge).text, line.right_of(self.corner_edge)
        is_spaced = line.written.split() == line.texts  # Then an empty cell leaves no trace.
        is_short = is_spaced and len(cells.fields) != len(self.hands)
        if is_short or not cells.fields.keys() <= self.hands.keys():
            raise ValueError(f"the cells of row {quote(card)} are not under the hands")
        subjects = [subject_of(self.hands[column], card) for column in cells.fields]
        return _read_cells(subjects, cells.texts, where, notes)


class Matrix:
    """One with the dealer's cards along the top."""

    def __init__(self, header: Line, cards: dict[int, int], separator: str) -> None:
        self.spans = header.spans[-len(cards) :]
        self.corner_edge = min(cards)
        if min(cards) == 0:  # The header has no corner.
            cards = {column + 1: card for column, card in cards.items()}
        self.cards, self.separator = cards, separator

    def takes(self, line: Line) -> bool:
        label, cells = self._parted(line)
        if read_whole(line.text).subjects:  # A sentence, or a line for insurance.
            return False
        fitting = cells.how_many(lambda text: is_cell(text) or _is_count(text))
        if is_hand(label):
            return fitting > 0
        return self.separator != " " and 2 * fitting > len(cells.fields)

    def read(self, line: Line, where: Where, notes: Notes) -> list[Claim]:
        label, cells = self._parted(line)
        if not is_hand(label):
            raise ValueError(not_a_hand(label))
        columns = list(cells.fields)
        if self.separator == " " and len(columns) == len(self.cards):
            columns = list(self.cards)
        elif self.separator == " " and "  " in line.written:
            columns = self._columns_over(line.spans[-len(columns) :])
        elif self.separator == " ":
            columns = []
        if len(set(columns) & self.cards.keys()) != len(cells.fields):
            raise ValueError(f"the cells of row {quote(label)} are not under the dealer's cards")
        subjects = [Subject(label, (self.cards[column],)) for column in columns]
        return _read_cells(subjects, cells.texts, where, notes)

    def _columns_over(self, cells: list[range]) -> list[int]:
        """Where empty cells are only spaces, a cell is that of the one card straight above it."""
        columns = []
        for cell in cells:
            cards = zip(self.cards, self.spans, strict=False)
            over = [at for at, card in cards if card.start < cell.stop and cell.start < card.stop]
            if len(over) == 1:
                columns += over
        return columns

    def _parted(self, line: Line) -> tuple[str, Line]:
        """A row's label and its cells."""
        edge = min(self.cards)
        if self.separator == " ":
            edge = 2 if is_hand(" ".join(line.texts[:2])) and not line.texts[0].isdigit() else 1
        elif max(line.fields) > max(self.cards) and is_two_cards(",".join(line.texts[:2])):
            line = line.joined_at(min(line.fields), ",")
        return line.left_of(edge).text, line.right_of(edge)


def _read_cells(
    subjects: list[Subject], texts: list[str], where: Where, notes: Notes
) -> list[Claim]:
    shows_moves = any(map(read_moves, texts))
    claims = []
    for subject, text in zip(subjects, texts, strict=True):
        if re.search("[0-9]", text):
            claims += _read_cell(subject, text, shows_moves, where, notes)
        elif is_cell(text):
            notes.add(where.place, "cells with a move and no index were left to the chart")
        elif re.search(r"\w", text):
            raise ValueError(f"{_cell_words(subject, text)}, which is no index and no move")
    return claims


def _is_count(text: str) -> bool:
    said = read_whole(text)
    return bool(said.numbers) and said.is_understood


def _cell_words(subject: Subject, text: str) -> str:
    card = VALUE_NAMES[subject.up_cards[0]]
    return f"row {quote(subject.label)} has {quote(text)} against {card}"


def _read_cell(
    subject: Subject, text: str, shows_moves: bool, where: Where, notes: Notes
) -> list[Claim]:
    phrases = [Phrase(subject.label, [subject]), *read_phrases(text)]
    if read_whole(text).moves:
        claims = make_claims(phrases, where, notes)
        if any(map(_runs_backward, claims)):
            cause = "where the move may be the usual one or the one that the count brings on"
            raise ValueError(f"{_cell_words(subject, text)}, {cause}; leave the move out")
        return claims
    move = _move_of(subject, shows_moves, where, notes)
    claims = make_claims([Phrase(moves=[move]), *phrases], where, notes)
    # "-2-" marks the counts at which the player gives the bolder move up.
    return [replace(claim, negated=move != "hit" and _is_low(claim)) for claim in claims]


def _is_low(claim: Claim) -> bool:
    return claim.side is not None and not claim.side.is_high


def _runs_backward(claim: Claim) -> bool:
    """Whether it hits at high counts or is bold at low ones, as "H 4+" would."""
    if claim.move == "hit":
        return not _is_low(claim)
    return _is_low(claim) and claim.move in ("stand", "double") and claim.label.isdigit()


def _move_of(subject: Subject, shows_moves: bool, where: Where, notes: Notes) -> str:
    """The move that a bare index is for: the heading's, or else the one that fits the hand."""
    heading = where.heading
    named = [move for move in heading.moves if move != "hit"] or list(heading.moves)
    if len(named) == 1:
        return named[0]
    rows = read_hand(subject.label, heading.kind) or read_hand(subject.label, heading.kind, True)
    if not rows:
        raise ValueError(not_a_hand(subject.label, heading.kind))
    move = usual_question(rows[0], subject.up_cards[0])
    if not (move in named or shows_moves or KIND_OF[rows[0]] == PAIRS):
        raise ValueError(
            f"the indices of row {quote(subject.label)} name no move;"
            " head the table Stand, Double, Split or Surrender"
        )
    notes.add(where.place, f"an index with no move was taken to {move}, as fits its hand")
    return move
