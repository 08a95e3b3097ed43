"""The words of sentences about plays, as tables of patterns."""

import re

from blackjack._strategy.files.words import CARD, HARD, NUMBER_WORDS, PAIRS, PLURAL, SOFT, tidy
from blackjack._strategy.indices import INSURANCE

INSURES = re.compile(r"\b(?i:insurance|insure|ins|even money)\b")
CONDITION = re.compile(
    r"\b(only|unless|except|not|never|don't|without|if(?! (allowed|offered|available|possible)))\b"
)

# Up cards. A number that starts the next hand, or is a count such as 3+, is no further card.
CARD_END = rf"(?:{PLURAL})?(?!\w|\.[0-9])"
THROUGH = "-| (?:to|through|thru) "
AND_HIGHER = r"\+(?![0-9])| (?:or|and) (?:higher|more|above|up)\b"
_ONE_CARD = rf"{CARD}{CARD_END}(?:[ -]value)?(?: (?:up[ -]?)?card| showing)?"
_NEXT_CARD = (
    rf"(?:{THROUGH}|,? (?:or|and|&) |, ?| ?/ ?)(?!1\b){_ONE_CARD}"
    r"(?!(?:,?\w+)? vs |\+| (?:or|and) (?:more|less|higher|lower|above|below))"
)
_BEFORE_CARDS = r"(?:[ :]|\b(?:the|any|dealer(?:'s)?|shows|showing|has|is|up[ -]?card|of)\b){0,12}"
# "v" may touch a hand, as in 16v10 and TTv5, but no other word.
_VERSUS = (
    r"(?:(?<![a-z])|(?<=\b[at]{2})|(?<=[0-9,/-][hsat]))"
    r"(?:versus|against|facing|vs?\.?)(?=ace|(?![a-z]{2}))"
)
LOOSE_VERSUS = re.compile(rf"(?:[ :¦]+|/| ?[x\u00d7] ?| on )(?={CARD}{CARD_END}(?!\+))")

# Hands. A remark or a move may stand before the "vs", as in "16 is a stand against 10".
LABEL_END = re.compile(r"\w(?!\w|'s|\.[0-9])\+?|\)")
TWO_CARDS = re.compile(rf"{CARD}[,/+-]{CARD}")
NO_HAND = re.compile(r"(?:split|blackjack|at|as)\b|[hsp],")  # In a table they may start labels.
ANYTHING = re.compile("")
VERSUS_NEXT = re.compile(" vs ")
VERSUS_SOON = re.compile(
    r"(?:[ ,:¦-]|\([^()]*\)|\b(?:(?:hit|stand|double|split|surrender)(?:s|e?d)?|down|is|are|only"
    r"|should|a)\b)* vs "
)
BEFORE_A_COUNT = re.compile(
    r"(?:[<>=≤≥@]|\b(?:at|below|under|above|over|than|least|from|tc|index|count(?: is| of)?)) ?$"
)

