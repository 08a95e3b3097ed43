"""What each column of a table holds: by its name and, failing that, by most of its fields."""

import re
from collections.abc import Callable
from enum import Enum
from itertools import permutations

from blackjack._errors import quote
from blackjack._strategy.files.layout import Line, Notes
from blackjack._strategy.files.vocabulary.cards import read_up_card
from blackjack._strategy.files.vocabulary.hands import is_hand
from blackjack._strategy.files.vocabulary.headings import flagged_kinds, read_flag, read_heading
from blackjack._strategy.files.vocabulary.moves import read_moves
from blackjack._strategy.files.vocabulary.phrases import INSURES, read_whole

MOST_COLUMNS = 16


class Role(Enum):
    HAND = "hand"
    UP = "up"
    MOVE = "move"
    INDEX = "index"
    SIDE = "side"
    BASIC = "basic move"
    KIND = "kind"
    FLAG = "flag"  # Yes or no, for the kind of hand in its name.
    NOTE = "note"
    IDLE = "idle"  # Such as a rank or a gain.


Roles = dict[int, Role]  # By column.

_NAMES = {
    Role.KIND: "(hand ?)?(type|kind|category)( of hand)?|hard (or )?soft( pair)?",
    Role.FLAG: "(is ?|has ?)?(soft|pair|hard|(usable ?)?ace)( ?hand)?",
    Role.HAND: "(players?|your|my)? ?(hands?|total|cards|sum)( ?(total|value))?|player|you( have)?"
    "|situation|scenario|matchup|(player |your )?hand vs? (dealer|up ?card).*",
    Role.UP: "(vs? )?(dealers?)? ?(up ?(card)?|card|shows|showing|hand)( value)?"
    "|(vs? )?dealer( ?value)?|vs?|versus|against",
    Role.BASIC: "(basic|default|normal|usual|standard|chart|else|otherwise|instead|without).*"
    "|bs( .*)?|base( .*)?|book( .*)?|from",
    Role.MOVE: "((deviation|index|new|counting) ?)?(move|action)|(deviate|change|switch)( to)?|to",
    Role.INDEX: "(hi ?lo |[sh]17 )?(index|indices|[tr]c|(true|running)? ?count|threshold|trigger)"
    "( ?(value|number|index|threshold))?|when|condition",
    Role.SIDE: "side|direction|dir|comparison|comparator|operator|op|sign|above below",
    Role.NOTE: "notes?|comments?|remarks?|why|reason|description|explanation",
    Role.IDLE: "rank|no|nr|num|number|id|order|priority|(ev )?gain.*|ev|frequency",
}
_VAGUE_NAME = re.compile(r"(?i)(index )?(plays?|decisions?|deviations?)")  # The hand or the move.
_TWO_WORD_NAME = re.compile(
    r"(?i)(dealer\S* )?(up ?)?card|(true|running) count|basic strategy"
    r"|(your|player\S*) (hand|total)"
)
_DEPARTURE = re.compile(r"(?i)deviat|index|change|switch|new|\bto\b|count")


def role_named(text: str) -> Role | None:
    if text == "#":
        return Role.IDLE
    text = re.sub(r"\(.*|['\u2019]s", "", text[:60].lower())
    name = " ".join(re.findall("[a-z0-9]+", text))
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, name)), None)


def is_header(line: Line, is_words: bool) -> bool:
    """Whether it names columns. It takes more to tell so if its fields are only its words."""
    if any(re.match(r"\W*[0-9]", text) for text in line.texts):
        return False
    roles = [role_named(text) for text in line.texts]
    vague = line.how_many(_VAGUE_NAME.fullmatch)
    known = vague + len(roles) - roles.count(None)
    if (vague or Role.HAND in roles) and not is_words:
        known += line.how_many(lambda text: not role_named(text) and _tells_of_plays(text))
    if is_words:
        return known > max(2, len(roles) / 2)
    return known > max(1, len(roles) / 4)


def with_whole_names(header: Line) -> Line:
    """A header that spaces parted, with names such as "True count" in one field again."""
    for column in sorted(header.fields, reverse=True)[1:]:
        name = f"{header.field(column)} {header.field(column + 1)}"
        if _TWO_WORD_NAME.fullmatch(name):
            header = header.joined_at(column, " ")._replace(written=header.written)
    return header


def _tells_of_plays(name: str) -> bool:
    """Whether it is like "Stand at" or "At or above"."""
    said = read_whole(name)
    return said.is_understood and bool(said.moves or said.sides)


def has_matchup(text: str) -> bool:
    """Whether it has a hand and an up card, as "16 vs 10" does."""
    said = read_whole(text)
    return len(said.subjects) > (1 if said.is_about_insurance else 0)


def is_move(text: str) -> bool:
    said = read_whole(text)
    names_one = said.moves or said.is_about_insurance
    return bool(names_one) and not is_hand(text) and len(said.unknown) < 3  # H16 does not hit.


def is_index(text: str) -> bool:
    said = read_whole(text)
    is_label = said.moves and is_hand(text)
    return len(said.numbers) == 1 and not (said.unknown or said.subjects or said.kinds or is_label)


def is_part_of_a_play(word: str) -> bool:
    is_filler = word.lower() == "at" and word != "AT"
    fits = (is_hand, read_up_card, is_move, is_index, _is_side, _is_kind)
    return not is_filler and any(test(word) for test in fits)


def _is_side(text: str) -> bool:
    said = read_whole(text)
    return bool(said.sides) and not (said.moves or said.numbers or said.unknown)


