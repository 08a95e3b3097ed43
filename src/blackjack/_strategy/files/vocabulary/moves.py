"""The moves, and the yes and no that stand for one in a table of splits or surrenders."""

import re
from functools import lru_cache
from itertools import product

from blackjack._strategy.chart import CELL_OF
from blackjack._strategy.files.vocabulary.cards import LONGEST_FIELD, tidy

QUESTIONS = ("surrender", "split", "double", "stand", "hit")  # In the order that a hand asks them.
_SPELLINGS = {
    "hit": "hit draw twist h",
    "stand": "stand stay stick hold std st s",
    "split": "split spl sp p",
    "double": "double dbl db dd d",
    "surrender": "surrender surr sur sr su r u",
}
# A split with a fallback is made only where one may double after it. Else the cell is this.
SPLIT_IF_DAS = {("split", "hit"): "H", ("split", "stand"): "S", ("split", "double"): "Dh"}
_FILLER = re.compile(
    r"\b(down|if (not )?(allowed|possible)|if not|otherwise|or|else)\b|[\s,;./()-]"
)

YES, NO, IF_DAS = "yes", "no", "yes with DAS"
_ANSWERS = {
    **dict.fromkeys(("y", "yes", "true", "✓", "✔", "✅"), YES),
    **dict.fromkeys(("n", "no", "false", "-", "--", ".", "✗", "❌"), NO),
    **dict.fromkeys(("don't split", "do not split", "no split"), NO),
    **dict.fromkeys(("y/n", "yn", "yes/no", "y/das"), IF_DAS),
}


def _spell_cells() -> dict[str, tuple[str, ...]]:
    """Every way to write a move and its fallback, run together: "dh", "doublehit" and so on."""
    cells = {}
    for moves in (*CELL_OF, ("double",), ("surrender",), *SPLIT_IF_DAS):
        spellings = [_SPELLINGS[move].split() for move in moves]
        for words in product(*spellings):
            cells["".join(words)] = moves
    return cells


_CELLS = _spell_cells()


@lru_cache(maxsize=4096)
def read_moves(text: str) -> tuple[str, ...]:
    """A cell's move and its fallback, if it names one. Nothing if it is no move."""
    words = text[:LONGEST_FIELD].lower().replace("_", " ")
    return _CELLS.get(_FILLER.sub("", words), ())


def read_answer(text: str, digits: bool = False) -> str | None:
    """YES, NO or IF_DAS. With `digits`, 1 and 0 are answers too."""
    if digits and text in ("0", "1"):
        return YES if text == "1" else NO
    return _ANSWERS.get(tidy(text[:LONGEST_FIELD]).rstrip("\N{VARIATION SELECTOR-16}"))


@lru_cache(maxsize=4096)
def is_cell(text: str) -> bool:
    return bool(read_moves(text) or read_answer(text))