# Lest "a 9" be read as an ace and a 9. This needs the text's capitals.
_ARTICLE = re.compile(
    r"(?:(?<=[a-z.,] )an?|^An?(?= (?:1|[a-z]))) "
    r"(?=[0-9]|(?i:ace|ten|two|three|four|five|six|seven|eight|nine|pair|hard|soft|dealer|[at]\b))"
)
# Up to ten, a word may be a card or part of a hand, as in "two tens", unless it is led as a count.
_NUMBER_IN_WORDS = re.compile(
    r"(\b(?:plus|minus|positive|negative|at|least|below|above|than|(?:count|tc)(?: of| is)?) )?"
    rf"\b({'|'.join(NUMBER_WORDS)})\b(?!-)"
)
_MOVE = "(hit|stand|double|split|surrender|[hsdpr])"
# Other spellings, and what the terms below know them as.
_RESPELLINGS = {
    r"\b(?:minus|negative) (?=[0-9])": "-",
    r"(?:\bplus|\bpositive|(?<![0-9])\+) (?=[0-9])": "+",
    r"(^|[<>=≤≥¦]|\b(?:at|below|under|above|than|tc|is))( ?)- (?=[0-9])": r"\1\2-",
    r"\bnegative (?:true |running )?(?:counts?|tc)\b|(?<=\bis )negative\b": "< 0",
    r"\bpositive (?:true |running )?(?:counts?|tc)\b|(?<=\bis )positive\b": "> 0",
    r"\bnon-?negative\b": ">= 0",
    rf" ?{_VERSUS}{_BEFORE_CARDS}": " vs ",
    rf" ?\b(?:(?:when|if|and) )?(?:the )?dealer(?:'s)?\b{_BEFORE_CARDS}(?={_ONE_CARD})": " vs ",
    r"(?<=[0-9+]\))(?:,|,? and) (?=(?:10|[2-9ta]) \([^)]*[0-9])": ", vs ",  # "vs 5 (+5), 6 (+4)".
    r"(?<=[0-9+-]) ?/ ?(?=[hsdpr][a-z]* ?[<>≤≥@+-]? ?-?[0-9]{1,2}[+-]?$)": "; ",  # "R 0+ / S 4+".
    rf"\bfrom {_MOVE}\w* to\b": r"instead of \1",
    rf"\b{_MOVE} ?(?:→|->|=>) ?(?=[hsdpr])": r"instead of \1 ",
    rf"\b{_MOVE} (?:otherwise|by default)(?= ?(?:$|[¦,.;)]))": r"otherwise \1",
    r"\b(hit|stand|split|surrender)(?:s|ed|t?ing)\b(?! (?:on )?(?:all |soft )?17)": r"\1",
    r"\b([0-9]+)/\1\b": r"\1,\1",  # A pair, where "16/10" is a hand and an up card.
    r"\binsure\b": "take insurance",
    r"\bdoubl(?:es|ed|ing)\b": "double",
}

