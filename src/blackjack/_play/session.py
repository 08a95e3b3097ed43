"""One run of games. It seats the players, plays every automatic turn, and saves each action."""

import signal
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from blackjack import casino, lab
from blackjack._cards import read_cards
from blackjack._errors import IllegalAction
from blackjack._games import LAB, Action, Engine, Rules, SeatedGame, View
from blackjack._rounds import Phase, Result, seat_names
from blackjack._strategy.players import Strategy, fixed_bet, stand

if TYPE_CHECKING:
    from blackjack._history import Chips, Writer

Score = Counter[Result | None]


class Options(NamedTuple):
    """How the user asked to play."""

    rules: Rules = LAB
    players: int | None = None
    games: int | None = None
    seed: int | None = None
    cards: str | None = None
    dealer_draws: int | None = None
    bet: int | None = None
    bankroll: int | None = None
    show_deck: bool = False
    coach: bool = False
    log: str | None = None
    no_save: bool = False
    ascii: bool = False

    @property
    def saves(self) -> bool:
        """Practice games neither read nor change what is stored."""
        practice = (self.seed, self.cards, self.dealer_draws) != (None, None, None)
        return not (practice or self.no_save)


class Player(NamedTuple):
    name: str
    strategy: Strategy  # A turn that it leaves open is the person's.


class Session:
    # The game in hand, once `deal` or `resume` has been called.
    game: SeatedGame
    players: list[Player]
    elsewhere: dict[int, Decimal]  # By seat: the chips that a person has in other open hands.

    def __init__(self, options: Options, warn: Callable[[str], None]) -> None:
        self.options = options
        self.warn = warn
        self.choose(options.rules)
        self._scores: dict[tuple[Rules, str], Score] = defaultdict(Counter)
        self._log = None
        if options.log is not None:
            from blackjack._history import Log

            self._log = Log(options.log)

    def choose(self, rules: Rules) -> None:
        """Move to a game with these rules. CardError if --cards do not fit its deck."""
        self._cards = read_cards(self.options.cards or "", rules.decks)
        self._rng = Random(self.options.seed)
        self.rules = rules
        self._table: casino.Engine | None = None

    @property
    def view(self) -> View:
        return self.game.engine.view

    @property
    def names(self) -> Sequence[str]:
        return self.game.names

    @property
    def scores(self) -> dict[str, Score]:
        """The results so far of all who have played under the rules in hand."""
        rules = self.view.rules
        return {name: score for (under, name), score in self._scores.items() if under == rules}

    @property
    def needs_players(self) -> bool:
        """The lab asks for each game. Casino seats stay from round to round."""
        return self._table is None

    def deal(self, players: int | None = None) -> None:
        """Deal a lab game, or open a casino round. Another number of seats gets a new table."""
        engine: Engine
        if self._table and players in (None, len(self._table.view.seats)):
            engine = self._table
            engine.next_round()
        else:
            engine = self._new_engine(players or 1)
        carries_chips = self.rules.has_bets and self.options.bankroll is None
        self._seat(SeatedGame(engine, seat_names(len(engine.view.seats)), 0, carries_chips))
        self._play_automatic_turns()

    def resume(self) -> bool:
        """Take up a game that was cut off, if there is one."""
        cut_off = self._writer.claim() if self._writer and not self.options.games else None
        if cut_off:
            self._seat(cut_off)
        return cut_off is not None

    def apply(self, action: Action) -> None:
        """Act for the person whose turn it is, and play on to the next such turn."""
        self._apply(action)
        self._play_automatic_turns()

    def stand_all(self) -> None:
        """End the game in hand with no more cards for the players."""
        self.game.own_moves = len(self.game.engine.transcript()["moves"])
        self.players = [player._replace(strategy=stand) for player in self.players]
        self._play_automatic_turns()

    def close(self) -> None:
        for resource in (self._log, self.__dict__.get("_writer")):
            if resource:
                resource.close()

    @cached_property
    def _writer(self) -> "Writer | None":
        """Opened at the first game, so that it costs the first question no time."""
        if not self.options.saves:
            return None
        from blackjack._history import Writer

        return Writer(lambda text: self.warn(text))

    def _new_engine(self, players: int) -> Engine:
        options, rng, cards, self._cards = self.options, self._rng, self._cards, []
        if not isinstance(self.rules, casino.Rules):
            return lab.Engine(players, rng=rng, cards=cards, dealer_draws=options.dealer_draws)
        bankroll = options.bankroll or casino.FIRST_BANKROLL
        self._table = casino.Engine(self.rules, players, bankroll=bankroll, rng=rng, cards=cards)
        return self._table

    def _seat(self, game: SeatedGame) -> None:
        self.game, self.elsewhere = game, {}
        strategy = fixed_bet(self.options.bet)
        self.players = [Player(name, strategy) for name in game.names]
        self._apply(None)

    def _play_automatic_turns(self) -> None:
        while (view := self.view).turn is not None:
            action = self.players[view.turn].strategy(view)
            if action is None:
                return
            try:
                self._apply(action)
            except IllegalAction:
                if self.view == view:  # Otherwise the chips went at another table just now.
                    raise

    def _apply(self, action: Action | None) -> None:
        """Save before anything is shown, so that no card is seen that a kill could take back."""
        with _ctrl_c_held_back():  # Or the history could get a game that the log lacks.
            if self._writer:
                self._writer.save(self.game, lambda chips: self._act(action, chips))
            else:
                self._act(action, {})
            view = self.view
            if view.dealer and view.over:
                for seat, name in self.game.people.items():
                    self._scores[view.rules, name].update(h.result for h in view.seats[seat].hands)
                if self._log:
                    self._log.append(self.game)

    def _act(self, action: Action | None, chips: Mapping[int, "Chips"]) -> dict[int, Decimal]:
        """Act with the chips that the store holds. Gives the chips of a fresh start, by seat."""
        engine, asked = self.game.engine, self.view.phase
        engine.set_bankrolls({seat: each.free for seat, each in chips.items()})
        self.elsewhere = {seat: each.elsewhere for seat, each in chips.items() if each.elsewhere}
        before = engine.view
        if action is None or (asked is Phase.FRESH_START and before.phase is not asked):
            return {}
        engine.apply(action)  # type: ignore[arg-type]  # Engines refuse each other's moves.
        if action is not casino.Move.REBUY:
            return {}
        assert isinstance(before, casino.View) and isinstance(engine.view, casino.View)
        seat = before.turn or 0
        return {seat: engine.view.seats[seat].bankroll - before.seats[seat].bankroll}


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)
