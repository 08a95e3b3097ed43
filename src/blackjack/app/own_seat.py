"""What a page is sent of its own part at the table, beside what the flow shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.table import TableFlow
from blackjack.app.friends import Seat
from blackjack.app.requests import Response
from blackjack.core.rounds import MAX_PLAYERS, person_key


class SeatButton(NamedTuple):
    label: str
    action: str  # One of the app's, or the address of a page.
    name: str = ""  # Of the seat.


def own_parts(
    flow: TableFlow, seats: Sequence[Seat], person: str, viewer: str, may_invite: bool
) -> Response:
    own = [seat for seat in seats if seat.is_guests and person_key(seat.name) == viewer]
    if own:
        buttons = _guests_buttons(flow, own[0])
    else:
        buttons = [*_ways_to_a_seat(flow, person), *_hosts_buttons(flow, viewer, may_invite)]
        if flow.seating.guests:
            own = [seat for seat in seats if not seat.is_guests]
    return {"own": [seat.name for seat in own], "seat_buttons": json_form(buttons)}


def may_take_the_only_seat(flow: TableFlow, person: str) -> bool:
    """Whoever the top bar names expects to play with their own chips."""
    is_alone = len(flow.seated) == 1 and not (flow.seating.guests or flow.evening)
    return is_alone and not _has_seat(flow, person)


def _has_seat(flow: TableFlow, person: str) -> bool:
    return person_key(person) in map(person_key, flow.seated)


def _ways_to_a_seat(flow: TableFlow, person: str) -> list[SeatButton]:
    """For the page's person, while they only look on."""
    is_between_hands = not flow.prompt().in_hand
    if _has_seat(flow, person) or flow.plan or flow.seating.guests or not is_between_hands:
        return []
    buttons = []
    if may_take_the_only_seat(flow, person):
        buttons.append(SeatButton(f"Play as {person}", "play-as"))
    if len(flow.seated) < MAX_PLAYERS:
        buttons.append(SeatButton(f"Seat {person} too", "add-seat", person))
    return buttons


def _guests_buttons(flow: TableFlow, seat: Seat) -> list[SeatButton]:
    prompt = flow.prompt_for(person_key(seat.name))
    if prompt.in_hand:
        return []
    going = SeatButton("Go home", "go-home", seat.name)
    if seat.sits_out:
        return [SeatButton("Sit in again", "sit-in", seat.name), going]
    return [SeatButton("Sit out", "sit-out", seat.name), going]


def _hosts_buttons(flow: TableFlow, viewer: str, may_invite: bool) -> list[SeatButton]:
    kind = flow.prompt_for(viewer).kind
    if kind is Kind.OTHERS:
        awaited = [SeatButton(f"Play for {name}", "play-for", name) for name in flow.awaited]
        return [*awaited, SeatButton("Friends", "#/friends")]
    if flow.seating.guests or flow.seating.sitting_out:
        return [SeatButton("Friends", "#/friends")] if kind in (Kind.PLAY, Kind.CHOICE) else []
    if may_invite and not flow.has_dealt:
        return [SeatButton("Invite friends", "#/friends")]
    return []
