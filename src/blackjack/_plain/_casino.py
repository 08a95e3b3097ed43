"""A casino round in lines of text."""

import sys
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack._cards import Card
from blackjack._errors import Quit
from blackjack._games import Hand, Move, Rules, View, bettor
from blackjack._plain._table import PlainTable
from blackjack._plain.terminal import StaleQuestion
from blackjack._play.answers import read_bet
from blackjack._play.session import Step
from blackjack._strategy.counting import HI_LO, describe_count
from blackjack._text import game as words
from blackjack._text.figures import bar, is_terminal, needs_ascii, padded, width_of
from blackjack._text.game import chips

if TYPE_CHECKING:
    from blackjack._training.table import CountingPractice

# What a computer is seen to do where it takes no card.
_DOES = {
    casino.Move.STAND: "stands",
    casino.Move.SPLIT: "splits",
    casino.Move.SURRENDER: "surrenders",
}


class CasinoTable(PlainTable):
    welcome = "Blackjack, casino rules:\n{rules}\nType ? for help or q to quit."

    @property
    def view(self) -> casino.View:
        assert isinstance(self.session.view, casino.View)
        return self.session.view

    @cached_property
    def practice(self) -> "CountingPractice | None":
        rules, options = self.session.rules, self.session.options
        if not (options.counting and isinstance(rules, casino.Rules)):
            return None
        from blackjack._training.table import CountingPractice

        return CountingPractice(rules, options)

    def help(self, rules: Rules) -> str:
        return f"{super().help(rules)}\nType hint for advice, or count for the count."

    def before_deal(self) -> None:
        if self.practice and self.practice.is_check_due:
            self.terminal.say(
                str(self.terminal.ask("What is the running count?", self.practice.check))
            )

    def open_round(self) -> None:
        view, names = self.view, self.session.names
        print(f"\n{words.SHUFFLED}" if view.shuffled else "")
        if self.practice:
            share = len(view.discards) / (52 * view.rules.decks)
            print(f"Discard tray [{bar(share, 24, needs_ascii(self.terminal.ascii_only)):<24}]")
        for name, seat in zip(names, view.seats, strict=True):
            if seat.has_left:
                print(f"{name} {words.lacks_chips(view)}, and sits out.")
        for line in words.open_hand_lines(names, self.session.elsewhere):
            self.terminal.say(line)
        with self._count_at_hand():
            while not self.view.dealer:
                if self.view.turn is None:
                    print(words.table_closes(self.session.options.least_bet))
                    raise Quit
                with suppress(StaleQuestion):
                    if asked := bettor(self.view):
                        self._take_bet(names[self.view.turn], asked)
                    else:
                        self.ask_move(self.question())

    def play_out(self) -> None:
        with self._count_at_hand():
            super().play_out()
        if self.practice:
            self.practice.note_round(self.view)

    def sum_up(self) -> None:
        if self.practice and (summary := self.practice.summary()):
            self.terminal.say(f"\n{summary}")
        super().sum_up()

    def tell(self, step: Step) -> None:
        before, action, _ = step
        is_persons = isinstance(before, casino.View) and before.turn in self.session.game.people
        if self.practice and is_persons and isinstance(action, casino.Bet):
            assert isinstance(before, casino.View)
            if correction := self.practice.grade_bet(before, action.chips):
                self.terminal.say(f"Coach: {correction}")
        super().tell(step)

    def question(self) -> str:
        view, names = self.view, self.session.names
        if question := words.yes_or_no_question(view, names):
            return question
        hand, up = view.seats[view.turn or 0].hands[view.hand], self._cards(view.dealer[-1:])
        return (
            f"{words.mover(view, names)}: {self._hand(hand)} against {up}, bet {chips(hand.bet)}.\n"
        )

    def show_table(self, view: View) -> None:
        assert isinstance(view, casino.View)
        width = 2 + max(8, *map(width_of, self.session.names))
        total = f"  ({words.dealer_total(view)})" if view.dealer_total else ""
        print(f"\n{'Dealer':<{width}}{self._cards(view.dealer, 3)}{total}")
        for name, seat in zip(self.session.names, view.seats, strict=True):
            for number, hand in enumerate(seat.hands):
                label, cards = padded("" if number else name, width), self._cards(hand.cards, 3)
                print(f"{label}{cards}{self.total(hand, '  ({})')}  bet {chips(hand.bet)}")
        print()

    def show_changes(self, before: View | None, after: View) -> None:
        if before is None and not after.over:
            self.show_table(after)
        for news in words.dealer_news(after):
            if before is None or news not in words.dealer_news(before):
                print(news)

    def show_move(self, before: View, move: Move, after: View) -> None:
        assert isinstance(after, casino.View) and isinstance(move, casino.Move)
        names, turn = self.session.names, before.turn or 0
        hands = after.seats[turn].hands
        hand, held = hands[before.hand], before.seats[turn].hands[before.hand]
        is_computer = turn not in self.session.game.people
        if is_computer and move is not casino.Move.DECLINE and is_terminal(sys.stdout):
            sys.stdout.flush()
            time.sleep(3 * self.session.options.pace)
        if move in (casino.Move.HIT, casino.Move.DOUBLE) and hand.cards != held.cards:
            doubles = f"doubles to {chips(hand.bet)}, " if move is casino.Move.DOUBLE else ""
            card, bust = self._cards(hand.cards[-1:]), ": bust" if hand.is_bust else ""
            print(f"{names[turn]} {doubles}draws {card}{self.total(hand, ' and has {}')}{bust}.")
        elif is_computer and move in _DOES:
            print(f"{words.mover(before, names)} {_DOES[move]} with {self._hand(held)}.")
        # Split hands that got a card and ended without a question.
        first = before.hand + (move is not casino.Move.SPLIT)
        for index in range(first, after.hand if after.turn == turn else len(hands)):
            print(
                f"{words.hand_name(after, names, turn, index)}: {self._hand(hands[index])} stands."
            )

    def show_results(self) -> None:
        self.show_table(self.view)
        for line in words.outcome_lines(self.view, self.session.names):
            self.terminal.say(line)
        for index, name in self.session.game.people.items():
            if (seat := self.view.seats[index]).hands:
                net = words.signed_chips(seat.net) if seat.net else "broke even"
                print(f"{name} has {chips(seat.bankroll)} chips ({net}).")

    def _count_at_hand(self) -> AbstractContextManager[None]:
        system = self.practice.lesson.system if self.practice else HI_LO
        return self.terminal.aside("count", lambda: describe_count(self.view, system))

    def _take_bet(self, name: str, seat: casino.Seat) -> None:
        if self.session.options.bet:
            print(f"{name} cannot pay the bet of {chips(self.session.options.bet)}.")
        again = f", or [a]gain for {chips(seat.bet)}" if 0 < seat.bet <= seat.bankroll else ""
        limits = f" ({words.bet_range(self.view)})" if self.view.limits[1] else ""
        self.ask(
            f"{name}, you have {chips(seat.bankroll)} chips. Your bet{limits}{again}:",
            lambda answer: self.session.apply(read_bet(answer, self.view)),
        )

    def _cards(self, cards: Sequence[Card | None], width: int = 0) -> str:
        return " ".join(self.terminal.show_card(card, width) for card in cards)

    def _hand(self, hand: Hand) -> str:
        return self._cards(hand.cards) + self.total(hand, " ({})")
