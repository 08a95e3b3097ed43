"""Grades an evening's rounds as they end, to tell good play from good luck."""

from collections import defaultdict
from functools import cache

from blackjack.analysis.coach import grade
from blackjack.app.flows.flow import EventQueue
from blackjack.app.flows.standings import ending_in_lines, so_far
from blackjack.app.queries.tables import full_shoe_value
from blackjack.casino import Proposition, Rules
from blackjack.core.rounds import person_key
from blackjack.games import casino_only
from blackjack.history.saved import restore
from blackjack.play.evening import Evening, Standing

Grades = dict[str, Standing]  # Of one round, by `person_key`.


class EveningGrades:
    """One job is out at a time, so that quick play cannot pile up threads."""

    def __init__(self, events: EventQueue, evening: Evening) -> None:
        self._events, self.evening = events, evening
        self._is_working = False

    def catch_up(self) -> None:
        if self._is_working or not self.evening.ungraded:
            return
        games = dict(self.evening.ungraded)

        def keep(graded: dict[str, Grades]) -> None:
            self._is_working = False
            self._add(graded)
            self.catch_up()

        self._is_working = True
        self._events.start_job(lambda: _grade_all(games), keep)

    def sum_up(self) -> str:
        if not self.evening.is_over:
            return so_far(self.evening, is_in_round=False)
        self._add(_grade_all(self.evening.ungraded))
        return ending_in_lines(self.evening)

    def _add(self, graded: dict[str, Grades]) -> None:
        for key, grades in graded.items():
            if not self.evening.ungraded.pop(key, None):  # It was summed up meanwhile.
                continue
            for person, found in grades.items():
                standing = self.evening.standings[person]
                standing.moves += found.moves
                standing.mistakes += found.mistakes
                standing.cost += found.cost
                standing.expected += found.expected


def _grade_all(games: dict[str, str]) -> dict[str, Grades]:
    return {key: _grade(saved) for key, saved in games.items()}


def _grade(saved: str) -> Grades:
    game = restore(saved)
    view, people = game.engine.view, game.people
    grades: Grades = defaultdict(lambda: Standing(""))
    for index, name in people.items():
        seat, found = view.seats[index], grades[person_key(name)]
        found.expected += seat.bet * full_shoe_value(view.rules)
        for wager in getattr(seat, "side_bets", ()):
            value = _side_bet_value(wager.proposition, casino_only(view.rules))
            found.expected += float(wager.stake) * value
    for step, (asked, move) in enumerate(game.steps):
        if asked.turn in people and game.is_own(step):
            cost = grade(asked, move.value, game).cost
            found = grades[person_key(people[asked.turn])]
            found.moves += 1
            found.mistakes += cost > 0
            found.cost += cost
            found.expected -= cost * view.seats[asked.turn].bet
    return grades


@cache
def _side_bet_value(side_bet: Proposition, rules: Rules) -> float:
    from blackjack.analysis.side_bet_odds import side_bet_value

    return side_bet_value(side_bet, rules).ev
