"""A sentence gives phrases, and each phrase says which known things it names.

"16 vs 10: stand at 0 or more (comes up a lot)" has three. The first has a subject, the second a
move, a number and a side, and the third only unknown words.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from blackjack._strategy.files.vocabulary.cards import NUMBER_WORDS, tidy, without_articles
from blackjack._strategy.files.vocabulary.headings import HARD, PAIRS, SOFT
from blackjack._strategy.files.vocabulary.moves import read_moves
from blackjack._strategy.files.vocabulary.subjects import Subject, label_at, split_at_matchups
from blackjack._strategy.indices import INSURANCE

LONGEST_SENTENCE = 600  # Characters. A longer line is prose.
FIELD_BREAK = " ¦ "  # Stands between the fields of a row that is read as a sentence.
INSURANCE_SUBJECT = Subject(INSURANCE, (1,))
INSURES = re.compile(r"(?i)\b(?:insurance|insure|ins|even money)\b")


class Side(Enum):
    """The counts at which a move is made, as seen from its number."""

    AT_OR_ABOVE = "at its index or above"
    OVER = "only over its index"
    AT_OR_BELOW = "at its index or below"
    BELOW = "below its index"
    ZERO_MINUS = "at 0-"  # To some that is below 0, and to others at 0 or below.

    @property
    def is_high(self) -> bool:
        return self in (Side.AT_OR_ABOVE, Side.OVER)

    @property
    def mark(self) -> str:
        return {Side.AT_OR_ABOVE: ">=", Side.OVER: ">", Side.AT_OR_BELOW: "<="}.get(self, "<")


@dataclass
class Phrase:
    text: str = ""
    subjects: list[Subject] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    other_moves: list[str] = field(default_factory=list)  # Those after "instead of" or "else".
    numbers: list[str] = field(default_factory=list)
    sides: list[Side] = field(default_factory=list)
    negated: bool = False
    rules: list[str] = field(default_factory=list)  # Of the table, such as H17 or "6 decks".
    unknown: list[str] = field(default_factory=list)
    in_brackets: bool = False

    @property
    def is_understood(self) -> bool:
        return not (self.unknown or self.rules)

    @property
    def is_about_insurance(self) -> bool:
        return INSURANCE_SUBJECT in self.subjects

    @property
    def sets_a_condition(self) -> bool:
        return bool(self.numbers or self.rules or _CONDITION.search(self.text))

    @property
    def may_change_a_play(self) -> bool:
        """Whether, as a remark beside a play, it is too weighty to pass over in silence."""
        return self.sets_a_condition or any((self.subjects, self.kinds, self.moves, self.sides))


# Other spellings, and what the patterns below know them as.
_RESPELLINGS = (
    (r"\b(?:minus|negative) (?=[0-9])", "-"),
    (r"(?:\bplus|\bpositive|(?<![0-9])\+) (?=[0-9])", "+"),
    (r"(^|[<>=≤≥¦]|\b(?:at|below|under|above|than|tc|is))( ?)- (?=[0-9])", r"\1\2-"),
    (r"\bnegative (?:true |running )?(?:counts?|tc)\b|(?<=\bis )negative\b", "< 0"),
    (r"\bpositive (?:true |running )?(?:counts?|tc)\b|(?<=\bis )positive\b", "> 0"),
    (r"\bnon-?negative\b", ">= 0"),
    (r"\band (?=(?:the )?dealer (?:has|shows|is showing)\b)", ""),
    (r"(?<=[0-9+]\))(?:,|,? and) (?=(?:10|[2-9ta]) \([^)]*[0-9])", ", vs "),  # "vs 5 (+5), 6 (+4)".
    (r"(?<=[0-9+-]) ?/ ?(?=[hsdpr][a-z]* ?[<>≤≥@+-]? ?-?[0-9]{1,2}[+-]?$)", "; "),  # "R 0+ / S 4+".
    (r"\bgive up\b", "surrender"),
    (r"\bfrom (hit|stand|double|split|surrender)\w* to\b", r"instead of \1"),
    (r"\b(hit|stand|double|split|surrender|[hsdpr]) ?(?:→|->|=>) ?(?=[hsdpr])", r"instead of \1 "),
)
# Up to ten, a word may be a card or part of a hand, as in "two tens", unless it is led as a count.
_NUMBER_IN_WORDS = re.compile(
    r"(\b(?:plus|minus|positive|negative|at|least|below|above|than|(?:count|tc)(?: of| is)?) )?"
    rf"\b({'|'.join(NUMBER_WORDS)})\b(?!-)"
)
_CONDITION = re.compile(
    r"\b(only|unless|except|not|never|don't|without|if(?! (allowed|offered|available|possible)))\b"
)

# Each kind of term, with its pattern. Where two match, the earlier wins.
_TERMS = {
    "filler_phrase": r"\b(?:fab(?:ulous)? ?(?:4|four)|illustrious ?18|i-?18|hi-?lo"
    r"|(?:comes?|shows?) up|(?:if|when) (?:you )?(?:can't|cannot) surrender"
    r"|on (?:your|the) first two cards"
    r"|(?:if|where|when) (?:(?:it|(?:late )?surrender) is )?"
    r"(?:allowed|offered|available|possible|you can(?!'t)))\b",
    "rule": r"\b(?:dealer \w+|hits|stands) (?:on )?(?:all |soft )?17s?\b"
    r"|\b(?:[hs]17|n?das|enhc|double after split\w*|(?:single|double|multi)[ -]?deck|3:2|6:5)\b"
    r"|\b[0-9]{1,2}(?:-[0-9]|\+)?[ -]?(?:decks?|cards?|hands|units?)\b|\b[1-8]d\b"
    r"|(?<=\()(?:10|[2-9t])[,+-][2-9](?=\))",
    "insurance": r"\b(?:insurance|insure|ins|even money)\b",
    "pause": r"->|=>(?= ?[a-z])|[→⇒,;:()\[\]¦|#!]|//|\.(?![0-9])|(?<!\S)-+(?!\S)"
    r"|\b(?:but|because|since|which|and(?! (?:above|higher|over|up|below|lower|under|down)))\b",
    Side.AT_OR_ABOVE.name: r">=|=>|[≥⩾↑]|(?<=[0-9])\+"
    r"|\b(?:(?:at|equal to|equals) or (?:above|over|exceeds|(?:greater|more|higher) than)"
    r"|(?:greater|more|higher) than or equal|at least|above|from|reaches|min|minimum|gt?e|geq)\b"
    r"|(?:\bor|\band|&) (?:above|more|higher|greater|over|up|better)\b",
    Side.AT_OR_BELOW.name: r"<=|=<|[≤⩽↓]|(?:(?<=[1-9])|(?<=[1-9]0))-(?![0-9])"
    r"|\b(?:(?:at|equal to) or (?:below|under|(?:less|lower) than)"
    r"|(?:less|lower) than or equal|at most|up to|max|maximum|lt?e|leq)\b"
    r"|(?:\bor|\band|&) (?:below|less|lower|under|down|worse)\b",
    Side.ZERO_MINUS.name: r"(?<=0)-(?![0-9])",
    Side.OVER.name: r">|\b(?:(?:more|greater|higher) than|over|exceeds|gt)\b",
    Side.BELOW.name: r"<|\b(?:(?:less|lower) than|below|under|until|lt)\b",
    "percentage": r"[+-]?[0-9][0-9.]{0,9} ?%",
    "number": r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)",
    "otherwise": r"\b(?:instead of|rather than|in place of|otherwise|else|if not|usually|normally"
    r"|default|(?:chart|book|basic)(?: strategy| play)?(?: says)?)\b",
    "exception": r"\b(?:except|excluding|other than)\b",
    "refusal": r"\b(?:decline|skip|refuse)\b|\b(?:no|never|don't|do not)(?= ?(?:$|[¦,.;)]))",
    "negation": r"\b(?:don't|do not|not|non|no|never|unless)\b-?",
    "word": r"[^\W\d]+(?:'[a-z]+|/[a-z]+)?|\S",
}
_TERM = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TERMS.items()))
_FILLER = re.compile(
    r"at|if|when|whenever|only|is|are|be|it|it's|of|on|with|for|to|or|the|an?|any|all|your?|i|have"
    r"|holding|then|also|always|should|use|instead|switch|change|player|dealer|hands?|totals?|true"
    r"|running|counts?|tc|rc|index|drops|falls|goes|gets|rises|down|late|early|take|once|in|as|its"
    r"|respectively|first"
    r"|deviate|deviation|action|move|play|threshold|number|worth|becomes|correct|[=@/*\"'$·•✅⭐]"
)
_KINDS = {"hard": HARD, "stiff": HARD, "stiffs": HARD, "soft": SOFT, "pair": PAIRS, "pairs": PAIRS}
_INFLECTED_MOVE = re.compile(r"(hit|stand|doubl|split|surrender)(?:e?s|ed|t?ing)")


@lru_cache(maxsize=1024)
def read_phrases(text: str, lone_hands: bool = False) -> tuple[Phrase, ...]:
    """The phrases of a sentence. With `lone_hands`, a hand with no up card is a subject too."""
    reader = _Reader(about_insurance=bool(INSURES.search(text)))
    for piece in split_at_matchups(_respelt(text[:LONGEST_SENTENCE])):
        if isinstance(piece, Subject):
            reader.add_subject(piece)
        else:
            for kind, term in _terms(piece, lone_hands):
                reader.add_term(kind, term)
    reader.end_phrase()
    return tuple(reader.phrases)


def joined(phrases: Iterable[Phrase]) -> Phrase:
    """One phrase that names all that these do."""
    whole = Phrase()
    texts = []
    for phrase in phrases:
        texts.append(phrase.text)
        whole.subjects += [each for each in phrase.subjects if each not in whole.subjects]
        whole.kinds += phrase.kinds
        whole.moves += phrase.moves
        whole.other_moves += phrase.other_moves
        whole.numbers += phrase.numbers
        whole.sides += phrase.sides
        whole.negated ^= phrase.negated
        whole.rules += phrase.rules
        whole.unknown += phrase.unknown
    whole.text = ", ".join(texts)
    return whole


@lru_cache(maxsize=1024)
def read_whole(text: str, lone_hands: bool = False) -> Phrase:
    """All that a text names, whichever phrase it is in."""
    return joined(read_phrases(text, lone_hands))


def _respelt(text: str) -> str:
    text = without_articles(text)
    text = re.sub(r"(?<=\w)\N{EM DASH}|\N{EM DASH}(?![0-9])", " - ", text)
    text = _NUMBER_IN_WORDS.sub(_in_digits, tidy(text.replace("_", " ")))
    for pattern, known in _RESPELLINGS:
        text = re.sub(pattern, known, text)
    return text


def _in_digits(match: re.Match[str]) -> str:
    lead, word = match.groups("")
    number = NUMBER_WORDS.index(word)
    return f"{lead}{number}" if lead or not 1 <= number <= 10 else word


def _terms(text: str, lone_hands: bool) -> Iterator[tuple[str, str]]:
    """Each term's kind and text."""
    position = 0
    while term := _TERM.search(text, position):
        kind = str(term.lastgroup)
        position = term.end()
        if lone_hands and kind in ("number", "word") and (label := label_at(text, term.start())):
            position = term.start() + len(label)
            yield "hand", label
        else:
            yield kind, term[0]


