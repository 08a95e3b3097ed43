"""All that is needed to play a game again: its set-up, its cards and its moves."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from blackjack import casino, lab
from blackjack._games import LAB, Engine, Move, View
from blackjack.casino._shoe import DECK

_CARDS = {str(card): card for card in DECK}


@dataclass(frozen=True)
class Transcript:
    rules: str
    players: int
    cards: str  # In the order dealt.
    moves: Sequence[str]
    own_moves: int | None = None  # If the game was ended for the player: the moves before that.
    dealer_draws: int | None = None
    bets: Sequence[int] = ()  # 0 for a seat that has left.
    bankrolls: Sequence[str] = ()  # Before the round.
    discards: str = ""  # A digit for each card of DECK: its copies gone before the round.
    carries_chips: bool = False  # Whether the stakes came from the stored bankrolls.

    @classmethod
    def of(
        cls, engine: Engine, moves: Sequence[str], own_moves: int | None, carries_chips: bool
    ) -> "Transcript":
        if isinstance(engine, lab.Game):
            cards = " ".join(map(str, engine._deck.dealt))
            return cls(LAB, len(engine.view.hands), cards, moves, own_moves, engine._dealer_draws)
        view, gone = engine.view, Counter(engine._shoe.gone_before_round)
        return cls(
            str(view.rules),
            len(view.seats),
            " ".join(map(str, engine._shoe.dealt)),
            moves,
            own_moves,
            bets=[seat.bet for seat in view.seats],
            bankrolls=[str(seat.bankroll - seat.net) for seat in view.seats],
            discards="".join(str(gone[card]) for card in DECK),
            carries_chips=carries_chips,
        )

    @classmethod
    def from_json(cls, text: str) -> "Transcript":
        return cls(**json.loads(text))

    def to_json(self) -> str:
        stated = {name: value for name, value in vars(self).items() if value not in (None, (), "")}
        return json.dumps(stated, separators=(",", ":"))

    def play(self, watch: Callable[[View, Move], object] = lambda view, move: None) -> Engine:
        """The game after all its moves. `watch` sees each move, with the view before it."""
        engine = self._deal()
        for word in self.moves:
            move = lab.Move(word) if isinstance(engine, lab.Game) else casino.Move(word)
            watch(engine.view, move)
            engine.apply(move)  # type: ignore[arg-type]  # The move is the engine's own.
        return engine

    def _deal(self) -> Engine:
        cards = [_CARDS[name] for name in self.cards.split()]
        if self.rules == LAB:
            return lab.Game(self.players, cards=cards, dealer_draws=self.dealer_draws)
        table = casino.Table(self.rules, self.players, cards=cards)
        copies = zip(DECK, self.discards, strict=True)
        table._shoe.restore([card for card, gone in copies for _ in range(int(gone))])
        table._restore(dict(enumerate(map(Decimal, self.bankrolls))))
        for bet in self.bets:
            table.apply(casino.Bet(bet) if bet else casino.Move.LEAVE)
        return table
