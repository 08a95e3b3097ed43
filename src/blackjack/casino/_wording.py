"""The casino's rules, money and hands in words, for every screen."""

from decimal import Decimal

from blackjack._dialogue import RESULT_VERBS, player_name
from blackjack._outcome import Result
from blackjack.casino._rules import WORDS, Rules
from blackjack.casino._view import Hand, Seat, View

_SENTENCES = {
    "1D": "The shoe holds one deck.",
    "S17": "The dealer stands on soft 17.",
    "H17": "The dealer hits soft 17.",
    "3:2": "A blackjack pays 3 to 2.",
    "6:5": "A blackjack pays 6 to 5.",
    "1:1": "A blackjack pays 1 to 1.",
    "DOA": "You may double on any two cards.",
    "D9": "You may double on hard 9 to 11.",
    "D10": "You may double on hard 10 and 11.",
    "DAS": "You may double after a split.",
    "NDAS": "You may not double after a split.",
    "SPL1": "You may split once, to two hands.",
    "SPL2": "You may split up to three hands.",
    "SPL3": "You may split up to four hands.",
    "RSA": "Aces may be split again.",
    "NRSA": "Aces may not be split again.",
    "LS": "You may surrender for half the bet.",
    "NS": "You may not surrender.",
    "PEEK": "The dealer checks for blackjack first.",
    "ENHC": "The dealer takes no hole card, and a blackjack takes every bet.",
    "": "No number of cards wins by itself.",
    "0%": "The shoe is shuffled after every round.",
}
_NUMBERED = {
    "decks": "The shoe holds {} decks.",
    "charlie": "{} cards without a bust win.",
    "penetration": "The shoe is shuffled once {}% is dealt.",
}

TOPICS = {
    "decks": "Decks in the shoe",
    "hits_soft_17": "Stand on or hit soft 17",
    "natural_pays": "What a blackjack pays",
    "double_from": "Which hands may double",
    "double_after_split": "Doubling after a split",
    "splits": "Splits in one round",
    "resplit_aces": "Splitting aces again",
    "surrender": "Late surrender",
    "peek": "Peek, or no hole card",
    "charlie": "So many cards win outright",
    "penetration": "Dealt before a shuffle",
}

SHUFFLED = "The shoe is shuffled."
RAN_OUT = "The shoe ran out, so the discards are shuffled."
NO_NATURAL = "The dealer checks, and has no blackjack."
HOW_TO_PLAY = """\
Get closer to 21 than the dealer, without going over.
Face cards count 10, and an ace counts 1 or 11.
Hit takes a card, and stand ends the hand. Double doubles the bet for one last card. \
Split makes two hands of a pair. Surrender gives up half the bet. \
Insurance costs half the bet, and pays 2 to 1 if the dealer has blackjack."""


def spell_out(rules: Rules) -> dict[str, tuple[str, str]]:
    """For each field of the rules, its word and a sentence."""
    words = {field: rules._word(field) for field in WORDS}
    return {
        field: (word, _SENTENCES.get(word) or _NUMBERED[field].format(getattr(rules, field)))
        for field, word in words.items()
    }


def casino_help(rules: Rules) -> str:
    sentences = [sentence for word, sentence in spell_out(rules).values() if word]
    return f"{HOW_TO_PLAY}\n{' '.join(sentences)}"


def chips(amount: Decimal | int) -> str:
    return f"{abs(amount):,.1f}".removesuffix(".0")


def signed_chips(amount: Decimal | int) -> str:
    return ("+" if amount > 0 else "-" if amount < 0 else "") + chips(amount)


def total_words(hand: Hand) -> str:
    if hand.natural:
        return "blackjack"
    return f"soft {hand.total}" if hand.soft else str(hand.total)


def hand_name(view: View, seat: int, hand: int) -> str:
    count = len(view.seats[seat].hands)
    return player_name(seat) + (f", hand {hand + 1} of {count}" if count > 1 else "")


def insurance_offer(view: View, seat: Seat) -> str:
    if view.even_money:
        return f"take even money, a sure win of {chips(seat.hands[0].bet)}?"
    return f"insure for {chips(Decimal(seat.hands[0].bet) / 2)}?"


def settlements(view: View) -> list[str]:
    """A sentence for each bet of a finished round: who won what, and why."""
    lines = []
    for index, seat in enumerate(view.seats):
        name = player_name(index)
        for number, hand in enumerate(seat.hands, 1):
            assert hand.result
            who = f"{name} hand {number}" if len(seat.hands) > 1 else name
            amount = "" if hand.result is Result.PUSH else f" {chips(hand.net)}"
            lines.append(f"{who} {RESULT_VERBS[hand.result]}{amount}: {hand.reason}.")
        if seat.insurance_net:
            verb, dealer = ("wins", "has") if seat.insurance_net > 0 else ("loses", "has no")
            amount = chips(seat.insurance_net)
            lines.append(f"{name}'s insurance {verb} {amount}: the dealer {dealer} blackjack.")
    return lines
