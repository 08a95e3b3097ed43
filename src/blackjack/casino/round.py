"""One round, from the deal to the settlement."""

from collections.abc import Callable, Generator, Mapping
from decimal import Decimal

from blackjack.casino.moves import (
    DOUBLE,
    HIT,
    RESCUE_MOVES,
    SPLIT,
    SURRENDER,
    MoveCache,
    objection,
    surrenders_early,
)
from blackjack.casino.rules import choices_of
from blackjack.casino.seats import OpenHand, OpenSeat
from blackjack.casino.shoe import OutOfCards
from blackjack.casino.view import EXACT, NOTHING, Move
from blackjack.casino.wagers import ALL_LOST, EVENS, INSURANCE
from blackjack.core.cards import BEST_TOTAL, Card
from blackjack.core.rounds import Phase, Result, compare_totals
from blackjack.core.variants import PUSHING_TOTAL, suits_case

# What the table waits for: the phase, a seat's index, the index of its hand, and the legal moves.
Turn = tuple[Phase, int, int, tuple[Move, ...]]
# A round stops at each turn, and goes on when it is sent a legal move.
Turns = Generator[Turn, Move, None]
# A hand's result, the reason for it, and the net for each chip staked.
HandVerdict = tuple[Result, str, Decimal]

WIN, LOSE, PUSH = Result.WIN, Result.LOSE, Result.PUSH
DEALER_STANDS_ON = 17
HALF_LOST = Decimal("-0.5")


