"""Lays a scene out on the felt, with the largest cards that fit.

The layout goes by the size of the felt, the seats, and how many hands each person has. Nothing
else moves it, so the table keeps its shape from the deal to the result.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from blackjack.app.flows.scenes import Felt, HandScene, SeatScene, WagerScene
from blackjack.core.rounds import Result
from blackjack.reports.figures import tray_rows
from blackjack.reports.game import stake_words
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.canvas import Canvas, cut_short, fitting
from blackjack.ui.tui.toolkit.cards import COMPACT, SIZES, CardSize, draw_card, draw_fan
from blackjack.ui.tui.toolkit.chips import draw_side_bets, draw_stacks, draw_stake, side_bet_line

_TONES = {Result.WIN: palette.GOOD, Result.LOSE: palette.BAD, Result.PUSH: palette.BOLD}
_WIDEST_HAND = 48
_NARROWEST_HAND = 11  # For "> hard 16 <".
_FLANK = 26  # The columns for computers on each side of the dealer.
_TRAY_ROOM = 7
_SEAT_ROWS = 4  # Besides the cards: the name, the total, the stake or result, and the chips.
_NOTE_ROWS = 2
_TALL = 30

_Line = tuple[str, Style]


class _Layout(NamedTuple):
    size: CardSize
    abreast: Sequence[SeatScene]
    tier: CardSize | None = None  # The computers' cards, if they have a row of their own.
    flanks: int = 0  # The rows that they take beside the dealer, if they sit there.
    tiers: int = 1  # Two, on a felt that is tall and narrow.
    wager_rows: int = 0  # For a seat's side bets: a row for each, or one for them all.

    @property
    def tier_rows(self) -> int:
        return self.tier.height + 3 if self.tier else 0

    @property
    def top_rows(self) -> int:
        return max(1 + self.size.height, self.flanks) + self.tiers * self.tier_rows


def paint_felt(canvas: Canvas, felt: Felt, remarks: Sequence[str] = ()) -> None:
    lines = _note_lines(canvas, felt, remarks)
    for layout in _layouts_with_side_bets(canvas, felt):
        hands = sum(_places(felt, seat) for seat in layout.abreast)
        hand_width = layout.size.least_width(_cards_planned_for(layout, hands)) + 1
        wide_enough = canvas.width // hands >= max(hand_width, _NARROWEST_HAND)
        spare = (
            canvas.height - layout.top_rows - layout.size.height - _SEAT_ROWS - layout.wager_rows
        )
        if wide_enough and spare >= _NOTE_ROWS:
            place = min(canvas.width // hands, _WIDEST_HAND)
            _paint_table(canvas, felt, lines, layout, place, spare)
            return
    _paint_list(canvas, felt, lines)


def _layouts_with_side_bets(canvas: Canvas, felt: Felt) -> Iterator[_Layout]:
    """A row for each side bet is worth smaller cards."""
    for layout in _layouts(canvas, felt):
        yield layout._replace(wager_rows=len(felt.side_bets))
    if len(felt.side_bets) > 1:
        for layout in _layouts(canvas, felt):
            yield layout._replace(wager_rows=1)


def _layouts(canvas: Canvas, felt: Felt) -> Iterator[_Layout]:
    for size in SIZES:
        yield _Layout(size, [*felt.company, *felt.seats])
        if felt.company:
            room = canvas.width // len(felt.company)
            tiers = (tier for tier in SIZES[-2:] if tier.least_width(4) < room)
            yield from (_Layout(size, felt.seats, tier) for tier in tiers)
            if canvas.width >= 3 * _FLANK and size in SIZES[-2:]:
                yield _Layout(size, felt.seats, flanks=2 * ceil(len(felt.company) / 2))
    if felt.company and canvas.height >= _TALL:
        yield from (_Layout(size, felt.seats, SIZES[-1], tiers=2) for size in SIZES[1:])


def _cards_planned_for(layout: _Layout, hands: int) -> int:
    """How many cards of a hand must fit before they are squeezed."""
    if layout.size is SIZES[-1]:
        return 2
    has_split = hands > len(layout.abreast)
    return 3 if has_split else 4


def _places(felt: Felt, seat: SeatScene) -> int:
    """A computer's split hands share one place."""
    if any(seat is computer for computer in felt.company):
        return 1
    return len(seat.hands)


