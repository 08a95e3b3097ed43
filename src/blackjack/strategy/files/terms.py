"""The words of sentences about plays, as tables of patterns."""

import re

from blackjack.strategy.files.words import CARD, HARD, PAIRS, PLURAL, SOFT, tidy
from blackjack.strategy.indices import INSURANCE

LONGEST_SENTENCE = 600  # Characters. A longer line is prose.
INSURES = re.compile(r"\b(?i:insurance|insure|ins|even money)\b")
# Words with which a heading or a remark takes back the plays that it goes with.
REJECTS = re.compile(
    r"(?i)\b(never|not|don't|unless|except|avoid|ignore|mistakes?|myths?|wrong|obsolete|unused"
    r"|reversed?|opposite)\b"
)
# Words that repeat an earlier play or turn it round, and words that add cards to one.
REPEATS = re.compile(
    r"(?i)\b(ditto|likewise|vice versa|the (opposite|reverse|other way)|do the same"
    r"|same (for|goes|with|vs?|against))\b|^\W*(same|opposite|reversed?)\b"
)
ADDS = re.compile(r"(?i)^\W*(also|and|or)\b|\b(too|as well)\W*$")
_OFFERED = "(?:allowed|offered|available|possible|permitted|an option)"
CONDITION = re.compile(rf"\b(only|(if|when|where)(?! (not )?{_OFFERED}))\b")
TABLE_RULE = re.compile("[hs]17|n?das|[1-8]d")  # Those of which every table has one or another.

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
_VERSUS = r"(?:versus|against|facing|vs?\.?)(?=ace|(?![a-z]{2}))"
_BEFORE_VERSUS = r"(?:(?<![a-z])|(?<=\b[at]{2})|(?<=[0-9,/-][hsat]))"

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
    r"(?:[<>=≤≥@]|\b(?:at|below|under|above|over|than|least|from|tc|index|count(?: is| of)?"
    r"|step|rule|table|page)) ?$"
)

# It is dropped, so that "a 9" is not read as an ace and a 9. This needs the text's capitals.
_ARTICLE = re.compile(
    r"(?:(?<=[a-z.,] )an?|^An?(?= (?:1|[a-z]))) "
    r"(?=[0-9]|(?i:ace|ten|two|three|four|five|six|seven|eight|nine|pair|hard|soft|dealer|[at]\b))"
)
_MOVE = "(hit|stand|double|split|surrender|[hsdpr])"
_TOTAL = "(?:hard )?(?:totals?|[12]0(?!,| vs))"
# Other spellings, and what the terms below know them as.
_RESPELLINGS = {
    r"\b(?:minus|negative) (?=[0-9])": "-",
    r"(?:\bplus|\bpositive|(?<![0-9])\+) (?=[0-9])": "+",
    r"(^|[<>=≤≥¦]|\b(?:at|below|under|above|than|tc|is))( ?)- (?=[0-9])": r"\1\2-",
    r"\bnegative (?:true |running )?(?:counts?|tc)\b|(?<=\bi[sf] )negative\b": "< 0",
    r"\bpositive (?:true |running )?(?:counts?|tc)\b|(?<=\bi[sf] )positive\b": "> 0",
    r"\bzero\b": "0",
    r"\bw/o\b": "without",
    r"\bdealer (?:must )?hits? (?:on )?(?:a )?(?:soft )?17s?|\bhits (?:on )?soft 17s?": "h17",
    r"\b(?:dealer (?:must )?stands?|(?<!player )stands) (?:on )?(?:a |all |soft )?17s?": "s17",
    r"\bdoubl(?:e|ing) after (?:a )?split\w*": "das",
    r"\b(?:no|without) das\b": "ndas",
    r"\b(?:single|one)[ -]?deck\b": "1d",
    r"\b(?:double|two)[ -]?decks?\b": "2d",
    r"(?<![0-9-])(?<!to )(?<!or )\b([1-8])[ -]?decks?\b": r"\1d",
    r"\bearly surrender": "es surrender",
    # Charts leave out the pairs that are played as their totals, which are the fives and the tens.
    r"\b(?:other|unlisted) pairs\b|\bpairs (?:that are )?not (?:listed|shown)": "fives and tens",
    rf"(?<!count )\b(?:as|use|see) (?:an? |the\w* )?{_TOTAL}(?: and {_TOTAL})?\b": "never split",
    r"\b(1[2-9]|a,?[2-9])(?: ?[x\u00d7/] ?| on )(?=(?:10|[2-9at])\b)": r"\1 vs ",
    rf" ?{_BEFORE_VERSUS}{_VERSUS}{_BEFORE_CARDS}": " vs ",
    rf" ?\b(?:(?:when|if|and) )?(?:the )?dealer(?:'s)?\b{_BEFORE_CARDS}(?={_ONE_CARD})": " vs ",
    r"(?<=[0-9+-]) ?/ ?(?=[hsdpr][a-z]* ?[<>≤≥@+-]? ?-?[0-9]{1,2}[+-]?$)": "; ",  # "R 0+ / S 4+".
    rf"\b{_MOVE} ?(?:→|->|=>) ?(?=[hsdpr])": r"instead of \1 ",
    rf"\b{_MOVE} (?:otherwise|by default)(?= ?(?:$|[¦,.;)]))": r"otherwise \1",
    r"\b(hit|stand|split|surrender)(?:s|ed|t?ing)\b": r"\1",
    r"\b([0-9]+)/\1\b": r"\1,\1",  # A pair, where "16/10" is a hand and an up card.
    r"\binsure\b": "take insurance",
    r"\bdoubl(?:es|ed|ing)\b": "double",
}

