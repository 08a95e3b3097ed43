"""Sets a game out on the felt, so that one felt serves both games and a screen needs no rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack import casino, lab
from blackjack.app.flows.scenes import (
    Felt,
    HandScene,
    PayLine,
    Profit,
    SeatScene,
    ShoeScene,
    SideBetScene,
    WagerScene,
)
from blackjack.core.cards import BEST_TOTAL, Card, Rank, Suit, hand_total
from blackjack.core.rounds import Result
from blackjack.games import Hand, Move, SeatedGame, View
from blackjack.play.session import ResultCounts, TableStep
from blackjack.reports import game as words
from blackjack.reports.game import chips, signed_chips, total_with_kind

MOVE_BEATS = 3  # A move, or a dealer's card, is given as long as so many cards of the deal.
_DEALER = None  # In place of a seat's index.


class Moment(NamedTuple):
    """A view, with some of it held back while its cards come one by one."""

    view: View
    dealt: int | None = None  # During the deal: the cards so far.
    shown: int | None = None  # Before the results: the dealer's cards that are face up.
    mover: int | None = None  # A computer that has just moved.
    note: str = ""
    beats: int = 0  # How long it lasts. A moment without beats waits for an answer.

    @property
    def is_settled(self) -> bool:
        return self.view.over and not self.beats

    @property
    def is_dealers_turn(self) -> bool:
        return bool(self.shown) and not self.dealt and not self.note


def moments_of(step: TableStep, game: SeatedGame) -> Iterator[Moment]:
    """What is seen of a step on the way to the next question, or to the results."""
    before, action, view = step
    if step.is_deal:
        for dealt in range(1, len(_deal_order(view)) + 1):
            yield Moment(view, dealt=dealt, shown=1, beats=1)
    by_computer = before is not None and step.is_move and before.turn not in game.people
    if by_computer and isinstance(action, Move) and action is not casino.Move.DECLINE:
        assert before
        note = f"{words.mover(before, game.names)} {action.value}s."
        shown = 1 if view.over else None
        yield Moment(view, shown=shown, mover=before.turn, note=note, beats=MOVE_BEATS)
    if view.over:
        for shown in range(1, len(view.dealer) + 1):
            yield Moment(view, shown=shown, beats=MOVE_BEATS)


class FeltBuilder(NamedTuple):
    """Sets the felt for each moment of one game."""

    game: SeatedGame
    scores: Mapping[str, ResultCounts] = {}
    profits: Mapping[str, Decimal] = {}  # With this game's result, once it is over.
    hides_totals: bool = False
    shows_tray: bool = False
    side_bet_values: Mapping[str, float] = {}  # The coach's, by name.

    def felt(self, moment: Moment, next_bet: int = 0) -> Felt:
        """`next_bet` is the bet that the seat whose turn it is has built so far."""
        if isinstance(moment.view, lab.View):
            felt = self._lab_felt(moment, moment.view)
        else:
            felt = self._casino_felt(moment, moment.view, next_bet)
        return felt._replace(printed=words.printed_rules(moment.view), sums=self._sums(moment))

    # Both games.

    def _sums(self, moment: Moment) -> list[str]:
        if not moment.is_settled:
            return []
        view, sums = moment.view, []
        for name in self.game.persons:
            spots = self.game.seats_of(name)
            if any(view.seats[spot].hands for spot in spots):
                sums.append(words.round_sum(view, name, spots))
        return sums

    def _dealer(self, moment: Moment) -> HandScene:
        view = moment.view
        cards = view.dealer[: moment.shown]
        if moment.shown == 1 and view.rules.has_hole_card:
            cards = None, view.dealer[1]
        cards = cards[: _dealt_to(moment, _DEALER)]
        face_up = [card for card in cards if card]
        if len(face_up) < 2:
            return HandScene(cards)
        if view.dealer_has_natural:
            return HandScene(cards, "Blackjack", brief_total="blackjack")
        total = hand_total(face_up)
        status = "bust" if total > BEST_TOTAL else ""
        if self._hides_total(moment, face_up):
            return HandScene(cards)
        return HandScene(
            cards,
            total_with_kind(face_up),
            brief_total=str(total),
            status=status,
            is_bust=total > BEST_TOTAL,
        )

    def _hides_total(self, moment: Moment, cards: Sequence[Card]) -> bool:
        if moment.dealt:
            return True
        return self.hides_totals and not moment.is_settled and hand_total(cards) <= BEST_TOTAL

    def _hand(self, moment: Moment, seat: int, hand: Hand) -> HandScene:
        cards = hand.cards[: _dealt_to(moment, seat)]
        result = hand.result if moment.is_settled else None
        if hand.natural and not moment.dealt:
            return HandScene(cards, "Blackjack", result=result, brief_total="blackjack")
        if self._hides_total(moment, cards):
            return HandScene(cards, result=result)
        brief_total = words.total_words(hand)
        return HandScene(
            cards,
            total_with_kind(cards),
            result=result,
            brief_total=brief_total,
            is_bust=hand.is_bust,
        )

    # The lab.

    def _lab_felt(self, moment: Moment, view: lab.View) -> Felt:
        dealer = self._dealer(moment)
        seats = [self._lab_seat(moment, view, index) for index in range(len(view.hands))]
        notes = []
        if moment.is_settled:
            notes.append(words.outcome_lines(view, self.game.names)[0])
        elif moment.shown and moment.shown > 1:
            notes.append(f"The dealer rolled {view.dealer_draws}.")
        array = _array([dealer, *(seat.hands[0] for seat in seats)])
        return Felt(dealer, seats, notes=notes, round=view.round, array=array)

    def _lab_seat(self, moment: Moment, view: lab.View, index: int) -> SeatScene:
        name, hand = self.game.names[index], view.hands[index]
        active = view.turn == index and not moment.beats
        shown = self._hand(moment, index, hand)
        shown = shown._replace(active=active, status=_lab_status(hand, shown.result))
        if shown.brief_total:  # The lab's table does not say "soft".
            shown = shown._replace(brief_total=str(hand.total))
        if shown.result:
            shown = shown._replace(verdict=shown.result.name, reason=hand.reason)

        score = self.scores.get(name, Counter())
        if not moment.is_settled:  # The score must not give away a result that is held back.
            score = score - Counter([hand.result])
        detail = [f"won {score[Result.WIN]} of {score.total()}"] if score else []
        verdict = _lab_verdict(hand, shown.result)
        return SeatScene(name, [shown], detail, verdict, shown.result, active)

    # The casino.

    def _casino_felt(self, moment: Moment, view: casino.View, next_bet: int) -> Felt:
        dealer, computers = self._dealer(moment), self.game.computers
        seats = [self._seat(moment, view, index, next_bet) for index in range(len(view.seats))]
        for name in self.game.persons:
            self._show_chips(moment, view, seats, self.game.seats_of(name))
        return Felt(
            dealer,
            seats[computers:],
            company=seats[:computers],
            notes=_casino_notes(moment, view),
            side_bet_wins=_side_bet_wins(moment, view, self.game.names),
            shoe=self._shoe(view, dealer),
            profits=self._profits(moment, view),
            side_bets=[_side_bet_scene(side_bet) for side_bet in view.side_bets],
        )

    def _shoe(self, view: casino.View, dealer: HandScene) -> ShoeScene:
        full = len(view.rules.deck) * view.rules.decks
        if self.shows_tray:
            return ShoeScene(len(view.discards) / full, None)
        # The shoe must not tell how many cards the dealer is about to draw.
        cards_left = view.cards_left + len(view.dealer) - len(dealer.cards)
        return ShoeScene(cards_left / full, cards_left)

    def _profits(self, moment: Moment, view: casino.View) -> list[Profit]:
        profits = []
        for name in self.game.persons:
            profit = self.profits.get(name, Decimal(0))
            if not moment.is_settled:
                profit -= sum(view.seats[index].net for index in self.game.seats_of(name))
            profits.append(Profit(name, profit))
        return profits

    def _seat(self, moment: Moment, view: casino.View, index: int, next_bet: int) -> SeatScene:
        seat, names = view.seats[index], self.game.names
        active = index == (moment.mover if moment.beats else view.turn)
        if seat.hands:
            hands = self._hands(moment, view, index)
        elif seat.has_bet:
            hands = [HandScene((), bet=seat.bet)]
        else:  # It still holds its last round's bet.
            hands = [HandScene((), bet=next_bet if active else 0)]
        scene = SeatScene(
            words.seat_labels(names)[index],
            hands,
            active=active,
            wagers=self._wagers(moment, view, index, next_bet),
            person=names[index],
            spot=index - names.index(names[index]) + 1,
        )
        if moment.is_settled and seat.hands:
            return scene._replace(
                result=words.result_of(seat.net),
                verdict=_casino_verdict(seat),
                total=_seat_total(seat) if _has_several_results(seat) else "",
            )
        if seat.has_left or (seat.has_bet and not seat.bet):
            return scene._replace(verdict=["sits out"])
        return scene

    def _wagers(
        self, moment: Moment, view: casino.View, index: int, next_bet: int
    ) -> list[WagerScene]:
        seat = view.seats[index]
        scenes = []
        if seat.insurance:
            insurance = WagerScene("insurance", seat.insurance, title="Insurance")
            if not moment.is_settled:
                scenes.append(insurance)
            elif not words.took_even_money(seat):
                scenes.append(_settled(insurance, seat.insurance_net, words.insurance_reason(seat)))
        if index not in self.game.people:
            return scenes
        placed = {wager.proposition: wager for wager in seat.side_bets}
        asked = view.offer.proposition if view.offer and view.turn == index else None
        for side_bet in view.side_bets:
            scene = WagerScene(side_bet.name, Decimal(0), title=side_bet.title)
            wager = placed.get(side_bet)
            if wager or not view.dealer:
                scene = scene._replace(value=self.side_bet_values.get(side_bet.name))
            if side_bet == asked:
                scene = scene._replace(stake=Decimal(next_bet), active=True)
            elif wager:
                scene = scene._replace(stake=wager.stake)
                if moment.is_settled:
                    scene = _settled(scene, wager.net, words.side_bet_reason(wager))
            scenes.append(scene)
        return scenes

    def _show_chips(
        self, moment: Moment, view: casino.View, scenes: list[SeatScene], spots: Sequence[int]
    ) -> None:
        """Give each of one person's spots the chips that the person holds besides all stakes."""
        held = view.seats[spots[0]].bankroll
        is_insured = False
        if not moment.is_settled:
            for index in spots:
                held -= view.seats[index].net  # The result is still held back.
                held -= sum(hand.bet for hand in scenes[index].hands)
                held -= sum(wager.stake for wager in scenes[index].wagers)
            is_insured = any(view.seats[index].insurance for index in spots)
        for index in spots:
            scenes[index] = scenes[index]._replace(
                chips=held, detail=_chips_detail(held, is_insured)
            )

    def _hands(self, moment: Moment, view: casino.View, index: int) -> list[HandScene]:
        seat = view.seats[index]
        is_asked = view.turn == index and not moment.beats
        scenes = []
        for number, hand in enumerate(seat.hands):
            active = is_asked and number == view.hand
            shown = self._hand(moment, index, hand)
            shown = shown._replace(bet=hand.bet, free=hand.free, active=active)
            scenes.append(_with_result(shown, hand, seat) if moment.is_settled else shown)
        return scenes


