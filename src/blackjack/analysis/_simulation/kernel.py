"""The inner loops. Numba compiles them, or they run as they are, with the same results.

They restate the engines' rules for seats with endless chips, and are tested against them.
A card is its value, with an ace as 1. Money is in tenths of a bet, and tags are in halves.
"""

import math
from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

# A move from FORK up is a place in `forks`, which has an index, the move below it, and the move
# at or above it. The move below may be a fork again.
STAND, HIT, DOUBLE, SPLIT, SURRENDER, FORK = range(6)
# A hand's score is its total, or one of these.
BUST, DEALER_BUST, CHARLIE, NATURAL, SURRENDERED = 0, 1, 22, 23, 24

# A hand is the place of its row in the table. A row has the score, then the hand after each card,
# then the moves by up card: the chart's, and the counter's. A dealer's row says if it draws, and
# stays the same once it stands.
CHART, COUNTER, ROW = 10, 20, 32
DRAWS = 11
# Before the rows come the counter's answer to insurance, and the hands of one card, by that card:
# ten places for a seat that has made no split, ten more for each split, and ten for the dealer.
INSURES = 0
DEALT, PER_SPLIT, DEALER, FIRST_ROW = 0, 10, 40, 64

# The shortcut starts with the place of each deal's row, by the up card and the seat's two. The
# cells before the first are zeros, and serve as row 0.
DEALS = 11 * 11 * 11
MOST_USED = 8  # The cards that it looks at.
MOST_COUNTS = 128  # The counts that it tells apart. Row 0 is longer.

# The tally counts rounds by the count before them and by their net result, which is at most four
# doubled hands and insurance. Shoes take turns between its two halves. After those it has the
# farthest counts beyond the limit, below and above.
COUNT_LIMIT, NET_LIMIT = 100, 100
NETS = 2 * NET_LIMIT + 1
HALF = (2 * COUNT_LIMIT + 1) * NETS
FARTHEST = 2 * HALF
TALLY_SIZE = FARTHEST + 2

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
    others: int
    peek: int
    natural_pays: int
    early: int  # A bit for each up card against which surrender is early.
    original_bet_only: int
    counts: int
    balanced: int
    first_count: int
    least: int  # No move changes below this count, or above the next.
    most: int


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
    for pair in range(start + (min(used + 1, end - start) & -2) - 2, start - 1, -2):
        here = pair & PLACES
        span = end - here - 1 & PLACES
        while True:
            word, dice = random_word(dice)
            first = word * span
            second = (first & WORD) * (span + 1)
            # A few words would make some pairs likelier than others, and are passed over.
            if second & WORD >= 1 << 18 or second & WORD >= (WORD + 1) % (span * (span + 1)):
                break
        there = here + 1 + (first >> 32)
        shoe[here + 1], shoe[there] = shoe[there], shoe[here + 1]
        there = here + (second >> 32)
        shoe[here], shoe[there] = shoe[there], shoe[here]
    return dice


def count_of(running: int, unseen: int, setup: Setup) -> int:
    """The true count, or the running count of an unbalanced system, rounded down."""
    # Floats divide several times as fast, and at these sizes never round to a whole number.
    return math.floor(running * 26 / max(unseen, 1)) if setup.balanced else running >> 1


def count_in_round(
    shoe: Numbers, start: int, at: int, running: Numbers, tags: Numbers, setup: Setup
) -> int:
    """The count before shoe[at], in the round from shoe[start], without the hole card."""
    known = min(at, setup.cut) & PLACES
    seen = running[known] - setup.peek * tags[shoe[start + setup.others + 1 & PLACES]]
    unseen = setup.size - at + setup.peek
    if at > known:
        for place in range(known, at):
            seen += tags[shoe[place & PLACES]]
        if at > setup.size:  # The discards are back in the shoe.
            seen, unseen = seen - running[start] + running[0], unseen + start
    return count_of(seen, unseen, setup)


def follow(move: int, forks: Numbers, count: int) -> int:
    while move >= FORK:
        move = forks[move + 1 + (count >= forks[move])]
    return move


def winnings(score: int, dealer: int, setup: Setup) -> int:
    """What a bet comes to, when the dealer has no natural."""
    if score >= NATURAL:
        return setup.natural_pays if score == NATURAL else -5
    return 10 * (int(score > dealer) - int(score < dealer))