# A move that is not legal is passed over anyway, so these words change no play.
_NO_SURRENDER = (
    r"(?:(?:if|when|where|with|in) (?:there(?: is|'s) )?no|(?<=\()no|without|unless you (?:can|may)"
    r"|(?:if|when|where) (?:you )?(?:can't|can ?not|not|unable to))[ -](?:late )?(?:surrender|ls)"
    rf"(?: (?:is )?{_OFFERED})?|unless (?:late )?surrender (?:is )?{_OFFERED}"
    rf"|(?:if|when|where) (?:late )?surrender (?:isn't |(?:is )?not |(?:is )?un){_OFFERED}"
)
_COUNT_NEXT = (
    r"(?= (?:the |an? )?(?:[+-]?[0-9](?![0-9.]* ?%)|(?:tc|true|count|index|it|that|there)\b))"
)
_OR = r"(?:\bor|\band|&) (?:anything )?"
_SEVERAL = r"(?:[0-9]{1,2}|three|multi)(?:-[0-9]|\+| or more)?"
_FILLER = (
    "at|if|when|whenever|only|is|are|be|it's|it|of|on|with|for|to|or|the|an?|any|all|your?|i|have"
    "|holding|that|this|these|my|tables?|games?|then|also|always|should|use|instead|switch|change"
    "|player|dealer|hands?|totals?|true|running|counts?|tc|rc|index|indices|indexes|drops|falls"
    "|goes|gets|rises|down|late|take|once|in|as|its|first|deviate|deviations?|action|moves?|treat"
    "|play(?:s|ed)?|threshold|number|worth|becomes|correct|there|them|add|extras?|changes|just"
)
# Each term: the part of a phrase that it gives, its value if that is not its words, and its
# pattern. Where two match, the earlier wins.
_TERMS = (
    ("filler", "", r"\b(?:fab(?:ulous)? ?(?:4|four)|illustrious ?18|i-?18|hi-?lo)\b"),
    ("filler", "", r"\b(?:(?:comes?|shows?) up|(?:first|initial|opening) (?:two|2) cards)\b"),
    ("filler", "", rf"\b(?:{_NO_SURRENDER}|up[ -]cards?)\b"),
    ("filler", "", rf"\b(?:if|when|where) (?:(?:(?:late )?\w+ is )?{_OFFERED}|you can\b(?!'))"),
    # A pair's own row says whether it splits, so this goes without saying.
    ("filler", "", r"\b(?:not|except|excluding) (?:pair of )?(?:8[,-]?8|8s|eights)\b(?! vs )"),
    ("rules", "", r"\b(?:[hs]17(?! vs )|n?das|enhc|european|es|3:2|6:5|[1-8]d|multi[ -]?deck)\b"),
    ("rules", "", rf"\b{_SEVERAL}[ -]?(?:decks?|cards?|hands|units?)\b"),
    ("filler", "", r"(?<=\()(?:10|[2-9t])[,+-][2-9](?=\))"),  # The cards of "16 (10,6)".
    ("filler", "", r"\bunder(?= (?:[hs]17|n?das)\b)"),
    ("unknown", "", r"(?:#|\btop |\bpays [0-9](?::| to )|\bpp?\. ?)[0-9]+\b(?! vs )"),
    ("unknown", "", r"[0-9]+(?:st|nd|rd|th)\b|\b(?:19|20)[0-9]{2}\b"),  # Ranks and years.
    ("unknown", "", r"[+-]?[0-9][0-9.]{0,9} ?%|(?<![+-])\b[0-9]+ (?:plays|indices|deviations)\b"),
    ("unknown", "", r"\b(?:table|list|chart|play|shown|listed|see)s? (?:below|above)\b(?! .?\d)"),
    ("hands", INSURANCE, rf"{INSURES.pattern}(?: bet)?"),
    ("up_cards", "", rf"\bvs {_ONE_CARD}(?:{_NEXT_CARD})*(?:{AND_HIGHER})?"),
    ("pause", "", r"->|=>(?= ?[a-z])|[→⇒·•∙⋅▪,;:()\[\]¦|#!]|//|\.(?![0-9])|(?<!\S)-+(?!\S)"),
    ("sides", ">=", r">=|=>|[≥⩾↑]|(?<=[0-9])\+|\b(?:at least|above|reaches|min(?:imum)?)\b"),
    ("sides", ">=", rf"\bfrom{_COUNT_NEXT}|\b(?:up(?! to)(?![ -]?card)|(?:up|on)wards?)\b"),
    ("sides", ">=", r"\b(?:at|equal to|equals) or (?:above|over|exceeds|(?:great|high)er than)\b"),
    ("sides", ">=", r"\b(?:(?:greater|more|higher) than or equal|equal to or more than|gt?eq?)\b"),
    ("sides", ">=", rf"{_OR}(?:above|more|higher|greater|over|up|better)\b"),
    ("sides", "<=", r"<=|=<|[≤⩽↓]|\b(?:at most|up to|max(?:imum)?|lt?eq?)\b"),
    ("sides", "<=", r"\b(?:at|equal to) or (?:below|under|(?:less|lower) than)\b"),
    ("sides", "<=", r"\b(?:less|lower) than or equal\b"),
    ("sides", "<=", rf"{_OR}(?:below|less|lower|smaller|under|down|worse)\b"),
    ("sides", "-", r"(?<=[0-9])-(?![0-9])"),
    ("sides", ">", rf">|\b(?:(?:more|greater|higher) than|over{_COUNT_NEXT}|exceeds|gt)\b"),
    ("sides", "<", r"<|\b(?:(?:less|lower)(?: than)?|below|beneath|under|until|lt)\b"),
    ("pause", "", r"\b(?:but|because|since|which|and)\b"),
    ("numbers", "", r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)"),
    ("otherwise", "", r"\b(?:instead of|rather than|in place of|otherwise|else|if not)\b[:,]?"),
    ("otherwise", "", r"\b(?:usual(?:ly)?|normal(?:ly)?|standard|default)(?: play)?\b:?"),
    ("otherwise", "", r"\b(?:chart|book|basic)(?: strategy| play)?(?: says)?\b:?"),
    ("negations", "except", r"\b(?:except|excluding|other than|unless)\b"),
    ("moves", "decline", r"\b(?:decline|skip|refuse)\b"),
    ("moves", "decline", r"\b(?:no|never|don't|do not)(?= ?(?:$|[¦,.;)]))"),
    ("moves", "insure", rf"\b(?:take|taking|buy|yes|y)\b(?! (?:a |late |the )?{_MOVE}\b)"),
    ("moves", "surrender", r"\b(?:give up|fold|forfeit)\b"),
    ("negations", "", r"\b(?:[a-z]+n't|do not|not|non|no|never|cannot|without|avoid)\b-?"),
    ("kinds", HARD, r"\b(?:hard|stiffs?)(?![a-z])"),
    ("kinds", SOFT, r"\bsoft(?![a-z])"),
    ("kinds", PAIRS, r"\bpairs?(?![a-z])"),
    ("filler", "", rf"\b(?:{_FILLER})(?![a-z]|'[a-z])|[=@/*\"'$✅⭐]"),
    ("word", "", r"(?:d|double|p|split)/(?:h|hit|s|stand)\b|(?:r|surr?(?:ender)?)/[hsp]\w*"),
    ("word", "", r"[^\W\d]+(?:'[a-z]+)?|\S"),  # A move, or else unknown.
)
TERM = re.compile("|".join(f"(?P<term{at}>{term[2]})" for at, term in enumerate(_TERMS)))
MEANINGS = {f"term{at}": term[:2] for at, term in enumerate(_TERMS)}


def respelt(text: str) -> str:
    """The sentence in the spellings that the terms know."""
    text = re.sub(r"(?<=\w)\N{EM DASH}|\N{EM DASH}(?![0-9])", " - ", _ARTICLE.sub("", text))
    text = tidy(text.replace("_", " "))
    for pattern, known in _RESPELLINGS.items():
        text = re.sub(pattern, known, text)
    return text