def _deal_order(view: View) -> list[int | None]:
    """Who gets each card of the deal."""
    seats: list[int | None] = [n for n in range(len(view.seats)) if view.seats[n].hands]
    if view.rules.has_hole_card:
        return [*seats, _DEALER, *seats, _DEALER]
    return [*seats, *seats, _DEALER]


def _dealt_to(moment: Moment, seat: int | None) -> int | None:
    """During the deal, how many cards a seat has so far. After it, None: all of them."""
    if moment.dealt is None:
        return None
    return _deal_order(moment.view)[: moment.dealt].count(seat)


def _array(hands: Sequence[HandScene]) -> list[str]:
    """The lab's deck, as far as the cards on show tell it. The dealer's hand comes first."""
    cells = [[" "] * len(Rank) for _ in Suit]
    for owner, hand in enumerate(hands):
        for card in hand.cards:
            if card:
                cells[card.suit][card.rank] = str(owner)
    return ["".join(row) for row in cells]


def _lab_status(hand: lab.Hand, result: Result | None) -> str:
    if result:
        return result.value
    if hand.is_bust:
        return "bust"
    return ""


def _lab_verdict(hand: lab.Hand, result: Result | None) -> list[str]:
    if not result:
        return ["holds"] if hand.held else []
    short_reason = hand.reason.replace("the dealer's ", "")
    return [f"{result.name}: {hand.reason}", f"{result.name}: {short_reason}", result.name]


