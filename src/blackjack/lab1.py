# Lab 1, Exercise 1: Blackjack
# Name: (your name)
#
# This program plays Blackjack between a computer dealer and one to four
# players. The deck is a 4 x 13 array of characters that records who holds each
# card, and a random-number generator picks the cards. In each round a player
# draws or holds. The dealer then draws a random 0 to 3 cards, and each player
# wins, loses or pushes (ties) against the dealer.
#
# The lab was set for C++; this is Python 3.8 or later. To run it, type python
# and this file's name. A "point" is a numbered point of the assignment:
#   1, 1b, 9  play_dealer           1a, 1d, 2a, 12  show_table, card_name
#   1c, 6, 7  play_game             2, 4, 5         main, wants_to_play
#   3 to 3e   new_deck              3f to 3h        low_total, hand_total
#   3i, 3j    pick_card, deal_card  8 to 11         play_round, is_game_over

import argparse
import errno
import os
import random
import sys
from typing import List, Tuple

# --------------------------------- Constants ---------------------------------
DIAMONDS = 0  # Point 3c: the deck's first index is the suit.
HEARTS = 1
CLUBS = 2
SPADES = 3
SUITS = [DIAMONDS, HEARTS, CLUBS, SPADES]
SUIT_NAMES = ["diamonds", "hearts", "clubs", "spades"]
SUIT_SYMBOLS = "\u2666\u2665\u2663\u2660"  # The four symbols, in that order.
SUIT_LETTERS = "DHCS"  # For a screen that has no symbols.
SUIT_MARKS = SUIT_LETTERS + SUIT_SYMBOLS  # A test card's suit is either kind.
NO_SUIT = -1  # For a test card that was typed without one.

# Points 3d and 3e: its second index is the rank, from 0 (the 2) to 12 (ace).
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
RANK_LETTERS = "23456789TJQKA"  # For test cards, where T is the 10.
RANK_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1]  # Points 3f and 3g.
ACE = 12

DEALER = 0  # Point 3i: the dealer is owner 0, and the players are 1 to 4.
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

Deck = List[List[str]]  # card_deck[suit][rank] is a space or an owner's digit.
Card = Tuple[int, int]  # A suit and a rank.
Hand = List[Card]
Hands = List[Hand]  # hands[0] is the dealer's, and hands[1] is player 1's.
States = List[str]  # Why each hand has stopped: "hold", "bust", or "" so far.
Notes = List[str]  # For each hand, the text in the table's last column.
Scores = List[List[str]]  # scores[1] has player 1's result in each game.
Options = argparse.Namespace  # The testing aids, from the command line.


# --------------------------------- The deck ----------------------------------
def new_deck() -> Deck:
    """Return a deck of 4 suits by 13 ranks, all spaces (points 3 to 3e)."""
    card_deck = [[" "] * 13 for suit in range(4)]
    return card_deck


def random_below(limit: int) -> int:
    """Return a random whole number from 0 to limit - 1."""
    return int(random.random() * limit)  # The same from a seed on any Python.


def pick_card(card_deck: Deck) -> Card:
    """Pick a random suit and rank until that element is a space (point 3i)."""
    while True:
        suit = random_below(len(SUITS))
        rank = random_below(len(RANKS))
        if card_deck[suit][rank] == " ":
            return suit, rank


def deal_card(card_deck: Deck, hands: Hands, owner: int, chosen: Hand) -> None:
    """Give the owner a random card, or the next one chosen for a test."""
    if chosen:
        suit, rank = chosen.pop(0)
    else:
        suit, rank = pick_card(card_deck)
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


def is_bust(hand: Hand) -> bool:
    """Return whether the hand is over 21 (point 9)."""
    return hand_total(hand) > MAX_TOTAL


# -------------------------------- The display --------------------------------
def card_name(card: Card, symbols: str) -> str:
    """Return the card's rank with its suit symbol (point 2a)."""
    suit, rank = card
    return RANKS[rank] + symbols[suit]


