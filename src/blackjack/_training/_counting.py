"""Drills of the Hi-Lo count."""

from random import Random

from blackjack._strategy.counting import HI_LO, read_count, signed_count, true_count
from blackjack._training._drill import Drill, Question
from blackjack.casino import Shoe

CARDS_A_QUESTION = 8
PENETRATION = 75


class RunningCount(Drill):
    def __init__(self, decks: int, rng: Random) -> None:
        self._shoe = Shoe(decks, rng, ())

    def ask(self) -> Question:
        shoe = self._shoe
        shoe.end_round(PENETRATION)
        self._before = HI_LO.running(shoe.discards)
        cards = tuple(shoe.draw() for _ in range(CARDS_A_QUESTION))
        news = "" if shoe.discards else "A new shoe, at 0. Twos to sixes are +1, tens and aces -1."
        return Question("What is the running count?", cards, news=news)

    def _judge(self, answer: str) -> tuple[bool, str]:
        change = HI_LO.running(self._shoe.dealt)
        before, count = signed_count(self._before), self._before + change
        if read_count(answer, 999) == count:
            return True, ""
        return (
            False,
            f"It was {before} and these add {signed_count(change)}: {signed_count(count)}.",
        )


class TrueCount(Drill):
    def __init__(self, decks: int, rng: Random) -> None:
        self._decks, self._rng = decks, rng

    def ask(self) -> Question:
        step = 13 if self._decks <= 2 else 26  # A player judges quarter or half decks.
        self._unseen = self._rng.choice(range(step, 52 * self._decks, step))
        reach = min(self._unseen // 3, 18)
        self._running = self._rng.randint(-reach, reach)
        return Question(
            f"Running count {signed_count(self._running)}, decks left {self._unseen / 52:g}."
            " What is the true count, rounded down?"
        )

    def _judge(self, answer: str) -> tuple[bool, str]:
        count = true_count(self._running, self._unseen)
        if read_count(answer, 999) == count:
            return True, ""
        decks = self._unseen / 52
        sum_shown = f"{self._running} / {decks:g} = {self._running / decks:.2f}"
        return False, f"{sum_shown}, which rounds down to {signed_count(count)}."
