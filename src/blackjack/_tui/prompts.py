"""The table page's words: its questions, its status and its help."""

from blackjack import casino, lab
from blackjack._dialogue import player_name
from blackjack._games import GameRules, View
from blackjack._reports.game import mover
from blackjack._reports.numbers import bar
from blackjack._tui.entry import Entry
from blackjack._tui.scene import total_of
from blackjack.casino import Phase
from blackjack.casino._wording import casino_help, chips, insurance_offer
from blackjack.lab._display import RULES

KEYS_HELP = (
    "Press a key shown in brackets, or click it. Any key skips the dealer's pauses. A panel's key "
    "closes it again, and Page Up and Page Down scroll it."
)


def help_for(rules: GameRules) -> str:
    return f"{casino_help(rules) if isinstance(rules, casino.Rules) else RULES}\n\n{KEYS_HELP}"


def status_of(view: View, revealing: bool, letters: bool) -> str:
    if isinstance(view, lab.View):
        return f"Round {view.round}"
    # The shoe must not tell how many cards the dealer is about to draw.
    left = view.cards_left + (len(view.dealer) - 2 if revealing else 0)
    return f"Shoe [{bar(left / (52 * view.rules.decks), 6, letters):<6}] {left}"


def question_of(view: View, bet: Entry) -> str:
    assert view.turn is not None
    name = player_name(view.turn)
    if isinstance(view, lab.View):
        return f"{name}, you have {total_of(view.hands[view.turn].cards)}."
    seat = view.seats[view.turn]
    if view.phase is Phase.BET:
        return f"{name}, your bet (1 to {chips(int(seat.bankroll))}): {bet}"
    if view.phase is Phase.FRESH_START:
        return f"{name} has no chips to bet. Start afresh?"
    if view.phase is Phase.INSURANCE:
        return f"{name}, {insurance_offer(view, seat)}"
    name, hand = mover(view)
    return f"{name}: {total_of(hand.cards)}."