def show_table(hands: Hands, notes: Notes, symbols: str, hide: bool) -> None:
    """Show each hand in a row, with its total and its note (point 12)."""
    print("\n         Card 1 Card 2 Card 3 Card 4 Card 5  Total Result")
    for owner, hand in enumerate(hands):
        name = f"Player {owner}"
        cards = [card_name(card, symbols).rjust(7) for card in hand]
        total = str(hand_total(hand))
        if owner == DEALER:
            name = "Dealer"
            if hide:
                cards[0] = "??".rjust(7)  # Point 1a: the first card is hidden,
                total = ""  # and point 1d: so is the total.
        row = name.ljust(8) + "".join(cards).ljust(35)
        row += total.rjust(7) + " " + notes[owner].rjust(6)
        print(row.rstrip())
    print()


def show_draw(name: str, hand: Hand, symbols: str) -> None:
    """Say which card was just drawn, and what it made of the hand."""
    ending = ""
    if is_bust(hand):
        ending = ": bust"
    elif len(hand) == MAX_CARDS:
        ending = ": five cards, the limit"
    card = card_name(hand[-1], symbols)
    print(f"{name} draws {card} and has {hand_total(hand)}{ending}.")


def show_score(scores: Scores) -> None:
    """Show how each player has done in all the games so far."""
    print("\nScore")
    for player, results in enumerate(scores):
        if results:
            won = results.count("win")
            lost = results.count("lose")
            tied = results.count("push")
            print(f"  Player {player}: {won} won, {lost} lost, {tied} pushed")


def show_deck(card_deck: Deck) -> None:
    """Show the array, with the indices of its suits and ranks."""
    print("\nThe deck: 0 is the dealer, 1 to 4 a player, a space free")
    print("      rank  0  1  2  3  4  5  6  7  8  9 10 11 12")
    print("suit        2  3  4  5  6  7  8  9 10  J  Q  K  A")
    for suit, row in enumerate(card_deck):
        elements = "][".join(row)
        print(f"{suit} {SUIT_NAMES[suit]:8} [{elements}]")


# --------------------------------- Questions ---------------------------------
def ask(question: str, choices: List[str], in_game: bool = False) -> str:
    """Ask until the answer is in a choice, and return that choice's key."""
    # A choice is a key and other words for it, such as "p play y yes".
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
        else:  # !a adds quotes, and spells out what the screen cannot show.
            print(f"{typed[:40]!a} is not an answer: type {keys}, ? or q.")


def wants_to_play(last_deck: Deck) -> bool:
    """Ask whether to play or exit (point 4), and offer the last array."""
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


# --------------------------------- The game ----------------------------------
def play_round(
    card_deck: Deck, hands: Hands, states: States, options: Options
) -> None:
    """Let each player who is still in play draw a card or hold (point 8)."""
    for player in range(1, len(hands)):
        if states[player] in ["hold", "bust"]:
            continue  # Points 9 and 10: this player is not asked again.
        hand = hands[player]
        total = str(hand_total(hand))
        if hand_total(hand) > low_total(hand):
            total = "soft " + total  # Soft means that an ace counts as 11.
        question = f"Player {player}, you have {total}. [d]raw or [h]old:"
        answer = ask(question, ["d draw hit", "h hold s stand"], in_game=True)
        if answer == "h":
            states[player] = "hold"
            print(f"Player {player} holds on {hand_total(hand)}.")
        else:
            deal_card(card_deck, hands, player, options.cards)
            show_draw(f"Player {player}", hand, options.symbols)
            if is_bust(hand):
                states[player] = "bust"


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


def play_dealer(
    card_deck: Deck, hands: Hands, roll: int, options: Options
) -> None:
    """Turn over the hidden card (point 1d), and draw the number rolled."""
    hand = hands[DEALER]
    hidden = card_name(hand[0], options.symbols)
    print(f"\nThe dealer turns over {hidden} and has {hand_total(hand)}.")
    print(f"The dealer rolled {roll} (a random 0 to 3), and draws that many")
    print("cards unless bust: the roll decides, not the total.")
    for draw in range(roll):  # Points 1b and 7.
        if not is_bust(hand):  # Point 9: no card after a bust.
            deal_card(card_deck, hands, DEALER, options.cards)
            show_draw("The dealer", hand, options.symbols)


