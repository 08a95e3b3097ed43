# =============================================================================
# Lab 1, Exercise 1: Blackjack
# Name: (your name)
#
# This program plays Blackjack between a computer dealer and one to four
# players. The deck is a 4 x 13 array of characters that records who holds each
# card, and a random-number generator picks every card. In each round a player
# draws or holds. The dealer then draws a random 0 to 3 cards, and each player
# wins, loses or pushes (ties) against the dealer.
#
# To run it, type python and this file's name. It needs Python 3.8 or later.
#
# A "point" is a numbered point of the assignment's program specifications.
#   3 to 3e      new_deck               1a, 1d, 2a, 12   show_table
#   3f to 3h     low_total, hand_total  2, 8, 9, 10      play_round
#   3i, 3j       pick_card, deal_card   11               is_game_over
#   4, 5         main                   1, 1b, 9         play_dealer
#   1c, 6, 7     play_game
# =============================================================================

import argparse
import errno
import os
import random
import sys
from typing import List, Tuple

# --------------------------------- Constants ---------------------------------

# Point 3c: the deck's first index is the suit.
DIAMONDS = 0
HEARTS = 1
CLUBS = 2
SPADES = 3
NO_SUIT = -1  # For a test card that was typed without one.
SUITS = [DIAMONDS, HEARTS, CLUBS, SPADES]
SUIT_NAMES = ["diamonds", "hearts", "clubs", "spades"]
SUIT_SYMBOLS = "\u2666\u2665\u2663\u2660"  # The four symbols, in that order.
SUIT_LETTERS = "DHCS"  # For a screen that has no symbols.

# Points 3d and 3e: its second index is the rank, from 0 (the 2) to 12 (ace).
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
RANK_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1]  # Points 3f and 3g.
ACE = 12

DEALER = 0  # Point 3i: the dealer is number 0, and the players are 1 to 4.
MAX_DEALER_DRAWS = 3
MAX_CARDS = 5
MAX_TOTAL = 21  # Any more is a bust.

RULES = """Get closer to 21 than the dealer, without going over.
Face cards count 10, and an ace counts 1 or 11.
In each round you draw one card or hold. A hold, a bust
(over 21) or a fifth card ends your hand.
The dealer plays last, and draws a secret, random number of
cards from 0 to 3, whatever the total, stopping early only
on a bust.
Your bust always loses. Equal totals push: nobody wins."""

Deck = List[List[str]]  # card_deck[suit][rank] is a space or an owner's number.
Card = Tuple[int, int]  # A suit and a rank.
Hand = List[Card]
Hands = List[Hand]  # hands[0] is the dealer's, and hands[1] is player 1's.
States = List[str]  # One for each hand: "", "hold", "bust" or its result.
Options = argparse.Namespace  # The testing aids, from the command line.


# --------------------------------- The deck ----------------------------------
def new_deck() -> Deck:
    """Return a new deck of 4 suits by 13 ranks (points 3 and 3a)."""
    card_deck = [[" "] * 13 for suit in range(4)]  # Point 3b: all spaces.
    return card_deck


def random_below(limit: int) -> int:
    """Return a random whole number from 0 to limit - 1."""
    # Only random() is sure to repeat from a seed on every version of Python.
    return int(random.random() * limit)


def pick_card(card_deck: Deck) -> Card:
    """Pick a random suit and rank until that element is a space (point 3i)."""
    while True:
        suit = random_below(len(SUITS))
        rank = random_below(len(RANKS))
        if card_deck[suit][rank] == " ":
            return suit, rank


def deal_card(card_deck: Deck, hands: Hands, owner: int, chosen: Hand) -> None:
    """Give the owner a random card, or the next one chosen for a test."""
    suit, rank = chosen.pop(0) if chosen else pick_card(card_deck)
    card_deck[suit][rank] = str(owner)  # Point 3j: it cannot be drawn again.
    hands[owner].append((suit, rank))


def low_total(hand: Hand) -> int:
    """Return the hand's total with every ace as 1."""
    total = 0
    for suit, rank in hand:
        total += RANK_VALUES[rank]
    return total


def hand_total(hand: Hand) -> int:
    """Return the best total: an ace is 11 unless that busts (point 3h)."""
    total = low_total(hand)
    for suit, rank in hand:
        if rank == ACE and total + 10 <= MAX_TOTAL:
            total += 10  # The ace was counted as 1, so 10 more makes it 11.
    return total


