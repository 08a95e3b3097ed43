"""Drills of what to do with a hand."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from random import Random

from blackjack._cards import DECK, Card, best_total
from blackjack._coach import Advice, Grade, advise_hand, chart_row, playbook
from blackjack._errors import quote
from blackjack._games import legal_moves
from blackjack._history import FIRST_CARDS, MORE_CARDS, Answer, Notebook, Situation
from blackjack._play.answers import move_answers
from blackjack._rounds import Phase
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES, row_of, row_words
from blackjack._strategy.counting import signed_count
from blackjack._strategy.indices import INSURANCE
from blackjack._strategy.players import charted_word
from blackjack._text.advice import DOING, correction, remark
from blackjack._text.counting import hand_words, play_words
from blackjack._text.figures import small
from blackjack._training._drill import Drill, DrillOptions, NothingToDrill, Question

# The questions until a missed hand returns, for each right answer since. Then it is learnt.
GAPS = (3, 10, 30)
_CLOSE = 0.04  # Moves that differ by so much of a bet are asked a third as often as a tie.
_VALUES = {name: value for value, name in VALUE_NAMES.items()}
_HANDS = {
    # Below 8 and above 17 there is nothing to learn.
    "hard": [a + b for a, b in combinations("23456789T", 2) if 8 <= _VALUES[a] + _VALUES[b] <= 17],
    "soft": [f"A{name}" for name in "23456789"],
    "pairs": [name * 2 for name in _VALUES],
}


def spots_of(kind: str) -> list[Situation]:
    return [(hand, up) for hand in _HANDS[kind] for up in UP_CARDS]


def values_in(hand: str) -> list[int]:
    return [_VALUES[name] for name in hand]


def hands_of(row: str, cards: int = 2) -> list[str]:
    """The hands of so many cards that a row of the chart decides."""
    hands = map("".join, combinations_with_replacement("A23456789T", cards))
    return [hand for hand in hands if row_of(values_in(hand)) == row]


class Schedule:
    """Which hand comes next. A missed hand comes back sooner, but others come between."""

    def __init__(self, fresh: Callable[[], Situation], missed: Mapping[Situation, int]) -> None:
        self._fresh = fresh
        # Each streak, and when it is due.
        self._missed = {spot: (n, GAPS[n] - GAPS[0]) for spot, n in missed.items()}
        self._asked, self._was_review = 0, False

    def next(self) -> Situation:
        due = [spot for spot, (_, when) in self._missed.items() if when <= self._asked]
        self._was_review = bool(due) and not self._was_review
        if self._was_review:
            return min(due, key=lambda spot: self._missed[spot][1])
        spots = (self._fresh() for _ in range(20))
        return next((spot for spot in spots if spot not in self._missed), None) or self._fresh()

    def note(self, spot: Situation, right: bool) -> int | None:
        """Gives the right answers since the hand was missed, or None if it is learnt."""
        self._asked += 1
        streak = self._missed.pop(spot, (len(GAPS), 0))[0] + 1 if right else 0
        if streak >= len(GAPS):
            return None
        self._missed[spot] = streak, self._asked + GAPS[streak] - 1
        return streak


class MoveDrill(Drill):
    """A drill that shows a hand and takes a move."""

    def question_for(
        self, values: Sequence[int], up: int, legal: Sequence[str], prompt: str
    ) -> Question:
        phase = Phase.INSURANCE if "insure" in legal else Phase.PLAY
        answers = move_answers(self.options.rules, phase)
        self._moves = {words: move.value for words, move in answers.items()}
        self._legal = legal
        cards: list[Card] = []
        for value in (*values, up):
            alike = [card for card in DECK if card.value == value]
            cards.append(self.pick([card for card in alike if card not in cards] or alike))
        offered = {words: move for words, move in self._moves.items() if move in legal}
        return Question(prompt, tuple(cards[:-1]), cards[-1], offered)

    def read_move(self, typed: str) -> str:
        move = next((m for words, m in self._moves.items() if typed.lower() in words.split()), "")
        if move not in self._legal:
            raise ValueError(f"You cannot {move} here" if move else f"{quote(typed)} is not a move")
        return move


class HandDrill(MoveDrill):
    """Asks the spots given or, with none, any hand, the close decisions most often."""

    def __init__(
        self,
        options: DrillOptions,
        rng: Random,
        notebook: Notebook,
        spots: Sequence[Situation] = (),
    ) -> None:
        super().__init__(options, rng, notebook)
        stored = notebook.missed_hands()
        missed = {
            spot: streak
            for spot, streak in stored.items()
            if streak in range(len(GAPS)) and (spot in spots if spots else self._is_asked(*spot))
        }
        self._schedule = Schedule(lambda: self.pick(spots) if spots else self._close_spot(), missed)

    def ask(self) -> Question:
        return self.ask_spot(self._schedule.next())

    def ask_spot(self, spot: Situation) -> Question:
        self._spot, self._chart = spot, playbook(self.options.rules).chart
        self._advice = advice = self._advise(*spot)
        prompt = f"You have {row_words(row_of(advice.hand))}."
        return self.question_for(advice.hand, advice.up, list(advice.actions), prompt)

    def judge(self, typed: str) -> tuple[Answer, str]:
        advice, rules = self._advice, self.options.rules
        charted = charted_word(rules, self._chart, advice.hand, advice.up, advice.actions)
        grade = Grade(advice, self.read_move(typed), charted, self._chart)
        streak = self._schedule.note(self._spot, not grade.cost)
        self.notebook.note_streak(self._spot, streak)
        topic = FIRST_CARDS if len(advice.hand) == 2 else MORE_CARDS
        answer = Answer(topic, chart_row(advice), advice.up, not grade.cost, grade.cost)
        return answer, correction(grade) or remark(grade)

    def _advise(self, hand: str, up: int) -> Advice:
        return advise_hand(self.options.rules, values_in(hand), up)

    def _is_asked(self, hand: str, up: int) -> bool:
        rules = self.options.rules
        if not (re.fullmatch("[A2-9T]{2,4}", str(hand)) and up in UP_CARDS):
            return False
        values = values_in(hand)
        in_one_deck = max(map([*values, up].count, values)) <= 4
        has_choice = best_total(sum(values), 1 in values) < 21 and legal_moves(rules, values, up)
        return in_one_deck and bool(has_choice)

    def _close_spot(self) -> Situation:
        while True:
            hand = "".join(
                sorted(self.pick("A23456789TT") for _ in range(self.pick((2, 2, 2, 3, 4))))
            )
            spot = hand, self.pick(UP_CARDS)
            if self._is_asked(*spot):
                advice = self._advise(*spot)
                gap = advice.cost(list(advice.actions)[1])
                if self.rng.random() < max(math.exp(-gap / _CLOSE), 0.03):
                    return spot


class IndexDrill(MoveDrill):
    """A hand with an index play, at a count near its index. The valuable plays come most."""

    def ask(self) -> Question:
        book = playbook(self.options.rules, self.options.system)
        return self.ask_play(int(len(book.plays) * self.rng.random() ** 3))

    def ask_play(self, rank: int) -> Question:
        rules, system = self.options.rules, self.options.system
        self._book = book = playbook(rules, system)
        if not book.plays:
            raise NothingToDrill("This count has no index plays at this table.")
        self._play = play = book.plays[rank]
        self.gain = book.gains[rank]
        self._count = play.index + self.pick(range(-3, 3))
        self._values, legal = self._hand_for_play()
        kind = "true" if system.balanced else "running"
        ask = (
            "Insurance?"
            if play.hand == INSURANCE
            else f"You have {row_words(row_of(self._values))}."
        )
        prompt = f"The {kind} count is {signed_count(self._count)}. {ask}"
        question = self.question_for(self._values, play.up, legal, prompt)
        return question._replace(at_count=self._count)

    def judge(self, typed: str) -> tuple[Answer, str]:
        from blackjack.analysis import values_at_count

        made, play, rules = self.read_move(typed), self._play, self.options.rules
        right = self._charted(self._values, self._legal, self._count)
        if made == right:
            return Answer("indices", play.hand, play.up, True), ""
        values = values_at_count(rules, self.options.system, self._values, play.up, self._count)
        cost = max(values.get(right, 0) - values.get(made, 0), 0)
        rule = f"With {hand_words(play)}, {play_words(play)}: here, {right}."
        price = f" {DOING[made].capitalize()} costs about {small(cost)} of a bet." * bool(cost)
        return Answer("indices", play.hand, play.up, False, cost), rule + price

    def _charted(self, values: Sequence[int], legal: Sequence[str], count: int) -> str:
        book = self._book
        return charted_word(
            self.options.rules, book.chart, values, self._play.up, legal, book.plays, count
        )

    def _hand_for_play(self) -> tuple[list[int], Sequence[str]]:
        """Two cards if the index decides their move, and else three, as under surrender."""
        play = self._play
        if play.hand == INSURANCE:
            return values_in(self.pick(_HANDS["hard"])), ("insure", "decline")
        hands = [values_in(hand) for cards in (2, 3) for hand in hands_of(play.hand, cards)]
        choices = [(hand, legal_moves(self.options.rules, hand, play.up)) for hand in hands]
        turning = [
            (hand, legal)
            for hand, legal in choices
            if self._charted(hand, legal, play.index) != self._charted(hand, legal, play.index - 1)
        ] or choices
        return self.pick([each for each in turning if len(each[0]) == len(turning[0][0])])
