"""The inner loops. Numba compiles them, or they run as they are, with the same results.

They restate the engines' rules for one seat with endless chips, and are tested against them.
A card is its value, with an ace as 1. A hand is a state: its total, plus SOFT if an ace counts
11. Money is in tenths of a bet.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

SOFT, BUST = 32, 22
STAND, HIT, DOUBLE, SPLIT, SURRENDER, NATURAL = range(6)

# One table holds all that is looked up. It starts with the state after each card.
DEALER = 1024  # The same for the dealer, whose state stays once it stands.
DEALER_DRAWS = 2048  # By state.
DEALT, AFTER_SPLIT, AT_LIMIT = 4096, 8192, 12288  # The move for two cards, by up card and both.
HITS = 16384  # Whether a larger hand hits, by up card, number of cards and state.
TABLE_SIZE = HITS + 11 * 32 * 64

# The tally counts rounds by the count before them and by their net result.
COUNT_LIMIT, NET_LIMIT = 100, 100
NETS = 2 * NET_LIMIT + 1
TALLY_SIZE = (2 * COUNT_LIMIT + 1) * NETS

WORD = 0xFFFFFFFF
# The shoe's array has room for the discards and a round beyond them. Masking a place shows the
# compiler that it is not negative, which saves a test at every card.
SHOE_SIZE = 1024
PLACES = SHOE_SIZE - 1

Numbers = Sequence[int]
Cells = MutableSequence[int]
Dice = tuple[int, int, int, int]  # The random generator's state.


class Setup(NamedTuple):
    size: int  # Cards in the shoe. Its array goes on, for rounds that run past the end.
    cut: int
    peek: int
    most_hands: int
    charlie: int
    natural_pays: int
    counts: int
    balanced: int
    first_count: int
    insure_from: int


def random_word(dice: Dice) -> tuple[int, Dice]:
    """32 random bits, by Blackman and Vigna's xoshiro128+.

    Its words never overflow, so Python and machine code agree to the bit.
    """
    a, b, c, d = dice
    word = a + d & WORD
    c ^= a
    d ^= b
    return word, (a ^ d, b ^ c, c ^ (b << 9 & WORD), (d << 11 | d >> 21) & WORD)


def shuffle_in(shoe: Cells, start: int, used: int, end: int, dice: Dice) -> Dice:
    """Shuffle shoe[start:end], of which all but the first `used` cards are in random order.

    Swapping each used card with a random one at or after it is a whole Fisher-Yates shuffle,
    since the unseen rest is shuffled already. One word serves two swaps. To make the number
    even, one more card is swapped in or, if there is none, the last is left where it is.
    """
    place = start + (min(used + 1, end - start) & -2)
    while place > start:
        span = end - place + 1
        word, dice = random_word(dice)
        first = word * span
        second = (first & WORD) * (span + 1)
        # A few words would make some pairs likelier than others, and are passed over.
        if second & WORD < 1 << 18 and second & WORD < (WORD + 1) % (span * (span + 1)):
            continue
        here, there = place - 1 & PLACES, place - 1 + (first >> 32) & PLACES
        shoe[here], shoe[there] = shoe[there], shoe[here]
        place -= 2
        here, there = place & PLACES, place + (second >> 32) & PLACES
        shoe[here], shoe[there] = shoe[there], shoe[here]
    return dice


def play_casino_round(
    shoe: Numbers, at: int, table: Numbers, setup: Setup
) -> tuple[int, int, bool]:
    """The net result without insurance, the next card's place, and if the dealer had a natural."""
    at &= PLACES
    first, hole = shoe[at], shoe[at + 1]
    at += setup.peek & 1
    second, up = shoe[at + 1], shoe[at + 2]
    at += 3
    opening = up * 256 + first * 16
    move = table[DEALT + opening + second]
    if setup.peek and table[table[up] * 16 + hole] == SOFT + 21:
        return (0 if move == NATURAL else -10), at, True

    net = bets = waiting = 0
    hands = 1
    live = 0  # A byte for each hand that waits for the dealer: its bets and its total.
    while True:
        if move == SPLIT:
            hands += 1
            waiting += 1
        else:
            state = table[table[first] * 16 + second]
            cards, stake = 2, 1
            if move == HIT:
                while True:
                    state = table[state * 16 + shoe[at]]
                    at += 1
                    cards += 1
                    if not table[HITS + (up * 32 + cards) * 64 + state]:
                        break
            elif move == DOUBLE:
                state = table[state * 16 + shoe[at]]
                at += 1
                stake = 2
            bets += stake
            if state == BUST:
                net -= 10 * stake
            elif move >= SURRENDER:
                net = setup.natural_pays if move == NATURAL else -5
            elif cards == setup.charlie:
                net += 10
            else:
                live = live << 8 | stake << 5 | state & 31
            if not waiting:
                break
            waiting -= 1
        second = shoe[at]
        at += 1
        move = table[(AFTER_SPLIT if hands < setup.most_hands else AT_LIMIT) + opening + second]

    if not setup.peek:
        hole = shoe[at]
        at += 1
        if table[table[up] * 16 + hole] == SOFT + 21:
            return (0 if move == NATURAL else -10 * bets), at, True
    if live:
        state = table[table[up] * 16 + hole]
        # Three cards at a time, which a dealer who stands ignores: fewer branches to guess.
        while True:
            one = table[DEALER + state * 16 + shoe[at]]
            two = table[DEALER + one * 16 + shoe[at + 1]]
            at += table[DEALER_DRAWS + state] + table[DEALER_DRAWS + one]
            state = table[DEALER + two * 16 + shoe[at]]
            at += table[DEALER_DRAWS + two]
            if not table[DEALER_DRAWS + state]:
                break
        dealer = 0 if state == BUST else state & 31
        while live:
            total = live & 31
            net += 10 * (live >> 5 & 3) * (int(total > dealer) - int(total < dealer))
            live >>= 8
    return net, at, False


