"""The kernel's random numbers and shuffles. They are compiled with it, or run as they are.

Python's numbers grow where machine code's wrap around, so the two agree only in the lowest 64
bits. Whatever is shifted down is therefore masked.
"""

from collections.abc import MutableSequence

WORD = 0xFFFFFFFF
# The shoe's array has room for the discards and a round beyond them. Masking a place shows the
# compiler that it is not negative, which saves a test at every card.
SHOE_SIZE = 1024
PLACES = SHOE_SIZE - 1

Cells = MutableSequence[int]
RandomState = tuple[int, int]


def rotate(bits: int, by: int) -> int:
    return (bits & (1 << 64 - by) - 1) << by | bits >> 64 - by & (1 << by) - 1


def random_words(state: RandomState) -> tuple[int, int, RandomState]:
    """Twice 32 random bits, by Blackman and Vigna's xoroshiro128**."""
    a, b = state
    bits = rotate(a * 5, 7) * 9
    b ^= a
    state = rotate(a, 24) ^ b ^ (b & (1 << 48) - 1) << 16, rotate(b, 37)
    return bits >> 32 & WORD, bits & WORD, state


def two_picks(word: int, choices: int) -> tuple[int, int, bool]:
    """One number below `choices`, one up to it, and whether the word may be used.

    A few words would make some pairs likelier than others, and must be passed over. The method
    is Brackett-Rozinsky and Lemire's. Its first test spares nearly every word the division.
    """
    first = word * choices
    second = (first & WORD) * (choices + 1)
    is_fair = second & WORD >= 1 << 18 or second & WORD >= (WORD + 1) % (choices * (choices + 1))
    return first >> 32 & WORD, second >> 32 & WORD, is_fair


def shuffle_in(shoe: Cells, start: int, used: int, end: int, state: RandomState) -> RandomState:
    """Shuffle shoe[start:end], of which all but the first `used` cards are in random order.

    Swapping each used card with a random one at or after it is a whole Fisher-Yates shuffle,
    since the unseen rest is shuffled already. One word serves two swaps. To make the number
    even, one more card is swapped in or, if there is none, the last is left where it is.
    """
    start, end = start & PLACES, end & PLACES
    here = start + (min(used + 1, end - start) & PLACES - 1)
    while here > start:
        word, _, state = random_words(state)
        first, second, is_fair = two_picks(word, end - here + 1 & PLACES)
        if is_fair:
            here = here - 2 & WORD
            shoe[here + 1], shoe[here + 1 + first] = shoe[here + 1 + first], shoe[here + 1]
            shoe[here], shoe[here + second] = shoe[here + second], shoe[here]
    return state


def build_shoe(shoe: Cells, decks: int, size: int, state: RandomState) -> RandomState:
    """Fill shoe[:size] in random order. It is quicker than shuffling in half a shoe or more.

    The tens are alike, so they are in random order as they lie. Each other card then takes a
    random place among those so far, and the card that was there goes to the end.
    """
    here = size - 36 * decks & PLACES
    for place in range(here):
        # A plain store would be compiled to a call of memset, which WebAssembly does not have.
        shoe[place] = max(shoe[place], 10)
    for value in range(1, 10):
        end = here + 4 * decks & PLACES
        while here < end:
            word, other_word, state = random_words(state)
            first, second, is_fair = two_picks(word, here + 1)
            third, fourth, is_other_fair = two_picks(other_word, here + 3)
            if is_fair and is_other_fair:
                shoe[here], shoe[first] = shoe[first], value
                shoe[here + 1], shoe[second] = shoe[second], value
                shoe[here + 2], shoe[third] = shoe[third], value
                shoe[here + 3], shoe[fourth] = shoe[fourth], value
                here = here + 4 & WORD
    return state
