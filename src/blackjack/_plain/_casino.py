"""A casino round in lines of text."""

from collections.abc import Sequence
from contextlib import suppress

from blackjack import casino
from blackjack._cards import Card
from blackjack._errors import Quit
from blackjack._games import Move, Rules, View, bettor
from blackjack._plain._table import PlainTable
from blackjack._plain.terminal import StaleQuestion
from blackjack._play.answers import read_bet
from blackjack._strategy.counting import describe_count
from blackjack._text import game as words
from blackjack._text.game import chips, total_words


class CasinoTable(PlainTable):
    welcome = "Blackjack, casino rules:\n{rules}\nType ? for help or q to quit."

    @property
    def view(self) -> casino.View:
        assert isinstance(self.session.view, casino.View)
        return self.session.view

    def help(self, rules: Rules) -> str:
        return f"{super().help(rules)}\nType hint for advice, or count for the Hi-Lo count."

    def open_round(self) -> None:
        print(f"\n{words.SHUFFLED}" if self.view.shuffled else "")
        for name, seat in zip(self.session.names, self.view.seats, strict=True):
            if seat.has_left:
                print(f"{name} has no chips to bet, and sits out.")
        for line in words.open_hand_lines(self.session.names, self.session.elsewhere):
            self.terminal.say(line)
        with self.terminal.aside("count", lambda: describe_count(self.view)):
            while not self.view.dealer:
                if self.view.turn is None:
                    print("Nobody has chips left, so the table closes.")
                    raise Quit
                with suppress(StaleQuestion):
                    if asked := bettor(self.view):
                        self._take_bet(self.session.names[self.view.turn], asked)
                    else:
                        self.ask_move(self.question())

    def play_out(self) -> None:
        with self.terminal.aside("count", lambda: describe_count(self.view)):
            super().play_out()

    def question(self) -> str:
        view, names = self.view, self.session.names
        if question := words.yes_or_no_question(view, names):
            return question
        hand, up = view.seats[view.turn or 0].hands[view.hand], self._cards(view.dealer[-1:])
        return (
            f"{words.mover(view, names)}: {self._hand(hand)} against {up}, bet {chips(hand.bet)}.\n"
        )

    def show_table(self) -> None:
        view = self.view
        total = f"  ({view.dealer_total})" if view.dealer_total else ""
        print(f"\nDealer    {self._cards(view.dealer, 3)}{total}")
        for name, seat in zip(self.session.names, view.seats, strict=True):
            for number, hand in enumerate(seat.hands):
                label, cards = "" if number else name, self._cards(hand.cards, 3)
                print(f"{label:<10}{cards}  ({total_words(hand)})  bet {chips(hand.bet)}")
        print()

    def show_changes(self, before: View | None) -> None:
        if before is None and not self.view.over:
            self.show_table()
        for news in words.dealer_news(self.view):
            if before is None or news not in words.dealer_news(before):
                print(news)

    def show_move(self, before: View, move: Move) -> None:
        after, names, turn = self.view, self.session.names, before.turn or 0
        hands = after.seats[turn].hands
        hand, held = hands[before.hand], before.seats[turn].hands[before.hand]
        if move in (casino.Move.HIT, casino.Move.DOUBLE) and hand.cards != held.cards:
            doubles = f"doubles to {chips(hand.bet)}, " if move is casino.Move.DOUBLE else ""
            card, bust = self._cards(hand.cards[-1:]), ": bust" if hand.is_bust else ""
            print(f"{names[turn]} {doubles}draws {card} and has {total_words(hand)}{bust}.")
        # Split hands that got a card and ended without a question.
        first = before.hand + (move is not casino.Move.SPLIT)
        for index in range(first, after.hand if after.turn == turn else len(hands)):
            name = words.hand_name(after, names, turn, index)
            print(f"{name}: {self._hand(hands[index])} stands.")

    def show_results(self) -> None:
        self.show_table()
        for line in words.outcome_lines(self.view, self.session.names):
            self.terminal.say(line)
        for name, seat in zip(self.session.names, self.view.seats, strict=True):
            if seat.hands:
                net = words.signed_chips(seat.net) if seat.net else "no change"
                print(f"{name} has {chips(seat.bankroll)} chips ({net}).")

    def _take_bet(self, name: str, seat: casino.Seat) -> None:
        if self.session.options.bet:
            print(f"{name} cannot pay the bet of {chips(self.session.options.bet)}.")
        again = f", or [a]gain for {chips(seat.bet)}" if 0 < seat.bet <= seat.bankroll else ""
        self.ask(
            f"{name}, you have {chips(seat.bankroll)} chips. Your bet{again}:",
            lambda answer: self.session.apply(read_bet(answer, seat)),
        )

    def _cards(self, cards: Sequence[Card | None], width: int = 0) -> str:
        return " ".join(self.terminal.show_card(card, width) for card in cards)

    def _hand(self, hand: casino.Hand) -> str:
        return f"{self._cards(hand.cards)} ({total_words(hand)})"
