"""A shoe that is stacked to bring hard decisions, for the table exam."""

from collections.abc import Sequence
from itertools import cycle, islice

from blackjack import casino
from blackjack._cards import DECK, Card
from blackjack._coach import playbook
from blackjack._history import Situation
from blackjack._text.sentences import Cell, sentences_of
from blackjack._training._clauses import clauses_of
from blackjack._training._hands import clear_hand, values_in
from blackjack._training._problems import Dice

_ACE, _TEN = 1, 10
_INSURANCE_ROUNDS = [("AT", _ACE), ("TT", _ACE), ("9T", _ACE)]  # Where it tempts most.


def hard_deals(rules: casino.Rules, dice: Dice, rounds: int) -> list[Situation]:
    """Each move of each sentence comes once, and a sentence with one move twice.

    Hands beside another move fill the rest. An unusual chart may need more rounds than asked for.
    """
    chart = playbook(rules).chart
    cells: list[Cell] = []
    borders: list[Cell] = []
    for sentence in sentences_of(chart):
        clauses = clauses_of(chart, sentence)
        if len(clauses) == 1:
            clauses *= 2
        else:
            borders += [cell for clause in clauses for cell in clause.borders]
        cells += [dice.pick(clause.borders) for clause in clauses]
    room = rounds - len(cells) - len(_INSURANCE_ROUNDS)
    cells += islice(cycle(dice.shuffled(borders)), max(room, 0))
    deals = [(clear_hand(rules, dice, cell), cell[1]) for cell in cells]
    return dice.shuffled([*deals, *_INSURANCE_ROUNDS])


def stacked_cards(rules: casino.Rules, dice: Dice, deal: Situation, company: int) -> list[Card]:
    """The cards of one deal in their order, for a person who sits after the company."""
    hand, up = deal
    shoe = list(DECK * rules.decks)

    def take(values: Sequence[int] = range(1, 11)) -> Card:
        card = dice.pick([card for card in shoe if card.value in values])
        shoe.remove(card)
        return card

    first, second = (take([value]) for value in dice.shuffled(values_in(hand)))
    up_card = take([up])
    hole = []
    if rules.peek and deal in _INSURANCE_ROUNDS:
        hole = [take()]
    elif rules.peek:  # A dealer's blackjack would end the round before its decision.
        hole = [take([value for value in range(1, 11) if {value, up} != {_ACE, _TEN}])]
    others_first = [take() for _ in range(company)]
    others_second = [take() for _ in range(company)]
    return [*others_first, first, *hole, *others_second, second, up_card]
