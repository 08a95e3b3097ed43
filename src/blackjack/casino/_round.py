"""One round, from the deal to the settlement."""

from collections.abc import Callable, Generator, Sequence
from decimal import Decimal

from blackjack._cards import BEST_TOTAL, Card, best_total, values_of
from blackjack._rounds import Phase, Result, compare_totals
from blackjack.casino._moves import (
    DOUBLE,
    HIT,
    SPLIT,
    SURRENDER,
    legal_moves,
    objection,
    surrenders_early,
)
from blackjack.casino._rules import Rules, choices_of
from blackjack.casino._shoe import OutOfCards
from blackjack.casino._view import EXACT, NOTHING, Hand, Move, Seat

# The round stops at each question, and goes on when it is sent a legal move.
Question = tuple[Phase, int, int, tuple[Move, ...]]  # With the seat, its hand and its moves.
Questions = Generator[Question, Move, None]

VOID = "the cards ran out, so the round is void"
WIN, LOSE, PUSH = Result
EVENS, ALL_LOST, HALF_LOST = Decimal(1), Decimal(-1), Decimal("-0.5")


class OpenHand:
    """A hand as the engine changes it. Views get frozen copies, of seats too."""

    def __init__(self, bet: int, split: bool = False) -> None:
        self.cards: tuple[Card, ...] = ()
        self.points = self.total = 0  # Points count every ace as 1.
        self.has_ace = self.soft = self.natural = self.done = self.surrendered = False
        self.outcome: tuple[Result | None, str, Decimal] = None, "", NOTHING
        self.bet = bet
        self.split = split

    def add(self, card: Card) -> None:
        self.cards += (card,)
        value = card.value
        self.points = points = self.points + value
        if value == 1:
            self.has_ace = True
        if self.has_ace:
            self.total = best_total(points, True)
            self.soft = self.total != points
            self.natural = self.total == BEST_TOTAL and len(self.cards) == 2 and not self.split
        else:
            self.total = points

    def freeze(self) -> Hand:
        result, reason, net = self.outcome
        return Hand(
            self.cards,
            self.total,
            self.soft,
            self.bet,
            self.natural,
            self.surrendered,
            result,
            reason,
            net,
        )


class OpenSeat:
    def __init__(self, bankroll: Decimal) -> None:
        self.bankroll = bankroll
        self.bet = 0
        self.has_left = False
        self.clear()

    def clear(self) -> None:
        self.hands: list[OpenHand] = []
        self.insurance = self.insurance_net = NOTHING

    def can_pay(self, chips: int, insurance: Decimal = NOTHING) -> bool:
        """Whether the seat has so many chips, and so much for insurance, besides its stakes."""
        for hand in self.hands:
            chips += hand.bet
        insurance = insurance or self.insurance
        return (EXACT.add(insurance, chips) if insurance else chips) <= self.bankroll

    def freeze(self) -> Seat:
        hands = tuple(map(OpenHand.freeze, self.hands))
        return Seat(
            self.bankroll, self.bet, hands, self.insurance, self.insurance_net, self.has_left
        )