def _tone(part: HandScene | SeatScene) -> Style:
    if part.result:
        return _TONES[part.result]
    return palette.GOLD if part.active else palette.BOLD


def _bare_total(hand: HandScene) -> str:
    """Without "hard" or "soft"."""
    return hand.total.split(" ")[-1]


def _caption(hand: HandScene, room: int) -> str:
    ways = [f"{total} {hand.tag}".strip() for total in (hand.total, _bare_total(hand))]
    if hand.tag:
        ways.append(f"{_bare_total(hand).replace('Blackjack', 'BJ')} {hand.tag}")
    if hand.active:
        ways = [f"> {way or 'to play'} <" for way in ways]
    return fitting(ways, room)


def _paint_table(
    canvas: Canvas, felt: Felt, lines: list[_Line], layout: _Layout, place: int, spare: int
) -> None:
    """`place` is the width of one hand, and `spare` the rows that no card or seat takes."""
    margin = max(spare - 2 * _NOTE_ROWS, 0) // 3
    _paint_dealer(canvas, margin, felt, layout)
    if layout.tier:
        _paint_tiers(canvas, margin + layout.size.height + 1, felt.company, layout.tier, layout)
    elif layout.flanks:
        _paint_flanks(canvas, margin, felt.company, layout.flanks)
    notes_y = margin + layout.top_rows
    note_rows = spare - 2 * margin
    _paint_notes(canvas, notes_y, note_rows, lines)
    _paint_seats_abreast(canvas, notes_y + note_rows, place, felt, layout)


def _paint_dealer(canvas: Canvas, y: int, felt: Felt, layout: _Layout) -> None:
    side = _FLANK + 1 if layout.flanks else _TRAY_ROOM
    canvas.centre(y, f"Dealer  {felt.dealer.total}".strip(), palette.BOLD)
    draw_fan(canvas, side, y + 1, canvas.width - 2 * side, felt.dealer.cards, layout.size)
    if felt.shoe and felt.shoe.is_tray and not layout.flanks:
        layers = tray_rows(felt.shoe.share, layout.size.height, canvas.ascii_only)
        for row, layer in enumerate(layers, y):
            canvas.put(canvas.width - _TRAY_ROOM, row, layer)


