"""A deck against the clock: the person turns the cards, and their best time is kept."""

from blackjack.core.cards import DECK
from blackjack.learn.drills.count_drills import read_running_count, system_words, tag_of, with_tags
from blackjack.learn.drills.drill import Drill, Feedback, Setting
from blackjack.learn.drills.glances import glances_of
from blackjack.learn.drills.problems import Marked, Problem, Question, marked_skill
from blackjack.learn.mastery import COUNTDOWN
from blackjack.strategy.counting import signed_count

_CARDS_PUT_ASIDE = 3  # The count of a whole deck is known beforehand.


def best_time_words(seconds: float | None) -> str:
    return f"Your best is {seconds:.1f} seconds." if seconds else "You have no best time yet."


class Countdown(Drill):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._best = setting.record.best_countdown

    def _next_problem(self) -> Problem:
        system, deck = self.options.system, self.picker.shuffled(DECK)
        aside, cards = deck[:_CARDS_PUT_ASIDE], deck[_CARDS_PUT_ASIDE:]
        count = sum(tag_of(system, card) for card in cards)
        prompt = "What is the running count?"
        explanation = (
            f"It came to {signed_count(count)}. The cards aside were {with_tags(system, aside)}."
        )

        def mark(typed: str) -> Marked:
            is_right = read_running_count(typed, system) == count
            return marked_skill(COUNTDOWN, is_right, prompt, explanation)

        news = (
            f"One deck, with {_CARDS_PUT_ASIDE} cards put aside. Turn the rest as fast as you can,"
            f" and count in {system_words(system)} from 0."
            " A time stands only if the count is right."
        )
        flash = glances_of(cards, self.options.at_a_time)
        question = Question(prompt, asks_number=True, news=news, flash=flash, pace=None, waits=True)
        return Problem(question, mark, hint=f"The cards were {with_tags(system, cards)}.")

    def answer(self, typed: str, was_helped: bool = False) -> Feedback:
        feedback = super().answer(typed, was_helped)
        if was_helped or not feedback.right:
            return feedback
        if self._best and self._best <= feedback.seconds:
            return feedback._replace(comment=best_time_words(self._best))
        self._best = feedback.seconds
        return feedback._replace(comment="That is a new personal best.")

    @property
    def status(self) -> str:
        return f"Best: {self._best:.1f} s" if self._best else "No best time yet"

    def summary(self, timed: bool) -> list[str]:
        return [f"{self.score}.", best_time_words(self._best)]
