"""Tables and pictures in lines of text. The lab program prints the same for the lab game."""

import sys
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from blackjack.app.flows.scenes import (
    Block,
    ChartRows,
    ChartScene,
    DeckArray,
    Examples,
    Felt,
    Flash,
    HandScene,
    Heading,
    Text,
    Tray,
    Trend,
)
from blackjack.core.cards import Card, Rank, Suit
from blackjack.reports.figures import bar, is_terminal, needs_ascii, padded, tray_rows, width_of
from blackjack.reports.game import chips, stake_words
from blackjack.reports.trend import trend_lines
from blackjack.ui.plain.terminal import SCREEN_WIDTH, Terminal, read_answer

if TYPE_CHECKING:  # A game need not wait for the drills to load.
    from blackjack.app.flows.training import Glance

NAME_WIDTH, COLUMN_WIDTH, CARD_COLUMNS = 8, 7, 5
TRAY_HEIGHT, TRAY_WIDTH = 8, 24
FLASH_PLACES = 8


def draw_block(terminal: Terminal, block: Block) -> None:
    match block:
        case Heading():
            terminal.say(f"\n== {block.text} ==")
        case Text():
            terminal.say(f"\n{block.text}")
        case Felt():
            _draw_table(terminal, block)
        case DeckArray():
            _draw_array(block.rows)
        case ChartScene():
            _draw_chart(block)
        case Examples():
            _draw_examples(terminal, block)
        case ChartRows():
            _draw_chart_rows(block)
        case Trend():
            _draw_trend(terminal, block)
        case Tray():
            _draw_tray(terminal, block)


def _draw_table(terminal: Terminal, felt: Felt) -> None:
    print()
    if felt.shoe:
        _draw_with_bets(terminal, felt)
    else:
        _draw_in_columns(terminal, felt)
    print()


def _draw_in_columns(terminal: Terminal, felt: Felt) -> None:
    name_width = max(NAME_WIDTH, *(width_of(seat.name) for seat in felt.seats))

    def print_row(name: str, cards: Sequence[str], total: str, status: str) -> None:
        blanks = [""] * (CARD_COLUMNS - len(cards))
        columns = [text.rjust(COLUMN_WIDTH) for text in (*cards, *blanks, total, status)]
        print((padded(name, name_width) + "".join(columns)).rstrip())

    def print_hand(name: str, hand: HandScene) -> None:
        cards = [terminal.card(card, COLUMN_WIDTH) for card in hand.cards]
        print_row(name, cards, hand.brief_total, hand.status)

    print_row("", [f"Card {number + 1}" for number in range(CARD_COLUMNS)], "Total", "Result")
    print_hand("Dealer", felt.dealer)
    for seat in felt.seats:
        print_hand(seat.name, seat.hands[0])


def _draw_with_bets(terminal: Terminal, felt: Felt) -> None:
    seats = [*felt.company, *felt.seats]
    offered = {side_bet.name for side_bet in felt.side_bets}
    name_width = 2 + max(NAME_WIDTH, *(width_of(seat.name) for seat in seats))

    def row(name: str, hand: HandScene) -> str:
        cards = " ".join(terminal.card(card, 3) for card in hand.cards)
        total = f"  ({hand.brief_total})" if hand.brief_total else ""
        return f"{padded(name, name_width)}{cards}{total}"

    print(row("Dealer", felt.dealer))
    for seat in seats:
        name = seat.name
        side_bets = "".join(
            f", {chips(wager.stake)} on {wager.title}"
            for wager in seat.wagers
            if wager.stake and wager.name in offered
        )
        for hand in seat.hands:
            if hand.cards:
                print(f"{row(name, hand)}  bet {stake_words(hand.bet, hand.free)}{side_bets}")
            name = side_bets = ""  # Split hands stand under the first.


def _draw_array(array: Sequence[str]) -> None:
    rank_names = [Card(rank, Suit.SPADES).label()[:-1] for rank in Rank]
    print("\nThe deck: 0 is the dealer, 1 to 4 a player, a space free")
    print("      rank" + "".join(f"{rank:3}" for rank in Rank))
    print("suit      " + "".join(f"{name:>3}" for name in rank_names))
    for suit, owners in zip(Suit, array, strict=True):
        cells = "".join(f"[{owner}]" for owner in owners)
        print(f"{suit:d} {suit.name.lower():8} {cells}")


def _draw_chart(shown: ChartScene) -> None:
    from blackjack.reports.chart import ChartLayout, coloured  # Rich loads only for a chart.

    assert shown.chart
    print(coloured(ChartLayout(shown.chart, shown.rules).rows()), end="")
    print(shown.note)


def _draw_examples(terminal: Terminal, examples: Examples) -> None:
    rows = examples.rows
    label_width = max(len(row.label) for row in rows)
    most_cards = max(len(row.cards) for row in rows)
    print()
    for row in rows:
        cards = [terminal.card(card, 3) for card in row.cards]
        blanks = ["   "] * (most_cards - len(cards))
        print(
            f"  {row.label:<{label_width}} {' '.join([*cards, *blanks])}   {row.caption}".rstrip()
        )


def _draw_chart_rows(lines: ChartRows) -> None:
    from blackjack.reports.chart import coloured, excerpt

    print()
    print(coloured(excerpt(lines.rows)), end="")


def _draw_trend(terminal: Terminal, trend: Trend) -> None:
    ascii_only = needs_ascii(terminal.ascii_only)
    print("", *trend_lines(trend.days, trend.accuracy, trend.seconds, ascii_only), sep="\n")


def _draw_tray(terminal: Terminal, tray: Tray) -> None:
    ascii_only = needs_ascii(terminal.ascii_only)
    if tray.is_picture:
        print(*tray_rows(tray.share, TRAY_HEIGHT, ascii_only), sep="\n")
    else:
        print(f"Discard tray [{bar(tray.share, TRAY_WIDTH, ascii_only):<{TRAY_WIDTH}}]")


def draw_flash(terminal: Terminal, flash: Flash) -> None:
    """At a terminal each glance takes the place of the last. A pipe gets the cards in a row."""
    if flash.seconds is None:
        for glance in flash.glances:
            read_answer(f"{_glance_text(terminal, glance)}  (Enter)")
        return
    if not is_terminal(sys.stdout):
        print(*map(terminal.card, flash.cards))
        return
    for number, glance in enumerate(flash.glances):
        # Each stands further right, so that two alike are seen as two.
        before = "  . " * (number % FLASH_PLACES)
        print(before + _glance_text(terminal, glance), end="\r", flush=True)
        time.sleep(flash.seconds * len(glance.cards))
        print(" " * SCREEN_WIDTH, end="\r")
    print("  . " * FLASH_PLACES)


def _glance_text(terminal: Terminal, glance: "Glance") -> str:
    hands = [" ".join(terminal.card(card, 3) for card in hand) for hand in glance.hands]
    if glance.up:
        hands.insert(0, f"Dealer {terminal.card(glance.up, 3)}")
    return " | ".join(hands)
