"""Drills of the chart: which hand comes next."""

import math
import re
from collections.abc import Callable, Mapping, Sequence

from blackjack.core.cards import BEST_TOTAL, best_total
from blackjack.games import Rules, legal_moves
from blackjack.history import Situation
from blackjack.learn.drills.drill import Drill, Setting
from blackjack.learn.drills.hands import (
    advice_on,
    cell_problem,
    clear_hand,
    fits_one_deck,
    hand_problem,
    values_in,
)
from blackjack.learn.drills.problems import Marked, Problem
from blackjack.learn.special_hands import special_hands
from blackjack.reports.sentences import Cell
from blackjack.strategy.chart import UP_CARDS

# The questions until a missed hand returns, for each right answer since. Then it is learnt.
GAPS = (3, 10, 30)
_TRIES = 20  # To find a fresh hand that is not among the missed ones.
_CLOSE = 0.04  # Moves that differ by so much of a bet are asked a third as often as a tie.
_LEAST_CHANCE = 0.03  # With which even the clearest decision is asked.
_SPECIAL_SHARE = 1 / 3  # Of a variant's mixed hands: those that ordinary blackjack lacks.


def has_a_decision(rules: Rules, situation: Situation) -> bool:
    """A stored hand may be damaged, so all of it is checked."""
    hand, up = situation
    most_cards = max(4, rules.variant.most_bonus_cards)
    endings = "|".join(f"-{case.value}" for case in rules.variant.cases)
    if not (re.fullmatch(f"[A2-9T]{{2,{most_cards}}}(|{endings})", str(hand)) and up in UP_CARDS):
        return False
    values = values_in(hand)
    is_open = best_total(sum(values), 1 in values) < BEST_TOTAL
    return fits_one_deck([*values, up]) and is_open and bool(legal_moves(rules, values, up))


class Schedule:
    """A missed hand comes back sooner, but others come between."""

    def __init__(self, fresh: Callable[[], Situation], missed: Mapping[Situation, int]) -> None:
        """`missed` gives the right answers since each hand was missed, in earlier runs."""
        self._fresh = fresh
        self._streaks = dict(missed)
        self._due_at = {situation: GAPS[streak] - GAPS[0] for situation, streak in missed.items()}
        self._asked = 0
        self._was_review = False

    def next(self) -> Situation:
        due = [situation for situation, when in self._due_at.items() if when <= self._asked]
        self._was_review = bool(due) and not self._was_review
        if self._was_review:
            return min(due, key=self._due_at.__getitem__)
        for _ in range(_TRIES):
            situation = self._fresh()
            if situation not in self._streaks:
                return situation
        return self._fresh()

    def note(self, situation: Situation, right: bool) -> int | None:
        """Gives the right answers since the hand was missed, or None if it is learnt."""
        self._asked += 1
        streak = self._streaks.pop(situation, None)
        self._due_at.pop(situation, None)
        if not right:
            streak = 0
        elif streak is None or streak + 1 == len(GAPS):
            return None
        else:
            streak += 1
        self._streaks[situation] = streak
        self._due_at[situation] = self._asked + GAPS[streak] - 1
        return streak


class HandDrill(Drill):
    """Asks the situations given or, with none, any hand, the close decisions most often."""

    def __init__(self, setting: Setting, situations: Sequence[Situation] = ()) -> None:
        super().__init__(setting)
        self._situations = situations
        missed = {}
        for situation, streak in self.answer_store.missed_hands().items():
            if streak in range(len(GAPS)) and self._may_ask(situation):
                missed[situation] = streak
        self._schedule = Schedule(self._fresh_situation, missed)

    def _next_problem(self) -> Problem:
        self._situation = self._schedule.next()
        return hand_problem(self.options.rules, self.picker, self._situation)

    def _note(self, marked: Marked, was_helped: bool) -> None:
        """A hand that needed help comes back, as a missed one does."""
        streak = self._schedule.note(self._situation, marked.answer.correct and not was_helped)
        if marked.answer.correct:  # Every drill stores its misses, so those are stored already.
            self.answer_store.note_streak(self._situation, streak)

    def _may_ask(self, situation: Situation) -> bool:
        if self._situations:
            return situation in self._situations
        return has_a_decision(self.options.rules, situation)

    def _fresh_situation(self) -> Situation:
        picker = self.picker
        if self._situations:
            return picker.pick(self._situations)
        if (special := special_hands(self.options.rules)) and picker.fraction() < _SPECIAL_SHARE:
            cell, cards = picker.pick(picker.pick(special))
            return clear_hand(self.options.rules, picker, cell, cards), cell[1]
        while True:
            size = picker.pick((2, 2, 2, 3, 4))
            hand = "".join(sorted(picker.pick("A23456789TT") for _ in range(size)))
            up = picker.pick(UP_CARDS)
            if self._may_ask((hand, up)) and picker.fraction() < self._chance_of_asking(hand, up):
                return hand, up

    def _chance_of_asking(self, hand: str, up: int) -> float:
        advice = advice_on(self.options.rules, (hand, up))
        second_best = list(advice.actions)[1]
        return max(math.exp(-advice.cost(second_best) / _CLOSE), _LEAST_CHANCE)


class CellDrill(Drill):
    """Asks these cells in their order, and ends. One that is missed comes back once."""

    def __init__(self, setting: Setting, cells: Sequence[Cell]) -> None:
        super().__init__(setting)
        self._cells = list(cells)
        self._repeated: set[Cell] = set()
        self._ask_at_most(len(self._cells))

    def _next_problem(self) -> Problem:
        return cell_problem(self.options.rules, self.picker, self._cells[len(self.marked)])

    def _note(self, marked: Marked, was_helped: bool) -> None:
        place = len(self.marked) - 1
        cell = self._cells[place]
        if (was_helped or not marked.answer.correct) and cell not in self._repeated:
            self._repeated.add(cell)
            self._cells.insert(place + GAPS[0], cell)
            self._ask_at_most(len(self._cells))
