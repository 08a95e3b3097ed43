"""A casino round in sentences."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from blackjack import casino
from blackjack.app.flows import questions
from blackjack.app.flows.events import Event, Line, line_of
from blackjack.app.flows.felts import MOVE_BEATS, Moment
from blackjack.app.flows.narration import Narrator, spaced
from blackjack.app.flows.prompts import Prompt, Words
from blackjack.app.flows.scenes import Tray
from blackjack.games import Hand, hand_in_play
from blackjack.reports import game as words
from blackjack.reports.game import chips

# What a computer is seen to do where it takes no card.
_DOES = {
    casino.Move.STAND: "stands",
    casino.Move.SPLIT: "splits",
    casino.Move.SURRENDER: "surrenders",
}


class CasinoNarrator(Narrator[casino.View, casino.Move]):
    def opening(self, view: casino.View, elsewhere: Mapping[str, Decimal]) -> Iterator[Event]:
        yield line_of("")
        if view.shuffled:
            yield line_of(words.SHUFFLED)
        if self._felt_builder.shows_tray:
            shoe = self._felt_builder.felt(Moment(view)).shoe
            assert shoe
            yield Tray(shoe.share, is_picture=False)
        for name in self._game.persons:
            if view.seats[self._names.index(name)].has_left:
                yield line_of(f"{name} {words.lacks_chips(view)}, and sits out.")
        yield from map(line_of, words.open_hand_lines(elsewhere))

    def prompt(self, view: casino.View) -> Prompt:
        if question := words.yes_or_no_question(view, self._names):
            return questions.move(view, question, [f"{question} "])
        hand, up = view.seats[view.turn or 0].hands[view.hand], view.dealer[-1]
        assert up
        name = words.mover(view, self._names)
        stakes = f"bet {words.stake_words(hand.bet, hand.free)}. {words.offer_words(view)}"
        against: Words = [" against ", up, f", {stakes.rstrip()}\n"]
        return self._move_prompt(view, [f"{name}: ", *self._hand(hand, view), *against])

    def _changes(self, before: casino.View, after: casino.View) -> Iterator[Event]:
        known = words.dealer_news(before)
        for news in words.dealer_news(after):
            if news not in known:
                yield line_of(news)

    def results(self, view: casino.View) -> Iterator[Event]:
        yield self.table(view)
        yield from map(line_of, words.outcome_lines(view, self._names))
        for name in self._game.persons:
            spots = [view.seats[index] for index in self._game.seats_of(name)]
            if spots[0].hands:
                net = sum(spot.net for spot in spots)
                change = words.signed_chips(net) if net else "broke even"
                yield line_of(f"{name} has {chips(spots[0].bankroll)} chips ({change}).")

    def _deal(self, view: casino.View) -> Iterator[Event]:
        if not view.over:
            yield self.table(view)
        yield from map(line_of, words.dealer_news(view))

    def _move(self, before: casino.View, move: casino.Move, after: casino.View) -> Iterator[Event]:
        assert before.turn is not None
        seat, held = before.turn, hand_in_play(before)
        hand = after.seats[seat].hands[before.hand]
        by_computer = seat not in self._game.people
        delay = MOVE_BEATS * self._pace if by_computer else 0
        if move in (casino.Move.HIT, casino.Move.DOUBLE) and hand.cards != held.cards:
            yield Line(
                self._draw(words.seat_labels(self._names)[seat], move, hand, after), delay=delay
            )
        elif by_computer and move in _DOES:
            does = f"{words.mover(before, self._names)} {_DOES[move]} with "
            yield line_of(does, *self._hand(held, after), ".", delay=delay)
        for number in _hands_ended_unasked(before, move, after):
            name = words.hand_name(after, self._names, seat, number)
            yield line_of(
                f"{name}: ", *self._hand(after.seats[seat].hands[number], after), " stands."
            )

    def _draw(self, name: str, move: casino.Move, hand: casino.Hand, view: casino.View) -> Words:
        stakes = words.stake_words(hand.bet, hand.free)
        doubles = f"doubles to {stakes}, " if move is casino.Move.DOUBLE else ""
        total = self._with_total(hand, view, f" and has {words.total_words(hand)}")
        bust = ": bust" if hand.is_bust else ""
        return [f"{name} {doubles}draws ", hand.cards[-1], f"{total}{bust}."]

    def _hand(self, hand: Hand, view: casino.View) -> Words:
        return [*spaced(hand.cards), self._with_total(hand, view, f" ({words.total_words(hand)})")]


def _hands_ended_unasked(before: casino.View, move: casino.Move, after: casino.View) -> range:
    """The split hands that got their second card after this move, and needed no question."""
    assert before.turn is not None
    first = before.hand if move is casino.Move.SPLIT else before.hand + 1
    if after.turn == before.turn:
        return range(first, after.hand)
    return range(first, len(after.seats[before.turn].hands))
