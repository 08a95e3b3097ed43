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
DEALER_DRAWS = 1024  # By state.
DEALT, AFTER_SPLIT, AT_LIMIT = 4096, 8192, 12288  # The move for two cards, by up card and both.
HITS = 16384  # Whether a larger hand hits, by up card, number of cards and state.
TABLE_SIZE = HITS + 11 * 32 * 64

# The tally counts rounds by the count before them and by their net result.
COUNT_LIMIT, NET_LIMIT = 100, 100
NETS = 2 * NET_LIMIT + 1
TALLY_SIZE = (2 * COUNT_LIMIT + 1) * NETS

MOST_DRAWS = 1024  # More random numbers, and more cards, than any round and its shuffles take.

Numbers = Sequence[int]
Cells = MutableSequence[int]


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


def shuffle_in(shoe: Cells, start: int, used: int, end: int, randoms: Numbers, taken: int) -> int:
    """Shuffle shoe[start:end], of which all but the first `used` cards are in random order.

    Swapping each used card with a random one at or after it is a whole Fisher-Yates shuffle,
    since the unseen rest is shuffled already.
    """
    for place in range(start + used - 1, start - 1, -1):
        other = place + (randoms[taken] * (end - place) >> 32)
        shoe[place], shoe[other] = shoe[other], shoe[place]
        taken += 1
    return taken


def play_casino_round(
    shoe: Numbers, at: int, table: Numbers, setup: Setup
) -> tuple[int, int, bool]:
    """The net result without insurance, the next card's place, and if the dealer had a natural."""
    first, hole = shoe[at], shoe[at + 1]
    at += setup.peek
    second, up = shoe[at + 1], shoe[at + 2]
    at += 3
    opening = up * 256 + first * 16
    move = table[DEALT + opening + second]
    if setup.peek and hole * up == 10 and hole + up == 11:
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
        if hole * up == 10 and hole + up == 11:
            return (0 if move == NATURAL else -10 * bets), at, True
    if live:
        state = table[table[up] * 16 + hole]
        while table[DEALER_DRAWS + state]:
            state = table[state * 16 + shoe[at]]
            at += 1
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
    randoms: Numbers,
    tally: Cells,
    setup: Setup,
) -> int:
    """Play up to `rounds`, while the random numbers last, and say how many were played.

    `position` keeps the next card's place and the running count from call to call.
    """
    at, running = position[0], position[1]
    size = setup.size
    taken = played = count = 0
    while played < rounds and taken < len(randoms) - MOST_DRAWS:
        if at >= setup.cut:
            taken = shuffle_in(shoe, 0, min(at, size), size, randoms, taken)
            at, running = 0, setup.first_count
        net, end, natural = play_casino_round(shoe, at, table, setup)
        if end > size:
            # The round ran past the end: put the shuffled discards there, and play it again.
            for place in range(at):
                shoe[size + place] = shoe[place]
            taken = shuffle_in(shoe, size, at, size + at, randoms, taken)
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
        played += 1
    position[0], position[1] = at, running
    return played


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
    randoms: Numbers,
    tally: Cells,
    setup: Setup,
) -> int:
    """As `play_casino`, with a new deck for each game and so no count."""
    at = position[0]
    taken = played = 0
    while played < rounds and taken < len(randoms) - MOST_DRAWS:
        taken = shuffle_in(shoe, 0, at, setup.size, randoms, taken)
        net, at = play_lab_game(shoe, randoms[taken] >> 30, table)
        taken += 1
        tally[COUNT_LIMIT * NETS + net + NET_LIMIT] += 1
        played += 1
    position[0] = at
    return played