# -------------------------------- The display --------------------------------
def card_name(card: Card, symbols: str) -> str:
    """Return the card's rank with its suit symbol (point 2a)."""
    suit, rank = card
    return RANKS[rank] + symbols[suit]


def show_table(hands: Hands, states: States, symbols: str, hide: bool) -> None:
    """Show a row for each hand, the dealer's first (point 12)."""
    print("\n         Card 1 Card 2 Card 3 Card 4 Card 5  Total Result")
    for owner, hand in enumerate(hands):
        # Five columns for cards, then the total and the state of the hand.
        columns = [""] * MAX_CARDS + [str(hand_total(hand)), states[owner]]
        for place, card in enumerate(hand):
            columns[place] = card_name(card, symbols)
        if owner == DEALER and hide:
            columns[0] = "??"  # Point 1a: the first card is not shown,
            columns[MAX_CARDS] = ""  # and point 1d: nor is the total.
        if columns[-1] == "lose" and hand_total(hand) > MAX_TOTAL:
            columns[-1] = " bust/lose"
        row = "Dealer  " if owner == DEALER else f"Player {owner}"
        for text in columns:
            row += text.rjust(7)
        print(row.rstrip())
    print()


def show_draw(name: str, hand: Hand, symbols: str) -> None:
    """Say which card was just drawn, and what it made of the hand."""
    ending = ""
    if hand_total(hand) > MAX_TOTAL:
        ending = ": bust"
    elif len(hand) == MAX_CARDS:
        ending = ": five cards, the limit"
    card = card_name(hand[-1], symbols)
    print(f"{name} draws {card} and has {hand_total(hand)}{ending}.")


def show_score(scores: List[States]) -> None:
    """Show how each player has done in all the games so far."""
    print("\nScore")
    for player, results in enumerate(scores):
        if results:
            won, lost = results.count("win"), results.count("lose")
            pushed = results.count("push")
            print(f"  Player {player}: {won} won, {lost} lost, {pushed} pushed")


def show_deck(card_deck: Deck) -> None:
    """Show the array, with the indices of its suits and ranks."""
    print("\nThe deck: 0 is the dealer, 1 to 4 a player, a space free")
    print("      rank  0  1  2  3  4  5  6  7  8  9 10 11 12")
    print("suit        2  3  4  5  6  7  8  9 10  J  Q  K  A")
    for suit in SUITS:
        print(f"{suit} {SUIT_NAMES[suit]:8} [{']['.join(card_deck[suit])}]")


# --------------------------------- Questions ---------------------------------
def ask(question: str, choices: List[str], in_game: bool = False) -> str:
    """Ask until the answer fits a choice, and return that choice's first word."""
    # A choice lists words that mean the same, as "p play y yes" does.
    keys = ", ".join([choice.split()[0] for choice in choices])
    while True:
        try:
            typed = input(question + " ").strip()
        except EOFError:  # There are no more answers to read.
            print()
            if in_game:
                sys.exit("blackjack: the input ended in the middle of a game")
            sys.exit()
        if not sys.stdin.isatty():
            print()  # The answer came from a file, so no Enter ended the line.
        for choice in choices:
            if typed.lower() in choice.split():
                return choice.split()[0]
        if typed.lower() in ["q", "quit", "exit"]:
            sys.exit()
        elif typed.lower() in ["?", "help"]:
            print(RULES)
        elif typed == "":
            print(f"Nothing was typed: type {keys}, ? or q.")
        else:
            print(f"{typed[:40]!a} is not an answer: type {keys}, ? or q.")


# --------------------------------- The game ----------------------------------
def play_round(card_deck: Deck, hands: Hands, states: States, options: Options) -> None:
    """Let each player who is still in play draw one card or hold (point 8)."""
    for player in range(1, len(hands)):
        if states[player] in ["hold", "bust"]:
            continue  # Points 9 and 10: this player is not asked again.
        hand = hands[player]
        total = hand_total(hand)
        soft = "soft " if total > low_total(hand) else ""  # Soft: an ace is 11.
        question = f"Player {player}, you have {soft}{total}. [d]raw or [h]old:"
        if ask(question, ["d draw hit", "h hold s stand"], in_game=True) == "h":
            states[player] = "hold"
            print(f"Player {player} holds on {total}.")
            continue
        deal_card(card_deck, hands, player, options.cards)
        if hand_total(hand) > MAX_TOTAL:
            states[player] = "bust"
        show_draw(f"Player {player}", hand, options.symbols)


