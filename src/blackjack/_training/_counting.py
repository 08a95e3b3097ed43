"""Drills of a counter's skills, one at a time."""

import re
from collections.abc import Sequence
from functools import cached_property

from blackjack._cards import Card
from blackjack._errors import quote
from blackjack._history import Answer
from blackjack._strategy.counting import (
    System,
    read_count,
    running_count,
    signed_count,
    tags_by_rank,
    true_count,
)
from blackjack._strategy.spreads import Spread, Step
from blackjack._text.figures import counted
from blackjack._training._drill import Drill, Question
from blackjack.casino import Shoe

CARDS_A_QUESTION = 8
PENETRATION = 75


def read_halves(text: str) -> float:
    """A whole number or a half, as 2.5, 2,5, 2 1/2 or with the sign for a half."""
    tidy = re.sub(r" ?(1/2|\N{VULGAR FRACTION ONE HALF})$|,50?$", ".5", text.strip())
    tidy = tidy.replace("\N{MINUS SIGN}", "-")
    if not re.fullmatch(r"[+-]?([0-9]{1,4}(\.[05]0?)?|\.50?)", tidy):
        raise ValueError(f"{quote(text)} is not a whole number or a half, like 2 or 2.5")
    return float(tidy)


def read_running_count(text: str, system: System) -> float:
    return read_halves(text) if any(tag % 1 for tag in system.tags) else read_count(text, 9999)


def explain_count(system: System, before: float, cards: Sequence[Card]) -> str:
    """The cards since the count was last right, each with its tag."""
    tags = [system.tags[card.value - 1] for card in cards]
    tagged = (
        f"{card.label()[:-1]}({signed_count(tag)})" for card, tag in zip(cards, tags, strict=True)
    )
    total = signed_count(before + sum(tags))
    return f"It was {signed_count(before)}, and then came {' '.join(tagged)}. That makes {total}."


def ramp_words(spread: Spread) -> str:
    first, *steps = spread.steps
    rises = [f"from {signed_count(step.start)}, bet {_bet_words(step)}" for step in steps]
    return "; ".join([f"Bet {_bet_words(first)}", *rises])


def _bet_words(step: Step) -> str:
    return str(step.bet) if step.spots == 1 else f"{step.bet} on each of {step.spots} spots"


def _skill(topic: str, right: bool, correction: str) -> tuple[Answer, str]:
    return Answer(topic, None, None, right), "" if right else correction


class RunningCount(Drill):
    @cached_property
    def _shoe(self) -> Shoe:
        return Shoe(self.options.rules.decks, self.rng, ())

    def ask(self) -> Question:
        shoe, system = self._shoe, self.options.system
        shoe.end_round(PENETRATION)
        self._before = running_count(system, shoe.discards, self.options.rules.decks)
        cards = tuple(shoe.draw() for _ in range(CARDS_A_QUESTION))
        tags = f"{system.name}: {tags_by_rank(system).replace(',', '  ')}"
        news = "" if shoe.discards else f"A new shoe, at {signed_count(self._before)}. {tags}"
        return Question("What is the running count?", cards, news=news)

    @property
    def start_words(self) -> str:
        return f"The count stands at {signed_count(self._before)}."

    def judge(self, typed: str) -> tuple[Answer, str]:
        shoe, system = self._shoe, self.options.system
        count = running_count(system, [*shoe.discards, *shoe.dealt], self.options.rules.decks)
        right = read_running_count(typed, system) == count
        return _skill("count", right, explain_count(system, self._before, shoe.dealt))


class TrueCount(Drill):
    def ask(self) -> Question:
        self.deal()
        return Question(f"{self.situation} What is the true count, rounded down?")

    def judge(self, typed: str) -> tuple[Answer, str]:
        return _skill("true-count", read_count(typed, 999) == self.count, f"{self.division}.")

    def deal(self) -> None:
        decks = self.options.rules.decks
        step = 13 if decks <= 2 else 26  # A player judges quarter or half decks.
        self.unseen = self.pick(range(step, 52 * decks, step))
        reach = round(min(self.unseen // 3, 18) * max(map(abs, self.options.system.tags)))
        self.running = self.pick(range(-reach, reach + 1))

    @property
    def count(self) -> int:
        return true_count(self.running, self.unseen)

    @property
    def situation(self) -> str:
        return f"Running count {signed_count(self.running)}, decks left {self.unseen / 52:g}."

    @property
    def division(self) -> str:
        decks = self.unseen / 52
        exactly = f"{self.running} / {decks:g} = {self.running / decks:.2f}"
        return f"{exactly}, which rounds down to {signed_count(self.count)}"


class Bets(TrueCount):
    _told_the_ramp = False

    def ask(self) -> Question:
        self._ramp = self.options.ramp()
        self.deal()
        # Counts about the ramp's steps, where the bet is in doubt.
        counts = range(self._ramp.steps[0][0] - 2, self._ramp.steps[-1][0] + 3)
        self.running = self.pick(counts)
        if self.options.system.balanced:
            self.running = round((self.running + self.rng.random()) * self.unseen / 52)
        kind = "true" if self.options.system.balanced else "running"
        news = (
            ""
            if self._told_the_ramp
            else f"The ramp, by the {kind} count: {ramp_words(self._ramp)}."
        )
        self._told_the_ramp = True
        return Question(f"{self.situation} How many units do you bet?", news=news)

    def judge(self, typed: str) -> tuple[Answer, str]:
        balanced = self.options.system.balanced
        bet = self._ramp.bet(self.count if balanced else self.running)
        why = self.division if balanced else "This count goes by the running count alone"
        right = read_count(typed, 10**6) == bet
        return _skill("bets", right, f"{why}, so the bet is {bet}. {ramp_words(self._ramp)}.")


class DecksLeft(Drill):
    def ask(self) -> Question:
        decks = self.options.rules.decks
        self._left = self.pick(range(1, 2 * decks + 1)) / 2
        # A few cards either way, as at a table, but never near the middle of two answers.
        gone = abs(52 * (decks - self._left) + self.pick(range(-5, 6)))
        news = f"The tray is as tall as the whole shoe, of {counted(decks, 'deck')}."
        prompt = "How many decks are left, to half a deck?"
        return Question(prompt, news=news, tray=gone / (52 * decks))

    def judge(self, typed: str) -> tuple[Answer, str]:
        gone = self.options.rules.decks - self._left
        words = f"The tray holds about {gone:g} of the decks, which leaves {self._left:g}."
        return _skill("decks", read_halves(typed) == self._left, words)
