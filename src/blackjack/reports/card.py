"""The counter's card: one page of HTML to print, in black and white."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from blackjack.analysis import Plan, Plans
from blackjack.reports.advice import surrender_note
from blackjack.reports.chart import (
    AT_LEAST,
    SECTIONS,
    has_index,
    moves_in_cell,
    row_label,
    rows_of_kind,
)
from blackjack.reports.estimates import as_number, as_risk, sign_of, written
from blackjack.reports.figures import money
from blackjack.reports.game import describe
from blackjack.reports.indices import how_counted, play_words
from blackjack.reports.plan import STYLE_NAMES, bet_rows, player_words, risk_words
from blackjack.reports.spreads import count_name
from blackjack.strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack.strategy.counting import RANKS, signed_count
from blackjack.strategy.indices import INSURANCE

CARD_MARK = '<meta name="generator" content="blackjack plan">'  # It tells a card from other files.

# The page fits the width of A4 and the height of Letter, with these margins.
_CHART_POINTS = 440  # The height that is left for the chart.
_LINE_HEIGHT, _ROW_PADDING = 1.1, 1.8  # The second is in points, with the rule.
_LARGEST_TYPE = 9.5
_MOVES_A_LINE = 2
_TIMES = "\N{MULTIPLICATION SIGN}"  # With no spaces, a bet on two spots stays on one line.

_STYLE = """
@page { margin: 10mm; }
body { max-width: 190mm; margin: 0 auto; color: #000; background: #fff;
  font: 8.5pt/1.2 Helvetica, Arial, sans-serif;
  -webkit-print-color-adjust: exact; print-color-adjust: exact; }
@media screen { body { margin: 10mm auto; } }
h1 { font-size: 13pt; margin: 0; }
p { margin: 2pt 0; }
table { width: 100%; margin: 4pt 0; border-collapse: collapse; table-layout: fixed; }
th, td { border: 0.5pt solid #000; padding: 0.5pt 1pt; text-align: center; }
th[scope=col] { background: #000; color: #fff; border-color: #fff; }
.bets { table-layout: auto; }
.chart { line-height: 1.1; }
.chart td { padding: 0.5pt 0; }
.chart b { white-space: nowrap; }
.chart th:first-child { width: 9mm; }
.chart .indexed { background: #dcdcdc; }
"""


def card_html(found: Plans) -> str:
    """A whole page that needs no other file."""
    title = f"{found.count.name} at {found.rules}"
    goal = f"Bankroll {money(found.money)}, for a {risk_words(found.risk)} risk of ruin."
    body = [
        _tag("h1", "Counter's card"),
        _tag("p", f"{found.rules}. {describe(found.rules).sentences}"),
        _tag("p", f"{goal} Limits {describe(found).title}. {player_words(found)}"),
        _table("bets", _bet_lines(found)),
        _tag(
            "p",
            f"Bets are money. 2{_TIMES}50 is two spots of 50 each. Leave: go to a fresh shoe.",
        ),
        _table("tags", _tag_lines(found)),
        _tag("p", f"Count: {how_counted(found.count, found.rules.decks)}. {_insurance(found)}"),
        _chart(found),
        _tag("p", " ".join(_chart_notes(found))),
    ]
    head = ['<meta charset="utf-8">', CARD_MARK, _tag("title", title), f"<style>{_STYLE}</style>"]
    lines = ["<!doctype html>", '<html lang="en">', "<head>", *head, "</head>", "<body>", *body]
    return "\n".join([*lines, "</body>", "</html>", ""])


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _table(kind: str, lines: Iterable[str], style: str = "") -> str:
    return "\n".join([f'<table class="{kind}" style="{style}">', *lines, "</table>"])


def _heading_line(texts: Iterable[str]) -> str:
    return "<tr>" + "".join(f'<th scope="col">{escape(text)}</th>' for text in texts) + "</tr>"


def _line(heading: str, cells: Iterable[str]) -> str:
    """The cells are HTML already."""
    return f'<tr><th scope="row">{escape(heading)}</th>{"".join(cells)}</tr>'


def _bet_lines(found: Plans) -> Iterator[str]:
    rows = bet_rows(found.plans)
    counts = (row.label for row in rows)
    yield _heading_line([count_name(found.count), *counts, "Win an hour", "Risk"])
    for place, plan in enumerate(found.plans):
        bets = [row.cells[place].replace(" x ", _TIMES) for row in rows]
        cells = [_tag("td", text) for text in (*bets, *_worth(plan))]
        yield _line(STYLE_NAMES[plan.style], cells)


def _worth(plan: Plan) -> tuple[str, str]:
    win = written(plan, "win_per_hour", as_number).likely
    if sign_of(plan) < 0:
        return win, "It loses"
    if not sign_of(plan):
        return win, "It may lose"
    risk = written(plan, "risk_of_ruin", as_risk).likely
    return win, risk if plan.reachable else f"{risk}: too high"


def _tag_lines(found: Plans) -> Iterator[str]:
    yield _heading_line(["Card", *RANKS])
    yield _line("Tag", (_tag("td", signed_count(tag)) for tag in found.count.tags))


def _insurance(found: Plans) -> str:
    plays = [play_words(play) for play in found.plays if play.hand == INSURANCE]
    return f"Insurance: {', and '.join(plays) or 'never'}."


def _chart(found: Plans) -> str:
    """Its type is as large as lets all its lines stay on the page."""
    lines, text_lines = [], 0.0
    for kind, title in SECTIONS.items():
        lines.append(_heading_line([title, *VALUE_NAMES.values()]))
        text_lines += 1
        for row in rows_of_kind(kind):
            cells = [_moves(found, row, up) for up in UP_CARDS]
            lines.append(_line(row_label(row), map(_cell, cells)))
            text_lines += max(map(_height, cells))
    room = _CHART_POINTS - _ROW_PADDING * len(lines)
    size = min(room / (text_lines * _LINE_HEIGHT), _LARGEST_TYPE)
    return _table("chart", lines, f"font-size: {size:.1f}pt")


def _moves(found: Plans, row: str, up: int) -> list[str]:
    cell = found.chart.rows[row][UP_CARDS.index(up)]
    plays = [play for play in found.plays if (play.hand, play.up) == (row, up)]
    return moves_in_cell(cell, plays, AT_LEAST)


def _cell_lines(moves: Sequence[str]) -> list[Sequence[str]]:
    """Two moves share a line, unless both have an index."""
    if len(moves) <= _MOVES_A_LINE and not all(map(has_index, moves)):
        return [moves]
    return [[move] for move in moves]


def _height(moves: Sequence[str]) -> int:
    return len(_cell_lines(moves))


def _cell(moves: Sequence[str]) -> str:
    def marked(move: str) -> str:
        return _tag("b", move) if has_index(move) else escape(move)

    text = "<br>".join(" ".join(map(marked, line)) for line in _cell_lines(moves))
    kind = ' class="indexed"' if any(map(has_index, moves)) else ""
    return f"<td{kind}>{text}</td>"


def _chart_notes(found: Plans) -> Iterator[str]:
    yield "H hit, S stand, D double, P split, R surrender. A small letter is the fallback."
    yield f"S{AT_LEAST}+2 stands from +2 up, and S<+2 only below +2."
    yield "Make a cell's first move that applies; if none does, hit."
    yield "A pair that is not split plays as its total."
    yield surrender_note(found.rules)
    if found.chart.by_cards:
        yield "With three or more cards some moves change: the command `chart` lists them."