class Referee:
    """Asks the rules about a seat's hand, and remembers the rulings, for speed."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._rulings: dict[object, tuple[Move, ...]] = {}

    def legal_moves(self, seat: OpenSeat, hand: OpenHand, up: int) -> tuple[Move, ...]:
        if hand.done or hand.total >= BEST_TOTAL:
            return ()
        cards, hands, can_pay = hand.cards, len(seat.hands), seat.can_pay(hand.bet)
        case = cards[0].value, hand.points, hand.soft, len(cards), up == 1, hands, can_pay
        if case not in self._rulings:
            self._rulings[case] = legal_moves(self.rules, values_of(cards), up, hands, can_pay)
        return self._rulings[case]

    def objection(self, move: Move, seat: OpenSeat, hand: OpenHand, up: int) -> str:
        values, can_pay = values_of(hand.cards), seat.can_pay(hand.bet)
        return objection(self.rules, move, values, up, len(seat.hands), can_pay)


class Round:
    def __init__(
        self, referee: Referee, seats: Sequence[OpenSeat], draw: Callable[[], Card]
    ) -> None:
        self.referee = referee
        self.rules = referee.rules
        self.seats = {index: seat for index, seat in enumerate(seats) if not seat.has_left}
        self.draw = draw
        self.dealer = OpenHand(0)

    def play(self) -> Questions:
        try:
            self._deal()
            if self.rules.peek and self.up in (1, 10) and surrenders_early(self.rules, self.up):
                yield from self._offer_surrender()
            if self.up == 1:
                yield from self._offer_insurance()
            if not self.dealer.natural:  # Without a hole card there is none yet.
                for index, seat in self.seats.items():
                    yield from self._play_seat(index, seat)
            self._play_dealer()
        except OutOfCards:
            for seat in self.seats.values():
                for hand in seat.hands:
                    hand.outcome = PUSH, VOID, NOTHING
        else:
            self._settle()

    def ask_again(self, question: Question) -> Question:
        """The question with the moves that are legal now that the seat's chips have changed."""
        phase, index, position, moves = question
        seat = self.seats[index]
        if phase is Phase.PLAY:
            moves = self.referee.legal_moves(seat, seat.hands[position], self.up)
        elif phase is Phase.INSURANCE:
            moves = (Move.INSURE,) * seat.can_pay(0, EXACT.divide(seat.bet, 2)) + (Move.DECLINE,)
        return phase, index, position, moves

    def _deal(self) -> None:
        draw, seats = self.draw, self.seats.values()
        for seat in seats:
            seat.hands = [OpenHand(seat.bet)]
            seat.hands[0].add(draw())
        if self.rules.peek:
            self.dealer.add(draw())
        for seat in seats:
            seat.hands[0].add(draw())
        self.dealer.add(draw())
        self.up = self.dealer.cards[-1].value

    def _offer_surrender(self) -> Questions:
        for index, seat in self.seats.items():
            if not seat.hands[0].natural:
                move = yield Phase.EARLY_SURRENDER, index, 0, (SURRENDER, Move.DECLINE)
                if move is SURRENDER:
                    self._make(move, seat, 0)

    def _offer_insurance(self) -> Questions:
        for index, seat in self.seats.items():
            cost = EXACT.divide(seat.bet, 2)
            if seat.can_pay(0, cost) and not seat.hands[0].surrendered:
                move = yield Phase.INSURANCE, index, 0, (Move.INSURE, Move.DECLINE)
                if move is Move.INSURE:
                    seat.insurance = cost

    def _play_seat(self, index: int, seat: OpenSeat) -> Questions:
        position = 0
        while position < len(seat.hands):
            hand = seat.hands[position]
            if len(hand.cards) == 1:  # A split hand gets its second card only in its turn.
                hand.add(self.draw())
            moves = self.referee.legal_moves(seat, hand, self.up)
            if len(moves) > 1:
                self._make((yield Phase.PLAY, index, position, moves), seat, position)
            else:
                position += 1

    def _make(self, move: Move, seat: OpenSeat, position: int) -> None:
        hand = seat.hands[position]
        if move is SPLIT:
            halves = [OpenHand(hand.bet, split=True) for _ in hand.cards]
            for half, card in zip(halves, hand.cards, strict=True):
                half.add(card)
            seat.hands[position : position + 1] = halves
            return
        hand.done = move is not HIT
        hand.surrendered = move is SURRENDER
        if move is DOUBLE:
            hand.bet *= 2
        if move is HIT or move is DOUBLE:
            hand.add(self.draw())

    def _play_dealer(self) -> None:
        dealer = self.dealer
        if not self.rules.peek:
            dealer.add(self.draw())
        while dealer.total < 17 or (dealer.total == 17 and dealer.soft and self.rules.hits_soft_17):
            if len(dealer.cards) == 2 and self._all_decided():
                return
            dealer.add(self.draw())

    def _all_decided(self) -> bool:
        for seat in self.seats.values():
            for hand in seat.hands:
                if not self._own_outcome(hand):
                    return False
        return True

    def _own_outcome(self, hand: OpenHand) -> tuple[Result, str, Decimal] | None:
        """The result, reason and pay-out rate, if the dealer's draws cannot change them."""
        if hand.total > BEST_TOTAL:
            return *compare_totals(hand.total, self.dealer.total), ALL_LOST
        if self.dealer.natural and not (hand.surrendered and surrenders_early(self.rules, self.up)):
            if hand.natural:
                return PUSH, "both have blackjack", NOTHING
            return LOSE, "the dealer has blackjack", ALL_LOST
        if hand.natural:
            pays = choices_of(self.rules)["natural_pays"].word
            return WIN, f"blackjack pays {pays}", self.rules.natural_pays
        if hand.surrendered:
            return LOSE, "a surrender gives up half", HALF_LOST
        if len(hand.cards) == self.rules.charlie:
            return WIN, f"{len(hand.cards)} cards without a bust", EVENS
        return None

    def _settle(self) -> None:
        for seat in self.seats.values():
            for hand in seat.hands:
                if outcome := self._own_outcome(hand):
                    result, reason, rate = outcome
                else:
                    result, reason = compare_totals(hand.total, self.dealer.total)
                    rate = EVENS if result is WIN else ALL_LOST if result is LOSE else NOTHING
                net = EXACT.multiply(rate, hand.bet)
                if self.rules.original_bet_only and self.dealer.natural and rate is ALL_LOST:
                    reason = "the dealer's blackjack takes only the original bet"
                    result, net = (
                        (LOSE, Decimal(-seat.bet)) if hand is seat.hands[0] else (PUSH, NOTHING)
                    )
                hand.outcome = result, reason, net
                seat.bankroll = EXACT.add(seat.bankroll, net)
            if seat.insurance:
                seat.insurance_net = EXACT.multiply(
                    seat.insurance, 2 if self.dealer.natural else -1
                )
                seat.bankroll = EXACT.add(seat.bankroll, seat.insurance_net)
