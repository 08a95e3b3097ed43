"""Rules as players write them, in surveys and forums, put into the rules' own words."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction

from blackjack._errors import quote

LONGEST_TEXT = 1000

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_COUNT = f"([0-9]{{1,2}}|single|double|{'|'.join(_NUMBERS)})"
_SHARE = r"([0-9]{1,3}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
_GAP = r"(?:[\s,;|/()]|\.(?![0-9])|[-+&](?= )|(?:and|with)\b)"


def _count(word: str) -> int:
    named = {"single": 1, "double": 2} | {name: n for n, name in enumerate(_NUMBERS, 1)}
    return named.get(word) or int(word)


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

# Patterns with their words. A space stands for a gap, a hyphen or nothing. The longest fit wins.
_PHRASES: dict[str, str | Callable[..., str]] = {
    rf"{_PAYS}([0-9])(?: : | to |-)([0-9]){_PAID}": "{}:{}".format,
    rf"{_PAYS}(?:{_PEN}:? )?{_SHARE}/([1-9])(?: decks?)?(?: {_PEN})?{_PAID}": _fraction,
    rf"(?:{_PEN}:? )?{_SHARE} (?:%|percent)(?: {_PEN})?": lambda share: _percent(Fraction(share)),
    "csm|continuous shuffl(?:er?|ing)(?: machine)?": "0%",
    f"{_COUNT} (?:decks?|dks?)(?: shoe)?": lambda count: f"{_count(count)}D",
    "sd": "1D",
    "dd": "2D",
    "(?:dealer )?h(?:its?)? (?:on )?(?:soft )?17": "H17",
    "(?:dealer )?(?:s|stands?|stays?) (?:on )?(?:soft |all )?17s?": "S17",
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
}
_LONG_WORDS = {word for pattern in _PHRASES for word in re.findall("[a-z]{5,}", pattern)} | {
    *("surrender", "resplit", "double", "decks", "blackjack")
}


class UnknownWords(Exception):
    """Its argument is the first few words that were not understood."""


def own_words(text: str, known: Collection[str]) -> Iterator[str]:
    """The rules' words for the text, some of which may be out of range, such as 9D.

    A rule that has no word for being off comes as "no HSA".
    """
    typed = re.sub("[\u2010-\u2015]", "-", unicodedata.normalize("NFKC", text))
    # A table's name may lose its hyphen, but "single deck" is only a number of decks.
    names = {word if "deck" in word else word.replace("-", " "): word for word in known}
    phrases = [
        (re.compile(rf"(?:{each.replace(' ', '[ _-]*')})(?:\s+allowed)?(?={_GAP}|$)", re.I), word)
        for each, word in (names | _PHRASES).items()
    ]
    while typed := re.sub(f"^{_GAP}+", "", typed, flags=re.I):
        fits = [(match, word) for phrase, word in phrases if (match := phrase.match(typed))]
        if not fits:
            raise UnknownWords(re.findall(r"[^\s,;|/]+", typed)[:3])
        match, word = max(fits, key=lambda fit: fit[0].end())
        words = word if isinstance(word, str) else word(*map(str.lower, match.groups()))
        yield from [words] if words.startswith("no ") else words.split()
        typed = typed[match.end() :]


def why_unknown(typed: str, following: Collection[str], kinds: Mapping[str, str]) -> str:
    """`kinds` gives the choices of each word's rule. A suggestion is never another rule."""
    from difflib import get_close_matches

    word = typed[:20].upper()
    if word == "LAB":
        return f"{quote(typed)} is the lab game, which does not mix with casino rules"
    shape = re.sub("[0-9]+", "0", word)
    kin = [known for known in kinds if re.sub("[0-9]+", "0", known) == shape]
    slips = [known for known in kinds if sorted(known.upper()) == sorted(word) and word.isalpha()]
    if len(kin) == 1 and word[0] in "HS":
        slips = kin
    elif kin:
        return f"{quote(typed)} is not a rule; the choices are {kinds[kin[0]]}"
    vocabulary = sorted({*_LONG_WORDS, *(known for known in kinds if known.islower())})
    for each in (typed, *following):
        if not slips and len(each) > 3 and each.lower() not in vocabulary:
            slips = get_close_matches(each[:20].lower(), vocabulary, 1, 0.8)
            typed = each if slips else typed
    hint = f"did you mean {slips[0]}?" if slips else "the command `rules` lists them"
    return f"{quote(typed)} is not a rule; {hint}"