def against_natural(score: int, bets: int, up: int, setup: Setup) -> int:
    """What all of a seat's bets come to, by the score of its last hand."""
    if score == SURRENDERED and setup.early >> up & 1:
        return -5
    return 0 if score == NATURAL else -10 if setup.original_bet_only else -10 * bets


def play_casino_round(
    shoe: Numbers,
    start: int,
    running: Numbers,
    table: Numbers,
    forks: Numbers,
    tags: Numbers,
    setup: Setup,
) -> tuple[int, int]:
    """The net result of the counter, who sits last, and the next card's place."""
    start &= PLACES
    others = setup.others & 7
    seconds = start + others + 1 + (setup.peek & 1)
    at = seconds + others + 2
    up, hole = shoe[at - 1], shoe[start + others + 1]  # Under ENHC the hole card comes later.
    hand = table[table[DEALT + shoe[start + others]] + shoe[seconds + others]]
    insured, gave_up = 0, False
    if up == 1 or setup.early:
        count = count_in_round(shoe, start, at, running, tags, setup)
        if setup.peek and setup.early >> up & 1 and (up == 1 or up == 10):
            gave_up = follow(table[hand + COUNTER + up], forks, count) == SURRENDER
        if up == 1 and not gave_up:
            insured = follow(table[INSURES], forks, count)
    score = SURRENDERED if gave_up else table[hand]
    if setup.peek and table[table[table[DEALER + up] + hole]] == NATURAL:
        return against_natural(score, 1, up, setup) + 10 * insured, at

    bets = ended = 0  # Each seat starts these anew, so they end as the counter's.
    live = False  # Whether some result at the table depends on the dealer's draws.
    for seat in range(others + 1):
        first = shoe[start + seat & PLACES]
        hand = table[table[DEALT + first] + shoe[seconds + seat & PLACES]]
        moves = (COUNTER if seat == others else CHART) + up
        bets = waiting = 0
        ended = 0  # A byte for each of the seat's hands: its bets and its score.
        splits = 0
        while True:
            move = SURRENDER if gave_up and seat == others else table[hand + moves]
            if move >= FORK:
                move = follow(move, forks, count_in_round(shoe, start, at, running, tags, setup))
            if move == HIT:
                hand = table[hand + shoe[at & PLACES]]
                at += 1
                continue
            if move == SPLIT:
                splits += 1
                waiting += 1
            else:
                doubles = int(move == DOUBLE)
                hand = table[hand + shoe[at & PLACES]] if doubles else hand
                at += doubles
                score = SURRENDERED if move == SURRENDER else table[hand]
                live |= (score > BUST) & (score < CHARLIE)
                bets += 1 + doubles
                ended = ended << 8 | 1 + doubles << 5 | score
                if not waiting:
                    break
                waiting -= 1
            hand = table[DEALT + PER_SPLIT * splits + first & PLACES]

    if not setup.peek:
        hole = shoe[at & PLACES]
        at += 1
    dealer = table[table[DEALER + up] + hole]
    if table[dealer] == NATURAL:
        return against_natural(score, bets, up, setup) + 10 * insured, at
    while live:
        # Three cards at a time, which a dealer who stands ignores: fewer branches to guess.
        for _ in range(3):
            draws, dealer = table[dealer + DRAWS], table[dealer + shoe[at & PLACES]]
            at += draws
        live = table[dealer + DRAWS] > 0
    net = -5 * insured
    while ended:
        net += (ended >> 5 & 3) * winnings(ended & 31, table[dealer], setup)
        ended >>= 8
    return net, at


def dice_of(position: Numbers) -> Dice:
    return position[2] & WORD, position[3] & WORD, position[4] & WORD, position[5] & WORD


def shuffle(shoe: Cells, start: int, used: int, end: int, position: Cells) -> None:
    """`shuffle_in`, with the dice that `position` keeps."""
    dice = shuffle_in(shoe, start, used, end, dice_of(position))
    position[2], position[3], position[4], position[5] = dice