def find_result(hand: Hand, dealer_hand: Hand) -> Tuple[str, str]:
    """Return a player's result against the dealer, and the words for it."""
    total = hand_total(hand)
    dealer_total = hand_total(dealer_hand)
    if is_bust(hand):  # A bust loses, even if the dealer busts too.
        return "lose", f"loses: bust with {total}"
    if is_bust(dealer_hand):
        return "win", f"wins: the dealer busts ({dealer_total})"
    if total > dealer_total:
        return "win", f"wins: {total} beats the dealer's {dealer_total}"
    if total < dealer_total:
        return "lose", f"loses: the dealer's {dealer_total} beats {total}"
    return "push", f"pushes: both have {total}"


def settle(hands: Hands, scores: Scores, symbols: str) -> None:
    """Add each result to the scores, and show the table, none of it hidden."""
    notes = [""] * len(hands)
    sentences = []
    if is_bust(hands[DEALER]):
        notes[DEALER] = "bust"
    for player in range(1, len(hands)):
        result, words = find_result(hands[player], hands[DEALER])
        scores[player].append(result)
        sentences.append(f"Player {player} {words}.")
        if is_bust(hands[player]):
            notes[player] = "bust/"
        notes[player] += result
    show_table(hands, notes, symbols, hide=False)
    print("\n".join(sentences))


def play_game(card_deck: Deck, players: int, options: Options) -> Hands:
    """Play from the deal to the dealer's last card, and return the hands."""
    hands: Hands = [[] for owner in range(players + 1)]
    states = [""] * len(hands)
    for lap in range(2):  # Point 6: two cards each, one at a time.
        for player in range(1, len(hands)):
            deal_card(card_deck, hands, player, options.cards)
        deal_card(card_deck, hands, DEALER, options.cards)
    roll = options.dealer_draws  # How many cards the dealer will draw.
    if roll is None:
        roll = random_below(MAX_DEALER_DRAWS + 1)  # Points 1c and 7.
    while not is_game_over(hands, states):
        show_table(hands, states, options.symbols, hide=True)  # Point 12.
        play_round(card_deck, hands, states, options)
    play_dealer(card_deck, hands, roll, options)
    return hands


def main(options: Options) -> None:
    """Play one game after another, for as long as the user wants."""
    print("Blackjack, lab rules. Type ? for the rules or q to quit.")
    scores: Scores = [[], [], [], [], []]
    card_deck: Deck = []  # There is no deck before the first game.
    games_played = 0
    # The option --games skips point 4's question, play or exit.
    while options.games is not None or wants_to_play(card_deck):
        players = options.players
        if players is None:  # Points 2 and 5: one to four players.
            choices = ["1", "2", "3", "4", "e exit"]
            answer = ask("How many players? [1] to [4]:", choices)
            if answer == "e":
                break
            players = int(answer)
        card_deck = new_deck()  # Point 3: each game has a new deck.
        hands = play_game(card_deck, players, options)
        settle(hands, scores, options.symbols)
        show_score(scores)
        if options.show_deck:
            show_deck(card_deck)
        options.cards = []  # Chosen cards are for the first game only.
        games_played += 1
        if games_played == options.games:
            return
    print("Thanks for playing.")


# ------------------ Testing aids: none is needed to play ---------------------
def tidy_cards(text: str) -> str:
    """Return typed cards in capitals, with T for 10 and a space at the end."""
    text = text.replace("\ufe0f", "")  # Phones put this after a suit symbol.
    text = text.upper().replace("10", "T").replace(",", " ")
    tidy_text = ""
    for word in text.split():
        if len(word) == 1 and word in SUIT_MARKS:
            tidy_text = tidy_text.rstrip()  # A lone suit joins the last word.
        tidy_text += word + " "
    return tidy_text