_FILLER = (
    "at|if|when|whenever|only|is|are|be|it's|it|of|on|with|for|to|or|the|an?|any|all|your?|i|have"
    "|holding|then|also|always|should|use|instead|switch|change|player|dealer|hands?|totals?|true"
    "|running|counts?|tc|rc|index|drops|falls|goes|gets|rises|down|late|early|take|once|in|as|its"
    "|respectively|first|deviate|deviation|action|move|play|threshold|number|worth|becomes|correct"
)
# Each term: the part of a phrase that it gives, its value if that is not its words, and its
# pattern. Where two match, the earlier wins.
_TERMS = (
    ("filler", "", r"\b(?:fab(?:ulous)? ?(?:4|four)|illustrious ?18|i-?18|hi-?lo)\b"),
    ("filler", "", r"\b(?:(?:comes?|shows?) up|on (?:your|the) first two cards)\b"),
    ("filler", "", r"\b(?:if|when) (?:you )?(?:can't|cannot) surrender\b"),
    ("filler", "", r"\b(?:if|where|when) (?:(?:it|(?:late )?surrender) is )?(?:allowed|offered)\b"),
    ("filler", "", r"\b(?:if|where|when) (?:\w+ is )?(?:available|possible|you can(?!'t))\b"),
    ("rules", "", r"\b(?:dealer \w+|hits|stands) (?:on )?(?:all |soft )?17s?\b"),
    ("rules", "", r"\b(?:[hs]17(?! vs )|n?das|enhc|double after split\w*|3:2|6:5|[1-8]d)\b"),
    ("rules", "", r"\b[0-9]{1,2}(?:-[0-9]|\+)?[ -]?(?:decks?|cards?|hands|units?)\b"),
    ("rules", "", r"\b(?:single|double|multi)[ -]?deck\b|(?<=\()(?:10|[2-9t])[,+-][2-9](?=\))"),
    ("hands", INSURANCE, rf"{INSURES.pattern}(?: bet)?"),
    ("up_cards", "", rf"\bvs {_ONE_CARD}(?:{_NEXT_CARD})*(?:{AND_HIGHER})?"),
    ("pause", "", r"->|=>(?= ?[a-z])|[→⇒,;:()\[\]¦|#!]|//|\.(?![0-9])|(?<!\S)-+(?!\S)"),
    ("sides", ">=", r">=|=>|[≥⩾↑]|(?<=[0-9])\+|\b(?:at least|above|from|reaches|min(?:imum)?)\b"),
    ("sides", ">=", r"\b(?:at|equal to|equals) or (?:above|over|exceeds|(?:great|high)er than)\b"),
    ("sides", ">=", r"\b(?:(?:greater|more|higher) than or equal|equal to or more than|gt?eq?)\b"),
    ("sides", ">=", r"(?:\bor|\band|&) (?:above|more|higher|greater|over|up|better)\b"),
    ("sides", "<=", r"<=|=<|[≤⩽↓]|\b(?:at most|up to|max(?:imum)?|lt?eq?)\b"),
    ("sides", "<=", r"\b(?:at|equal to) or (?:below|under|(?:less|lower) than)\b"),
    ("sides", "<=", r"\b(?:less|lower) than or equal\b"),
    ("sides", "<=", r"(?:\bor|\band|&) (?:below|less|lower|under|down|worse)\b"),
    ("sides", "-", r"(?<=[0-9])-(?![0-9])"),
    ("sides", ">", r">|\b(?:(?:more|greater|higher) than|over|exceeds|gt)\b"),
    ("sides", "<", r"<|\b(?:(?:less|lower) than|below|under|until|lt)\b"),
    ("pause", "", r"\b(?:but|because|since|which|and)\b"),
    ("unknown", "", r"[+-]?[0-9][0-9.]{0,9} ?%"),
    ("numbers", "", r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)"),
    ("otherwise", "", r"\b(?:instead of|rather than|in place of|otherwise|else|if not)\b[:,]?"),
    ("otherwise", "", r"\b(?:usually|normally|default)\b:?"),
    ("otherwise", "", r"\b(?:chart|book|basic)(?: strategy| play)?(?: says)?\b:?"),
    ("negations", "except", r"\b(?:except|excluding|other than)\b"),
    ("moves", "decline", r"\b(?:decline|skip|refuse)\b"),
    ("moves", "decline", r"\b(?:no|never|don't|do not)(?= ?(?:$|[¦,.;)]))"),
    ("moves", "insure", rf"\b(?:take|taking|buy|yes|y)\b(?! (?:a |late |the )?{_MOVE}\b)"),
    ("moves", "surrender", r"\bgive up\b"),
    ("negations", "", r"\b(?:don't|do not|not|non|no|never|unless)\b-?"),
    ("kinds", HARD, r"\b(?:hard|stiffs?)(?![a-z])"),
    ("kinds", SOFT, r"\bsoft(?![a-z])"),
    ("kinds", PAIRS, r"\bpairs?(?![a-z])"),
    ("filler", "", rf"\b(?:{_FILLER})(?![a-z]|'[a-z])|[=@/*\"'$·•✅⭐]"),
    ("word", "", r"(?:d|double|p|split)/(?:h|hit|s|stand)\b|(?:r|surr?(?:ender)?)/[hsp]\w*"),
    ("word", "", r"[^\W\d]+(?:'[a-z]+)?|\S"),  # A move, or else unknown.
)
TERM = re.compile("|".join(f"(?P<term{at}>{term[2]})" for at, term in enumerate(_TERMS)))
MEANINGS = {f"term{at}": term[:2] for at, term in enumerate(_TERMS)}


def respelt(text: str) -> str:
    """The sentence in the spellings that the terms know."""
    text = re.sub(r"(?<=\w)\N{EM DASH}|\N{EM DASH}(?![0-9])", " - ", _ARTICLE.sub("", text))
    text = _NUMBER_IN_WORDS.sub(_in_digits, tidy(text.replace("_", " ")))
    for pattern, known in _RESPELLINGS.items():
        text = re.sub(pattern, known, text)
    return text


def _in_digits(match: re.Match[str]) -> str:
    lead, word = match.groups("")
    number = NUMBER_WORDS.index(word)
    return f"{lead}{number}" if lead or not 1 <= number <= 10 else word
