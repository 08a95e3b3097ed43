"""Drills of what to do with a hand."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from random import Random

from blackjack._cards import DECK, Card
from blackjack._coach import advise_hand
from blackjack._errors import quote
from blackjack._games import Rules
from blackjack._history import Spot, Writer
from blackjack._play.answers import move_answers
from blackjack._rounds import FIRST_PERSON
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES, Chart, chart_move, row_of, row_words
from blackjack._text.advice import verdict
from blackjack._training._drill import Drill, Question

# The questions until a missed hand returns, for each right answer since. Then it is learnt.
GAPS = (3, 10, 30)
_VALUES = {name: value for value, name in VALUE_NAMES.items()}
_HANDS = {
    # Below 8 and above 17 there is nothing to learn.
    "hard": [a + b for a, b in combinations("23456789T", 2) if 8 <= _VALUES[a] + _VALUES[b] <= 17],
    "soft": [f"A{name}" for name in "23456789"],
    "pairs": [name * 2 for name in _VALUES],
}


def spots_of(kind: str) -> list[Spot]:
    return [(hand, up) for hand in _HANDS[kind] for up in UP_CARDS]


class Schedule:
    """Which hand comes next. A missed hand comes back sooner."""

    def __init__(
        self, rules: Rules, spots: Sequence[Spot], rng: Random, writer: Writer | None
    ) -> None:
        self._rules, self._spots, self._rng, self._writer = rules, spots, rng, writer
        stored = writer.missed_spots(FIRST_PERSON, rules) if writer else {}
        self._missed = {  # Each streak, and when it is due.
            spot: (streak, GAPS[streak] - GAPS[0])
            for spot, streak in stored.items()
            if spot in spots and streak in range(len(GAPS))
        }
        self._asked = 0

    def next(self) -> Spot:
        due = [spot for spot, (_, when) in self._missed.items() if when <= self._asked]
        if due:
            return min(due, key=lambda spot: self._missed[spot][1])
        return self._rng.choice([s for s in self._spots if s not in self._missed] or self._spots)

    def note(self, spot: Spot, right: bool) -> None:
        self._asked += 1
        if right and spot not in self._missed:
            return
        streak = self._missed[spot][0] + 1 if right else 0
        if streak < len(GAPS):
            self._missed[spot] = streak, self._asked + GAPS[streak] - 1
        else:
            del self._missed[spot]
        if self._writer:
            self._writer.note_spot(
                FIRST_PERSON, self._rules, spot, streak if streak < len(GAPS) else None
            )


class HandDrill(Drill):
    def __init__(
        self, rules: Rules, spots: Sequence[Spot], rng: Random, writer: Writer | None
    ) -> None:
        self._rules, self._rng, self._writer = rules, rng, writer
        self._schedule = Schedule(rules, spots, rng, writer)
        self._moves = {words: move.value for words, move in move_answers(rules).items()}

    def ask(self) -> Question:
        self._spot = hand, up = self._schedule.next()
        values = [_VALUES[name] for name in hand]
        self._advice = advise_hand(self._rules, values, up)
        legal = {words: move for words, move in self._moves.items() if move in self._advice.actions}
        *cards, up_card = self._cards_of([*values, up])
        return Question(f"You have {row_words(row_of(values))}.", tuple(cards), up_card, legal)

    def close(self) -> None:
        if self._writer:
            self._writer.close()

    def _cards_of(self, values: list[int]) -> list[Card]:
        cards: list[Card] = []
        for value in values:
            alike = [card for card in DECK if card.value == value]
            cards.append(self._rng.choice([card for card in alike if card not in cards] or alike))
        return cards

    @cached_property
    def _chart(self) -> Chart:
        from blackjack.analysis import chart  # The counting drills need no NumPy.

        return chart(rules=self._rules)

    def _judge(self, answer: str) -> tuple[bool, str]:
        advice = self._advice
        move = next(
            (m for words, m in self._moves.items() if answer.lower() in words.split()), None
        )
        if move not in advice.actions:
            problem = f"You cannot {move} here" if move else f"{quote(answer)} is not a move"
            raise ValueError(problem)
        right, comment = not advice.cost(move), ""
        # The chart goes by totals, and a player who knows it must not be told off.
        if not right and move == chart_move(
            self._chart, advice.hand, advice.up, {"hit", "stand", *advice.actions}
        ):
            right, comment = True, f"For these exact cards, {advice.best} is a little better."
        elif not right:
            comment = f"The best move is {advice.best}. {verdict(advice, move)}"
        self._schedule.note(self._spot, right)
        return right, comment
