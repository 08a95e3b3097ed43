"""A game told in sentences, for a player who has no table in view. Each game has its own part."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Generic, TypeVar, cast

from blackjack.app.flows import questions
from blackjack.app.flows.events import Event
from blackjack.app.flows.felts import FeltBuilder, Moment
from blackjack.app.flows.prompts import Prompt, Words
from blackjack.app.flows.scenes import Felt
from blackjack.core.cards import Card
from blackjack.games import Hand, Move, View
from blackjack.play.session import TableStep

_View = TypeVar("_View", bound=View)
_Move = TypeVar("_Move", bound=Move)


def spaced(cards: Sequence[Card]) -> Words:
    """The cards, with a space between each two."""
    pieces: list[str | Card] = []
    for card in cards:
        pieces += [" ", card]
    return pieces[1:]


class Narrator(ABC, Generic[_View, _Move]):
    def __init__(self, felt_builder: FeltBuilder, pace: float) -> None:
        self._felt_builder, self._pace = felt_builder, pace
        self._game, self._names = felt_builder.game, felt_builder.game.names

    def table(self, view: View) -> Felt:
        return self._felt_builder.felt(Moment(view))

    def step(self, step: TableStep) -> Iterator[Event]:
        before, move, after = cast(tuple[_View, _Move, _View], step)
        if step.is_deal:
            yield from self._deal(after)
        elif step.is_move and move:
            yield from self._move(before, move, after)

    def after_move(self, step: TableStep) -> Iterator[Event]:
        """What is new after a move. It comes after the coach's word on that."""
        before, _, after = cast(tuple[_View, _Move, _View], step)
        if step.is_move:
            yield from self._changes(before, after)

    @abstractmethod
    def opening(self, view: _View, elsewhere: Mapping[str, Decimal]) -> Iterator[Event]:
        """What comes before the cards."""

    @abstractmethod
    def prompt(self, view: _View) -> Prompt:
        """For a hand's move, and for all else in a round that is answered with yes or no."""

    @abstractmethod
    def _changes(self, before: _View, after: _View) -> Iterator[Event]: ...

    @abstractmethod
    def results(self, view: _View) -> Iterator[Event]: ...

    @abstractmethod
    def _deal(self, view: _View) -> Iterator[Event]: ...

    @abstractmethod
    def _move(self, before: _View, move: _Move, after: _View) -> Iterator[Event]: ...

    def _move_prompt(self, view: View, line: Words) -> Prompt:
        question = questions.your_hand(view, self._names, self._felt_builder.hides_totals)
        return questions.move(view, question, line)

    def _with_total(self, hand: Hand, view: View, phrase: str) -> str:
        """The phrase, unless the player is to add the hand up."""
        if self._felt_builder.hides_totals and not (hand.is_bust or view.over):
            return ""
        return phrase
