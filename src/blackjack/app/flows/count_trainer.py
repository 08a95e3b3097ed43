"""The trainer of counting at the table: it checks the running count, and grades each bet."""

from blackjack import casino
from blackjack.app.flows.coaching import Coach
from blackjack.app.flows.events import Farewell, line_of
from blackjack.app.flows.flow import EventQueue
from blackjack.games import Rules, SeatedGame
from blackjack.learn import Feedback
from blackjack.learn.count_practice import Bettor, CountingPractice
from blackjack.play.options import Options
from blackjack.strategy.spreads import Spread


class CountingTrainer:
    def __init__(
        self, rules: casino.Rules, options: Options, events: EventQueue, coach: Coach
    ) -> None:
        self._practice = CountingPractice(rules, options)
        self._made_for = _plan_of(rules, options)
        self._events, self._coach = events, coach
        self.system = self._practice.system
        self.count_so_far = ""  # For one round, where the people did not see the shoe's start.

    def fits(self, rules: Rules, options: Options) -> bool:
        return self._made_for == _plan_of(rules, options)

    @property
    def is_check_due(self) -> bool:
        return self._practice.is_check_due

    def check(self, typed: str) -> Feedback:
        return self._practice.check(typed)

    def join(self, view: casino.View) -> None:
        """At the start of each round, or on taking one up."""
        self.count_so_far = self._practice.join(view)
        if self.count_so_far:
            self._events.add(line_of(self.count_so_far))

    def note_round(self, view: casino.View) -> None:
        self._practice.note_round(view)

    def grade_bets(
        self, game: SeatedGame, names: list[str], before: casino.View, after: casino.View
    ) -> None:
        """Of these people, given the table just before a deal, and just after it."""
        bettors = {}
        for name in names:
            spots = [after.seats[index] for index in game.seats_of(name)]
            if not spots[0].has_left:
                bettors[name] = _bettor(spots, other_seats=len(after.seats) - len(spots))

        def grade(ramp: Spread) -> None:
            for name, bettor in bettors.items():
                remark = self._practice.grade_bets(before, bettor, ramp)
                if remark and len(bettors) > 1:
                    remark = f"{name}: {remark}"
                self._coach.remark_on_bet(remark)

        self._events.start_job(self._practice.ramp, grade)

    def grade_leaving(self, view: casino.View) -> None:
        self._coach.remark_on_bet(self._practice.grade_leaving(view))

    def plan_and_score(self) -> str:
        return f"{self._practice.plan_in_words()} {self._practice.summary()}".strip()

    def sum_up(self) -> None:
        if summary := self._practice.summary():
            self._events.add(Farewell(summary))


def _plan_of(rules: Rules, options: Options) -> object:
    """All that the grades go by."""
    return rules, options.count, options.spread, options.unit, options.leave


def _bettor(spots: list[casino.Seat], other_seats: int) -> Bettor:
    won_at_the_deal = sum(spot.net for spot in spots)  # Where a natural has ended the round.
    return Bettor(
        bets=[spot.bet for spot in spots if spot.hands],
        chips=int(spots[0].bankroll - won_at_the_deal),
        most_spots=max(casino.MAX_SEATS - other_seats, len(spots)),
    )
