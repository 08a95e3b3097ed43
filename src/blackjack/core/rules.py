"""What the rules of either game declare, so that most code need not ask which game it has."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from blackjack.core.cards import Card
from blackjack.core.variants import ORDINARY, Variant


class GameRules:
    game: ClassVar[Literal["lab", "casino"]]
    has_bets: ClassVar[bool]
    decks: int
    # The game's own word for a chart's move, where that differs.
    move_words: ClassVar[Mapping[str, str]] = {}
    # The rules that typed words left to their defaults. Equal rules may differ in this.
    assumed: ClassVar[tuple[str, ...]] = ()

    @property
    def variant(self) -> Variant:
        return ORDINARY

    @property
    def deck(self) -> tuple[Card, ...]:
        return self.variant.deck

    @property
    def why_no_count(self) -> str:
        """Why counts, index plays and bet spreads are refused at this game, if they are."""
        return ""

    @property
    def card_limit(self) -> int | None:
        """The number of cards that ends a hand."""
        raise NotImplementedError

    @property
    def has_hole_card(self) -> bool:
        raise NotImplementedError

    @property
    def shuffles_every_round(self) -> bool:
        raise NotImplementedError

    def word_for(self, move: str) -> str:
        """Such as "draw" in the lab, for a chart's "hit"."""
        return self.move_words.get(move, move)
