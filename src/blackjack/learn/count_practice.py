"""Counting as it is practised at the table: checks of the running count, and graded bets."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from blackjack import casino
from blackjack.core.cards import Card
from blackjack.learn.drills.count_drills import explain_count, read_running_count
from blackjack.learn.drills.drill import DrillOptions, Feedback
from blackjack.play.options import UNIT, Options
from blackjack.reports.figures import percent
from blackjack.strategy.counting import running_count, signed_count
from blackjack.strategy.spreads import Spread

CARDS_BETWEEN_CHECKS = 20


class Bettor(NamedTuple):
    """A person at one deal."""

    bets: list[int]  # On each spot that they played. None at all if they watched.
    chips: int  # What they had to bet with.
    most_spots: int  # That the table had room for.


def _bets_in_words(bets: Sequence[int]) -> str:
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{len(bets)} spots of {bets[0]:,}"
    return " and ".join(f"{bet:,}" for bet in bets)


class CountingPractice:
    def __init__(self, rules: casino.Rules, options: Options) -> None:
        assert options.count
        self.system = options.count
        self._options = DrillOptions(rules, counts_by=self.system, spread=options.spread)
        self._decks = rules.decks
        self._unit, self._leave = options.unit, options.leave
        self._seen: Sequence[Card] = ()
        self._checked = 0  # How many of those cards the last check covered.
        self._marks: dict[str, list[bool]] = {"Counts": [], "Bets": [], "Leaving": []}

    def ramp(self) -> Spread:
        """It may take seconds, the first time."""
        return self._options.ramp()

    def join(self, view: casino.View) -> str:
        """Start on a round. Gives the count so far, if cards have gone that were never shown."""
        if Counter(view.discards) == Counter(self._seen):
            return ""
        self._seen, self._checked = view.discards, len(view.discards)
        if not view.discards:  # A new shoe.
            return ""
        count = signed_count(running_count(self.system, view.discards, self._decks))
        return f"The running count was {count} before this round's cards."

    def note_round(self, view: casino.View) -> None:
        """Take in the cards of a finished round."""
        self._seen = view.seen
        self._checked = min(self._checked, len(view.discards))  # The shoe may have run out.

    @property
    def is_check_due(self) -> bool:
        return len(self._seen) - self._checked >= CARDS_BETWEEN_CHECKS

    def check(self, typed: str) -> Feedback:
        """The reply to a running count. ValueError if it is no number."""
        system, decks = self.system, self._decks
        right = read_running_count(typed, system) == running_count(system, self._seen, decks)
        earlier, since = self._seen[: self._checked], self._seen[self._checked :]
        self._checked = len(self._seen)
        self._marks["Counts"].append(right)
        before = running_count(system, earlier, decks)
        return Feedback(right, "" if right else explain_count(system, before, since))

    def grade_bets(self, view: casino.View, bettor: Bettor, ramp: Spread) -> str:
        """Nothing for the ramp's bets, or for the nearest to them that the person could make.

        The view is from before the deal.
        """
        count = self.system.count(view.seen, self._decks)
        at_count = f"At a count of {signed_count(count)}"
        if self._leave is not None and count <= self._leave:
            self._marks["Leaving"].append(False)
            return f"{at_count} the plan is to leave this shoe."
        wanted = self._bets_wanted(view, bettor, ramp, count)
        self._marks["Bets"].append(bettor.bets == wanted)
        if bettor.bets == wanted:
            return ""
        if not wanted:
            return f"{at_count} your spread bets nothing: watch the round."
        if not bettor.bets:
            return f"{at_count} your spread bets {_bets_in_words(wanted)}, and you watched."
        made = _bets_in_words(bettor.bets)
        return f"{at_count} your spread bets {_bets_in_words(wanted)}, not {made}."

    def grade_leaving(self, view: casino.View) -> str:
        """Nothing if it was right, or if no count was set for it."""
        if self._leave is None:
            return ""
        count = self.system.count(view.seen, self._decks)
        self._marks["Leaving"].append(count <= self._leave)
        if count <= self._leave:
            return ""
        return (
            f"You left at a count of {signed_count(count)}."
            f" The plan stays until {signed_count(self._leave)} or lower."
        )

    def _bets_wanted(
        self, view: casino.View, bettor: Bettor, ramp: Spread, count: int
    ) -> list[int]:
        if not ramp.bet(count):
            return []
        least, most = view.limits
        unit = self._unit or (least if most else UNIT)
        bet = max(least, min(unit * ramp.bet(count), most or bettor.chips, bettor.chips))
        spots = min(ramp.spots(count), bettor.most_spots, bettor.chips // bet)
        return [bet] * spots

    def plan_in_words(self) -> str:
        """For a plan, whose spread is in chips."""
        first, *others = self.ramp().steps
        bets = [f"Bet {_bets_in_words([first.bet] * first.spots)}" if first.bet else "Watch"]
        for step in others:
            bet = _bets_in_words([step.bet] * step.spots) if step.bet else "watch"
            bets.append(f"{bet} from {signed_count(step.start)}")
        if self._leave is not None:
            bets.append(f"leave at {signed_count(self._leave)}")
        return f"{', '.join(bets)}."

    def summary(self) -> str:
        return " ".join(
            f"{name} right: {sum(marks)} of {len(marks)} ({percent(sum(marks) / len(marks), 0)})."
            for name, marks in self._marks.items()
            if marks
        )
