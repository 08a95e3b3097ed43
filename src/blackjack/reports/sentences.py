"""A chart as rules to remember. Each is made from its cells, so it cannot disagree with them."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack.core.variants import SUIT_CASES, Case
from blackjack.strategy.chart import (
    CELLS,
    ROWS,
    UP_CARDS,
    Chart,
    Row,
    changes_by_size,
    parts_of,
    row_words,
    special_rows,
    trio_start,
)
from blackjack.strategy.counting import signed_count
from blackjack.strategy.indices import INSURANCE, IndexPlay

Cell = tuple[str, int]  # A row of the chart, or INSURANCE, and an up card.

NO_INSURANCE = "Never take insurance or even money."
MORE_CARDS_NOTE = "These are for two cards. At this table, more cards change some moves."

_KEEP_A_DOUBLE = "A double that has reached this total is never rescued."

# The order in which a hand is decided. A sentence's last move is made "otherwise".
_MOVES = ("surrender", "split", "double", "stand", "hit")
_TAKES_ON = {"stand", "hold", "draw"}  # One hits 16, but stands on 16.
_PAIR_NAMES = {"PA": "aces", "PT": "tens"}


class Sentence(NamedTuple):
    text: str
    rows: tuple[str, ...]  # They all have the same ten cells.
    moves: Row  # Those ten.

    @property
    def cells(self) -> list[Cell]:
        return [(row, up) for row in self.rows for up in UP_CARDS]


def sentences_of(chart: Chart, move_words: Mapping[str, str] = {}) -> list[Sentence]:
    """Neighbouring totals that play alike share a sentence, and so do any such pairs.

    `move_words` are those of the rules, for a game that has its own.
    """
    groups = []
    for kind in "HS":
        totals = [row for row in ROWS if row[0] == kind]
        groups += [tuple(alike) for _, alike in groupby(totals, chart.rows.get)]
    pairs: dict[Row, tuple[str, ...]] = {}
    for row in ROWS:
        if row[0] == "P":
            pairs[chart.rows[row]] = (*pairs.get(chart.rows[row], ()), row)
    groups += pairs.values()
    return [_sentence(rows, chart.rows[rows[0]], move_words) for rows in groups]


def case_sentences(chart: Chart) -> list[Sentence]:
    """For a variant's free hands, doubled hands and suits, where those change a move."""

    def what_is_shared(row: str) -> object:
        _, case = parts_of(row)
        return row if case in SUIT_CASES else (case, row[0], chart.rows[row])

    groups = [tuple(alike) for _, alike in groupby(special_rows(chart), what_is_shared)]
    return [_sentence(rows, chart.rows[rows[0]], {}) for rows in groups]


def size_sentences(chart: Chart) -> dict[str, str]:
    """For each row in which more cards change a move, where any hand may double."""
    sentences = {}
    for row, changes in changes_by_size(chart).items():
        ups_of: dict[tuple[int, str], list[int]] = {}
        for cards, up, move in changes:
            ups_of.setdefault((cards, move), []).append(up)
        clauses = [
            f"from {cards} cards on, {move} against {up_words(ups)}"
            for (cards, move), ups in ups_of.items()
        ]
        sentences[row] = f"{row_words(row).capitalize()}: {'; '.join(clauses)}."
    return sentences


def sentence_for(chart: Chart, row: str, cards: int, move_words: Mapping[str, str] = {}) -> str:
    """The rule for a hand of so many cards. Hard 4 and soft 12 have no row, and so no rule."""
    if row == INSURANCE:
        return NO_INSURANCE
    plain_row, case = parts_of(row)
    if case:
        usual = _KEEP_A_DOUBLE if case is Case.DOUBLED else sentence_for(chart, plain_row, cards)
        return next((each.text for each in case_sentences(chart) if row in each.rows), usual)
    if moves := chart.by_cards.get((row, cards)):
        text = _sentence((row,), moves, move_words).text
        return f"With {cards} cards, {text[0].lower()}{text[1:]}"
    return next((each.text for each in sentences_of(chart, move_words) if row in each.rows), "")


def index_sentence(play: IndexPlay) -> str:
    """Such as "Stand on hard 16 against 10 at a count of 0 or more."."""
    index = signed_count(play.index)
    when = f"at a count of {index} or more" if play.side == "above" else f"at a count below {index}"
    if play.hand == INSURANCE:
        return f"Take insurance {when}."
    return f"{_doing(play.move, (play.hand,)).capitalize()} against {up_words([play.up])} {when}."


def cell_words(cell: Cell) -> str:
    """Such as "hard 16 against 10"."""
    row, up = cell
    return _row_against(row, [up])


