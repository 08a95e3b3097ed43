"""The inner loops. Numba compiles them, or they run as they are, with the same results.

They restate the engines' rules for seats with endless chips, and are tested against them.
A card is its value, with an ace as 1. Money is in tenths of a bet, and tags are in halves.
Numba's cache notices changes to this file alone, and `checksums` those to `shuffling`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.analysis.simulator.shuffling import (
    PLACES,
    SHOE_SIZE as SHOE_SIZE,
    WORD as WORD,
    Cells,
    RandomState,
    build_shoe,
    random_words,
    shuffle_in,
)

# A move from FORK up is a place in `forks`, which has an index, the move below it, and the move
# at or above it. The move below may be a fork again.
# A card has no suit until that matters: BY_SUITS then draws the suits. The row of such a hand leads
# on by the way that they fall, and not by a card.
STAND, HIT, DOUBLE, SPLIT, SURRENDER, BY_SUITS, FORK = range(7)
# A hand's score is its total, or one of these. A dealer who PUSHES has a 22 that does.
BUST, DEALER_BUST, PUSHES, SURE_WIN, NATURAL, SURRENDERED = 0, 1, 2, 22, 23, 24
BONUS = SURRENDERED  # A score above this wins so many more half bets than this.
ACE_AND_TEN = 1 << 1 | 1 << 10  # A bit for each card of a natural.

# A hand is the place of its row in the table. A row has the score, then the hand after each card,
# then the moves by up card: the chart's, and the counter's. A dealer's row says if it draws, and
# stays the same once it stands. A seat's row ends with the hand's stakes, the row from which it
# takes its card if it doubles, and the place in `forks` of its suits' chances.
CHART, COUNTER, STAKES, DOUBLED, SUITS, ROW = 10, 20, 31, 32, 33, 34
DRAWS = 11
# Before the rows come the counter's answer to insurance, and the hands of one card, by that card:
# ten places for a seat that has made no split, ten more for each split, and ten for the dealer.
# The seat's come again for the hands after its first, whose stakes may be free.
INSURES = 0
DEALT, PER_SPLIT, DEALER, LATER, FIRST_ROW = 0, 10, 40, 50, 96

# A finished hand has a bit for whether it is live, four for its stakes, and five for its score.
# Stakes are a sum of these two.
HAND_BITS, SCORES, PAID, FREE = 10, 31, 1, 4
ANY_LIVE = 1 << 9 | 1 << 19 | 1 << 29 | 1 << 39

# Both shortcuts start with the place of each deal's row, by the up card and the seat's two. That
# for turns has them twice: for the chart, and for the counter. The cells before the first are
# zeros, and serve as row 0.
DEALS = 11 * 11 * 11
MOST_USED = 8  # The cards that the shortcut for rounds looks at.
MOST_DRAWN = 3  # The cards that the shortcut for turns looks at.
MOST_COUNTS = 128  # The counts that they tell apart. Row 0 is longer.

# The tally counts rounds by the count before them and by their net result, which for a spot is at
# most four hands that win 3 to 1. Shoes take turns between its two halves. After those it
# has the farthest counts beyond the limit, below and above, and the number of shoes left early.
COUNT_LIMIT, SPOT_LIMIT = 100, 120
NET_LIMIT = 3 * SPOT_LIMIT
NETS = 2 * NET_LIMIT + 1
HALF = (2 * COUNT_LIMIT + 1) * NETS
FARTHEST = 2 * HALF
LEAVES = FARTHEST + 2
TALLY_SIZE = LEAVES + 1
BATCH = 512  # So many rounds are played before they are tallied.

# After the tags, by card, come the scales, by the number of cards unseen. A running count times
# its scale is the count, with so many bits after the point. That is quicker than dividing.
SCALES, SCALE_BITS = 11, 36
# This is more than a scale's rounding can lose, and less than any true fraction.
ROUNDING_MARGIN = 1 << 20

# A shoe's position has the next card's place, the tally's half, four words for the random
# generator's state, what the bets have won so far, and the lowest that this has been.
AT, ITS_HALF, GENERATOR, WON, LOWEST = 0, 1, 2, 6, 7

Numbers = Sequence[int]


class Setup(NamedTuple):
    size: int  # Cards in the shoe. Its array goes on, for rounds that run past the end.
    # The lab's loop reads none of the rest.
    decks: int = 0
    cut: int = 0  # It is 1 at least, so that a fresh shoe is never used up.
    others: int = 0
    peek: int = 0
    natural_pays: int = 0
    naturals_tie_for: int = 0  # What a natural wins against the dealer's.
    early: int = 0  # A bit for each up card against which surrender is early.
    original_bet_only: int = 0
    counts: int = 0
    first_count: int = 0
    least: int = 0  # No move changes below this count, or above the next.
    most: int = 0
    leave: int = 0  # At this count or below, the counter goes to a fresh shoe.


def count_of(running: int, unseen: int, tags: Numbers) -> int:
    """The true count, or the running count of an unbalanced system, rounded down."""
    return running * tags[SCALES + (unseen & PLACES)] + ROUNDING_MARGIN >> SCALE_BITS


def count_in_round(
    shoe: Numbers, start: int, at: int, hole: int, running: Numbers, tags: Numbers, setup: Setup
) -> int:
    """The count before shoe[at], in the round from shoe[start], without the hole card."""
    known = min(at, setup.cut) & PLACES
    seen = running[known] - setup.peek * tags[hole]
    unseen = setup.size - at + setup.peek
    if at > known:
        for place in range(known, at):
            seen += tags[shoe[place & PLACES]]
        if at > setup.size:  # The discards are back in the shoe.
            seen, unseen = seen - running[start] + running[0], max(unseen + start, 0)
    return count_of(seen, unseen, tags)


def follow(move: int, forks: Numbers, count: int) -> int:
    while move >= FORK:
        move = forks[move + 1 + (count >= forks[move])]
    return move


def winnings(stakes: int, score: int, dealer: int, setup: Setup) -> int:
    """What a hand comes to, when the dealer has no natural."""
    paid, free = stakes & 3, stakes >> 2 & 3
    if score > BONUS:
        return 5 * (score - BONUS) * (paid + free)
    if score >= NATURAL:
        return setup.natural_pays if score == NATURAL else -5 * paid
    if dealer == PUSHES and is_live(score):
        return 0
    return 10 * ((paid + free) * int(score > dealer) - paid * int(score < dealer))


def against_natural(score: int, bets: int, up: int, setup: Setup) -> int:
    """What all of a seat's bets come to, by the score of its last hand."""
    if score == SURRENDERED and setup.early >> up & 1:
        return -5
    if score == NATURAL:
        return setup.naturals_tie_for
    return -10 if setup.original_bet_only else -10 * bets


