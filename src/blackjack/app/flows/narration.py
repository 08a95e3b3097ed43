"""A game told in sentences, for a player who has no table in view.

The lab program prints the same for the lab game, which a test holds it to.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from blackjack import casino, lab
from blackjack.app.flows.events import Event, TableShown, Told, TrayShown, told
from blackjack.app.flows.felts import MOVE_BEATS, FeltBuilder, Moment
from blackjack.app.flows.prompts import Words
from blackjack.core.cards import BEST_TOTAL, Card, hand_total
from blackjack.core.rounds import Result
from blackjack.games import LAB, Hand, Move, View, hand_in_play
from blackjack.play.session import TableStep
from blackjack.reports import game as words
from blackjack.reports.game import chips

# What a computer is seen to do where it takes no card.
_DOES = {
    casino.Move.STAND: "stands",
    casino.Move.SPLIT: "splits",
    casino.Move.SURRENDER: "surrenders",
}


def narrator_for(felt_builder: FeltBuilder, pace: float) -> "Narrator":
    if felt_builder.game.engine.view.rules.has_bets:
        return CasinoNarrator(felt_builder, pace)
    return LabNarrator(felt_builder, pace)


def spaced(cards: Sequence[Card]) -> Words:
    """The cards, with a space between each two."""
    pieces: list[str | Card] = []
    for card in cards:
        pieces += [" ", card]
    return pieces[1:]


class Narrator(ABC):
    def __init__(self, felt_builder: FeltBuilder, pace: float) -> None:
        self._felt_builder, self._pace = felt_builder, pace
        self._game, self._names = felt_builder.game, felt_builder.game.names

    def table(self, view: View) -> TableShown:
        return TableShown(self._felt_builder.felt(Moment(view)))

    def step(self, step: TableStep) -> Iterator[Event]:
        before, action, after = step
        if step.is_deal:
            yield from self._deal(after)
        elif before and step.is_move and isinstance(action, Move):
            yield from self._move(before, action, after)

    @abstractmethod
    def opening(self, view: View, elsewhere: Mapping[str, Decimal]) -> Iterator[Event]:
        """What comes before the cards."""

    @abstractmethod
    def question(self, view: View) -> Words:
        """For a move, up to its keys."""

    @abstractmethod
    def changes(self, before: View, after: View) -> Iterator[Event]:
        """What is new after a move, and after the coach's word on it."""

    @abstractmethod
    def results(self, view: View) -> Iterator[Event]: ...

    @abstractmethod
    def _deal(self, view: View) -> Iterator[Event]: ...

    @abstractmethod
    def _move(self, before: View, move: Move, after: View) -> Iterator[Event]: ...

    def _with_total(self, hand: Hand, view: View, phrase: str) -> str:
        """The phrase, unless the player is to add the hand up."""
        if self._felt_builder.hides_totals and not (hand.is_bust or view.over):
            return ""
        return phrase


class LabNarrator(Narrator):
    def opening(self, view: View, elsewhere: Mapping[str, Decimal]) -> Iterator[Event]:
        return iter(())

    def question(self, view: View) -> Words:
        hand = hand_in_play(view)
        total = self._with_total(hand, view, f", you have {words.total_words(hand)}")
        return [f"{words.mover(view, self._names)}{total}. "]

    def changes(self, before: View, after: View) -> Iterator[Event]:
        assert isinstance(before, lab.View) and isinstance(after, lab.View)
        if after.round != before.round and not after.over:
            yield self.table(after)

    def results(self, view: View) -> Iterator[Event]:
        assert isinstance(view, lab.View)
        yield from self._dealers_turn(view)
        yield self.table(view)
        _roll, *results = words.outcome_lines(view, self._names)
        yield from map(told, results)
        yield told("Score", starts_paragraph=True)
        for name, score in self._felt_builder.scores.items():
            won, lost, pushed = (score[result] for result in Result)
            yield told(f"  {name}: {won} won, {lost} lost, {pushed} pushed")

    def _deal(self, view: View) -> Iterator[Event]:
        yield self.table(view)

    def _move(self, before: View, move: Move, after: View) -> Iterator[Event]:
        assert isinstance(after, lab.View) and before.turn is not None
        name, hand = self._names[before.turn], after.hands[before.turn]
        if hand.held:
            total = self._with_total(hand, after, f" on {hand.total}")
            yield told(f"{name} holds{total}.")
        else:
            total = self._with_total(hand, after, f" and has {hand.total}")
            yield told(f"{name} draws ", hand.cards[-1], f"{total}{_ending(hand.cards)}.")

    def _dealers_turn(self, view: lab.View) -> Iterator[Event]:
        cards = [card for card in view.dealer if card]
        total = f" and has {hand_total(cards[:2])}."
        yield told("The dealer turns over ", cards[0], total, starts_paragraph=True)
        yield told(
            f"The dealer rolled {view.dealer_draws} (a random 0 to 3), and draws that many "
            "cards unless bust: the roll decides, not the total."
        )
        for held in range(3, len(cards) + 1):
            so_far = cards[:held]
            total = f" and has {hand_total(so_far)}{_ending(so_far)}."
            yield told("The dealer draws ", so_far[-1], total)


