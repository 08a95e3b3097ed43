"""What a sentence is about: "16 vs 10", "a pair of tens against 5 or 6"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack._strategy.chart import UP_CARDS
from blackjack._strategy.files.vocabulary.cards import (
    CARD,
    CARD_VALUES,
    PLURAL,
    read_up_card,
    tidy,
    without_articles,
)
from blackjack._strategy.files.vocabulary.hands import is_hand, read_hand
from blackjack._strategy.files.vocabulary.moves import read_moves

_MOST_LABEL_WORDS = 5
_NO_HANDS = ("split", "blackjack", "at", "as")  # In a sentence. In a table they may be labels.
_REACH = 80  # How many characters before "vs" the hand may start.

# "v" may touch a hand, as in 16v10 and TTv5, but no other word.
_VERSUS = (
    r"(?:(?<![a-z])|(?<=\b[at]{2})|(?<=[0-9,/-][hsat]))"
    r"(?:versus|against|facing|vs?\.?)(?=ace|(?![a-z]{2}))"
)
_DEALER = r"\b(?:(?:when|if) )?(?:the )?dealer(?:'s)?\b"
_BEFORE_CARDS = r"(?:[ :]|\b(?:the|any|dealer(?:'s)?|shows|showing|has|is|up[ -]?card|of)\b){0,12}"
_AGAINST = re.compile(rf"(?:(?P<versus>{_VERSUS})|{_DEALER}){_BEFORE_CARDS}")
_ONE_CARD = rf"{CARD}(?:{PLURAL})?(?!\w|\.[0-9])(?:[ -]value)?(?: (?:up[ -]?)?card| showing)?"
_FIRST_CARD = re.compile(_ONE_CARD)
# A number that starts the next hand, or is a count such as 3+, is no further card.
_NO_CARD = rf"(?!(?:,?\w+)? ?{_VERSUS}|\+| (?:or|and) (?:more|less|higher|lower|above|below))"
_NEXT_CARD = re.compile(
    r"(?:(?P<through>-| (?:to|through|thru) )|,? (?:or|and|&) |, ?| ?/ ?)(?!1\b)"
    + _ONE_CARD
    + _NO_CARD
)
_AND_HIGHER = re.compile(r"\+(?![0-9])| (?:or|and) (?:higher|more|above|up)\b")

_WORD = re.compile(r"(?:(?<!\w)[+-])?\w+(?:'s)?\+?")
# What may stand between a hand and its "vs", as in "16 is a stand against 10".
_LINKING_WORD = re.compile(r"(hit|stand|double|split|surrender)(s|e?d)?|down|is|are|only|should")
# Other marks than "vs", which count only at the start of a line that has none.
_LOOSE_VERSUS = re.compile(rf"(?i)((?:hard |soft )?[\w,]+?) ?(?:/|[x\u00d7]| on ) ?{CARD}\b")
_LEADING_MOVE = re.compile(r"(?i)([a-z]+)(?: on)?[ :¦]+")
_BEFORE_A_COUNT = re.compile(
    r"(?i)(?:[<>=≤≥@]|\b(?:at|below|under|above|over|than|least|from"
    r"|tc|index|count(?: is| of)?)) ?$"
)
_REMARK = re.compile(r"\([^()]*\)")


class Subject(NamedTuple):
    label: str  # The hand as it was written. It may be no hand, or be missing.
    up_cards: tuple[int, ...] = ()
    odd_card: str = ""  # What stood in place of the up cards, if they could not be read.


def split_at_matchups(text: str) -> Iterator[str | Subject]:
    """A tidy sentence in pieces: each hand with its up cards, and the words around them."""
    done = 0
    for against in _AGAINST.finditer(text):
        if against.start() < done:
            continue
        before = text[done : against.start()]
        start, end = _last_label(before)
        label = before[start:end]
        up_cards, cards_end = _read_up_cards(text, against.end())
        if up_cards:
            subject = Subject(label, up_cards)
        elif label and against["versus"] and (odd := _WORD.match(text, against.end())):
            subject, cards_end = Subject(label, (), odd[0]), odd.end()
        else:
            continue
        yield before[:start]
        yield subject
        yield before[end:].rstrip(" ,:")
        done = cards_end
    yield text[done:]


def label_at(text: str, start: int) -> str:
    """The longest label of a hand that starts there, or nothing."""
    words = list(_WORD.finditer(text, start, start + _REACH))[:_MOST_LABEL_WORDS]
    if not words or words[0].start() != start or words[0][0].lower() in _NO_HANDS:
        return ""
    for word in reversed(words):
        label = text[start : word.end()]
        if read_hand(label):
            return label
    return ""


def with_versus(text: str) -> str:
    """The text with a "vs" put in, if it starts with a hand and a card: "16 10 stand 0"."""
    loose = _LOOSE_VERSUS.match(text[:_REACH])
    if loose and is_hand(loose[1]) and not ("/" in loose[0] and is_hand(loose[0])):
        return f"{loose[1]} vs {text[loose.start(2) :]}"
    words = list(re.finditer(r"[^\s:¦]+", text[:_REACH]))
    if words and words[0][0].lower() in _NO_HANDS:
        return text
    # A pair such as 8,8 may have been parted as if it were two fields.
    for size in (2, 1):
        if len(words) <= size:
            continue
        label = " ".join(word[0] for word in words[:size])
        card = words[size]
        has_more = size == 1 or not label[0].isdigit() or re.search(r"\d", text[card.end() :])
        if is_hand(label) and read_up_card(re.split("[,/-]", card[0])[0]) and has_more:
            return f"{label} vs {text[card.start() :]}"
    return text


def with_versus_after_move(text: str) -> str:
    """The same for "stand 16 10 at 0", where the hand, the card and the index are all there."""
    move = _LEADING_MOVE.match(text)
    if not (move and read_moves(move[1])):
        return with_versus(text)
    rest = with_versus(text[move.end() :])
    has_index = re.search(r" vs \w+\W.*[0-9]", rest)
    return f"{move[1]}: {rest}" if has_index else with_versus(text)


def with_up_cards(text: str, against: str) -> str:
    """The text with words such as "against a 6" after its hand, which is among its first words."""
    for word in list(_WORD.finditer(text[:_REACH]))[:_MOST_LABEL_WORDS]:
        if _BEFORE_A_COUNT.search(text[: word.start()]):
            break
        if label := label_at(text, word.start()):
            end = word.start() + len(label)
            return f"{text[:end]} {against}{text[end:]}"
    return text


def with_hand_first(text: str) -> str:
    """Turns "Against a 2, hit 13 below -1" into "hit 13 against a 2 below -1"."""
    against = _AGAINST.match(tidy(without_articles(text)))
    if not against:
        return text
    text = against.string
    up_cards, end = _read_up_cards(text, against.end())
    rest = text[end:].lstrip(" ,:")
    turned = with_up_cards(rest, text[:end])
    return turned if up_cards and turned != rest else text


def subject_of(label: str, cards: str) -> Subject:
    """The subject of a row that has its hand in one field and its up cards in another."""
    if card := read_up_card(cards):
        return Subject(label, (card,))
    text = tidy(cards)
    up_cards, end = _read_up_cards(text, 0)
    if up_cards and end == len(text):
        return Subject(label, up_cards)
    return Subject(label, (), cards)


def _read_up_cards(text: str, start: int) -> tuple[tuple[int, ...], int]:
    """The cards of "9, 10 or A" or "2-6", and where they end."""
    first = _FIRST_CARD.match(text, start)
    if not first:
        return (), start
    cards = [CARD_VALUES[first[1]]]
    end = first.end()
    while following := _NEXT_CARD.match(text, end):
        card = CARD_VALUES[following[2]]
        if UP_CARDS.index(card) < UP_CARDS.index(cards[-1]) and following["through"]:
            break
        if following["through"]:
            cards += UP_CARDS[UP_CARDS.index(cards[-1]) : UP_CARDS.index(card)]
        cards.append(card)
        end = following.end()
    if higher := _AND_HIGHER.match(text, end):
        cards += UP_CARDS[UP_CARDS.index(cards[-1]) :]
        end = higher.end()
    return tuple(dict.fromkeys(cards)), end


def _last_label(text: str) -> tuple[int, int]:
    """Where the hand that ends the text starts and ends. Both are the text's end if it has none."""
    # A remark such as "(not 8,8)" is blanked out, lest it be taken for the hand.
    blanked = _REMARK.sub(lambda remark: " " * len(remark[0]), text)
    words = list(_WORD.finditer(blanked, max(0, len(text) - _REACH)))
    while words and _LINKING_WORD.fullmatch(words[-1][0]):
        words.pop()
    for first in words[-_MOST_LABEL_WORDS:]:
        start, end = first.start(), words[-1].end()
        # In "12 vs 2 at 3, vs 3 at 2" the first 3 is a count.
        if _BEFORE_A_COUNT.search(text[:start]) and re.fullmatch(r"\d\+?[,;] ?", text[start:]):
            break
        is_move = first[0] == "split" or (read_moves(first[0]) and text[first.end() :][:1] == ",")
        if not is_move and "(" not in text[start:end] and is_hand(text[start:end]):
            return _start_with_card(text, start, end), _end_with_cards(text, end)
    return len(text), len(text)


def _start_with_card(text: str, start: int, end: int) -> int:
    """The start of a label, before a card that touches it: "T,6" is not a hard 6."""
    card = re.search(rf"\b{CARD}[,/+-]$", text[max(0, start - 8) : start])
    if card and text[start:end] in CARD_VALUES:
        return start - len(card[0])
    return start


def _end_with_cards(text: str, end: int) -> int:
    """The end of a label, after the cards that may follow it, as in "19 (A,8)"."""
    cards = re.match(r" ?\(([^()]*)\)", text[end:])
    if cards and is_hand(cards[1]):
        return end + cards.end()
    return end