def is_game_over(hands: Hands, states: States) -> bool:
    """Return whether the players' part of the game has ended (point 11)."""
    players = len(hands) - 1
    if states.count("hold") == players:  # Point 11: all players hold.
        return True
    if states.count("bust") == players:  # Point 11a: all are over 21.
        return True
    for hand in hands:
        if len(hand) == MAX_CARDS:  # Point 11b: someone has five cards.
            return True
    # Point 11c: some players hold, and the others are over 21.
    return states.count("hold") + states.count("bust") == players


def play_dealer(card_deck: Deck, hands: Hands, draws: int, options: Options) -> None:
    """Turn over the hidden card (point 1d), and draw the number rolled."""
    dealer = hands[DEALER]
    card = card_name(dealer[0], options.symbols)
    print(f"\nThe dealer turns over {card} and has {hand_total(dealer)}.")
    print(f"The dealer rolled {draws} (a random 0 to 3), and draws that many")
    print("cards unless bust: the roll decides, not the total.")
    for draw in range(draws):
        if hand_total(dealer) <= MAX_TOTAL:  # Points 1b and 9.
            deal_card(card_deck, hands, DEALER, options.cards)
            show_draw("The dealer", dealer, options.symbols)


def find_result(total: int, dealer_total: int) -> Tuple[str, str]:
    """Return a player's result against the dealer, and the words for it."""
    if total > MAX_TOTAL:  # A bust loses, even if the dealer busts too.
        return "lose", f"loses: bust with {total}"
    if dealer_total > MAX_TOTAL:
        return "win", f"wins: the dealer busts ({dealer_total})"
    if total > dealer_total:
        return "win", f"wins: {total} beats the dealer's {dealer_total}"
    if total < dealer_total:
        return "lose", f"loses: the dealer's {dealer_total} beats {total}"
    return "push", f"pushes: both have {total}"


def settle(hands: Hands, states: States, symbols: str) -> None:
    """Give each player a result, and show the table with nothing hidden."""
    dealer_total = hand_total(hands[DEALER])
    if dealer_total > MAX_TOTAL:
        states[DEALER] = "bust"
    sentences = []
    for player in range(1, len(hands)):
        states[player], words = find_result(hand_total(hands[player]), dealer_total)
        sentences.append(f"Player {player} {words}.")
    show_table(hands, states, symbols, hide=False)
    print("\n".join(sentences))


def play_game(card_deck: Deck, players: int, options: Options) -> States:
    """Play one game, from the deal to the results, and return the results."""
    hands: Hands = [[] for owner in range(players + 1)]
    states = [""] * (players + 1)
    for lap in range(2):  # Point 6: two cards each, one at a time.
        for player in range(1, players + 1):
            deal_card(card_deck, hands, player, options.cards)
        deal_card(card_deck, hands, DEALER, options.cards)
    draws = options.dealer_draws
    if draws is None:
        draws = random_below(MAX_DEALER_DRAWS + 1)  # Points 1c and 7.
    while not is_game_over(hands, states):
        show_table(hands, states, options.symbols, hide=True)  # Point 12.
        play_round(card_deck, hands, states, options)
    play_dealer(card_deck, hands, draws, options)
    settle(hands, states, options.symbols)
    return states


def wants_to_play(last_deck: Deck) -> bool:
    """Ask whether to play or exit (point 4), and offer the last game's array."""
    choices = ["p play y yes", "e exit n no"]
    print()
    if last_deck:
        print("Type deck to see the last game's 4 x 13 array.")
        choices.append("deck")
    while True:
        answer = ask("Play a game of Blackjack? [p]lay or [e]xit:", choices)
        if answer != "deck":
            return answer == "p"
        show_deck(last_deck)
        print()


def main(options: Options) -> None:
    """Play one game after another, for as long as the user wants."""
    print("Blackjack, lab rules. Type ? for the rules or q to quit.")
    scores: List[States] = [[], [], [], [], []]  # Each owner's results so far.
    games_played = 0
    card_deck: Deck = []
    while games_played != options.games:
        if options.games is None and not wants_to_play(card_deck):
            print("Thanks for playing.")
            return
        # Point 5: the number of players comes next.
        question = "How many players? [1] to [4]:"
        answer = options.players or ask(question, ["1", "2", "3", "4", "e exit"])
        if answer == "e":
            print("Thanks for playing.")
            return
        players = int(answer)
        card_deck = new_deck()  # Point 3: each game has a new deck.
        results = play_game(card_deck, players, options)
        games_played += 1
        options.cards = []  # Chosen cards are for the first game only.
        for player in range(1, players + 1):
            scores[player].append(results[player])
        show_score(scores)
        if options.show_deck:
            show_deck(card_deck)


