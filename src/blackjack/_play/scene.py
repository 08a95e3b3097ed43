"""A game as things to draw, so that one felt serves both games and a screen needs no rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from blackjack import casino, lab
from blackjack._cards import BEST_TOTAL, Card, hand_total
from blackjack._games import SeatedGame, View, bettor, hand_in_play
from blackjack._play.session import Score, Step
from blackjack._rounds import Result
from blackjack._text import game as words
from blackjack._text.game import chips, signed_chips, total_with_kind

MOVE_BEATS = 3  # A move, or a dealer's card, is given as long as so many cards of the deal.


class HandScene(NamedTuple):
    cards: Sequence[Card | None]
    total: str = ""
    bet: int = 0
    tag: str = ""  # How a hand ended, where the seat's verdict does not say.
    result: Result | None = None
    active: bool = False


class SeatScene(NamedTuple):
    name: str
    hands: Sequence[HandScene]
    detail: Sequence[str] = ()  # The chips or the score. Here and below, the longest way first.
    verdict: Sequence[str] = ()  # The seat's one result.
    result: Result | None = None
    active: bool = False


class Scene(NamedTuple):
    dealer: HandScene
    seats: Sequence[SeatScene]
    company: Sequence[SeatScene] = ()  # The computers.
    notes: Sequence[str] = ()
    remarks: Sequence[str] = ()  # The coach's.
    round: int = 0  # The lab's round of draws.
    cards_left: int = 0  # In a casino's shoe.
    tray: float | None = None  # The share of the shoe that lies in the discard tray.


class Frame(NamedTuple):
    """A view, with some of it held back while its cards come one by one."""

    view: View
    dealt: int | None = None  # During the deal: the cards so far.
    shown: int | None = None  # Before the results: the dealer's cards that are face up.
    mover: int | None = None  # A computer that has just moved.
    note: str = ""
    beats: int = 0  # How long it stays. A frame without beats waits for a key.

    @property
    def is_settled(self) -> bool:
        return self.view.over and not self.beats


def frames_of(steps: Sequence[Step], game: SeatedGame) -> Iterator[Frame]:
    """What is seen on the way to the next question, or to the results."""
    for step in steps:
        before, action, view = step
        shown = 1 if view.over else None
        if step.is_deal:
            yield from (Frame(view, n + 1, 1, beats=1) for n in range(len(_deal_order(view))))
        by_computer = step.is_move and before and before.turn not in game.people
        if before and by_computer and isinstance(action, casino.Move) and action.value != "decline":
            note = f"{words.mover(before, game.names)} {action.value}s."
            yield Frame(view, None, shown, before.turn, note, MOVE_BEATS)
        if view.over:
            yield from (Frame(view, None, n + 1, beats=MOVE_BEATS) for n in range(len(view.dealer)))


def _has_hole(view: View) -> bool:
    return isinstance(view, lab.View) or view.rules.peek


def _deal_order(view: View) -> list[int | None]:
    """Who gets each card of the deal: a seat, or None for the dealer."""
    seats: list[int | None] = [n for n in range(len(view.seats)) if view.seats[n].hands]
    return [*seats, *[None] * _has_hole(view), *seats, None]


class Stagehand(NamedTuple):
    """Sets the scene for each frame of one game."""

    game: SeatedGame
    scores: Mapping[str, Score] = {}
    hides_totals: bool = False

    def scene(self, frame: Frame, next_bet: int = 0) -> Scene:
        """`next_bet` is the bet that the seat whose turn it is has built so far."""
        view, names = frame.view, self.game.names
        if isinstance(view, lab.View):
            seats = [self._lab_seat(frame, view, index) for index in range(len(names))]
            notes = [f"The dealer rolled {view.dealer_draws}."] if (frame.shown or 0) > 1 else []
            notes = words.outcome_lines(view, names)[:1] if frame.is_settled else notes
            return Scene(self._dealer(frame), seats, notes=notes, round=view.round)
        seats = [self._casino_seat(frame, view, index, next_bet) for index in range(len(names))]
        notes = [words.SHUFFLED] * (view.shuffled and bool(frame.dealt or not view.dealer))
        notes += [frame.note] if frame.note else [] if frame.dealt else words.dealer_news(view)
        dealer, computers = self._dealer(frame), self.game.computers
        # The shoe must not tell how many cards the dealer is about to draw.
        left = view.cards_left + len(view.dealer) - len(dealer.cards)
        return Scene(dealer, seats[computers:], seats[:computers], notes, cards_left=left)

    def _dealer(self, frame: Frame) -> HandScene:
        view = frame.view
        cards = view.dealer[: frame.shown]
        if frame.shown == 1 and _has_hole(view):
            cards = None, view.dealer[1]
        cards = cards[: self._dealt_to(frame, None)]
        face_up = [card for card in cards if card]
        if len(face_up) < 2:
            return HandScene(cards)
        return HandScene(
            cards, "Blackjack" if view.dealer_has_natural else self._total(frame, face_up)
        )

    def _dealt_to(self, frame: Frame, seat: int | None) -> int | None:
        return frame.dealt and _deal_order(frame.view)[: frame.dealt].count(seat)

    def _total(self, frame: Frame, cards: Sequence[Card]) -> str:
        hidden = self.hides_totals and not frame.is_settled and hand_total(cards) <= BEST_TOTAL
        return "" if hidden or frame.dealt else total_with_kind(cards)

    def _lab_seat(self, frame: Frame, view: lab.View, index: int) -> SeatScene:
        name, hand = self.game.names[index], view.hands[index]
        result = hand.result if frame.is_settled else None
        score = self.scores.get(name, Counter()) - Counter([] if result else [hand.result])
        detail = [f"won {score[Result.WIN]} of {score.total()}"] if score else []
        verdict = (
            [f"{result.name}: {hand.reason}", result.name] if result else ["holds"] * hand.held
        )
        if result and len(short := hand.reason.replace("the dealer's ", "")) < len(hand.reason):
            verdict.insert(1, f"{result.name}: {short}")
        active = view.turn == index and not frame.beats
        cards = hand.cards[: self._dealt_to(frame, index)]
        drawn = HandScene(cards, self._total(frame, cards), result=result, active=active)
        return SeatScene(name, [drawn], detail, verdict, result, active)

    def _casino_seat(self, frame: Frame, view: casino.View, index: int, next_bet: int) -> SeatScene:
        seat, settled = view.seats[index], frame.is_settled
        active = frame.mover == index if frame.beats else view.turn == index
        hands = []
        for number, hand in enumerate(seat.hands):
            cards = hand.cards[: self._dealt_to(frame, index)]
            total = "Blackjack" if hand.natural and not frame.dealt else self._total(frame, cards)
            tag = signed_chips(hand.net) if hand.net else "push"
            tag = tag if settled and len(seat.hands) > 1 else ""
            in_play = active and not frame.beats and number == view.hand
            hands.append(
                HandScene(cards, total, hand.bet, tag, hand.result if settled else None, in_play)
            )
        if not hands:
            has_bet = index < (view.turn or 0) and not seat.has_left
            hands = [HandScene((), bet=next_bet if active else seat.bet * has_bet)]
        staked = 0 if settled else seat.net + seat.insurance + sum(hand.bet for hand in hands)
        held = chips(seat.bankroll - staked)
        insured = (
            [f"{held} chips, insured", f"{held}, insured", f"{held}, ins."]
            if seat.insurance and not settled
            else []
        )
        detail = [*insured, f"{held} chips", held] if index in self.game.people else []
        verdict: Sequence[str] = ["sits out"] * seat.has_left
        result = None
        if settled and seat.hands:
            result = Result.WIN if seat.net > 0 else Result.LOSE if seat.net else Result.PUSH
            verdict = _verdict(seat, result)
        return SeatScene(self.game.names[index], hands, detail, verdict, result, active)


def _verdict(seat: casino.Seat, result: Result) -> list[str]:
    net, first = signed_chips(seat.net), seat.hands[0]
    if words.took_even_money(seat):
        return [f"Even money, {net}", f"Even {net}", net]
    if result is Result.PUSH:
        is_one_push = len(seat.hands) == 1 and first.result is Result.PUSH
        return ["PUSH"] if is_one_push else ["Broke even", "Even"]
    causes = ["surrender"] * first.surrendered + ["with insurance"] * bool(seat.insurance)
    plain = f"{result.name} {net}"
    return [*(f"{plain}, {cause}" for cause in causes), plain, net]


def question_of(view: View, names: Sequence[str], hides_totals: bool) -> str:
    """What the seat whose turn it is gets asked, beside a scene that shows its cards."""
    name = words.mover(view, names)
    if isinstance(view, casino.View) and bettor(view):
        return f"{name}, your bet ({words.bet_range(view)}):"
    if question := words.yes_or_no_question(view, names):
        return question
    total = total_with_kind(hand_in_play(view).cards)
    if hides_totals:
        return f"{name}, your move."
    return f"{name}, you have {total}." if name in names else f"{name}: {total}."