def settle(hands: int, dealer: int, up: int, setup: Setup) -> int:
    """What a seat's finished hands come to. The lowest bits are the last of them."""
    last = hands & SCORES
    net = bets = 0
    while hands:
        bets += hands >> 5 & 3
        net += winnings(hands >> 5, hands & SCORES, dealer, setup)
        hands >>= HAND_BITS
    return against_natural(last, bets, up, setup) if dealer == NATURAL else net


def is_live(score: int) -> bool:
    """Whether the result depends on the dealer's draws."""
    return (score > BUST) & (score < SURE_WIN)


def finish(stakes: int, score: int) -> int:
    return int(is_live(score)) << 9 | stakes << 5 | score


def draw_suits(place: int, forks: Numbers, position: Cells) -> int:
    """Which way a hand's suits fall, from 1 up. `forks` has each way's bound on a random word."""
    word, _, state = random_words(random_state_of(position))
    save_random_state(position, state)
    way = 0
    while word >= forks[place + way]:
        way += 1
    return way + 1


def place_of_count(count: int, setup: Setup) -> int:
    """In the row that a shortcut has for a deal."""
    return min(max(count, setup.least), setup.most) - setup.least & MOST_COUNTS - 1


def play_turn(
    shoe: Numbers,
    start: int,
    at: int,
    first: int,
    second: int,
    hole: int,
    moves: int,
    running: Numbers,
    position: Cells,
    table: Numbers,
    forks: Numbers,
    tags: Numbers,
    setup: Setup,
) -> tuple[int, int]:
    """A seat's finished hands, and the next card's place. `moves` is where a row has its move."""
    hand = table[table[DEALT + first] + second]
    hands = waiting = splits = later = 0
    while True:
        move = table[hand + moves]
        if move >= FORK:
            move = follow(move, forks, count_in_round(shoe, start, at, hole, running, tags, setup))
        if HIT <= move <= DOUBLE:
            drawing = hand if move == HIT else table[hand + DOUBLED]
            hand = table[drawing + shoe[at & PLACES]]
            at += 1
            continue
        if move == BY_SUITS:
            hand = table[hand + draw_suits(table[hand + SUITS], forks, position)]
            continue
        if move == SPLIT:
            splits += 1
            waiting += 1
        else:
            score = SURRENDERED if move == SURRENDER else table[hand]
            hands = hands << HAND_BITS | finish(table[hand + STAKES], score)
            if not waiting:
                return hands, at
            waiting, later = waiting - 1, LATER
        hand = table[table[later + PER_SPLIT * splits + first & PLACES] + shoe[at & PLACES]]
        at += 1


