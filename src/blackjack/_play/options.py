"""How the user asked to play."""

from dataclasses import dataclass

from blackjack._games import LAB, GameRules


@dataclass(frozen=True)
class Options:
    rules: GameRules = LAB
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
