"""Problems of a counter's skills, one at a time."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from blackjack.casino import Shoe, View
from blackjack.core.cards import DECK, Card, read_cards
from blackjack.core.errors import quote
from blackjack.learn.drills.drill import DrillOptions
from blackjack.learn.drills.glances import CARDS_ON_A_TABLE, AtATime, glances_of
from blackjack.learn.drills.problems import Case, Marked, Picker, Problem, Question, marked_skill
from blackjack.reports.figures import counted
from blackjack.reports.sentences import listed
from blackjack.reports.spreads import count_name
from blackjack.strategy.counting import (
    SYSTEMS,
    System,
    read_count,
    running_count,
    signed_count,
    true_count,
)
from blackjack.strategy.spreads import LARGEST_BET, Spread, Step

# The topics of these answers.
COUNT = "count"
TRUE_COUNT = "true-count"
DECKS = "decks"
BETS = "bets"

# The skills, as a verdict names them.
COUNT_RULE = "Add the tag of every card that is shown."
_DECKS_RULE = "The decks left are the whole shoe less what is in the tray."
_TRUE_COUNT_RULE = "Divide by the decks left, and round down, also below 0."

CARDS_A_QUESTION = 8
PENETRATION = 75
_DECK = len(DECK)
_LARGEST_ANSWER = 9999
_ONE_OF_EACH_VALUE = read_cards("2H 3S 4D 5C 6H 7S 8D 9C KH AS")


def read_halves(text: str) -> float:
    """A whole number or a half, as 2.5, 2,5, 2 1/2 or with the sign for a half."""
    if not text.strip():
        raise ValueError("nothing was typed: type a number, like 2 or 2.5")
    tidy = re.sub(r" ?(1/2|\N{VULGAR FRACTION ONE HALF})$|,50?$", ".5", text.strip())
    tidy = tidy.replace("\N{MINUS SIGN}", "-")
    if not re.fullmatch(r"[+-]?([0-9]{1,4}(\.[05]0?)?|\.50?)", tidy):
        raise ValueError(f"{quote(text)} is not a whole number or a half, like 2 or 2.5")
    return float(tidy)


def read_running_count(text: str, system: System) -> float:
    has_halves = any(tag % 1 for tag in system.tags)
    return read_halves(text) if has_halves else read_count(text, _LARGEST_ANSWER)


def system_words(system: System) -> str:
    """For the middle of a sentence. A person's own count has only its tags for a name."""
    return system.name if system in SYSTEMS.values() else "your own count"


def tag_of(system: System, card: Card) -> float:
    return system.tags[card.value - 1]


def with_tags(system: System, cards: Sequence[Card]) -> str:
    """Such as "5(+1) K(-1)"."""
    return " ".join(f"{card.label()[:-1]}({signed_count(tag_of(system, card))})" for card in cards)


def explain_count(system: System, before: float, cards: Sequence[Card]) -> str:
    """The cards since the count was last right, each with its tag."""
    after = before + sum(tag_of(system, card) for card in cards)
    came = f"It was {signed_count(before)}, and then came {with_tags(system, cards)}."
    return f"{came} That makes {signed_count(after)}."


def cards_by_tag(system: System) -> dict[float, list[Card]]:
    """The highest tag is first."""
    cards = defaultdict(list)
    for card in _ONE_OF_EACH_VALUE:
        cards[tag_of(system, card)].append(card)
    return dict(sorted(cards.items(), key=lambda each: -each[0]))


def tags_in_words(system: System) -> str:
    parts = []
    for tag, cards in cards_by_tag(system).items():
        names = [{1: "aces", 10: "tens"}.get(card.value, str(card.value)) for card in cards]
        parts.append(f"{signed_count(tag)} for {listed(names)}")
    return f"Count {'; '.join(parts)}."


def step_words(step: Step) -> str:
    """A question asks for the bet on one spot."""
    return str(step.bet) if step.spots == 1 else f"{step.bet} on each of {step.spots} spots"


