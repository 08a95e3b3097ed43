"""The lab game in sentences. The lab program prints the same, which a test holds it to."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from blackjack import lab
from blackjack.app.flows.events import Event, line_of
from blackjack.app.flows.narration import Narrator
from blackjack.app.flows.prompts import Prompt
from blackjack.core.cards import BEST_TOTAL, Card, hand_total
from blackjack.core.rounds import Result
from blackjack.games import LAB, hand_in_play
from blackjack.reports import game as words


class LabNarrator(Narrator[lab.View, lab.Move]):
    def opening(self, view: lab.View, elsewhere: Mapping[str, Decimal]) -> Iterator[Event]:
        return iter(())

    def prompt(self, view: lab.View) -> Prompt:
        hand = hand_in_play(view)
        total = self._with_total(hand, view, f", you have {words.total_words(hand)}")
        return self._move_prompt(view, [f"{words.mover(view, self._names)}{total}. "])

    def _changes(self, before: lab.View, after: lab.View) -> Iterator[Event]:
        if after.round != before.round and not after.over:
            yield self.table(after)

    def results(self, view: lab.View) -> Iterator[Event]:
        yield from self._dealers_turn(view)
        yield self.table(view)
        _roll, *results = words.outcome_lines(view, self._names)
        yield from map(line_of, results)
        yield line_of("Score", starts_paragraph=True)
        for name, score in self._felt_builder.scores.items():
            won, lost, pushed = (score[result] for result in Result)
            yield line_of(f"  {name}: {won} won, {lost} lost, {pushed} pushed")

    def _deal(self, view: lab.View) -> Iterator[Event]:
        yield self.table(view)

    def _move(self, before: lab.View, move: lab.Move, after: lab.View) -> Iterator[Event]:
        assert before.turn is not None
        name, hand = self._names[before.turn], after.hands[before.turn]
        if hand.held:
            total = self._with_total(hand, after, f" on {hand.total}")
            yield line_of(f"{name} holds{total}.")
        else:
            total = self._with_total(hand, after, f" and has {hand.total}")
            yield line_of(f"{name} draws ", hand.cards[-1], f"{total}{_ending(hand.cards)}.")

    def _dealers_turn(self, view: lab.View) -> Iterator[Event]:
        cards = [card for card in view.dealer if card]
        total = f" and has {hand_total(cards[:2])}."
        yield line_of("The dealer turns over ", cards[0], total, starts_paragraph=True)
        yield line_of(
            f"The dealer rolled {view.dealer_draws} (a random 0 to 3), and draws that many "
            "cards unless bust: the roll decides, not the total."
        )
        for held in range(3, len(cards) + 1):
            so_far = cards[:held]
            total = f" and has {hand_total(so_far)}{_ending(so_far)}."
            yield line_of("The dealer draws ", so_far[-1], total)


def _ending(cards: Sequence[Card]) -> str:
    """Why the card just drawn is a lab hand's last, if it is."""
    if hand_total(cards) > BEST_TOTAL:
        return ": bust"
    if len(cards) == LAB.card_limit:
        return ": five cards, the limit"
    return ""