def _casino_notes(moment: Moment, view: casino.View) -> list[str]:
    notes = []
    if view.shuffled and (moment.dealt or not view.dealer):
        notes.append(words.SHUFFLED)
    if moment.note:
        notes.append(moment.note)
    elif not moment.dealt:
        notes += words.dealer_news(view)
    if not moment.beats and (offer := words.offer_words(view)):
        notes.append(offer)
    return notes


def _side_bet_wins(moment: Moment, view: casino.View, names: Sequence[str]) -> list[str]:
    wins = []
    if moment.is_settled:
        for label, seat in zip(words.seat_labels(names), view.seats, strict=True):
            wins += [words.side_bet_payout(label, each) for each in seat.side_bets if each.outcome]
    return wins


def _side_bet_scene(side_bet: casino.Proposition) -> SideBetScene:
    pay_table = [PayLine(outcome.name, outcome.rate) for outcome in side_bet.outcomes]
    return SideBetScene(side_bet.name, side_bet.title, pay_table)


def _chips_detail(held: Decimal, is_insured: bool) -> list[str]:
    amount = chips(held)
    ways = [f"{amount} chips", amount]
    if is_insured:
        return [f"{amount} chips, insured", f"{amount}, insured", f"{amount}, ins.", *ways]
    return ways