def _row_against(row: str, ups: Sequence[int]) -> str:
    if row == INSURANCE:
        return "insurance"
    return f"{hand_words((row,))} against {up_words(ups)}"


def cells_in_brief(cells: Sequence[Cell], most: int = 3) -> str:
    """The first few rows, each with its up cards: "hard 16 against 9 or 10; and 2 more"."""
    ups_by_row: dict[str, list[int]] = {}
    for row, up in cells:
        ups_by_row.setdefault(row, []).append(up)
    parts, named = [], 0
    for row, ups in list(ups_by_row.items())[:most]:
        named += len(ups)
        parts.append(_row_against(row, ups))
    if named < len(cells):
        parts.append(f"and {len(cells) - named} more")
    return "; ".join(parts)


def hand_words(rows: Sequence[str]) -> str:
    """Such as "hard 13 to 16", or "a pair of 8s or aces"."""
    _, case = parts_of(rows[0])
    if case in SUIT_CASES:
        return row_words(rows[0])
    if case:
        return f"a {case.value} {hand_words([parts_of(row)[0] for row in rows])}"
    if rows[0][0] == "P":
        return f"a pair of {listed([_PAIR_NAMES.get(row, f'{row[1]}s') for row in rows], 'or')}"
    kind = "hard" if rows[0][0] == "H" else "soft"
    least, most = rows[0][1:], rows[-1][1:]
    if len(rows) == 1:
        return f"{kind} {least}"
    if most == "21":
        return f"{kind} {least} or more"
    if len(rows) == 2:
        return f"{kind} {least} or {most}"
    return f"{kind} {least} to {most}"


def rows_label(rows: Sequence[str]) -> str:
    """For one line of a chart that stands for all these rows: "13-16", "soft 18" or "8,8 A,A"."""
    _, case = parts_of(rows[0])
    if case in SUIT_CASES:
        return "{}-{} {}".format(*trio_start(rows[0]), case.value)
    if case:
        return f"{case.value} {rows_label([parts_of(row)[0] for row in rows])}"
    if rows[0][0] == "P":
        return " ".join(f"{row[1]},{row[1]}" for row in rows)
    least, most = rows[0][1:], rows[-1][1:]
    totals = least if least == most else f"{least}-{most}"
    return f"soft {totals}" if rows[0][0] == "S" else totals


def up_words(ups: Sequence[int]) -> str:
    """Such as "2 to 6, 8 or an ace"."""
    runs: list[list[int]] = []
    for up in sorted(up for up in ups if up != 1):
        if runs and runs[-1][-1] == up - 1:
            runs[-1].append(up)
        else:
            runs.append([up])
    parts = []
    for run in runs:
        if len(run) > 2:
            parts.append(f"{run[0]} to {run[-1]}")
        else:
            parts += map(str, run)
    if 1 in ups:
        parts.append("an ace")
    return listed(parts, "or")


def listed(parts: Sequence[str], last_joint: str = "and") -> str:
    *others, last = parts
    if not others:
        return last
    return f"{', '.join(others)} {last_joint} {last}"


def _sentence(rows: tuple[str, ...], moves: Row, move_words: Mapping[str, str]) -> Sentence:
    def named(move: str) -> str:
        return move_words.get(move, move)

    cells = sorted(set(moves), key=lambda cell: [_MOVES.index(move) for move in CELLS[cell]])
    *exceptions, usual = cells
    usual_move, *usual_fallback = map(named, CELLS[usual])
    usual_note = f" ({usual_fallback[0]} if you cannot)" if usual_fallback else ""
    if not exceptions:
        return Sentence(f"Always {_doing(usual_move, rows)}{usual_note}.", rows, moves)

    clauses: list[str] = []
    for cell in exceptions:
        move, *fallback = map(named, CELLS[cell])
        ups = [up for up, there in zip(UP_CARDS, moves, strict=True) if there == cell]
        doing = move if clauses else _doing(move, rows)  # Only the first clause names the hand.
        clause = f"{doing} against {up_words(ups)}"
        if fallback and fallback != [usual_move]:  # Else "otherwise" says it.
            clause += f" ({fallback[0]} if you cannot)"
        clauses.append(clause)
    joint = ", " if len(clauses) == 1 else "; "
    text = f"{joint.join(clauses)}{joint}and otherwise {usual_move}{usual_note}."
    return Sentence(text.capitalize(), rows, moves)


def _doing(move: str, rows: Sequence[str]) -> str:
    if move in _TAKES_ON:
        return f"{move} on {hand_words(rows)}"
    return f"{move} {hand_words(rows)}"
