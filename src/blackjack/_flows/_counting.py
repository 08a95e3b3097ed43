"""The trainer of counting at the table: it checks the running count, and grades each bet."""

from blackjack import casino
from blackjack._flows._coaching import Coach
from blackjack._flows.events import Farewell, told
from blackjack._flows.flow import Outbox
from blackjack._games import Rules, View
from blackjack._play.options import Options
from blackjack._strategy.spreads import Spread
from blackjack._training.table import CountingPractice, Feedback


class CountingTrainer:
    def __init__(self, rules: casino.Rules, options: Options, outbox: Outbox, coach: Coach) -> None:
        self._practice = CountingPractice(rules, options)
        self._made_for = rules, options.counting, options.spread
        self._outbox, self._coach = outbox, coach
        self.system = self._practice.system
        self.count_so_far = ""  # For one round, where the people did not see the shoe's start.

    def fits(self, rules: Rules, options: Options) -> bool:
        return self._made_for == (rules, options.counting, options.spread)

    @property
    def is_check_due(self) -> bool:
        return self._practice.is_check_due

    def check(self, typed: str) -> Feedback:
        return self._practice.check(typed)

    def join(self, view: View) -> None:
        """At the start of each round, or on taking one up."""
        self.count_so_far = self._practice.join(view) if isinstance(view, casino.View) else ""
        if self.count_so_far:
            self._outbox.add(told(self.count_so_far))

    def note_round(self, view: View) -> None:
        if isinstance(view, casino.View):
            self._practice.note_round(view)

    def grade_bet(self, view: casino.View, chips: int) -> None:
        def grade(ramp: Spread) -> None:
            self._coach.remark_on_bet(self._practice.grade_bet(view, chips, ramp))

        self._outbox.start_job(self._practice.ramp, grade)

    def sum_up(self) -> None:
        if summary := self._practice.summary():
            self._outbox.add(Farewell(summary))
