"""A view of either game as things to draw, so that one felt serves both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack import casino, lab
from blackjack._cards import Card
from blackjack._games import View
from blackjack._play.session import Score
from blackjack._rounds import Result
from blackjack._text import game as words
from blackjack._text.game import Names, chips, total_with_kind


class HandScene(NamedTuple):
    cards: Sequence[Card | None]
    total: str = ""
    tag: str = ""  # The bet, or how the hand ended.
    result: Result | None = None
    active: bool = False


class SeatScene(NamedTuple):
    name: str
    hands: Sequence[HandScene]
    detail: str = ""  # The bankroll or the score.
    active: bool = False


class Scene(NamedTuple):
    dealer: HandScene
    seats: Sequence[SeatScene]
    notes: Sequence[str] = ()
    round: int = 0  # The lab's round of draws.
    cards_left: int = 0  # In a casino's shoe.


def scene_of(
    view: View, names: Names, scores: Mapping[str, Score], shown: int | None = None
) -> Scene:
    """While the dealer reveals, `shown` of its cards are face up and results are held back."""
    settled = view.over and shown is None
    if isinstance(view, lab.View):
        scene = _lab_scene(view, names, scores, shown)
    else:
        scene = _casino_scene(view, names, shown)
    outcome = words.outcome_lines(view, names) if settled else []
    return scene._replace(notes=[*scene.notes, *outcome])


def _dealer(view: View, shown: int | None, has_hole: bool) -> HandScene:
    cards = (None, view.dealer[1]) if shown == 1 and has_hole else view.dealer[:shown]
    face_up = [card for card in cards if card]
    return HandScene(cards, total_with_kind(face_up) if view.over and len(face_up) > 1 else "")


def _lab_scene(
    view: lab.View, names: Names, scores: Mapping[str, Score], shown: int | None
) -> Scene:
    seats = []
    for index, (name, hand) in enumerate(zip(names, view.hands, strict=True)):
        result = None if shown else hand.result
        tag = result.value.upper() if result else "holds" if hand.held else ""
        score = scores.get(name, Counter()) - Counter([hand.result] if shown else [])
        detail = f"won {score[Result.WIN]} of {score.total()}" if score else ""
        drawn = HandScene(hand.cards, total_with_kind(hand.cards), tag, result, view.turn == index)
        seats.append(SeatScene(name, [drawn], detail, drawn.active))
    notes = [f"The dealer rolled {view.dealer_draws}."] if (shown or 0) > 1 else []
    return Scene(_dealer(view, shown, True), seats, notes, round=view.round)


def _casino_scene(view: casino.View, names: Names, shown: int | None) -> Scene:
    settled = view.over and shown is None
    seats = [_casino_seat(view, index, name, settled) for index, name in enumerate(names)]
    notes = [words.SHUFFLED] * (view.shuffled and not settled) + words.dealer_news(view)
    # The shoe must not tell how many cards the dealer is about to draw.
    left = view.cards_left + (len(view.dealer) - 2 if shown else 0)
    return Scene(_dealer(view, shown, view.rules.peek), seats, notes, cards_left=left)


def _casino_seat(view: casino.View, index: int, name: str, settled: bool) -> SeatScene:
    seat, active = view.seats[index], view.turn == index
    hands = []
    for number, hand in enumerate(seat.hands):
        result = hand.result if settled else None
        tag = f"bet {chips(hand.bet)}"
        if result:
            tag = result.value.upper() + f" {words.signed_chips(hand.net)}" * bool(hand.net)
        total = "blackjack" if hand.natural else total_with_kind(hand.cards)
        hands.append(HandScene(hand.cards, total, tag, result, active and number == view.hand))
    if not hands:
        has_bet = index < (view.turn or 0)
        tag = "sits out" if seat.has_left else f"bet {chips(seat.bet)}" if has_bet else ""
        hands = [HandScene((), tag=tag)]
    held = chips(seat.bankroll if settled else seat.bankroll - seat.net)
    detail = f"{held}, insured" if seat.insurance and not settled else f"{held} chips"
    return SeatScene(name, hands, detail, active)
