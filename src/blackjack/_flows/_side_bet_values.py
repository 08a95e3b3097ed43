"""What the coach makes of the table's side bets, for the cards that were seen before the deal."""

from blackjack import casino
from blackjack._flows.events import told
from blackjack._flows.flow import Outbox
from blackjack._games import SeatedGame
from blackjack._text.side_bets import worth


class SideBetValues:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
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

    def follow(self, game: SeatedGame, is_wanted: bool) -> None:
        view = game.engine.view
        if not (is_wanted and isinstance(view, casino.View) and view.side_bets):
            self._round, self.by_name = None, {}
            return
        this_round = game.key, view.discards  # To leave is to change shoes within one game.
        if this_round == self._round or view.ran_out:
            return

        def keep(values: dict[str, float]) -> None:
            if this_round == self._round:
                self.by_name = values
                self._outbox.add(told(f"Coach: {self.in_words()}"))

        self._round, self.by_name = this_round, {}
        self._outbox.start_job(lambda: _values(view), keep)


def _values(view: casino.View) -> dict[str, float]:
    from blackjack._side_bet_odds import side_bet_value

    decks = view.rules.decks
    return {bet.name: side_bet_value(bet, decks, view.discards).ev for bet in view.side_bets}
