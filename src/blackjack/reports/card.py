"""The counter's card: one page of HTML to print, in black and white."""

from typing import NamedTuple

from blackjack.analysis import Plan, Plans
from blackjack.reports.advice import surrender_note
from blackjack.reports.chart import SECTIONS, has_index, moves_in_cell, row_label, rows_of_kind
from blackjack.reports.estimates import as_number, as_risk, sign_of, written
from blackjack.reports.figures import money
from blackjack.reports.game import describe
from blackjack.reports.indices import how_counted, play_words
from blackjack.reports.plan import bet_rows, player_words, risk_words, table_words
from blackjack.reports.spreads import STYLE_NAMES, count_name
from blackjack.strategy.chart import UP_CARDS, VALUE_NAMES
from blackjack.strategy.counting import RANKS, signed_count
from blackjack.strategy.indices import INSURANCE

# The page fits the width of A4 and the height of Letter, with the template's margins.
_CHART_POINTS = 440  # The height that is left for the chart.
_LINE_HEIGHT, _ROW_PADDING = 1.1, 1.8  # The second is in points, with the rule.
_LARGEST_TYPE = 9.5
_MOVES_A_LINE = 2
_TIMES = "\N{MULTIPLICATION SIGN}"  # With no spaces, a bet on two spots stays on one line.


class _Move(NamedTuple):
    text: str
    is_indexed: bool


_Cell = list[list[_Move]]  # Its lines.
_Section = dict[str, list[_Cell]]  # Each row's label, with its cells.


def card_html(found: Plans) -> str:
    """A whole page that needs no other file."""
    from blackjack.reports.templating import render  # Only a plan with a card waits for Jinja.

    chart = {title: _section(found, kind) for kind, title in SECTIONS.items()}
    return render(
        "counters-card.html",
        found=found,
        rules=describe(found.rules).sentences,
        bankroll=money(found.money),
        risk=risk_words(found.risk),
        limits=table_words(found),
        player=player_words(found),
        bets=_bet_table(found),
        tags=[["Card", *RANKS], ["Tag", *map(signed_count, found.count.tags)]],
        count=how_counted(found.count, found.rules.decks),
        insurance=[play_words(play) for play in found.plays if play.hand == INSURANCE],
        chart=chart,
        up_cards=list(VALUE_NAMES.values()),
        type_size=_type_size(list(chart.values())),
        surrender_note=surrender_note(found.rules),
    )


def _bet_table(found: Plans) -> list[list[str]]:
    rows = bet_rows(found.plans)
    table = [[count_name(found.count), *(row.label for row in rows), "Win an hour", "Risk"]]
    for place, plan in enumerate(found.plans):
        bets = [row.cells[place].replace(" x ", _TIMES) for row in rows]
        table.append([STYLE_NAMES[plan.style], *bets, *_win_and_risk(plan)])
    return table


def _win_and_risk(plan: Plan) -> tuple[str, str]:
    win = written(plan, "win_per_hour", as_number).likely
    if sign_of(plan) < 0:
        return win, "It loses"
    if not sign_of(plan):
        return win, "It may lose"
    risk = written(plan, "risk_of_ruin", as_risk).likely
    return win, risk if plan.reachable else f"{risk}: too high"


def _section(found: Plans, kind: str) -> _Section:
    return {
        row_label(row): [_cell(found, row, up) for up in UP_CARDS] for row in rows_of_kind(kind)
    }


def _cell(found: Plans, row: str, up: int) -> _Cell:
    """Two moves share a line, unless both have an index."""
    texts = moves_in_cell(found.chart, found.plays, row, up)
    moves = [_Move(text, has_index(text)) for text in texts]
    if len(moves) <= _MOVES_A_LINE and not all(move.is_indexed for move in moves):
        return [moves]
    return [[move] for move in moves]


def _type_size(sections: list[_Section]) -> float:
    """The largest with which the whole chart stays on the page."""
    heights = [max(map(len, cells)) for section in sections for cells in section.values()]
    heights += [1] * len(sections)  # The headings.
    room = _CHART_POINTS - _ROW_PADDING * len(heights)
    return min(room / (sum(heights) * _LINE_HEIGHT), _LARGEST_TYPE)
