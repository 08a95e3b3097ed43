"""A casino round in lines of text."""

from collections.abc import Sequence

from blackjack._cards import Card
from blackjack._dialogue import game_in_progress, player_name
from blackjack._games import Move as AnyMove
from blackjack._plain.adviser import Adviser
from blackjack._play.answers import answers_for, read_bet, spell_keys
from blackjack._play.session import Session
from blackjack._strategy.counting import describe_count
from blackjack._terminal import Quit, Terminal, look_up
from blackjack.casino import Hand, Move, Phase, Rules, View
from blackjack.casino._wording import (
    NO_NATURAL,
    RAN_OUT,
    SHUFFLED,
    casino_help,
    chips,
    hand_name,
    insurance_offer,
    settlements,
    signed_chips,
    total_words,
)


class CasinoTable:
    def __init__(self, terminal: Terminal, session: Session, adviser: Adviser) -> None:
        self.terminal = terminal
        self.session = session
        self.adviser = adviser

    @property
    def view(self) -> View:
        assert isinstance(self.session.view, View)
        return self.session.view

    def help(self, rules: Rules) -> str:
        return f"{casino_help(rules)}\nType hint for advice, or count for the Hi-Lo count."

    def play_out(self) -> None:
        self.terminal.asides["count"] = lambda: describe_count(self.view)
        if not self.view.dealer:
            self._take_bets()
        told: set[str] = set()
        if not self.view.over:
            self.print_table()
        with game_in_progress():
            while True:
                for news, happened in (
                    (NO_NATURAL, self.view.peeked),
                    (RAN_OUT, self.view.ran_out),
                ):
                    if happened and news not in told:
                        print(news)
                        told.add(news)
                if self.view.turn is None:
                    break
                self._take_turn(self.view, self.view.turn)
        del self.terminal.asides["count"]
        self._show_results()

    def _take_bets(self) -> None:
        print(f"\n{SHUFFLED}" if self.view.shuffled else "")
        for index, seat in enumerate(self.view.seats):
            if seat.has_left:
                print(f"{player_name(index)} has no chips to bet, and sits out.")
        self.session.place_fixed_bets()
        while not self.view.dealer:
            if self.view.turn is None:
                print("Nobody has chips left, so the table closes.")
                raise Quit
            self._take_bet(self.view, self.view.turn)
            self.session.place_fixed_bets()

    def _take_bet(self, view: View, turn: int) -> None:
        name, seat = player_name(turn), view.seats[turn]
        if view.phase is Phase.FRESH_START:
            self._ask_move(view, f"{name} has no chips to bet. Start afresh?")
            return
        if self.session.options.bet:
            print(f"{name} cannot pay the bet of {chips(self.session.options.bet)}.")
        again = f", or [a]gain for {chips(seat.bet)}" if 0 < seat.bet <= seat.bankroll else ""
        self.terminal.ask(
            f"{name}, you have {chips(seat.bankroll)} chips. Your bet{again}:",
            lambda answer: self.session.apply(read_bet(answer, seat)),
        )

    def _ask_move(self, view: View, question: str) -> AnyMove:
        answers = answers_for(view)
        legal = {words: move for words, move in answers.items() if move in view.moves}

        def make(answer: str) -> AnyMove:
            # An illegal move goes to the table too, which knows why it is refused.
            is_move = answer.lower() in " ".join(answers).split()
            move = look_up(answer, answers if is_move else legal)
            self.session.apply(move)
            return move

        gap = "" if question.endswith("\n") else " "
        return self.terminal.ask(f"{question}{gap}{spell_keys(legal)}:", make)

    def _take_turn(self, view: View, turn: int) -> None:
        seat, name = view.seats[turn], hand_name(view, turn, view.hand)
        hand = seat.hands[view.hand]
        if view.phase is Phase.INSURANCE:
            question = f"{name}, {insurance_offer(view, seat)}"
        else:
            up = self._cards(view.dealer[-1:])
            question = f"{name}: {self._hand(hand)} against {up}, bet {chips(hand.bet)}.\n"
        with self.adviser.advising(view):
            move = self._ask_move(view, question)
        self._show_move(view, turn, move)
        self.adviser.judge(view, move)

    def _show_move(self, before: View, turn: int, move: AnyMove) -> None:
        after, name = self.view, player_name(turn)
        hands = after.seats[turn].hands
        hand, held = hands[before.hand], before.seats[turn].hands[before.hand]
        if move in (Move.HIT, Move.DOUBLE) and hand.cards != held.cards:
            doubles = f"doubles to {chips(hand.bet)}, " if move is Move.DOUBLE else ""
            card, bust = self._cards(hand.cards[-1:]), ": bust" if hand.is_bust else ""
            print(f"{name} {doubles}draws {card} and has {total_words(hand)}{bust}.")
        # Split hands that got a card and ended without a question.
        first = before.hand + (move is not Move.SPLIT)
        for index in range(first, after.hand if after.turn == turn else len(hands)):
            print(f"{hand_name(after, turn, index)}: {self._hand(hands[index])} stands.")

    def _show_results(self) -> None:
        view = self.view
        self.print_table()
        for line in settlements(view):
            self.terminal.say(line)
        for index, seat in enumerate(view.seats):
            if seat.hands:
                net = signed_chips(seat.net) if seat.net else "no change"
                print(f"{player_name(index)} has {chips(seat.bankroll)} chips ({net}).")

    def _cards(self, cards: Sequence[Card | None], width: int = 0) -> str:
        return " ".join(self.terminal.show_card(card, width) for card in cards)

    def _hand(self, hand: Hand) -> str:
        return f"{self._cards(hand.cards)} ({total_words(hand)})"

    def print_table(self) -> None:
        view = self.view
        total = f"  ({view.dealer_total})" if view.dealer_total else ""
        print(f"\nDealer    {self._cards(view.dealer, 3)}{total}")
        for index, seat in enumerate(view.seats):
            for number, hand in enumerate(seat.hands):
                name = "" if number else player_name(index)
                cards = self._cards(hand.cards, 3)
                print(f"{name:<10}{cards}  ({total_words(hand)})  bet {chips(hand.bet)}")
        print()
