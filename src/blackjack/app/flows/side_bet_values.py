"""What the coach makes of the table's side bets, for the cards that were seen before the deal."""

from blackjack import casino
from blackjack.app.flows.events import line_of
from blackjack.app.flows.flow import EventQueue
from blackjack.games import SeatedGame
from blackjack.reports.side_bets import worth


class SideBetValues:
    def __init__(self, events: EventQueue) -> None:
        self._events = events
        self._round: object = None  # What the values are for.
        self.by_name: dict[str, float] = {}  # Empty while they are being worked out.

    def in_words(self) -> str:
        """Nothing, until they are worked out."""
        if not self.by_name:
            return ""
        values = (
            f"{casino.SIDE_BETS[name].title} {worth(ev)}" for name, ev in self.by_name.items()
        )
        return f"For the cards seen, a stake is worth on average: {', '.join(values)}."

    def follow(self, game: SeatedGame, view: casino.View | None, is_wanted: bool) -> None:
        if not (is_wanted and view and view.side_bets):
            self._round, self.by_name = None, {}
            return
        this_round = game.key, view.discards  # To leave is to change shoes within one game.
        if this_round == self._round or view.ran_out:
            return

        def keep(values: dict[str, float]) -> None:
            if this_round == self._round:
                self.by_name = values
                self._events.add(line_of(f"Coach: {self.in_words()}"))

        self._round, self.by_name = this_round, {}
        self._events.start_job(lambda: _values(view), keep)


def _values(view: casino.View) -> dict[str, float]:
    from blackjack.analysis.side_bet_odds import side_bet_value

    return {bet.name: side_bet_value(bet, view.rules, view.discards).ev for bet in view.side_bets}