def _settled(wager: WagerScene, net: Decimal, reason: str) -> WagerScene:
    result = words.result_of(net)
    return wager._replace(net=net, result=result, verdict=words.verdict(net), reason=reason)


def _with_result(shown: HandScene, hand: casino.Hand, seat: casino.Seat) -> HandScene:
    net, reason = hand.net, hand.reason
    if words.took_even_money(seat):  # The hand and its insurance are then paid as one.
        net, reason = Decimal(seat.bet), "even money"
    if hand.result is Result.LOSE and not net:  # It had only free stakes.
        return shown._replace(tag="lose", result=hand.result, verdict="LOSE 0", reason=reason)
    if _has_several_results(seat):
        shown = shown._replace(tag=signed_chips(net) if net else "push")
    return shown._replace(result=words.result_of(net), verdict=words.verdict(net), reason=reason)


def _has_several_results(seat: casino.Seat) -> bool:
    is_insured = bool(seat.insurance) and not words.took_even_money(seat)
    return len(seat.hands) > 1 or bool(seat.side_bets) or is_insured


def _seat_total(seat: casino.Seat) -> str:
    """A sum is never called a win, since the hand above it may have lost."""
    return f"Total {signed_chips(seat.net)}" if seat.net else "Broke even"


def _casino_verdict(seat: casino.Seat) -> list[str]:
    net = signed_chips(seat.net)
    if _has_several_results(seat):
        return _sum_in_words(seat)
    if words.took_even_money(seat):
        return [f"Even money, {net}", f"Even {net}", net]
    verdict = words.verdict(seat.net)
    if not seat.net:
        return [verdict]
    if seat.hands[0].surrendered:
        return [f"{verdict}, surrender", verdict, net]
    return [verdict, net]


def _sum_in_words(seat: casino.Seat) -> list[str]:
    total, net = _seat_total(seat), signed_chips(seat.net)
    if not seat.net:
        return [total, "Even"]
    if seat.side_bets:
        return [f"{total}, with side bets", total, net]
    if seat.insurance:
        return [f"{total}, with insurance", total, net]
    return [total, net]
