"""What each column of a list holds: by its name and, failing that, by most of its fields."""

import re
from collections.abc import Callable
from enum import Enum
from itertools import permutations

from blackjack.core.errors import quote
from blackjack.strategy.files import words
from blackjack.strategy.files.hands import is_hand
from blackjack.strategy.files.layout import Line
from blackjack.strategy.files.phrases import read_whole
from blackjack.strategy.files.words import HARD, PAIRS, SOFT, SURRENDER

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


_NAMES = {
    Role.KIND: "(hand ?)?(type|kind|category)( of hand)?|hard (or )?soft( pair)?",
    Role.FLAG: "(is ?|has ?)?(soft|pair|hard|(usable ?)?ace)( ?hand)?",
    Role.HAND: "(players?|your|my|hard|soft|pair)? ?(hands?|total|cards|sum)( ?(total|value))?"
    "|player( ?(value|score))?|you( have)?|(player )?card ?[12]|(first|second) card"
    "|situation|scenario|matchup|(player |your )?hand vs? (dealer|up ?card).*",
    Role.UP: "(vs? )?(dealers?)? ?(up ?(card)?|card|shows|showing|hand)( value)?"
    "|(vs? )?dealer.{0,12}|vs?|versus|against|house",
    Role.BASIC: "(basic|default|normal|usual|standard|chart|else|otherwise|instead|without).*"
    "|bs( .*)?|base( .*)?|book( .*)?|from",
    Role.MOVE: "(deviation|index|new|counting|best|optimal)? ?(move|action|play|decision)s?"
    "|deviations?|(deviate|change|switch)( to)?|to|strategy|advice|choice",
    Role.INDEX: "(hi ?lo |[sh]17 )?(index|indices|[tr]c|(true|running)? ?count|threshold|trigger)"
    "( ?(value|number|index|threshold))?|when|condition",
    Role.SIDE: "side|direction|dir|comparison|comparator|operator|op|sign|above below",
    Role.NOTE: "notes?|comments?|remarks?|why|reason|description|explanation",
    Role.IDLE: "|rank|no|nr|num|number|id|order|priority|(ev )?gain.*|ev|frequency",
}
_DEPARTURE = re.compile(r"(?i)deviat|index|change|switch|new|\bto\b|count")
_FLAG_NAME = re.compile(r"(?i)soft|pair|can.?split")
_KIND_LETTERS = {"h": HARD, "s": SOFT, "p": PAIRS}
_FLAG_LETTERS = {"": "no", "t": "yes", "f": "no", "x": "yes", "soft": "yes", "pair": "yes"}


def role_named(text: str) -> Role | None:
    if not re.search("[#a-zA-Z]", text):
        return None
    name = " ".join(re.findall("[a-z0-9]+", re.sub(r"\(.*|['\u2019]s", "", text[:60].lower())))
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, name)), None)


def has_matchup(text: str) -> bool:
    """Whether it has a hand and an up card, as "16 vs 10" does."""
    return bool(read_whole(text).up_cards and read_whole(text).hands)


def _is_move(text: str) -> bool:
    said = read_whole(text)
    return bool(said.moves or said.insures) and len(said.unknown) < 3 and not is_hand(text)


def _is_index(text: str) -> bool:
    said = read_whole(text)
    is_label = said.kinds or (said.moves and is_hand(text))  # H16 does not hit.
    return len(said.numbers) == 1 and not (said.unknown or said.has_subject or is_label)


def _is_side(text: str) -> bool:
    said = read_whole(text)
    return bool(said.sides) and not (said.moves or said.numbers or said.unknown)


def _read_flag(text: str) -> str | None:
    return words.read_answer(_FLAG_LETTERS.get(text.lower(), text), digits=True)


def _read_kind(text: str) -> str | None:
    kinds = read_whole(text).kinds
    return _KIND_LETTERS.get(text.lower()) or words.read_heading(text) or next(iter(kinds), None)


# What a field is like, for each role that can be told by it.
FITS: dict[Role, Callable[[str], object]] = {
    Role.HAND: lambda text: has_matchup(text) or is_hand(text),
    Role.UP: words.read_up_card,
    Role.INDEX: _is_index,
    Role.SIDE: _is_side,
    Role.MOVE: _is_move,
    Role.KIND: lambda text: _read_kind(text) and not is_hand(text),
}


