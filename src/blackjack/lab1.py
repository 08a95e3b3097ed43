# Lab 1, Exercise 1: Blackjack
# Name: (your name)
#
# This program plays Blackjack between a computer dealer and 1 to 4 players.
# The deck is a 4 x 13 array of characters that records who holds each card.
# In each round a player draws a random card or holds. The dealer then draws a
# random 0 to 3 cards, and each player wins, loses or pushes (ties).
#
# The lab was set for C++; this is Python 3.8 or later. To run it, type python
# and this file's name. It starts at main. The assignment's points are met in:
#   Points 1, 6 and 7 (deal and dealer) ... play_game, play_dealer
#   Points 2, 4 and 5 (who plays) ......... main, wants_to_play
#   Point 3 (deck and card values) ........ new_deck, deal_card, hand_total
#   Points 8 to 11 (turns, and the end) ... play_round, is_game_over
#   Point 12 (the display) ................ show_table

import argparse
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
SUIT_SYMBOLS = "\u2666\u2665\u2663\u2660"  # The codes of the four symbols.
SUIT_LETTERS = "DHCS"

# Points 3d and 3e: the second index is the rank, from 0 (the 2) to 12 (ace).
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
RANK_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1]  # Points 3f and 3g.
ACE = 12
ACE_BONUS = 10  # An ace that counts 11 adds this to its value of 1.

DEALER = 0  # Point 3i: the dealer is owner 0, and the players are 1 to 4.
MAX_DEALER_DRAWS = 3
STARTING_CARDS = 2
MAX_CARDS = 5
MAX_TOTAL = 21  # Any more is a bust.

NAME_WIDTH = 8
COLUMN_WIDTH = 7
RULES = """Get closer to 21 than the dealer, without going over.
Face cards count 10, and an ace counts 1 or 11.
In each round you draw one card or hold. A hold, a bust
(over 21) or a fifth card ends your hand.
The dealer plays last, and draws a secret, random number of
cards from 0 to 3, whatever the total, stopping early only
on a bust.
Your bust always loses. Equal totals push: nobody wins."""

Deck = List[List[str]]  # card_deck[suit][rank] is a space or an owner's digit.
Card = Tuple[int, int]  # A card is its suit and its rank.
Hand = List[Card]
Hands = List[Hand]  # hands[0] is the dealer's, and hands[1] is player 1's.
Scores = List[List[str]]  # scores[1] has player 1's result in each game.
Options = argparse.Namespace  # The testing aids, from the command line.


# --------------------------------- The deck ----------------------------------
def new_deck() -> Deck:
    """Return the array of 4 suits by 13 ranks, all spaces (points 3 to 3b)."""
    card_deck = [[" "] * len(RANKS) for suit in SUITS]
    return card_deck


def random_below(limit: int) -> int:
    """Return a random whole number from 0 to limit - 1."""
    return int(random.random() * limit)


def deal_card(
    card_deck: Deck, hands: Hands, owner: int, fixed_cards: Hand
) -> None:
    """Give the owner a card that nobody holds, and mark it in the array."""
    while True:  # Point 3i: pick again until the element is a space.
        if fixed_cards:  # A test has fixed which cards come next.
            suit, rank = fixed_cards.pop(0)
        else:
            suit = random_below(len(SUITS))
            rank = random_below(len(RANKS))
        if card_deck[suit][rank] == " ":
            break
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
        if rank == ACE and total + ACE_BONUS <= MAX_TOTAL:
            total += ACE_BONUS
    return total


def is_bust(hand: Hand) -> bool:
    """Return whether the hand is over 21 (point 9)."""
    return hand_total(hand) > MAX_TOTAL


# -------------------------------- The display --------------------------------
def card_name(card: Card, symbols: str) -> str:
    """Return the card's rank with its suit symbol (point 2a)."""
    suit, rank = card
    return RANKS[rank] + symbols[suit]


def show_table(hands: Hands, symbols: str, is_final: bool) -> None:
    """Show each hand in a row (point 12). The final table hides nothing."""
    print("\n         Card 1 Card 2 Card 3 Card 4 Card 5  Total Result")
    for owner, hand in enumerate(hands):
        name = f"Player {owner}"
        cards = [""] * MAX_CARDS
        for place, card in enumerate(hand):
            cards[place] = card_name(card, symbols)
        total = str(hand_total(hand))
        result = ""
        if is_bust(hand):
            result = "bust"
        if owner == DEALER:
            name = "Dealer"
            if not is_final:
                cards[0] = "??"  # Point 1a: the first card is hidden.
                total = ""  # Point 1d: so is the total.
        elif is_final:
            result = find_result(hand, hands[DEALER])[0]  # [1] is the reason.
        row = name.ljust(NAME_WIDTH)
        for cell in cards:
            row += cell.rjust(COLUMN_WIDTH)
        row += total.rjust(COLUMN_WIDTH) + result.rjust(COLUMN_WIDTH)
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
    for suit in SUITS:
        elements = "][".join(card_deck[suit])
        print(f"{suit} {SUIT_NAMES[suit].ljust(NAME_WIDTH)} [{elements}]")