def count_for_bets(running: int, unseen: int, setup: Setup) -> int:
    """The true count, rounded down, or the running count of an unbalanced system."""
    count = running * 52 // unseen if setup.balanced else running
    return max(-COUNT_LIMIT, min(count, COUNT_LIMIT))


def play_casino(
    rounds: int,
    shoe: Cells,
    position: Cells,
    table: Numbers,
    tags: Numbers,
    tally: Cells,
    setup: Setup,
) -> None:
    """Play rounds. `position` keeps the next card's place, the running count and the dice."""
    at, running = position[0], position[1]
    size = setup.size
    dice = position[2], position[3], position[4], position[5]
    count = 0
    for _ in range(rounds):
        if at >= setup.cut:
            dice = shuffle_in(shoe, 0, min(at, size), size, dice)
            at, running = 0, setup.first_count
        net, end, natural = play_casino_round(shoe, at, table, setup)
        if end > size:
            # The round ran past the end: put the shuffled discards there, and play it again.
            for place in range(at):
                shoe[size + place] = shoe[place]
            dice = shuffle_in(shoe, size, at, size + at, dice)
            net, end, natural = play_casino_round(shoe, at, table, setup)
        if setup.counts:
            count = count_for_bets(running, size - at, setup)
            if shoe[at + setup.peek + 2] == 1:
                shown = tags[shoe[at]] + tags[shoe[at + setup.peek + 1]] + tags[1]
                if count_for_bets(running + shown, size - at - 3, setup) >= setup.insure_from:
                    net += 10 if natural else -5
            for place in range(at, end):
                running += tags[shoe[place]]
        tally[(count + COUNT_LIMIT) * NETS + net + NET_LIMIT] += 1
        at = end
    position[0], position[1] = at, running
    position[2], position[3], position[4], position[5] = dice


def play_lab_game(deck: Numbers, roll: int, table: Numbers) -> tuple[int, int]:
    """The net result, and the number of cards used."""
    first, hole, second, up = deck[0], deck[1], deck[2], deck[3]
    at = 4
    state = table[table[first] * 16 + second]
    draws = table[DEALT + up * 256 + first * 16 + second]
    while draws:
        state = table[state * 16 + deck[at]]
        at += 1
        draws = table[HITS + (up * 32 + at - 2) * 64 + state]
    dealer = table[table[up] * 16 + hole]
    for _ in range(roll):
        if dealer != BUST:
            dealer = table[dealer * 16 + deck[at]]
            at += 1
    if state == BUST:
        return -10, at
    total, beat = state & 31, 0 if dealer == BUST else dealer & 31
    return 10 * (int(total > beat) - int(total < beat)), at


def play_lab(
    rounds: int,
    shoe: Cells,
    position: Cells,
    table: Numbers,
    tags: Numbers,
    tally: Cells,
    setup: Setup,
) -> None:
    """As `play_casino`, with a new deck for each game and so no count."""
    at = position[0]
    dice = position[2], position[3], position[4], position[5]
    for _ in range(rounds):
        dice = shuffle_in(shoe, 0, at, setup.size, dice)
        word, dice = random_word(dice)
        net, at = play_lab_game(shoe, word >> 30, table)
        tally[COUNT_LIMIT * NETS + net + NET_LIMIT] += 1
    position[0] = at
    position[2], position[3], position[4], position[5] = dice