# ------------------ Testing aids: none is needed to play ---------------------
def read_cards(text: str) -> Hand:
    """Return the cards in text such as "AS 10h K", for the option --cards."""
    rank_letters, suit_marks = "23456789TJQKA", SUIT_LETTERS + SUIT_SYMBOLS
    ranks: List[int] = []
    marks: List[str] = []  # Each card's suit as it was typed, or "" for none.
    # A ten becomes one letter, and the unseen mark after an emoji is dropped.
    tidy = text.upper().replace("10", "T").replace(",", " ").replace("\ufe0f", "")
    for word in tidy.split():
        for place, letter in enumerate(word):
            after_rank = marks[-1:] == [""] and (place > 0 or len(word) == 1)
            if letter in rank_letters:
                ranks.append(rank_letters.index(letter))
                if len(marks) < len(ranks):
                    marks.append("")
            elif letter in suit_marks and after_rank:
                marks[-1] = letter
            elif letter in SUIT_SYMBOLS and len(marks) == len(ranks):
                marks.append(letter)  # A symbol may come before its rank.
            else:
                raise argparse.ArgumentTypeError(f"{word!a} is not a card")
    if len(marks) > len(ranks):
        raise argparse.ArgumentTypeError("the last suit has no rank")
    cards = []
    for mark, rank in zip(marks, ranks):
        # The four letters and the four symbols are in the same order.
        cards.append((suit_marks.index(mark) % 4 if mark else NO_SUIT, rank))
    return fill_in_suits(cards)


def fill_in_suits(cards: Hand) -> Hand:
    """Give each card that has no suit a free one, and refuse any card twice."""
    for place, (suit, rank) in enumerate(cards):
        for free_suit in SUITS:
            if suit == NO_SUIT and (free_suit, rank) not in cards:
                suit = free_suit
        cards[place] = (suit, rank)
        if suit == NO_SUIT or cards.count((suit, rank)) > 1:
            raise argparse.ArgumentTypeError(f"too many of {RANKS[rank]} for one deck")
    return cards


def read_options() -> Options:
    """Return the options, which skip questions and make a game repeatable."""
    parser = argparse.ArgumentParser(description="Blackjack", allow_abbrev=False)
    add = parser.add_argument
    add("--players", type=int, choices=[1, 2, 3, 4], help="skip that question")
    add("--games", type=int, help="play this many games, then exit")
    add("--seed", type=int, help="deal the same games each time")
    add("--cards", type=read_cards, default="", help="deal these first: AS,10h,K")
    add("--dealer-draws", type=int, choices=[0, 1, 2, 3], help="fix the roll")
    add("--show-deck", action="store_true", help="show the array after each game")
    add("--ascii", action="store_true", help="show the suits as letters")
    options = parser.parse_args()
    if [] in [options.players, options.games, options.seed, options.dealer_draws]:
        parser.error("an option has no number")  # Old Pythons read --seed=-- so.
    if options.games is not None and options.games < 1:
        parser.error("--games must be 1 or more")
    if options.seed is not None and options.seed < 0:
        parser.error("--seed must be 0 or more")
    random.seed(options.seed)  # With no seed, every run is different.
    encoding = sys.stdout.encoding  # Some encodings have no suit symbols.
    symbols = SUIT_SYMBOLS.encode(encoding, "ignore").decode(encoding)
    options.symbols = SUIT_LETTERS if options.ascii or len(symbols) < 4 else symbols
    return options


def start() -> None:
    """Run the program, and end it with a message if something stops it."""
    if hasattr(sys.stdin, "reconfigure"):  # Stray bytes are just a bad answer.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        try:
            main(read_options())
        finally:
            sys.stdout.flush()  # If the output fails, it does so here.
    except KeyboardInterrupt:
        print("\nblackjack: interrupted", file=sys.stderr)
        sys.exit(130)
    except OSError as error:  # os._exit does not try the failed output again.
        if error.errno in [errno.EPIPE, errno.EINVAL]:  # The pipe was closed.
            os._exit(0)
        print(f"blackjack: cannot read or write: {error}", file=sys.stderr, flush=True)
        os._exit(1)


if __name__ == "__main__" and sys.stdin and sys.stdout:  # Neither is closed.
    start()
