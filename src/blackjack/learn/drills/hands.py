"""Problems of what to do with a hand, by the chart."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from blackjack.analysis.coach import Advice, Grade, advise_hand, chart_row, grade_by, playbook
from blackjack.core import variants
from blackjack.core.cards import Card, Suit
from blackjack.core.errors import quote
from blackjack.core.rounds import Phase
from blackjack.games import Rules, legal_moves
from blackjack.history import FIRST_CARDS, MORE_CARDS, Answer, Situation
from blackjack.learn.drills.problems import Case, Marked, Picker, Problem, Question
from blackjack.play.answers import move_answers
from blackjack.reports.advice import correction, remark, rule_for
from blackjack.reports.sentences import NO_INSURANCE, Cell, cell_words
from blackjack.strategy.chart import (
    UP_CARDS,
    VALUE_NAMES,
    parts_of,
    row_of,
    row_words,
    trio_start,
    with_case,
)
from blackjack.strategy.indices import INSURANCE

INSURANCE_MOVES = ("insure", "decline")

_VALUES = {name: value for value, name in VALUE_NAMES.items()}
# Hands are spelt as in a `Situation`. Below hard 8 and above hard 17 there is nothing to learn.
HANDS = {
    "hard": [a + b for a, b in combinations("23456789T", 2) if 8 <= _VALUES[a] + _VALUES[b] <= 17],
    "soft": [f"A{name}" for name in "23456789"],
    "pairs": [name * 2 for name in _VALUES],
}
# For a hand's two cards and the up card, where suits matter.
_SUITS = {
    variants.Case.MIXED: (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS),
    variants.Case.SUITED: (Suit.HEARTS, Suit.HEARTS, Suit.DIAMONDS),
    variants.Case.SPADES: (Suit.SPADES, Suit.SPADES, Suit.DIAMONDS),
}


def situations_of(kind: str) -> list[Situation]:
    return [(hand, up) for hand in HANDS[kind] for up in UP_CARDS]


def values_in(hand: str) -> list[int]:
    """A hand is spelt as a row is, so it may end with a case."""
    return [_VALUES[name] for name in parts_of(hand)[0]]


def advice_on(rules: Rules, situation: Situation) -> Advice:
    hand, up = situation
    return advise_hand(rules, values_in(hand), up, parts_of(hand)[1])


def fits_one_deck(values: Sequence[int]) -> bool:
    return all(values.count(value) <= len(Suit) for value in values)


@cache
def hands_of(row: str, cards: int = 2) -> tuple[str, ...]:
    """The hands of so many cards that a row of the chart decides."""
    row, case = parts_of(row)
    if case in _SUITS:
        return (f"{''.join(map(str, trio_start(row)))}-{case.value}",)
    if case:
        size = 3 if case is variants.Case.DOUBLED else cards
        return tuple(f"{hand}-{case.value}" for hand in hands_of(row, size))
    hands = map("".join, combinations_with_replacement("A23456789T", cards))
    return tuple(hand for hand in hands if row_of(values_in(hand)) == row)


def move_choices(rules: Rules, moves: Sequence[str], phase: Phase = Phase.PLAY) -> dict[str, str]:
    """The key and the word that make each of these moves at the table."""
    choices = {}
    for words, move in move_answers(rules, phase).items():
        if move.value in moves:
            key, word, *_ = words.split()
            choices[key] = word
    return choices


def move_question(
    rules: Rules,
    picker: Picker,
    values: Sequence[int],
    up: int,
    legal: Sequence[str],
    prompt: str,
    case: variants.Case = variants.Case.PLAIN,
) -> tuple[Question, Callable[[str], str]]:
    """The question, and the function that reads the move from an answer."""
    is_insurance = "insure" in legal
    phase = Phase.INSURANCE if is_insurance else Phase.PLAY
    answers = move_answers(rules, phase)

    def read_move(typed: str) -> str:
        for words, move in answers.items():
            if typed.lower() in words.split():
                if move.value not in legal:
                    raise ValueError(f"You cannot {move.value} here")
                return str(move.value)
        raise ValueError(f"{quote(typed)} is not a move")

    choices = move_choices(rules, legal, phase)
    cards = picker.cards_worth([*values, up], rules.deck)
    if case in _SUITS:
        cards = tuple(Card(card.rank, suit) for card, suit in zip(cards, _SUITS[case], strict=True))
    question = Question(
        prompt, choices, hand=cards[:-1], up=cards[-1], is_insurance=is_insurance, case=case
    )
    return question, read_move


def marked_move(grade: Grade) -> Marked:
    advice, cell = grade.advice, cell_of(grade)
    topic = FIRST_CARDS if len(advice.hand) == 2 else MORE_CARDS
    answer = Answer(topic, *cell, correct=not grade.cost, bets=grade.cost)
    if not grade.cost:
        return Marked(answer, remark(grade), grade=grade, case=case_of(grade))
    review = f"{miss_words(grade).capitalize()}. {rule_for(grade)}"
    return Marked(answer, correction(grade), review, grade, case=case_of(grade))


def case_of(grade: Grade) -> Case | None:
    if grade.made != grade.charted and not grade.cost:
        return None  # The exact cards excuse the move, which a habit may have made all the same.
    advice = grade.advice
    if advice.is_insurance:  # Many take even money who would insure no other hand.
        detail = f"on {sorted(advice.hand)}"
    else:
        detail = f"{cell_words(cell_of(grade))}, with {min(len(advice.hand), 3)} cards"
    return Case(rule_for(grade), grade.charted, detail)


def cell_of(grade: Grade) -> Cell:
    return chart_row(grade.advice), grade.advice.up


def miss_words(grade: Grade) -> str:
    return f"{cell_words(cell_of(grade))}: {grade.charted}, not {grade.made}"


def hand_problem(rules: Rules, picker: Picker, situation: Situation) -> Problem:
    book, advice = playbook(rules), advice_on(rules, situation)
    prompt = f"You have {row_words(with_case(row_of(advice.hand), advice.case))}."
    question, read_move = move_question(
        rules, picker, advice.hand, advice.up, list(advice.actions), prompt, advice.case
    )

    def mark(typed: str) -> Marked:
        marked = marked_move(grade_by(book, rules, advice, read_move(typed)))
        return marked._replace(situation=situation)

    return Problem(question, mark, hint=rule_for(grade_by(book, rules, advice, advice.best)))


def cell_problem(rules: Rules, picker: Picker, cell: Cell, cards: int = 2) -> Problem:
    """With a hand that the cell decides."""
    row, up = cell
    if row == INSURANCE:
        return insurance_problem(rules, picker, picker.pick(HANDS["hard"]))
    return hand_problem(rules, picker, (clear_hand(rules, picker, cell, cards), up))


def clear_hand(rules: Rules, picker: Picker, cell: Cell, cards: int = 2) -> str:
    """If there is one, a hand of the cell whose exact cards favour the chart's move too."""
    row, up = cell
    hands = picker.shuffled(hands_of(row, cards) or hands_of(row, cards=3))
    if row[0] != "P" and not parts_of(row)[1]:  # One card from a bonus, a hand has its own row.
        hands = [hand for hand in hands if not rules.variant.completing_value(values_in(hand))]
    hands = [hand for hand in hands if fits_one_deck([*values_in(hand), up])] or hands
    for hand in hands:
        advice = advice_on(rules, (hand, up))
        if grade_by(playbook(rules), rules, advice, advice.best).charted == advice.best:
            return hand
    return hands[0]