class Round:
    def __init__(
        self, move_cache: MoveCache, seats: Mapping[int, OpenSeat], draw: Callable[[], Card]
    ) -> None:
        """`seats` are those that have bet, by their index at the table."""
        self.dealer = OpenHand(0)
        self._move_cache = move_cache
        self._rules = move_cache.rules
        self._variant = self._rules.variant
        self._seats = seats
        self._draw = draw
        self._up = 0  # The value of the up card, once it is dealt.

    def play(self) -> Turns:
        try:
            self._deal()
            will_peek = self._rules.peek and self._up in (1, 10)
            if will_peek and surrenders_early(self._rules, self._up):
                yield from self._offer_surrender()
            if self._up == 1:
                yield from self._offer_insurance()
            if not self.dealer.natural:  # Without a hole card there is none yet.
                yield from self._play_hands()
            self._play_dealer()
        except OutOfCards:
            self._call_off()
        else:
            for seat in self._seats.values():
                self._settle(seat)

    def ask_again(self, turn: Turn) -> Turn:
        """The turn with the moves that are legal now that the seat's chips have changed."""
        phase, index, position, moves = turn
        seat = self._seats[index]
        if phase is Phase.PLAY:
            moves = self._legal_moves(seat, seat.hands[position])
        elif phase is Phase.INSURANCE:
            moves = (Move.INSURE, Move.DECLINE) if _can_insure(seat) else (Move.DECLINE,)
        return phase, index, position, moves

    def objection(self, move: Move, seat: OpenSeat, hand: OpenHand) -> str:
        """Why a playing move is not legal, or nothing if it is."""
        if hand.doubled:
            return "" if move in RESCUE_MOVES else "After a double you can only stand or surrender"
        can_pay = seat.purse.can_pay(seat.bet)
        return objection(self._rules, move, hand.values, self._up, len(seat.hands), can_pay)

    def _legal_moves(self, seat: OpenSeat, hand: OpenHand) -> tuple[Move, ...]:
        if hand.done or hand.total >= BEST_TOTAL:
            return ()
        if hand.doubled:
            return RESCUE_MOVES if self._variant.has_rescue else ()
        can_pay = seat.purse.can_pay(seat.bet)
        return self._move_cache.legal_moves(hand.values, self._up, len(seat.hands), can_pay)

    def _deal(self) -> None:
        for seat in self._seats.values():
            hand = OpenHand(seat.bet)
            seat.hands = [hand]
            hand.add(self._draw())
        if self._rules.peek:
            self.dealer.add(self._draw())
        for seat in self._seats.values():
            hand = seat.hands[0]
            hand.add(self._draw())
            seat.first_cards = hand.cards
        self.dealer.add(self._draw())
        self._up_card = self.dealer.cards[-1]
        self._up = self._up_card.value

    def _offer_surrender(self) -> Turns:
        for index, seat in self._seats.items():
            if not seat.hands[0].natural:
                move = yield Phase.EARLY_SURRENDER, index, 0, (SURRENDER, Move.DECLINE)
                if move is SURRENDER:
                    self._make(move, seat, 0)

    def _offer_insurance(self) -> Turns:
        for index, seat in self._seats.items():
            if _can_insure(seat) and not seat.hands[0].surrendered:
                move = yield Phase.INSURANCE, index, 0, (Move.INSURE, Move.DECLINE)
                if move is Move.INSURE:
                    seat.place_wager(INSURANCE, _cost_of_insurance(seat))
                    seat.even_money = seat.hands[0].natural and self._rules.has_even_money

    def _play_hands(self) -> Turns:
        for index, seat in self._seats.items():
            position = 0
            while position < len(seat.hands):
                hand = seat.hands[position]
                if len(hand.cards) == 1:  # A split hand gets its second card only in its turn.
                    hand.add(self._draw())
                moves = self._legal_moves(seat, hand)
                if len(moves) > 1:
                    move = yield Phase.PLAY, index, position, moves
                    self._make(move, seat, position)
                else:
                    position += 1

    def _make(self, move: Move, seat: OpenSeat, position: int) -> None:
        hand = seat.hands[position]
        if move is HIT:
            hand.add(self._draw())
        elif move is DOUBLE:
            _stake_on(hand, seat, is_free=self._variant.doubles_free(hand.values))
            hand.doubled = True
            hand.add(self._draw())
        elif move is SPLIT:
            first, second = _halves_of(hand)
            _stake_on(second, seat, is_free=self._variant.splits_free(hand.values[0]))
            seat.hands[position : position + 1] = first, second
        else:
            hand.surrendered = move is SURRENDER
            hand.done = True

    def _play_dealer(self) -> None:
        if not self._rules.peek:
            self.dealer.add(self._draw())
        if self._dealer_must_hit() and self._some_hand_waits():
            self.dealer.add(self._draw())
            while self._dealer_must_hit():
                self.dealer.add(self._draw())

    def _dealer_must_hit(self) -> bool:
        if self.dealer.total == DEALER_STANDS_ON:
            return self.dealer.soft and self._rules.hits_soft_17
        return self.dealer.total < DEALER_STANDS_ON

    def _some_hand_waits(self) -> bool:
        """Whether the dealer's draws can still change a result."""
        for seat in self._seats.values():
            for hand in seat.hands:
                if not self._verdict_before_draws(hand):
                    return True
        return False

    def _verdict_before_draws(self, hand: OpenHand) -> HandVerdict | None:
        """The hand's verdict, if the dealer's draws cannot change it."""
        rules = self._rules
        if hand.total > BEST_TOTAL:
            return self._verdict_by_totals(hand)
        always_wins = self._variant.wins_on_21 and hand.total == BEST_TOTAL
        if self.dealer.natural and not always_wins:
            if hand.natural:
                return PUSH, "both have blackjack", NOTHING
            if not (hand.surrendered and surrenders_early(rules, self._up)):
                return LOSE, "the dealer has blackjack", ALL_LOST
        if hand.natural:
            odds = choices_of(rules)["natural_pays"].word
            return WIN, f"blackjack pays {odds}", rules.natural_pays
        if always_wins:
            return self._verdict_on_21(hand)
        if hand.surrendered and hand.doubled:
            return LOSE, "a rescue gives up the opening bet", HALF_LOST
        if hand.surrendered:
            return LOSE, "a surrender gives up half", HALF_LOST
        if len(hand.cards) == rules.charlie:
            return WIN, f"{len(hand.cards)} cards without a bust", EVENS
        return None

    def _verdict_on_21(self, hand: OpenHand) -> HandVerdict:
        suits = suits_case([card.suit for card in hand.cards])
        pays, bonus = self._variant.bonus(hand.values, suits)
        if not bonus:
            return WIN, "21 always wins", EVENS
        if hand.doubled:
            return WIN, "21 always wins, but a double has no bonus", EVENS
        won, staked = pays.as_integer_ratio()
        return WIN, f"{bonus} pays {won}:{staked}", pays

    def _verdict_by_totals(self, hand: OpenHand) -> HandVerdict:
        is_pushing = self.dealer.total == PUSHING_TOTAL and self._variant.pushes_on_22
        if is_pushing and hand.total <= BEST_TOTAL:
            return PUSH, "the dealer's 22 pushes", NOTHING
        result, reason = compare_totals(hand.total, self.dealer.total)
        if result is LOSE:
            return result, reason, ALL_LOST
        if result is WIN:
            return result, reason, EVENS
        return result, reason, NOTHING

    def _settle(self, seat: OpenSeat) -> None:
        for hand in seat.hands:
            self._settle_hand(seat, hand)
            seat.purse.collect(hand.net)
        for wager in seat.wagers:
            deal = wager.proposition.deal_of(seat.first_cards, self._up_card)
            wager.settle(wager.proposition.outcome(deal, self.dealer.natural))
            seat.purse.collect(wager.net)
        seat.free_stakes()

    def _settle_hand(self, seat: OpenSeat, hand: OpenHand) -> None:
        result, reason, rate = self._verdict_before_draws(hand) or self._verdict_by_totals(hand)
        if self._rules.original_bet_only and self.dealer.natural and rate == ALL_LOST:
            reason = "the dealer's blackjack takes only the original bet"
            if hand is seat.hands[0]:
                hand.settle(LOSE, reason, Decimal(-seat.bet))
            else:
                hand.settle(PUSH, reason, NOTHING)
        elif hand.free and result is WIN:
            reason += f", and a free stake wins {hand.free:,} of that"
            hand.settle(result, reason, EXACT.multiply(rate, hand.bet + hand.free))
        elif hand.free and result is LOSE:
            reason += ", but a free stake costs nothing"
            hand.settle(result, reason, EXACT.multiply(rate, hand.bet) or NOTHING)
        else:
            hand.settle(result, reason, EXACT.multiply(rate, hand.bet))

    def _call_off(self) -> None:
        for seat in self._seats.values():
            for hand in seat.hands:
                hand.settle(PUSH, "the cards ran out, so the round is void", NOTHING)
            seat.free_stakes()


def _cost_of_insurance(seat: OpenSeat) -> Decimal:
    return EXACT.divide(seat.bet, 2)


def _can_insure(seat: OpenSeat) -> bool:
    return seat.purse.spare >= _cost_of_insurance(seat)


def _stake_on(hand: OpenHand, seat: OpenSeat, is_free: bool) -> None:
    """For a double or a split, each of which stakes as much as the opening bet."""
    if is_free:
        hand.free += seat.bet
    else:
        seat.add_bet(seat.bet)
        hand.bet += seat.bet


def _halves_of(pair: OpenHand) -> tuple[OpenHand, OpenHand]:
    """The first keeps the pair's stake, and the second has none yet."""
    first, second = OpenHand(pair.bet, True, pair.free), OpenHand(0, from_split=True)
    first.add(pair.cards[0])
    second.add(pair.cards[1])
    return first, second