class _Reader:
    """Sorts the terms of a sentence into phrases."""

    def __init__(self, about_insurance: bool) -> None:
        self.about_insurance = about_insurance
        self.phrases: list[Phrase] = []
        self.phrase = Phrase()
        self.words: list[str] = []
        self.next_move_is_other = False

    def end_phrase(self) -> None:
        phrase = self.phrase
        if self.next_move_is_other and not phrase.numbers:  # As in "hit otherwise".
            phrase.other_moves += phrase.moves
            phrase.moves = []
        if self.words:
            phrase.text = " ".join(self.words)
            self.phrases.append(phrase)
        self.phrase, self.words = Phrase(in_brackets=phrase.in_brackets), []
        self.next_move_is_other = False

    def add_subject(self, subject: Subject) -> None:
        if self.about_insurance and subject == Subject("", (1,)):  # "Insurance against an ace".
            return
        if self.phrase.subjects or self.phrase.numbers:  # Two plays may have no mark between them.
            self.end_phrase()
        self.words.append(subject.label)
        self.phrase.subjects.append(subject)

    def add_term(self, kind: str, term: str) -> None:
        if kind == "hand":
            self.add_subject(Subject(term))
            return
        if kind in ("pause", "exception"):
            self.end_phrase()
        if kind == "pause":
            if term in ("(", ")"):
                self.phrase.in_brackets = term == "("
            return
        self.words.append(term)
        if kind in Side.__members__:
            self.phrase.sides.append(Side[kind])
        elif kind == "number":
            self.phrase.numbers.append(term)
        elif kind == "insurance":
            self.phrase.subjects.append(INSURANCE_SUBJECT)
        elif kind == "otherwise":
            self.next_move_is_other = True
        elif kind in ("negation", "exception") and not self.next_move_is_other:
            self.phrase.negated = not self.phrase.negated
        elif kind == "refusal":
            self._add_move("decline")
        elif kind == "rule":
            self.phrase.rules.append(term)
        elif kind == "percentage":
            self.phrase.unknown.append(term)
        elif kind == "word":
            self._add_word(term)

    def _add_word(self, word: str) -> None:
        if self.about_insurance and word in ("take", "taking", "buy", "yes", "y"):
            self._add_move("insure")
        elif self.about_insurance and word in ("ace", "bet", "shows", "showing"):
            return
        elif word in _KINDS:
            self.phrase.kinds.append(_KINDS[word])
        elif moves := read_moves(word):
            self._add_move(moves[0])
        elif inflected := _INFLECTED_MOVE.fullmatch(word):
            self._add_move(inflected[1].replace("doubl", "double"))
        elif "/" in word[1:]:  # Such as "hit/stand".
            for part in word.split("/"):
                self._add_word(part)
        elif not _FILLER.fullmatch(word):
            self.phrase.unknown.append(word)

    def _add_move(self, move: str) -> None:
        if self.next_move_is_other:
            self.phrase.other_moves.append(move)
        else:
            self.phrase.moves.append(move)
        self.next_move_is_other = False