def insurance_problem(rules: Rules, picker: Picker, hand: str) -> Problem:
    values = values_in(hand)
    tens = share_of_tens(rules, [*values, 1])
    prompt = "The dealer shows an ace. Take insurance?"
    if not legal_moves(rules, values, 1):
        prompt = "You have blackjack, and the dealer shows an ace. Insure it?"
    question, read_move = move_question(rules, picker, values, 1, INSURANCE_MOVES, prompt)

    def mark(typed: str) -> Marked:
        if read_move(typed) == "decline":
            return Marked(Answer(FIRST_CARDS, INSURANCE, 1, correct=True))
        cost = (1 - tens) / 2 - tens  # It loses half a bet, or wins a whole one.
        why = f"{tens:.1%} of the unseen cards are tens, and insurance needs 33.3%."
        answer = Answer(FIRST_CARDS, INSURANCE, 1, correct=False, bets=cost)
        return Marked(answer, f"{NO_INSURANCE} {why}", f"You insured. {NO_INSURANCE}")

    return Problem(question, mark, hint=NO_INSURANCE)


def share_of_tens(rules: Rules, seen: Sequence[int]) -> float:
    """Among the cards that a full shoe has left, once these values are seen."""
    tens = rules.variant.copies[-1] * rules.decks - list(seen).count(10)
    return tens / (len(rules.deck) * rules.decks - len(seen))