def follow_turn(row: int, shoe: Numbers, at: int, turns: Numbers) -> tuple[int, int]:
    """As `play_turn`, by the shortcut. A turn that it leaves has no hand."""
    at &= PLACES
    for step in range(MOST_DRAWN):
        row = turns[row + shoe[at + step]]
    return row >> 2 & (1 << HAND_BITS) - 1, at + (row & 3)


def play_casino_round(
    shoe: Numbers,
    start: int,
    spots: int,
    running: Numbers,
    position: Cells,
    table: Numbers,
    forks: Numbers,
    turns: Numbers,
    tags: Numbers,
    finished: Cells,
    setup: Setup,
) -> tuple[int, int]:
    """The net result of the counter's spots, which are the last seats, and the next card's place.

    `finished` is room for the hands of each seat.
    """
    start &= PLACES
    others = setup.others & 7
    seats = others + spots & 7
    seconds = start + seats + (setup.peek & 1)
    at = seconds + seats + 1
    up, hole = shoe[at - 1], shoe[start + seats]  # Under ENHC the hole card comes later.
    insured = gave_up = 0  # So many spots, and a bit for each seat that surrenders early.
    may_accept = setup.early or table[INSURES]  # If not, the up card need not be guessed at.
    if may_accept and (up == 1 or (up == 10 and setup.early)):
        count = count_in_round(shoe, start, at, hole, running, tags, setup)
        insures = follow(table[INSURES], forks, count) if up == 1 else 0
        for seat in range(others, seats):
            hand = table[table[DEALT + shoe[start + seat]] + shoe[seconds + seat]]
            asked = setup.peek and setup.early >> up & 1
            if asked and follow(table[hand + COUNTER + up], forks, count) == SURRENDER:
                gave_up |= 1 << seat
            else:
                insured += insures
    if setup.peek and 1 << up | 1 << hole == ACE_AND_TEN:
        net = 10 * insured
        for seat in range(others, seats):
            hand = table[table[DEALT + shoe[start + seat]] + shoe[seconds + seat]]
            score = SURRENDERED if gave_up >> seat & 1 else table[hand]
            net += against_natural(score, 1, up, setup)
        return net, at

    live = 0
    for seat in range(others):
        first, second = shoe[start + seat], shoe[seconds + seat]
        hands, at = follow_turn(turns[(up * 11 + first) * 11 + second], shoe, at, turns)
        if not hands:
            hands, at = play_turn(
                shoe, start, at, first, second, hole, CHART + up, running, position,
                table, forks, tags, setup,
            )  # fmt: skip
        live |= hands
    for seat in range(others, seats):
        first, second = shoe[start + seat], shoe[seconds + seat]
        row = turns[DEALS + (up * 11 + first) * 11 + second]
        if setup.least < setup.most:
            count = count_in_round(shoe, start, at, hole, running, tags, setup)
            row = turns[row + place_of_count(count, setup)]
        hands, after = follow_turn(row, shoe, at, turns)
        if gave_up >> seat & 1:
            hands, after = finish(PAID, SURRENDERED), at
        elif not hands:
            hands, after = play_turn(
                shoe, start, at, first, second, hole, COUNTER + up, running, position,
                table, forks, tags, setup,
            )  # fmt: skip
        finished[seat], at = hands, after
        live |= hands
    live &= ANY_LIVE

    if not setup.peek:
        hole = shoe[at & PLACES]
        at += 1
    dealer = table[table[DEALER + up] + hole]
    while live:
        # Three cards at a time, which a dealer who stands ignores: fewer branches to guess.
        first_draw = at & PLACES
        for step in range(3):
            at += table[dealer + DRAWS]
            dealer = table[dealer + shoe[first_draw + step]]
        live = table[dealer + DRAWS]
    net = insured * (10 if table[dealer] == NATURAL else -5)
    for seat in range(others, seats):
        net += settle(finished[seat], table[dealer], up, setup)
    return net, at


def random_state_of(position: Numbers) -> RandomState:
    a = position[GENERATOR] << 32 | position[GENERATOR + 1]
    b = position[GENERATOR + 2] << 32 | position[GENERATOR + 3]
    return a, b