class Columns:
    """The role of each column that has one. A list with no header has an empty one."""

    def __init__(self, header: Line, rows: list[Line], needed: tuple[Role, ...]) -> None:
        self.header, self._rows = header, rows
        self._used = sorted({column for line in (header, *rows) for column in line.fields})
        if len(self._used) > MOST_COLUMNS:
            raise ValueError(f"the table is over the limit of {MOST_COLUMNS} columns")
        self.roles: dict[int, Role] = {}
        self.guessed: list[Role] = []  # The roles that only the order of their columns tells apart.
        for column in self._used:
            if role := self._role_of(column):
                self.roles[column] = role
        self._part_moves(Role.INDEX in needed)
        if any(has_matchup(self.text(row, Role.HAND)) for row in rows):
            needed = tuple(role for role in needed if role != Role.UP)
        self._find_numbers([role for role in needed if not self.having(role)])
        for column in self.free():  # Its fields are faulty, and that will be said.
            if role := role_named(header.field(column)):
                self.roles[column] = role

    def free(self) -> list[int]:
        return [column for column in self._used if column not in self.roles]

    def having(self, *roles: Role) -> list[int]:
        return [at for role in roles for at in self._used if self.roles.get(at) == role]

    def text(self, row: Line, role: Role) -> str:
        return " ".join(filter(None, map(row.field, self.having(role))))

    def kinds_of(self, row: Line) -> list[str]:
        """The kinds of hand or table in a row's columns of kinds and flags, the narrowest first."""
        kinds = {_read_kind(row.field(column)) for column in self.having(Role.KIND)}
        for column in filter(row.field, self.having(Role.HAND)):  # Such as "Soft total".
            kinds.add(words.mentioned_kind(self.header.field(column)))
        for column in self.having(Role.FLAG):
            name, text = self.header.field(column), row.field(column)
            kind = words.mentioned_kind(re.sub("(?i)usable|ace", "soft", name))
            if not _read_flag(text):
                raise ValueError(f"{quote(text)} under {quote(name)} is neither yes nor no")
            if _read_flag(text) == words.YES:
                kinds.add(kind)
            elif kind == HARD and not self.having(Role.KIND):
                kinds.add(SOFT)
        return [kind for kind in (SURRENDER, PAIRS, SOFT, HARD) if kind in kinds]

    def _share(self, column: int, fits: Callable[[str], object]) -> float:
        return sum(1 for row in self._rows if fits(row.field(column))) / len(self._rows)

    def _role_of(self, column: int) -> Role | None:
        """Its name's role, unless no field fits that: "Play" may head hands, and "Index" moves."""
        name = self.header.field(column)
        role, said = role_named(name), read_whole(name)
        if role == Role.FLAG or _FLAG_NAME.search(name):
            if self._share(column, _read_flag) == 1:
                return Role.FLAG
            role = Role.HAND if role == Role.FLAG else role  # "Pair" may head the hands.
        if role in (Role.BASIC, Role.NOTE, Role.IDLE):
            return role
        if self._share(column, has_matchup) > 1 / 2 and not self.having(Role.HAND):
            return Role.HAND
        if role and self._share(column, FITS[role]):
            return role
        if role == Role.HAND and self._share(column, lambda text: read_whole(text).insures):
            return role  # Insurance stands in place of a hand.
        if (said.moves or said.sides) and self._share(column, _is_index):  # Such as "Stand at".
            return Role.INDEX
        roles = (Role.SIDE, Role.MOVE, Role.KIND)
        return next((role for role in roles if self._share(column, FITS[role]) > 1 / 2), None)

    def _part_moves(self, has_indices: bool) -> None:
        """Of two columns of moves, one is the basic move, and only the names can tell which."""
        names = {at: self.header.field(at) for at in self.having(Role.MOVE)}
        if len(names) < 2 or all(read_whole(name).sides for name in names.values()):
            return
        others = [at for at, name in names.items() if not _DEPARTURE.search(name)]
        if len(others) != len(names) - 1 or not has_indices:
            cure = "name them Basic and Deviation" if has_indices else "keep one"
            raise ValueError(f"two columns could give the move; {cure}")
        self.roles |= dict.fromkeys(others, Role.BASIC)

    def _find_numbers(self, roles: list[Role]) -> None:
        """The hand, the up card and the index may all be bare numbers, so try every order."""
        shares = {(role, at): self._share(at, FITS[role]) for role in roles for at in self.free()}
        fitting = {pair: share for pair, share in shares.items() if share > 1 / 2}
        roles = list(dict.fromkeys(role for role, _ in fitting))
        scores = {}
        for order in permutations(self.free(), len(roles)):
            if all(pair in fitting for pair in zip(roles, order, strict=True)):
                scores[order] = sum(fitting[pair] for pair in zip(roles, order, strict=True))
        top = max(scores.values(), default=0)
        best = [order for order, score in scores.items() if score == top]
        if len(best) > 1:
            self.guessed = roles
            if list(best[0]) != sorted(best[0]) or (self.header.fields and len(roles) == 1):
                cure = f"name the columns {', '.join(role.value for role in roles)}"
                raise ValueError(f"the columns of numbers are not told apart; {cure}")
        if best:
            self.roles |= dict(zip(best[0], roles, strict=True))