def _ending(cards: Sequence[Card]) -> str:
    """Why the card just drawn is a lab hand's last, if it is."""
    if hand_total(cards) > BEST_TOTAL:
        return ": bust"
    if len(cards) == LAB.card_limit:
        return ": five cards, the limit"
    return ""


class CasinoNarrator(Narrator):
    def opening(self, view: View, elsewhere: Mapping[str, Decimal]) -> Iterator[Event]:
        assert isinstance(view, casino.View)
        yield told("")
        if view.shuffled:
            yield told(words.SHUFFLED)
        if self._felt_builder.shows_tray:
            shoe = self._felt_builder.felt(Moment(view)).shoe
            assert shoe
            yield TrayShown(shoe.share, is_picture=False)
        for name in self._game.persons:
            if view.seats[self._names.index(name)].has_left:
                yield told(f"{name} {words.lacks_chips(view)}, and sits out.")
        yield from map(told, words.open_hand_lines(elsewhere))

    def question(self, view: View) -> Words:
        assert isinstance(view, casino.View)
        if question := words.yes_or_no_question(view, self._names):
            return [f"{question} "]
        hand, up = hand_in_play(view), view.dealer[-1]
        assert isinstance(hand, casino.Hand) and up
        name = words.mover(view, self._names)
        return [
            f"{name}: ",
            *self._hand(hand, view),
            " against ",
            up,
            f", bet {chips(hand.bet)}.\n",
        ]

    def changes(self, before: View, after: View) -> Iterator[Event]:
        known = words.dealer_news(before)
        for news in words.dealer_news(after):
            if news not in known:
                yield told(news)

    def results(self, view: View) -> Iterator[Event]:
        assert isinstance(view, casino.View)
        yield self.table(view)
        yield from map(told, words.outcome_lines(view, self._names))
        for name in self._game.persons:
            spots = [view.seats[index] for index in self._game.seats_of(name)]
            if spots[0].hands:
                net = sum(spot.net for spot in spots)
                change = words.signed_chips(net) if net else "broke even"
                yield told(f"{name} has {chips(spots[0].bankroll)} chips ({change}).")

    def _deal(self, view: View) -> Iterator[Event]:
        if not view.over:
            yield self.table(view)
        yield from map(told, words.dealer_news(view))

    def _move(self, before: View, move: Move, after: View) -> Iterator[Event]:
        assert isinstance(after, casino.View) and isinstance(move, casino.Move)
        assert before.turn is not None
        seat, held = before.turn, hand_in_play(before)
        hand = after.seats[seat].hands[before.hand]
        by_computer = seat not in self._game.people
        delay = MOVE_BEATS * self._pace if by_computer else 0
        if move in (casino.Move.HIT, casino.Move.DOUBLE) and hand.cards != held.cards:
            yield Told(
                self._draw(words.seat_labels(self._names)[seat], move, hand, after), delay=delay
            )
        elif by_computer and move in _DOES:
            does = f"{words.mover(before, self._names)} {_DOES[move]} with "
            yield told(does, *self._hand(held, after), ".", delay=delay)
        for number in _hands_ended_unasked(before, move, after):
            name = words.hand_name(after, self._names, seat, number)
            yield told(f"{name}: ", *self._hand(after.seats[seat].hands[number], after), " stands.")

    def _draw(self, name: str, move: casino.Move, hand: casino.Hand, view: View) -> Words:
        doubles = f"doubles to {chips(hand.bet)}, " if move is casino.Move.DOUBLE else ""
        total = self._with_total(hand, view, f" and has {words.total_words(hand)}")
        bust = ": bust" if hand.is_bust else ""
        return [f"{name} {doubles}draws ", hand.cards[-1], f"{total}{bust}."]

    def _hand(self, hand: Hand, view: View) -> Words:
        return [*spaced(hand.cards), self._with_total(hand, view, f" ({words.total_words(hand)})")]


def _hands_ended_unasked(before: View, move: casino.Move, after: View) -> range:
    """The split hands that got their second card after this move, and needed no question."""
    assert before.turn is not None
    first = before.hand if move is casino.Move.SPLIT else before.hand + 1
    if after.turn == before.turn:
        return range(first, after.hand)
    return range(first, len(after.seats[before.turn].hands))