def save_random_state(position: Cells, state: RandomState) -> None:
    a, b = state
    position[GENERATOR], position[GENERATOR + 1] = a >> 32 & WORD, a & WORD
    position[GENERATOR + 2], position[GENERATOR + 3] = b >> 32 & WORD, b & WORD


def shuffle(shoe: Cells, start: int, used: int, end: int, position: Cells) -> None:
    """`shuffle_in`, with the generator whose state `position` keeps."""
    save_random_state(position, shuffle_in(shoe, start, used, end, random_state_of(position)))


def renew_shoe(shoe: Cells, used: int, position: Cells, setup: Setup) -> None:
    """Put the whole shoe in random order, in the quicker of two ways."""
    if 2 * used < setup.size:
        shuffle(shoe, 0, used, setup.size, position)
    else:
        state = build_shoe(shoe, setup.decks, setup.size, random_state_of(position))
        save_random_state(position, state)


def take_shortcut(
    shoe: Numbers, at: int, place: int, rounds: Numbers, setup: Setup, goes_on: bool
) -> tuple[int, int]:
    """As `play_casino_round`, for a lone seat. A round that it leaves uses no card.

    `place` is that of the count after the deal, or -1 if no move goes by the count.
    If it `goes_on`, it follows a long round card by card, which pays only in the smallest loop.
    """
    peek = setup.peek & 1
    row = rounds[(shoe[at + peek + 2] * 11 + shoe[at]) * 11 + shoe[at + peek + 1]]
    if place >= 0:
        row = rounds[row + place]
    row = rounds[row + shoe[at + (1 if peek else 3)]]
    for step in range(4, MOST_USED):
        row = rounds[row + shoe[at + step]]
    ending = rounds[row]
    if ending or not goes_on:
        return (ending >> 4) - NET_LIMIT, at + (ending & 15)
    end = at + MOST_USED
    while row and end < setup.size:
        row, end = rounds[row + shoe[end & PLACES]], end + 1
        if rounds[row]:
            return (rounds[row] >> 4) - NET_LIMIT, end
    return 0, at


def play_alone(
    counts: bool,
    keeps_winnings: bool,
    left: int,
    lane: int,
    shoes: Sequence[Cells],
    runnings: Sequence[Cells],
    positions: Sequence[Cells],
    rounds: Numbers,
    tags: Numbers,
    spots: Numbers,
    bets: Numbers,
    results: Cells,
    setup: Setup,
) -> tuple[int, int]:
    """As `play_batch`, for a lone seat, until a shoe is used up or the shortcut is not enough.

    It gives the rounds that are left, and the shoe whose turn it is.
    """
    last_start = min(setup.cut - 1, setup.size - MOST_USED)
    least_count = max(setup.leave + 1, -COUNT_LIMIT)
    while left:
        shoe, running, position = shoes[lane & 255], runnings[lane & 255], positions[lane & 255]
        at = position[AT] & PLACES
        if at > last_start:
            break
        row, place = COUNT_LIMIT, -1
        if counts:
            count = count_of(running[at], setup.size - at, tags)
            row = count + COUNT_LIMIT & 255
            if not least_count <= count <= COUNT_LIMIT or spots[row] > 1:
                break
            if setup.least < setup.most:  # Either way, three cards are seen at the deal.
                seen = running[at + 3 + (setup.peek & 1)] - setup.peek * tags[shoe[at + 1]]
                place = place_of_count(count_of(seen, setup.size - at - 3, tags), setup)
        net, end = take_shortcut(shoe, at, place, rounds, setup, not counts)
        if end == at:
            break
        results[left & WORD] = position[ITS_HALF] + row * NETS + net + NET_LIMIT
        position[AT] = end
        if keeps_winnings:
            add_winnings(position, bets[row] * net)
        left, lane = left - 1, lane + 1 if lane + 1 < len(shoes) else 0
    return left, lane


