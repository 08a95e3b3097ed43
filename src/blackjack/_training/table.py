"""Counting as it is practised at the table: checks of the running count, and graded bets."""

from collections import Counter
from collections.abc import Sequence

from blackjack import casino
from blackjack._cards import Card
from blackjack._games import bet_limits
from blackjack._play.options import UNIT, Options
from blackjack._strategy.counting import read_system, running_count, signed_count
from blackjack._strategy.spreads import Spread, read_spread
from blackjack._text.figures import percent
from blackjack._training._counting import explain_count, read_running_count
from blackjack._training._drill import DrillOptions, Feedback

__all__ = ["CountingPractice", "Feedback"]

CARDS_BETWEEN_CHECKS = 20


class CountingPractice:
    def __init__(self, rules: casino.Rules, options: Options) -> None:
        assert options.counting
        spread = read_spread(options.spread) if options.spread else None
        self.system = read_system(options.counting)
        self._options = DrillOptions(rules, counts_by=self.system, spread=spread)
        self._decks = rules.decks
        self._seen: Sequence[Card] = ()
        self._checked = 0  # How many of those cards the last check covered.
        self._marks: dict[str, list[bool]] = {"Counts": [], "Bets": []}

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

    def grade_bet(self, view: casino.View, chips: int, ramp: Spread) -> str:
        """Nothing for the ramp's bet, or for the nearest to it that the seat can make."""
        least, most = bet_limits(view)
        count = self.system.count(view.seen, self._decks)
        has_limits = view.limits[1] is not None
        unit = least if has_limits else UNIT
        wanted = max(least, min(unit * ramp.bet(count), most))
        self._marks["Bets"].append(chips == wanted)
        if chips == wanted:
            return ""
        return f"At a count of {signed_count(count)} the ramp bets {wanted:,}, not {chips:,}."

    def summary(self) -> str:
        return " ".join(
            f"{name} right: {sum(marks)} of {len(marks)} ({percent(sum(marks) / len(marks), 0)})."
            for name, marks in self._marks.items()
            if marks
        )
