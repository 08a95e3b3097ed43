"""Drills of what to do with a hand."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from random import Random

from blackjack import analysis
from blackjack._cards import Card
from blackjack._games import LAB, GameRules
from blackjack._history.saver import Saver
from blackjack._play.answers import CASINO_MOVES
from blackjack._play.coaching import verdict
from blackjack._quoting import quote
from blackjack._strategy.chart import UP_CARDS, VALUE_NAMES, row_of, row_words
from blackjack._training.question import Drill, Question
from blackjack._training.schedule import Schedule, Spot
from blackjack.analysis._coach import advise_hand
from blackjack.casino._shoe import DECK
from blackjack.lab._console import LAB_MOVES

_VALUES = {name: value for value, name in VALUE_NAMES.items()}
_HANDS = {
    # Below 8 and above 17 there is nothing to learn.
    "hard": [a + b for a, b in combinations("23456789T", 2) if 8 <= _VALUES[a] + _VALUES[b] <= 17],
    "soft": [f"A{name}" for name in "23456789"],
    "pairs": [name * 2 for name in _VALUES],
}


def spots_of(kind: str) -> list[Spot]:
    return [(hand, up) for hand in _HANDS[kind] for up in UP_CARDS]


class StrategyDrill(Drill):
    def __init__(
        self, rules: GameRules, spots: Sequence[Spot], rng: Random, saver: Saver | None
    ) -> None:
        self._rules, self._rng, self._saver = rules, rng, saver
        self._schedule = Schedule(str(rules), spots, rng, saver)
        moves = LAB_MOVES if rules == LAB else CASINO_MOVES
        self._moves = {words: move.value for words, move in moves.items()}

    def ask(self) -> Question:
        self._spot = hand, up = self._schedule.next()
        values = [_VALUES[name] for name in hand]
        self._advice = advise_hand(self._rules, values, up)
        legal = {words: move for words, move in self._moves.items() if move in self._advice.actions}
        *cards, up_card = self._cards_of([*values, up])
        return Question(f"You have {row_words(row_of(values))}.", tuple(cards), up_card, legal)

    def close(self) -> None:
        if self._saver:
            self._saver.close()

    def _cards_of(self, values: list[int]) -> list[Card]:
        cards: list[Card] = []
        for value in values:
            alike = [card for card in DECK if card.value == value]
            cards.append(self._rng.choice([card for card in alike if card not in cards] or alike))
        return cards

    @cached_property
    def _chart(self) -> analysis.Chart:
        return analysis.chart(rules=self._rules)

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
        if not right and move == self._chart._move(advice.hand, advice.up, advice.actions):
            right, comment = True, f"For these exact cards, {advice.best} is a little better."
        elif not right:
            comment = f"The best move is {advice.best}. {verdict(advice, move)}"
        self._schedule.note(self._spot, right)
        return right, comment