def ramp_words(spread: Spread) -> str:
    first, *raises = spread.steps
    parts = [f"Bet {step_words(first)}"]
    parts += [f"from {signed_count(step.start)}, bet {step_words(step)}" for step in raises]
    return "; ".join(parts)


def ramp_news(system: System, ramp: Spread) -> str:
    return f"Your bet spread, by the {count_name(system).lower()}: {ramp_words(ramp)}."


def deck_step(decks: int) -> int:
    """The cards to which a player judges a shoe: half a deck, or a quarter in a small game."""
    return _DECK // 4 if decks <= 2 else _DECK // 2


def fair_counts(options: DrillOptions, view: View) -> list[int]:
    """The exact count first. A player can judge the decks left only roughly, either way."""
    system, decks, seen = options.system, view.rules.decks, view.seen
    counts = [system.count(seen, decks)]
    if system.balanced:
        running, step = running_count(system, seen, decks), deck_step(decks)
        steps_left = (_DECK * decks - len(seen)) / step
        for steps in (math.floor(steps_left), math.ceil(steps_left)):
            counts.append(math.floor(running * _DECK / (max(steps, 1) * step)))
    return counts


def bet_case(ramp: Spread, count: int) -> Case:
    return Case(f"{ramp_words(ramp)}.", clause=str(ramp.step(count)))


class RunningCounts:
    """Deals one shoe after another, a few cards at a time."""

    def __init__(self, options: DrillOptions, picker: Picker, gives_start: bool = False) -> None:
        """An exam corrects no slip, so there each question gives the count to start from."""
        self._options, self._gives_start = options, gives_start
        self._shoe = Shoe(options.rules.decks, picker.rng, ())

    def next_problem(self) -> Problem:
        shoe, options, system = self._shoe, self._options, self._options.system
        shoe.end_round(PENETRATION)
        before = running_count(system, shoe.discards, options.rules.decks)
        number = 2 * CARDS_ON_A_TABLE if options.at_a_time is AtATime.TABLE else CARDS_A_QUESTION
        cards = tuple(shoe.draw() for _ in range(number))
        after = before + sum(tag_of(system, card) for card in cards)
        news = ""
        if self._gives_start:
            news = f"The count stands at {signed_count(before)}."
        elif not shoe.discards:
            news = f"A new shoe, at {signed_count(before)}. {tags_in_words(system)}"
        prompt = "What is the running count?"

        def mark(typed: str) -> Marked:
            is_right = read_running_count(typed, system) == after
            explanation = explain_count(system, before, cards)
            return marked_skill(COUNT, is_right, prompt, explanation, Case(COUNT_RULE))

        question = Question(
            prompt,
            asks_number=True,
            news=news,
            flash=glances_of(cards, options.at_a_time),
            pace=options.pace,
            waits=bool(news),  # Within a shoe, an answer is the word to go on.
        )
        return Problem(question, mark, hint=f"The cards were {with_tags(system, cards)}.")


class _ShoeState(NamedTuple):
    running: int
    unseen: int  # Cards.

    @property
    def true(self) -> int:
        return true_count(self.running, self.unseen)

    @property
    def is_nearer_the_count_above(self) -> bool:
        return self.running * _DECK / self.unseen - self.true > 0.5

    @property
    def words(self) -> str:
        return f"Running count {signed_count(self.running)}, decks left {self.unseen / _DECK:g}."

    @property
    def division(self) -> str:
        decks = self.unseen / _DECK
        exactly = f"{self.running} / {decks:g} = {self.running / decks:.2f}"
        return f"{exactly}, which rounds down to {signed_count(self.true)}"