# --------------------------------- Questions ---------------------------------
def ask(question: str, choices: List[str], in_game: bool = False) -> str:
    """Ask until the answer is a word of a choice, and return the choice's key.

    A choice lists its key and then other words for it, as in "p play y yes".
    This function ends the program if the answer is q, or if the input runs out.
    """
    while True:
        try:
            typed = input(question + " ").strip()
        except EOFError:
            print()
            if in_game:
                sys.exit("blackjack: the input ended in the middle of a game")
            print("blackjack: the input ended", file=sys.stderr)
            sys.exit()
        if not sys.stdin.isatty():
            print()  # The answer came from a file, so no Enter ended the line.
        valid_keys = ""
        for choice in choices:
            words = choice.split()
            if typed.lower() in words:
                return words[0]
            valid_keys += words[0] + ", "
        if typed.lower() in ["q", "quit", "exit"]:
            sys.exit()
        elif typed.lower() in ["?", "help"]:
            print(RULES)
        else:
            print(repr(typed), f"is not an answer: type {valid_keys}? or q.")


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
    card_deck: Deck, hands: Hands, states: List[str], options: Options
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


def is_game_over(hands: Hands, states: List[str]) -> bool:
    """Return whether the players' part of the game has ended (point 11)."""
    player_count = len(hands) - 1
    if states.count("hold") == player_count:  # Point 11: all players hold.
        return True
    if states.count("bust") == player_count:  # Point 11a: all are over 21.
        return True
    for hand in hands:
        if len(hand) == MAX_CARDS:  # Point 11b: someone has five cards.
            return True
    # Point 11c: some players hold, and the others are over 21.
    return states.count("hold") + states.count("bust") == player_count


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
        if is_bust(hand):  # Point 9: no card after a bust.
            break
        deal_card(card_deck, hands, DEALER, options.cards)
        show_draw("The dealer", hand, options.symbols)


def find_result(hand: Hand, dealer_hand: Hand) -> Tuple[str, str]:
    """Return a player's result against the dealer, and the reason for it."""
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


def play_game(
    card_deck: Deck, player_count: int, scores: Scores, options: Options
) -> None:
    """Play one game, from the deal to the results, which go into the scores."""
    hands: Hands = [[] for owner in range(player_count + 1)]
    states = ["playing"] * len(hands)  # A player's becomes "hold" or "bust".
    for card_number in range(STARTING_CARDS):  # Point 6: two cards each.
        for player in range(1, len(hands)):
            deal_card(card_deck, hands, player, options.cards)
        deal_card(card_deck, hands, DEALER, options.cards)
    roll = options.dealer_draws  # This is how many cards the dealer will draw.
    if roll is None:
        roll = random_below(MAX_DEALER_DRAWS + 1)  # Points 1c and 7.
    while not is_game_over(hands, states):
        show_table(hands, options.symbols, is_final=False)
        play_round(card_deck, hands, states, options)
    play_dealer(card_deck, hands, roll, options)
    show_table(hands, options.symbols, is_final=True)
    for player in range(1, len(hands)):
        result, reason = find_result(hands[player], hands[DEALER])
        scores[player].append(result)
        print(f"Player {player} {reason}.")


def main() -> None:
    """Play one game after another, for as long as the user wants."""
    options = read_options()
    random.seed(options.seed)  # With no seed, every run is different.
    print("Blackjack, lab rules. Type ? for the rules or q to quit.")
    scores: Scores = [[], [], [], [], []]  # There is one list for each owner.
    card_deck: Deck = []  # There is no deck before the first game.
    games_played = 0
    while options.games or wants_to_play(card_deck):  # --games does not ask.
        player_count = options.players
        if player_count is None:  # Points 2 and 5: one to four players.
            choices = ["1", "2", "3", "4", "e exit"]
            answer = ask("How many players? [1] to [4]:", choices)
            if answer == "e":
                break
            player_count = int(answer)
        card_deck = new_deck()  # Point 3: each game has a new deck.
        play_game(card_deck, player_count, scores, options)
        show_score(scores)
        if options.show_deck:
            show_deck(card_deck)
        options.cards = []  # Fixed cards are for the first game only.
        games_played += 1
        if games_played == options.games:
            return
    print("Thanks for playing.")


# ------------------ Testing aids: none is needed to play ---------------------
def read_cards(text: str) -> List[Card]:
    """Return the cards in text such as "AS 10H td", for the option --cards."""
    cards = []
    for word in text.upper().split():
        rank_name = word[:-1].replace("T", "10")
        suit_letter = word[-1]
        if rank_name not in RANKS or suit_letter not in SUIT_LETTERS:
            raise argparse.ArgumentTypeError(f"{word} is not a card like 10H")
        card = (SUIT_LETTERS.index(suit_letter), RANKS.index(rank_name))
        if card in cards:
            raise argparse.ArgumentTypeError(f"the deck has only one {word}")
        cards.append(card)
    return cards


def read_options() -> Options:
    """Return the options, which skip questions and make a game repeatable."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, choices=[1, 2, 3, 4])
    parser.add_argument("--games", type=int, help="play so many, then exit")
    parser.add_argument("--seed", type=int, help="deal the same games again")
    parser.add_argument("--cards", type=read_cards, help='deal first: "AS 10H"')
    parser.add_argument("--dealer-draws", type=int, choices=[0, 1, 2, 3])
    parser.add_argument("--show-deck", action="store_true", help="show arrays")
    parser.add_argument("--ascii", action="store_true", help="suits as letters")
    options = parser.parse_args()
    if options.games is not None and options.games < 1:
        parser.error("--games must be 1 or more")
    options.symbols = SUIT_SYMBOLS
    # Encoding puts a question mark for each symbol that the screen cannot show.
    encoded = SUIT_SYMBOLS.encode(sys.stdout.encoding, errors="replace")
    if options.ascii or b"?" in encoded:
        options.symbols = SUIT_LETTERS
    return options


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:  # The user pressed Ctrl-C.
        sys.exit("\nblackjack: interrupted")