def _paint_tiers(
    canvas: Canvas, top: int, company: Sequence[SeatScene], size: CardSize, layout: _Layout
) -> None:
    abreast = ceil(len(company) / layout.tiers)
    room = min(canvas.width // abreast, _WIDEST_HAND)
    left = (canvas.width - room * abreast) // 2
    for number, seat in enumerate(company):
        row, column = divmod(number, abreast)
        x = left + column * room
        y = top + row * layout.tier_rows
        _paint_name(canvas, x, y, room, [seat])
        _paint_seat(canvas, x, y, room, 1, seat, size)


def _paint_flanks(canvas: Canvas, top: int, company: Sequence[SeatScene], rows: int) -> None:
    """Each computer takes two rows, first down the left side and then down the right."""
    for number, seat in enumerate(company):
        is_right, row = divmod(number, rows // 2)
        x = canvas.width - _FLANK if is_right else 1
        y = top + 2 * row
        _paint_heading(canvas, x, y, _FLANK - 1, seat)
        _paint_company_line(canvas, x, y + 1, _FLANK - 1, seat)


def _paint_notes(canvas: Canvas, top: int, rows: int, lines: list[_Line]) -> None:
    if len(lines) > rows:
        text, style = lines[rows - 1]
        last_line = cut_short(f"{text} ...", canvas.width - 2), style
        lines = [*lines[: rows - 1], last_line]
    for y, (text, style) in enumerate(lines, top + (rows - len(lines)) // 2):
        canvas.centre(y, text, style)


def _paint_seats_abreast(canvas: Canvas, y: int, place: int, felt: Felt, layout: _Layout) -> None:
    x = (canvas.width - place * sum(_places(felt, seat) for seat in layout.abreast)) // 2
    wagers_y = y + layout.size.height + _SEAT_ROWS - 1
    for spots in _by_player(layout.abreast):
        width = place * sum(_places(felt, seat) for seat in spots)
        _paint_name(canvas, x, y, width, spots)
        chips = fitting(spots[0].detail, width - 1)
        canvas.centre_in(x, width, wagers_y + layout.wager_rows, chips, palette.QUIET)
        for seat in spots:
            places = _places(felt, seat)
            room = place * places
            _paint_seat(canvas, x, y, place, places, seat, layout.size, len(spots) > 1)
            draw_side_bets(canvas, x, wagers_y, room, layout.wager_rows, _side_bets(felt, seat))
            x += room


def _by_player(seats: Sequence[SeatScene]) -> list[list[SeatScene]]:
    """A person's spots share one name, and one count of chips."""
    players: list[list[SeatScene]] = []
    for seat in seats:
        if seat.spot == 1:
            players.append([])
        players[-1].append(seat)
    return players


def _side_bets(felt: Felt, seat: SeatScene) -> list[WagerScene]:
    offered = {side_bet.name for side_bet in felt.side_bets}
    return [wager for wager in seat.wagers if wager.name in offered]


def _paint_name(canvas: Canvas, x: int, y: int, room: int, spots: Sequence[SeatScene]) -> None:
    name = spots[0].person or spots[0].name
    if cell_len(name) != room - 1:
        name = f" {cut_short(name, room - 2)} "
    if len(spots) > 1:  # A line shows how far the person's spots reach.
        canvas.put(x + 2, y, ("-" if canvas.ascii_only else "─") * (room - 4), palette.QUIET)
    is_active = any(seat.active for seat in spots)
    canvas.centre_in(x, room, y, name, palette.BUTTON if is_active else palette.BOLD)


def _note_lines(canvas: Canvas, felt: Felt, remarks: Sequence[str]) -> list[_Line]:
    lines = []
    for remark in remarks:
        lines += [(line, palette.GOLD) for line in canvas.wrap(remark)]
    for note in (*felt.notes, *felt.side_bet_wins):
        lines += [(line, canvas.ground) for line in canvas.wrap(note)]
    return lines


def _paint_seat(
    canvas: Canvas,
    x: int,
    y: int,
    place: int,
    places: int,
    seat: SeatScene,
    size: CardSize,
    is_one_of_several: bool = False,
) -> None:
    room = place * places
    below = y + 1 + size.height
    if len(seat.hands) > places:
        for row, hand in enumerate(seat.hands, y + 1):
            _paint_company_line(canvas, x + 1, row, room - 1, seat._replace(hands=[hand]))
    else:
        for number, hand in enumerate(seat.hands):
            left = x + place * number
            if number:  # A line keeps split hands from running together.
                for row in range(y + 1, below + 1):
                    canvas.put(left - 1, row, ":" if canvas.ascii_only else "┊", palette.GOLD)
            _paint_hand(canvas, left, y + 1, place, hand, size)
            if seat.active and not hand.cards and is_one_of_several:
                canvas.centre_in(left, place, below, "> to bet <", palette.GOLD)
            if hand.free and not seat.verdict:
                canvas.centre_in(left, place, below + 1, _free_stakes(hand, place), palette.GOLD)
            elif hand.bet and not seat.verdict:
                draw_stake(canvas, left, below + 1, place, hand.bet)
    verdict = fitting(seat.verdict, room - 2)
    if verdict:
        badge = _tone(seat) + palette.BADGE if seat.result else palette.QUIET
        canvas.centre_in(x, room, below + 1, f" {verdict} ", badge)


def _free_stakes(hand: HandScene, room: int) -> str:
    in_full = stake_words(hand.bet, hand.free)
    return fitting([in_full, in_full.replace(" free", "f").replace(" ", "")], room)


def _paint_hand(canvas: Canvas, x: int, y: int, room: int, hand: HandScene, size: CardSize) -> None:
    """Until it has cards, its bet stands in their place."""
    if hand.cards or not hand.bet:
        draw_fan(canvas, x, y, room - 1, hand.cards, size)
    else:
        draw_stacks(canvas, x, y, room, size.height, hand.bet)
    canvas.centre_in(x, room, y + size.height, _caption(hand, room), _tone(hand))


def _paint_heading(canvas: Canvas, x: int, y: int, room: int, seat: SeatScene) -> None:
    """The name, the chips, and the result or the stake, on one line."""
    stake = sum(hand.bet for hand in seat.hands)
    detail = seat.detail[-1] if seat.detail else ""
    ending = seat.verdict
    if stake and not ending:
        ending = [f"bet {stake_words(stake, sum(hand.free for hand in seat.hands))}"]
    shortest_ending = min(map(len, ending), default=0)
    room_for_name = room - len(detail) - shortest_ending - 4
    name = cut_short(seat.name, max(room_for_name, 4))
    canvas.put(x, y, name, palette.BUTTON if seat.active else palette.BOLD)
    start = x + cell_len(name) + 2
    canvas.put(start, y, detail, palette.QUIET)
    if detail:
        start += len(detail) + 2
    tone = _tone(seat) if seat.result else palette.QUIET
    canvas.put(start, y, fitting(ending, x + room - start), tone)


def _paint_company_line(canvas: Canvas, x: int, y: int, room: int, seat: SeatScene) -> None:
    """All a seat's hands on one line. If room is short the totals go, since cards are counted."""
    cards = sum(len(hand.cards) for hand in seat.hands)
    totals = [_bare_total(hand).replace("Blackjack", "BJ") for hand in seat.hands]
    has_totals = COMPACT.overlap * cards + sum(len(total) + 1 for total in totals) <= room + 1
    if COMPACT.overlap * cards + len(seat.hands) > room + 2:  # Ranks alone.
        ranks = " | ".join(" ".join(str(card)[0] for card in hand.cards) for hand in seat.hands)
        ranks = fitting([f" {ranks} ", ranks.replace(" ", "")], room)
        canvas.put(x, y, cut_short(ranks, room), palette.BLACK_SUIT)
        return
    for hand, total in zip(seat.hands, totals, strict=True):
        for card in hand.cards:
            draw_card(canvas, x, y, card, COMPACT)
            x += COMPACT.overlap
        if has_totals:
            canvas.put(x, y, total, _tone(hand))
            x += len(total)
        x += 1


def _paint_list(canvas: Canvas, felt: Felt, lines: list[_Line]) -> None:
    """A line for each hand. What does not fit can be scrolled to."""
    x = max((canvas.width - 48) // 2, 1)
    room = canvas.width - x - 1
    rows = 1 + len(felt.company) + sum(1 + len(seat.hands) for seat in felt.seats)
    if felt.side_bets:
        rows += len(felt.seats)
    has_room_for_gaps = rows + len(felt.seats) + 2 * _NOTE_ROWS + 2 <= canvas.height
    gap = 1 if has_room_for_gaps else 0
    canvas.put(x, 0, "Dealer", palette.BOLD)
    y = canvas.pinned = _paint_line(canvas, x + 7, 0, felt.dealer)
    y += gap
    for number, seat in enumerate(felt.company, 1):
        canvas.put(x, y, f"C{number}", palette.BUTTON if seat.active else palette.QUIET)
        _paint_company_line(canvas, x + 3, y, room - 9, seat)
        verdict = fitting(seat.verdict, 5)
        canvas.put(x + room - len(verdict), y, verdict, _tone(seat))
        if seat.active:
            canvas.focus = y
        y += 1
    if felt.company:
        y += gap
    for seat in felt.seats:
        _paint_heading(canvas, x, y, room, seat)
        if seat.active or seat.result:
            canvas.focus = y
        y += 1
        for hand in seat.hands:
            if hand.active:
                canvas.focus = y
                canvas.put(x, y, ">", palette.GOLD)
            y = _paint_line(canvas, x + 2, y, hand)
        if side_bets := _side_bets(felt, seat):
            canvas.put(x + 2, y, *side_bet_line(side_bets, room - 2))
            y += 1
        y += gap
    for row, (line, style) in enumerate(lines, y):
        canvas.put(1, row, line, style)


def _paint_line(canvas: Canvas, start: int, y: int, hand: HandScene) -> int:
    x, caption = start, f"{hand.total} {hand.tag}".strip()
    for card in hand.cards:
        if x + COMPACT.width > canvas.width:
            x, y = start, y + 1
        draw_card(canvas, x, y, card, COMPACT)
        x += COMPACT.overlap
    if x + len(caption) > canvas.width:
        x, y = start, y + 1
    canvas.put(x, y, caption, _tone(hand))
    return y + 1