def _any_shoe_state(options: DrillOptions, picker: Picker) -> _ShoeState:
    decks = options.rules.decks
    step = deck_step(decks)
    unseen = picker.pick(range(step, _DECK * decks, step))
    largest_tag = max(map(abs, options.system.tags))
    reach = round(min(unseen // 3, 18) * largest_tag)  # About the largest count that occurs.
    return _ShoeState(picker.pick(range(-reach, reach + 1)), unseen)


def _shoe_state_at(options: DrillOptions, picker: Picker, count: int) -> _ShoeState:
    """Any that has this true count."""
    decks = options.rules.decks
    step = deck_step(decks)
    states = []
    for unseen in range(step, _DECK * decks + 1, step):
        least, too_high = (math.ceil(each * unseen / _DECK) for each in (count, count + 1))
        if least < too_high:
            states.append(_ShoeState(picker.pick(range(least, too_high)), unseen))
    return picker.pick(states)


def true_count_problem(options: DrillOptions, picker: Picker, sign: int = 0) -> Problem:
    """With a sign of 1 or -1, the count has that sign, and only rounding down gives it."""
    state = _any_shoe_state(options, picker)
    while sign and not (sign * state.running > 0 and state.is_nearer_the_count_above):
        state = _any_shoe_state(options, picker)
    case = Case(_TRUE_COUNT_RULE, clause="below 0" if state.running < 0 else "from 0 up")

    def mark(typed: str) -> Marked:
        is_right = read_count(typed, _LARGEST_ANSWER) == state.true
        return marked_skill(TRUE_COUNT, is_right, state.words, f"{state.division}.", case)

    question = Question(f"{state.words} What is the true count, rounded down?", asks_number=True)
    hint = "Divide the running count by the decks left. Down is away from 0 for a minus count."
    return Problem(question, mark, hint)


class BetProblems:
    """Counts about the ramp's steps, where the bet is in doubt. The first tells the ramp."""

    def __init__(self, options: DrillOptions, picker: Picker) -> None:
        self._options, self._picker = options, picker
        self._has_told_ramp = False

    def next_problem(self, counts: Sequence[int] = ()) -> Problem:
        problem = bet_problem(self._options, self._picker, counts)
        if self._has_told_ramp:
            return problem
        self._has_told_ramp = True
        return problem._replace(question=problem.question._replace(news=problem.hint))


def bet_problem(options: DrillOptions, picker: Picker, counts: Sequence[int] = ()) -> Problem:
    """At one of these counts, or at any that is near the ramp's steps."""
    ramp, system = options.ramp(), options.system
    count = picker.pick(counts or range(ramp.steps[0].start - 2, ramp.steps[-1].start + 3))
    if system.balanced:
        state = _shoe_state_at(options, picker, count)
        why = state.division
    else:
        state = _ShoeState(count, _any_shoe_state(options, picker).unseen)
        why = "This count goes by the running count alone"
    bet = ramp.bet(count)

    def mark(typed: str) -> Marked:
        is_right = read_count(typed, LARGEST_BET) == bet
        explanation = f"{why}, so the bet is {bet}. {ramp_words(ramp)}."
        return marked_skill(BETS, is_right, state.words, explanation, bet_case(ramp, count))

    question = Question(f"{state.words} How many units do you bet?", asks_number=True)
    return Problem(question, mark, hint=ramp_news(system, ramp))


def decks_problem(options: DrillOptions, picker: Picker) -> Problem:
    decks = options.rules.decks
    left = picker.pick(range(1, 2 * decks + 1)) / 2
    # A few cards either way, as at a table, but never near the middle of two answers.
    gone = abs(_DECK * (decks - left) + picker.pick(range(-5, 6)))
    prompt = "How many decks are left, to half a deck?"

    def mark(typed: str) -> Marked:
        explanation = f"The tray holds about {decks - left:g} of the decks, which leaves {left:g}."
        is_right = read_halves(typed) == left
        return marked_skill(DECKS, is_right, prompt, explanation, Case(_DECKS_RULE))

    news = (
        f"The tray is as tall as the whole shoe, of {counted(decks, 'deck')}."
        " Give the nearest half deck."
    )
    question = Question(prompt, asks_number=True, news=news, tray=gone / (_DECK * decks))
    hint = f"Judge the empty part. Half of the tray stands for {decks / 2:g} of the decks."
    return Problem(question, mark, hint)