def read_cards(text: str) -> Hand:
    """Return the cards in text such as "AS 10h K", for the option --cards."""
    cards = []
    unread = tidy_cards(text)
    while unread:  # Each lap takes one card from the front.
        if unread[0] in SUIT_SYMBOLS:  # Move a leading symbol after its rank.
            rest = unread[1:].lstrip()
            unread = rest[:1] + unread[0] + rest[1:]
        if unread[0] not in RANK_LETTERS:
            word = unread.split()[0]
            raise argparse.ArgumentTypeError(f"{word!a} is not a card")
        rank = RANK_LETTERS.index(unread[0])
        if unread[1] in SUIT_MARKS:
            suit = SUIT_MARKS.index(unread[1]) % len(SUITS)
            unread = unread[2:].lstrip()
        else:
            suit = NO_SUIT
            unread = unread[1:].lstrip()
        cards.append((suit, rank))
    return fill_in_suits(cards)


def fill_in_suits(cards: Hand) -> Hand:
    """Give each card that has no suit a free one, and refuse a card twice."""
    for place, (suit, rank) in enumerate(cards):
        for free_suit in SUITS:
            if suit == NO_SUIT and (free_suit, rank) not in cards:
                suit = free_suit
        cards[place] = (suit, rank)
        if suit == NO_SUIT or cards.count((suit, rank)) > 1:
            problem = f"too many of {RANKS[rank]} for one deck"
            raise argparse.ArgumentTypeError(problem)
    return cards


def read_options() -> Options:
    """Return the options, which skip questions and make a game repeatable."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    add = parser.add_argument
    add("--players", type=int, choices=[1, 2, 3, 4], help="skip that question")
    add("--games", type=int, help="play this many games, then exit")
    add("--seed", type=int, help="deal the same games each time")
    add("--cards", type=read_cards, default="", help="deal these first: AS,K")
    add("--dealer-draws", type=int, choices=[0, 1, 2, 3], help="fix the roll")
    add("--show-deck", action="store_true", help="show each game's array")
    add("--ascii", action="store_true", help="show the suits as letters")
    for word in sys.argv:
        if word.endswith("=--"):  # Before Python 3.13, argparse lets this by.
            parser.error(f"{word!a} gives the option no value")
    options = parser.parse_args()
    if options.games is not None and options.games < 1:
        parser.error("--games must be 1 or more")
    if options.seed is not None and options.seed < 0:
        parser.error("--seed must be 0 or more")
    return options


def choose_symbols(letters_wanted: bool) -> str:
    """Return the suit symbols, or letters if the screen has no symbols."""
    if letters_wanted:
        return SUIT_LETTERS
    try:
        SUIT_SYMBOLS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return SUIT_LETTERS
    return SUIT_SYMBOLS


def run() -> None:
    """Run the game with its options, and end it quietly on Ctrl-C."""
    try:
        options = read_options()
        options.symbols = choose_symbols(options.ascii)
        random.seed(options.seed)  # With no seed, every run is different.
        main(options)
    except KeyboardInterrupt:
        print("\nblackjack: interrupted", file=sys.stderr)
        sys.exit(130)  # The usual exit status for Ctrl-C.
    finally:
        sys.stdout.flush()  # If the output fails, start must hear of it.


def start() -> None:
    """Run the program, and end it cleanly if its input or output fails."""
    if hasattr(sys.stdin, "reconfigure"):  # Stray bytes are just a bad answer.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        run()
    except OSError as error:  # os._exit does not try the failed output again.
        if error.errno in [errno.EPIPE, errno.EINVAL]:  # The reader has left.
            os._exit(0)
        print(f"blackjack: cannot read or write: {error}", file=sys.stderr)
        sys.stderr.flush()
        os._exit(1)


if __name__ == "__main__" and sys.stdin and sys.stdout:  # Neither is closed.
    start()
