"""Rules as players write them, in surveys and forums, put into the rules' own words."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from fractions import Fraction

from blackjack.core.errors import quote

LONGEST_TEXT = 1000
_LONGEST_WORD = 20  # No more of a word is compared with the known ones.

_Meaning = str | Callable[..., str]  # Some rules' words, or what makes them of a pattern's groups.

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_MULTIPLES = {"single": 1, "double": 2}
_COUNT = f"([0-9]{{1,2}}|single|double|{'|'.join(_NUMBERS)})"
_SHARE = r"([0-9]{1,3}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
_GAP = r"(?:[\s,;|/()•·*]|\.(?![0-9])|[-+&](?= )|(?:and|with)\b)"


def _count(word: str) -> int:
    if word in _NUMBERS:
        return _NUMBERS.index(word) + 1
    if word in _MULTIPLES:
        return _MULTIPLES[word]
    return int(word)


def _percent(share: Fraction) -> str:
    return f"{int(share + Fraction(1, 2))}%"


def _fraction(over: str, under: str) -> str:
    """More than the whole is a payout. Less is the decks dealt, of the decks in the shoe."""
    if Fraction(over) > int(under) or over == under == "1":
        return f"{over}:{under}"
    return f"{int(under)}D {_percent(100 * Fraction(over) / int(under))}"


_PAYS = "(?:(?:bj|blackjacks?|naturals?) )?(?:pays? )?"
_PAID = "(?: (?:bj|blackjacks?|payouts?))?"
_PEN = "(?:pen|penetration|dealt)"
_DAS = "(?:das|ds|doubl(?:e|ing) (?:down )?after (?:a )?split(?:s|ting)?)"
_RSA = "(?:rsa|re ?split(?:ting)? (?:of )?aces)"
_HSA = "(?:hsa|(?:hit(?:ting)?|draw(?:ing)? to) split aces)"
_SURRENDER = "(?:ls|sr|(?:late )?sur(?:r|render)?)"
_EARLY = "(?:es|early sur(?:r|render)?)"
_DOUBLE = "(?:d|double (?:down )?)(?:only )?(?:on )?"
_NO = "(?:no |n)"
_DEALER = "(?:(?:the )?dealers? )?(?:must )?"
_DRAWS_TO_16 = "(?:draws?|hits?) (?:to |on )?16"
_TO_16 = f"{_DRAWS_TO_16},? (?:and )?(?:must )?"
_STANDS = "(?:s|stands?|stays?) (?:on )?"
_SOFT = "(?:a |all |any )?soft "
_SEVENTEEN = "17(?:['\u2019]?s)?"
_MONEY = "[$€£]?[0-9]{1,7}(?:,[0-9]{3})?"
_LIMIT = "(?:table )?(?:min(?:imum)?|max(?:imum)?)(?: bet)?"

# Patterns with their words. A space stands for a gap, a hyphen or nothing. The longest fit wins.
_PHRASES: dict[str, _Meaning] = {
    rf"{_PAYS}([0-9])(?: : | to |-)([0-9]){_PAID}": "{}:{}".format,
    rf"{_PAYS}(?:{_PEN}:? )?{_SHARE}/([1-9])(?: decks?)?(?: {_PEN})?{_PAID}": _fraction,
    rf"(?:{_PEN}:? )?{_SHARE} (?:%|percent)(?: {_PEN})?": lambda share: _percent(Fraction(share)),
    "csm|continuous shuffl(?:er?|ing)(?: machine)?": "0%",
    f"{_COUNT} (?:decks?|dks?)(?: shoe)?": lambda count: f"{_count(count)}D",
    "sd": "1D",
    "dd": "2D",
    f"{_DEALER}(?:{_TO_16})?(?:h|hits?) (?:on )?(?:{_SOFT})?{_SEVENTEEN}": "H17",
    f"{_DEALER}draws? (?:on |to )?{_SOFT}{_SEVENTEEN}": "H17",
    f"{_DEALER}(?:{_TO_16})?{_STANDS}(?:{_SOFT}|all |any )?{_SEVENTEEN}": "S17",
    # Every table has these, so a sign that shows them sets no rule.
    f"{_DEALER}{_DRAWS_TO_16}|{_DEALER}{_STANDS}(?:all )?hard {_SEVENTEEN}": "",
    "insurance (?:pays? )?2(?: : | to |[-/])1": "",
    # Nor do the limits, which are an option of their own.
    f"{_LIMIT}:? {_MONEY}|{_MONEY} {_LIMIT}|(?=[$€£]){_MONEY}(?: (?:-|to) {_MONEY})?": "",
    f"{_NO}{_DAS}|{_DAS} not allowed": "NDAS",
    _DAS: "DAS",
    f"{_DOUBLE}any number of cards|{_DOUBLE}(?:3|three)(?: or more| ?[+])? cards|d3": "DA3",
    f"{_DOUBLE}any(?: first)?(?: two| 2)?(?: cards)?|da2": "DOA",
    f"{_DOUBLE}9(?: to |,10,| )11(?: only)?": "D9",
    f"{_DOUBLE}10(?: to | or | and |[,/]| )11(?: only)?": "D10",
    f"{_NO}{_RSA}": "NRSA",
    _RSA: "RSA",
    f"{_NO}{_HSA}": "no HSA",
    _HSA: "HSA",
    "no re ?split(?:s|ting)?|nrs|split once": "SPL1",
    f"(?:re ?)?split (?:up )?to {_COUNT}(?: hands)?": lambda count: f"SPL{_count(count) - 1}",
    f"{_EARLY} (?:vs[.]? |against )?(?:a )?(?:10|ten)s?(?: only)?": "ES10",
    f"no {_EARLY}": "no ES",
    _EARLY: "ES",
    f"{_NO}{_SURRENDER}|{_SURRENDER} not allowed": "NS",
    _SURRENDER: "LS",
    "(?:european )?no hole(?: card)?|nhc|no peek": "ENHC",
    "(?:dealer )?peeks?|hole card": "PEEK",
    "original bets? only": "OBO",
    f"{_COUNT} (?:cc|cards? charlie)": lambda count: f"CHARLIE{_count(count)}",
    "charlie ([0-9])": "CHARLIE{}".format,
    "free bet (?:blackjack|bj|21)": "free-bet",
    "spanish (?:blackjack|twenty one)": "spanish-21",
}
# Words that a slip of the fingers is put right to: the patterns' own, and some that they spell in
# parts.
_LONG_WORDS = {word for pattern in _PHRASES for word in re.findall("[a-z]{5,}", pattern)}
_LONG_WORDS |= {"surrender", "resplit", "double", "decks", "blackjack"}


_OTHER_GAMES = ("Switch", "Double Exposure", "Pontoon", "Super Fun")


def other_game_in(text: str) -> str:
    """The name of a game that is not dealt here, if the text has one."""
    for name in _OTHER_GAMES:
        if re.search(rf"\b{name.replace(' ', '[ _-]*')}", text, re.IGNORECASE):
            return name.replace("Fun", "Fun 21")
    return ""


class UnknownWords(Exception):
    """Its argument is the first few words that were not understood."""


def own_words(text: str, known: Collection[str]) -> Iterator[str]:
    """The rules' words for the text, some of which may be out of range, such as 9D.

    A rule that has no word for being off comes as "no HSA".
    """
    phrases = _phrases(known)
    plain = re.sub("[\u2010-\u2015]", "-", unicodedata.normalize("NFKC", text))
    rest = _after_gap(plain)
    name = "-".join(re.findall(r"[^\s_.-]+", rest.lower()))
    if name in known:  # Alone, "single deck" is the table of that name, and not only its decks.
        yield name
        return
    while rest:
        fits = [(match, meaning) for phrase, meaning in phrases if (match := phrase.match(rest))]
        if not fits:
            raise UnknownWords(re.findall(r"[^\s,;|/]+", rest)[:3])
        match, meaning = max(fits, key=lambda fit: fit[0].end())
        if not isinstance(meaning, str):
            meaning = meaning(*(group.lower() for group in match.groups()))
        if meaning.startswith("no "):
            yield meaning
        else:
            yield from meaning.split()
        rest = _after_gap(rest[match.end() :])


def _phrases(known: Collection[str]) -> list[tuple[re.Pattern[str], _Meaning]]:
    meanings: dict[str, _Meaning] = {}
    for word in known:
        # A table's name may lose its hyphen, but among other words "single deck" is only 1D.
        pattern = word if "deck" in word else word.replace("-", " ")
        meanings[pattern] = word
    phrases = []
    for pattern, meaning in (meanings | _PHRASES).items():
        spaced = pattern.replace(" ", "[ _-]*")
        phrase = re.compile(rf"(?:{spaced})(?:\s+allowed)?(?={_GAP}|$)", re.IGNORECASE)
        phrases.append((phrase, meaning))
    return phrases


def _after_gap(text: str) -> str:
    return re.sub(f"^{_GAP}+", "", text, flags=re.IGNORECASE)


def why_unknown(typed: str, following: Collection[str], choices: Mapping[str, str]) -> str:
    """`choices` gives, for each known word, the words of its rule. No other rule is suggested."""
    word = typed[:_LONGEST_WORD].upper()
    if word == "LAB":
        return f"{quote(typed)} is the lab game, which does not mix with casino rules"
    if word == "INSURANCE":
        return f"{quote(typed)} always pays 2 to 1 here; for a blackjack's payout, write 3:2 or 6:5"

    same_shape = [known for known in choices if _shape(known) == _shape(word)]
    if len(same_shape) == 1 and word.startswith(("H", "S")):  # Such as H18.
        return _suggest(typed, same_shape[0])
    if same_shape:
        return f"{quote(typed)} is not a rule; the choices are {choices[same_shape[0]]}"

    for known in choices:
        if word.isalpha() and sorted(known.upper()) == sorted(word):  # Such as DSA.
            return _suggest(typed, known)

    vocabulary = sorted(_LONG_WORDS | {known for known in choices if known.islower()})
    for each in (typed, *following):
        if len(each) > 3 and each.lower() not in vocabulary:
            close = get_close_matches(each[:_LONGEST_WORD].lower(), vocabulary, n=1, cutoff=0.8)
            if close:
                return _suggest(each, close[0])
    return f"{quote(typed)} is not a rule; the command `rules` lists them"


def _shape(word: str) -> str:
    """What words such as 2D and 9D have in common."""
    return re.sub("[0-9]+", "0", word)


def _suggest(typed: str, meant: str) -> str:
    return f"{quote(typed)} is not a rule; did you mean {meant}?"