def play_batch(
    left: int,
    lane: int,
    shoes: Sequence[Cells],
    runnings: Sequence[Cells],
    positions: Sequence[Cells],
    table: Numbers,
    forks: Numbers,
    rounds: Numbers,
    turns: Numbers,
    tags: Numbers,
    spots: Numbers,
    bets: Numbers,
    finished: Cells,
    results: Cells,
    tally: Cells,
    setup: Setup,
) -> int:
    """Play so many rounds in all, from this shoe on, and give the shoe whose turn is next.

    Each round's place in the tally goes to `results`, from `left` down to 1.
    """
    size = setup.size
    is_alone = not setup.others and (setup.counts or spots[COUNT_LIMIT] == 1)
    needs = shoes, runnings, positions, rounds, tags, spots, bets, results, setup
    while True:
        # With constants, the compiler makes a small loop for each of the usual cases.
        if is_alone and len(bets):
            left, lane = play_alone(setup.counts > 0, True, left, lane, *needs)
        elif is_alone and setup.counts:
            left, lane = play_alone(True, False, left, lane, *needs)
        elif is_alone:
            left, lane = play_alone(False, False, left, lane, *needs)
        if not left:
            return lane
        shoe, running, position = shoes[lane & 255], runnings[lane & 255], positions[lane & 255]
        at = position[AT] & PLACES
        count = count_of(running[at], size - at, tags) if setup.counts else 0
        if at >= setup.cut or (at and count <= setup.leave):
            tally[LEAVES] += at < setup.cut
            renew_shoe(shoe, at, position, setup)
            position[AT], position[ITS_HALF] = 0, HALF - position[ITS_HALF]
            running[0] = seen = setup.first_count
            for place in range(min(setup.cut + 3, size) * setup.counts & PLACES):
                running[place + 1] = seen = seen + tags[shoe[place]]
            continue
        if abs(count) > COUNT_LIMIT:
            side = FARTHEST + (count > 0)
            tally[side] = max(tally[side], abs(count))
            count = COUNT_LIMIT if count > 0 else -COUNT_LIMIT
        row = count + COUNT_LIMIT & 255

        for again in range(2):
            net, end = play_casino_round(
                shoe, at, spots[row], running, position, table, forks, turns, tags, finished, setup
            )
            if end <= size or again:
                break
            # The round ran past the end: put the shuffled discards there, and replay it.
            for place in range(at):
                shoe[size + place] = shoe[place]
            shuffle(shoe, size, at, size + at, position)
        if end > size + at:  # Even those ran out, so the round is void.
            net = 0
        results[left & WORD] = position[ITS_HALF] + row * NETS + net + NET_LIMIT
        position[AT] = end
        if len(bets):
            add_winnings(position, bets[row] * net)
        left, lane = left - 1, lane + 1 if lane + 1 < len(shoes) else 0


def play_casino(
    number: int,
    shoes: Sequence[Cells],
    runnings: Sequence[Cells],
    positions: Sequence[Cells],
    table: Numbers,
    forks: Numbers,
    rounds: Numbers,
    turns: Numbers,
    tags: Numbers,
    spots: Numbers,
    bets: Numbers,
    finished: Cells,
    results: Cells,
    tally: Cells,
    setup: Setup,
) -> None:
    """Play this number of rounds from each shoe.

    With a shoe go its position, and the running count up to three cards past the cut. `spots`
    and `bets` go by the tally's rows. The shoes take turns, so that the processor works on the
    next while it waits for a look-up. It may not do that past a write whose place it does not
    know yet, so rounds are tallied after their batch, which is as long as `results` has room for.
    """
    lane, room = 0, len(results) - 1
    for left in range(number * len(shoes), 0, -room):
        batch = min(left, room)
        lane = play_batch(
            batch, lane, shoes, runnings, positions, table, forks, rounds, turns, tags,
            spots, bets, finished, results, tally, setup,
        )  # fmt: skip
        for place in range(1, batch + 1):
            tally[results[place & WORD] & WORD] += 1


def add_winnings(position: Cells, won: int) -> None:
    position[WON] += won
    position[LOWEST] = min(position[LOWEST], position[WON])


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
    number: int,
    shoes: Sequence[Cells],
    runnings: Sequence[Cells],
    positions: Sequence[Cells],
    table: Numbers,
    forks: Numbers,
    rounds: Numbers,
    turns: Numbers,
    tags: Numbers,
    spots: Numbers,
    bets: Numbers,
    finished: Cells,
    results: Cells,
    tally: Cells,
    setup: Setup,
) -> None:
    """As `play_casino`, with a new deck for each game and so no count."""
    for lane in range(len(shoes)):
        deck, position = shoes[lane], positions[lane]
        at, half = position[AT], position[ITS_HALF]
        state = random_state_of(position)
        for _ in range(number):
            state, half = shuffle_in(deck, 0, at, setup.size, state), HALF - half
            word, _, state = random_words(state)
            net, at = play_lab_game(deck, word >> 30, table)
            tally[half + COUNT_LIMIT * NETS + net + NET_LIMIT] += 1
            if len(bets):
                add_winnings(position, bets[COUNT_LIMIT] * net)
        position[AT], position[ITS_HALF] = at, half
        save_random_state(position, state)
