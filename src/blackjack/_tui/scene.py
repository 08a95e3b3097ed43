"""A view of either game as things to draw, so that one felt serves both."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from blackjack import casino, lab
from blackjack._cards import BEST_TOTAL, Card, hand_total, is_soft
from blackjack._dialogue import player_name
from blackjack._games import View
from blackjack._outcome import Result
from blackjack._reports.game import outcome_lines
from blackjack.casino._wording import (
    NO_NATURAL,
    RAN_OUT,
    SHUFFLED,
    chips,
    signed_chips,
)
from blackjack.lab._display import Score


@dataclass(frozen=True)
class HandScene:
    cards: Sequence[Card | None]
    total: str = ""
    tag: str = ""  # The bet, or how the hand ended.
    result: Result | None = None
    active: bool = False


@dataclass(frozen=True)
class SeatScene:
    name: str
    hands: Sequence[HandScene]
    detail: str = ""  # The bankroll or the score.
    active: bool = False


@dataclass(frozen=True)
class Scene:
    dealer: HandScene
    seats: Sequence[SeatScene]
    notes: Sequence[str] = field(default_factory=list)


def total_of(cards: Sequence[Card]) -> str:
    total = hand_total(cards)
    return f"{'bust' if total > BEST_TOTAL else 'soft' if is_soft(cards) else 'hard'} {total}"


def scene_of(view: View, shown: int | None = None, score: Score | None = None) -> Scene:
    """While the dealer reveals, `shown` of its cards are face up and results are held back."""
    dealer = view.dealer
    if shown is not None:
        has_hole = isinstance(view, lab.View) or view.rules.peek
        dealer = (None, dealer[1]) if shown == 1 and has_hole else dealer[:shown]
    face_up = [card for card in dealer if card]
    revealed = view.over and len(face_up) > 1
    dealer_scene = HandScene(dealer, total_of(face_up) if revealed else "")
    settled = view.over and shown is None
    if isinstance(view, lab.View):
        seats = [_lab_seat(view, index, settled, score) for index in range(len(view.hands))]
        notes = [f"The dealer rolled {view.dealer_draws}."] if revealed else []
        if settled:
            notes = outcome_lines(view)
        return Scene(dealer_scene, seats, notes)
    news = {
        SHUFFLED: view.shuffled and not settled,
        NO_NATURAL: view.peeked,
        RAN_OUT: view.ran_out,
    }
    notes = [text for text in news if news[text]] + (outcome_lines(view) if settled else [])
    seats = [_casino_seat(view, index, settled) for index in range(len(view.seats))]
    return Scene(dealer_scene, seats, notes)


def _lab_seat(view: lab.View, index: int, settled: bool, score: Score | None) -> SeatScene:
    hand, active = view.hands[index], view.turn == index
    result = hand.result if settled else None
    tag = result.value.upper() if result else "holds" if hand.held else ""
    detail = ""
    if score and index in score.results:
        count = score.results[index]
        detail = f"won {count[Result.WIN]} of {count.total()}"
    drawn = HandScene(hand.cards, total_of(hand.cards), tag, result, active)
    return SeatScene(player_name(index), [drawn], detail, active)


def _casino_seat(view: casino.View, index: int, settled: bool) -> SeatScene:
    seat, active = view.seats[index], view.turn == index
    hands = []
    for number, hand in enumerate(seat.hands):
        result = hand.result if settled else None
        tag = f"bet {chips(hand.bet)}"
        if result:
            tag = (
                "PUSH"
                if result is Result.PUSH
                else f"{result.value.upper()} {signed_chips(hand.net)}"
            )
        total = "blackjack" if hand.natural else total_of(hand.cards)
        hands.append(HandScene(hand.cards, total, tag, result, active and number == view.hand))
    if not hands:
        has_bet = index < (view.turn or 0)
        tag = "sits out" if seat.has_left else f"bet {chips(seat.bet)}" if has_bet else ""
        hands = [HandScene((), tag=tag)]
    detail = f"{chips(seat.bankroll if settled else seat.bankroll - seat.net)} chips"
    if seat.insurance and not settled:
        detail = f"{detail.removesuffix(' chips')}, insured"
    return SeatScene(player_name(index), hands, detail, active)
