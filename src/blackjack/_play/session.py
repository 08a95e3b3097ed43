"""One run of games. Screens send every action through it, and it logs and saves."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from blackjack import casino, lab
from blackjack._games import Action, Engine, GameRules, View, decks_of
from blackjack._notation import read_cards
from blackjack._play.options import Options
from blackjack.casino._table import FIRST_BANKROLL
from blackjack.lab._game import Series

if TYPE_CHECKING:
    from blackjack._history.keeper import Keeper

_STANDING = (lab.Move.HOLD, casino.Move.STAND, casino.Move.DECLINE)


class Session:
    engine: Engine  # The game in hand, once `deal` or `resume` has been called.
    _own_moves: int | None

    def __init__(self, options: Options, warn: Callable[[str], None]) -> None:
        self.options = options
        self.warn = warn
        self.choose(options.rules)
        self._log = None
        if options.log is not None:
            from blackjack._play.log import Log

            self._log = Log(options.log)

    def choose(self, rules: GameRules) -> None:
        """Move to a game with these rules. CardError if --cards do not fit its deck."""
        options = self.options
        cards = read_cards(options.cards or "", decks_of(rules))
        self._series = Series(options.seed, cards, options.dealer_draws)
        self.rules = rules
        self._table: casino.Table | None = None

    @property
    def view(self) -> View:
        return self.engine.view

    @property
    def needs_players(self) -> bool:
        """The lab asks for each game. Casino seats stay from round to round."""
        return self._table is None

    def deal(self, players: int | None = None) -> None:
        """Deal a lab game, or open a casino round. Another number of seats gets a new table."""
        self._begin([], carries_chips=self.options.bankroll is None)
        if not isinstance(self.rules, casino.Rules):
            self.engine = self._series.new_game(players or 1)
            self._keep()
            return
        if self._table and players in (None, len(self._table.view.seats)):
            self._table.next_round()
        else:
            bankroll, series = self.options.bankroll or FIRST_BANKROLL, self._series
            self._table = casino.Table(
                self.rules, players or 1, bankroll=bankroll, rng=series.rng, cards=series.cards
            )
            series.cards = ()
        self.engine = self._table
        if self._keeper and self._carries_chips:
            self._table._restore(self._keeper.bankrolls())

    def resume(self) -> bool:
        """Take up a game that was cut off, if there is one."""
        transcript = self._keeper.claim() if self._keeper and not self.options.games else None
        if transcript:
            self.engine = transcript.play()
            self._begin(list(transcript.moves), transcript.carries_chips)
        return transcript is not None

    def apply(self, action: Action) -> None:
        before = self.view
        self.engine.apply(action)  # type: ignore[arg-type]  # Engines refuse each other's moves.
        if action is casino.Move.REBUY and self._keeper and self._carries_chips:
            assert isinstance(self.view, casino.View) and before.turn is not None
            self._keeper.set_bankroll(before.turn, self.view.seats[before.turn].bankroll)
        if before.dealer and not isinstance(action, casino.Bet):
            self._moves.append(action.value)
        self._keep()

    def place_fixed_bets(self) -> None:
        """Bet --bet for each seat in turn, up to the first that cannot pay it."""
        bet = self.options.bet
        while bet and isinstance(view := self.view, casino.View) and view.turn is not None:
            if view.phase is not casino.Phase.BET or view.seats[view.turn].bankroll < bet:
                return
            self.apply(casino.Bet(bet))

    def stand_all(self) -> None:
        """End the game in hand with no more cards for the players."""
        self._own_moves = len(self._moves)
        while not self.view.over:
            self.apply(next(move for move in _STANDING if move in self.view.moves))

    def close(self) -> None:
        for resource in (self._log, self.__dict__.get("_keeper")):
            if resource:
                resource.close()

    @cached_property
    def _keeper(self) -> "Keeper | None":
        """Opened at the first game, so that it costs the first question no time."""
        if not self.options.saves:
            return None
        from blackjack._history.keeper import Keeper

        return Keeper(lambda text: self.warn(text))

    def _begin(self, moves: list[str], carries_chips: bool) -> None:
        self._moves = moves
        self._own_moves = None
        self._carries_chips = carries_chips

    def _keep(self) -> None:
        """Save before anything is shown, so that no card is seen that a kill could take back."""
        view = self.view
        if not view.dealer:
            return
        if self._keeper:
            self._keeper.keep(self.engine, self._moves, self._own_moves, self._carries_chips)
        if view.over and self._log:
            self._log.append(view)