def _is_kind(text: str) -> bool:
    return bool(read_heading(text)) and not read_moves(text)


def find_roles(header: Line, rows: list[Line], place: str, notes: Notes) -> Roles:
    """The role of each column that has one. A table with no header has an empty one."""
    finder = _Finder(header, [row for row in rows if not INSURES.search(row.text)] or rows)
    finder.find_by_name()
    finder.find_words()
    finder.find_numbers(place, notes)
    for column in finder.free():
        if name := header.field(column):
            notes.add(place, f"the column {quote(name)} was passed over")
            finder.roles[column] = Role.IDLE
    return finder.roles


class _Finder:
    def __init__(self, header: Line, rows: list[Line]) -> None:
        self.header, self.rows = header, rows
        self.columns = sorted({column for row in rows for column in row.fields})
        self.roles: Roles = {}
        if len(self.columns) > MOST_COLUMNS:
            raise ValueError(f"the table is over the limit of {MOST_COLUMNS} columns")

    def free(self) -> list[int]:
        return [column for column in self.columns if column not in self.roles]

    def having(self, role: Role) -> list[int]:
        return [column for column in sorted(self.roles) if self.roles[column] == role]

    def fitting(self, fits: Callable[[str], object], columns: list[int]) -> dict[int, int]:
        """The columns in which most rows fit, and how many do."""
        counts = {at: sum(1 for row in self.rows if fits(row.field(at))) for at in columns}
        return {at: count for at, count in counts.items() if 2 * count > len(self.rows)}

    def find_by_name(self) -> None:
        for column, name in self.header.fields.items():
            said = read_whole(name)
            if role := role_named(name):
                self.roles[column] = role
            elif _names_a_flag(name) and self.fitting(_is_flag, [column]):
                self.roles[column] = Role.FLAG
            elif (said.moves or said.sides) and any(
                is_index(row.field(column)) for row in self.rows
            ):
                self.roles[column] = Role.INDEX  # Such as "Stand at".
        # "Index" may head the moves, "Condition" the sides, and "Pair" the hands.
        for column in self.fitting(_is_move_alone, self.having(Role.INDEX)):
            del self.roles[column]
        for column in self.fitting(_is_side, self.having(Role.INDEX) + self.having(Role.MOVE)):
            self.roles[column] = Role.SIDE
        for column in self.fitting(_is_label, self.having(Role.FLAG)):
            self.roles[column] = Role.HAND
        plain_indices = [at for at in self.having(Role.INDEX) if role_named(self.header.field(at))]
        for role in (Role.HAND, Role.UP, Role.INDEX):
            if len(plain_indices if role == Role.INDEX else self.having(role)) > 1:
                raise ValueError(f"two columns give the {role.value}; keep one of them")

    def find_words(self) -> None:
        if not self.having(Role.HAND):
            for column in list(self.fitting(has_matchup, self.free()))[:1]:
                self.roles[column] = Role.HAND
        for role, fits in ((Role.KIND, _is_kind), (Role.SIDE, _is_side), (Role.MOVE, is_move)):
            self.roles |= dict.fromkeys(self.fitting(fits, self.free()), role)
        if len(moves := self.having(Role.MOVE)) > 1:
            deviation = self._deviation(moves)
            self.roles |= {column: Role.BASIC for column in moves if column != deviation}

    def _deviation(self, columns: list[int]) -> int:
        """Which of several columns of moves is the one that the count brings on."""
        names = {column: self.header.field(column) for column in columns}
        high = [at for at in columns if any(side.is_high for side in read_whole(names[at]).sides)]
        departures = [at for at in columns if _DEPARTURE.search(names[at])]
        for found in (high, departures):
            if len(found) == 1 and len(columns) == 2:
                return found[0]
        raise ValueError("two columns could give the move; name them Basic and Deviation")

    def find_numbers(self, place: str, notes: Notes) -> None:
        """The hand, the up card and the index may all be bare numbers, so try every order."""
        tests: dict[Role, Callable[[str], object]] = {
            Role.HAND: is_hand,
            Role.UP: read_up_card,
            Role.INDEX: is_index,
        }
        if self.fitting(has_matchup, self.having(Role.HAND)):
            del tests[Role.UP]
        fits = {
            role: found
            for role, test in tests.items()
            if not self.having(role) and (found := self.fitting(test, self.free()))
        }
        scores = {}
        for order in permutations(self.free(), len(fits)):
            counts = [fits[role].get(column, 0) for role, column in zip(fits, order, strict=True)]
            if all(counts):
                scores[order] = sum(counts)
        best_score = max(scores.values(), default=0)
        best = [order for order, score in scores.items() if score == best_score]
        if len(best) > 1:
            if list(best[0]) != sorted(best[0]) or (self.header.fields and len(fits) == 1):
                cure = "name them hand, up, index"
                raise ValueError(f"the columns of numbers are not told apart; {cure}")
            names = ", ".join(role.value for role in fits)
            notes.add(place, f"the columns of numbers were taken to be in the order {names}")
        if best:
            self.roles |= dict(zip(best[0], fits, strict=True))


def _is_move_alone(text: str) -> bool:
    return is_move(text) and not read_whole(text).numbers


def _names_a_flag(name: str) -> bool:
    """Whether it is like player_is_soft or can_split."""
    return bool(re.search("(?i)soft|pair|can.?split", name)) and len(flagged_kinds(name)) == 1


def _is_flag(text: str) -> bool:
    return read_flag(text) is not None


def _is_label(text: str) -> bool:
    return is_hand(text) and text not in ("0", "1")