def take_shortcut(
    shoe: Numbers, at: int, count: int, shortcut: Numbers, setup: Setup
) -> tuple[int, int]:
    """As `play_casino_round`, by the count after the deal. A round that it leaves uses no card."""
    peek = setup.peek & 1
    row = shortcut[(shoe[at + peek + 2] * 11 + shoe[at]) * 11 + shoe[at + peek + 1]]
    row = shortcut[row + (min(max(count, setup.least), setup.most) - setup.least) % MOST_COUNTS]
    row = shortcut[row + shoe[at + (1 if peek else 3)]]
    for step in range(4, MOST_USED):
        row = shortcut[row + shoe[at + step]]
    return (shortcut[row] >> 4) - NET_LIMIT, at + (shortcut[row] & 15)


def play_casino(
    rounds: int,
    shoes: Sequence[Cells],
    runnings: Sequence[Cells],
    positions: Sequence[Cells],
    table: Numbers,
    forks: Numbers,
    shortcut: Numbers,
    tags: Numbers,
    tally: Cells,
    setup: Setup,
) -> None:
    """Play so many rounds from each shoe.

    With a shoe go the running count before each card up to the cut, and a position: the next
    card's place, the tally's half and the dice. The shoes take turns, so that the processor
    works on the next while it waits for a look-up.
    """
    size = setup.size
    for _ in range(rounds):
        for lane in range(len(shoes)):
            shoe, running, position = shoes[lane], runnings[lane], positions[lane]
            at = position[0] & PLACES
            if at >= setup.cut:
                shuffle(shoe, 0, min(at, size), size, position)
                at, position[1] = 0, HALF - position[1]
                running[0] = seen = setup.first_count
                for place in range(setup.cut * setup.counts & PLACES):
                    running[place + 1] = seen = seen + tags[shoe[place]]
            count = 0
            if setup.least < setup.most and not setup.others:
                count = count_in_round(shoe, at, at + 3 + setup.peek, running, tags, setup)
            net, end = take_shortcut(shoe, at, count, shortcut, setup)
            if end == at or end > size:
                for again in range(2):
                    net, end = play_casino_round(shoe, at, running, table, forks, tags, setup)
                    if end <= size or again:
                        break
                    # The round ran past the end: put the shuffled discards there, and replay it.
                    for place in range(at):
                        shoe[size + place] = shoe[place]
                    shuffle(shoe, size, at, size + at, position)
                if end > size + at:  # Even those ran out, so the round is void.
                    net = 0
            if setup.counts:
                count = count_of(running[at], size - at, setup)
                if abs(count) > COUNT_LIMIT:
                    side = FARTHEST + (count > 0)
                    tally[side] = max(tally[side], abs(count))
                    count = COUNT_LIMIT if count > 0 else -COUNT_LIMIT
            tally[position[1] + (count + COUNT_LIMIT) * NETS + net + NET_LIMIT & WORD] += 1
            position[0] = end


def play_lab_game(deck: Numbers, roll: int, table: Numbers) -> tuple[int, int]:
    """The net result, and the number of cards used."""
    first, hole, second, up = deck[0], deck[1], deck[2], deck[3]
    at = 4
    hand = table[table[DEALT + first] + second]
    while table[hand + CHART + up]:
        hand = table[hand + deck[at]]
        at += 1
    dealer = table[table[DEALT + up] + hole]  # This dealer draws on any total, as a player may.
    for _ in range(roll):
        if table[dealer] != BUST:
            dealer = table[dealer + deck[at]]
            at += 1
    score, beat = table[hand], max(table[dealer], DEALER_BUST)
    return 10 * (int(score > beat) - int(score < beat)), at


def play_lab(
    rounds: int,
    shoes: Sequence[Cells],
    runnings: Sequence[Cells],
    positions: Sequence[Cells],
    table: Numbers,
    forks: Numbers,
    shortcut: Numbers,
    tags: Numbers,
    tally: Cells,
    setup: Setup,
) -> None:
    """As `play_casino`, with a new deck for each game and so no count."""
    for lane in range(len(shoes)):
        deck, position = shoes[lane], positions[lane]
        at, half = position[0], position[1]
        dice = dice_of(position)
        for _ in range(rounds):
            dice, half = shuffle_in(deck, 0, at, setup.size, dice), HALF - half
            word, dice = random_word(dice)
            net, at = play_lab_game(deck, word >> 30, table)
            tally[half + COUNT_LIMIT * NETS + net + NET_LIMIT] += 1
        position[0], position[1] = at, half
        position[2], position[3], position[4], position[5] = dice
