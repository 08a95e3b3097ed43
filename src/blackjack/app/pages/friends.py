"""The host's page of friends, and a guest's page of their seat."""

from blackjack import casino
from blackjack.app.pages import Values, Visit
from blackjack.app.queries.people import known_people
from blackjack.app.queries.tables import signs_with
from blackjack.core.rounds import MAX_PLAYERS, person_key

_USUAL_ROUNDS = 10


def friends(visit: Visit) -> Values:
    table, invitation = visit.situation.table, visit.situation.invitation
    if not invitation:
        return {"invitation": None}
    seats = visit.situation.seats
    seated = {person_key(seat.name) for seat in seats}
    known = known_people(table.settings, visit.situation.person)
    return {
        "invitation": invitation,
        "code": _code(invitation.address) if invitation.reaches_phones else "",
        "seats": seats,
        "has_room": len(seats) < MAX_PLAYERS,
        "unseated": [name for name in known if person_key(name) not in seated],
        "evening": table.evening_so_far,
        "tables": {str(sign.rules): sign.name for sign in signs_with(table.rules)},
        "rules": table.rules,
        "rounds": _USUAL_ROUNDS,
        "chips": table.settings.bankroll or casino.FIRST_BANKROLL,
    }


def seat(visit: Visit) -> Values:
    situation = visit.situation
    if not situation.is_guest:
        return {"own": None, "free": None}
    seats = situation.seats
    return {
        "own": next((seat for seat in seats if seat.name == situation.person), None),
        "free": [seat.name for seat in seats if seat.is_free],
        "seated": [seat.name for seat in seats if not seat.is_free],
        "has_room": len(seats) < MAX_PLAYERS,
    }


def _code(address: str) -> str:
    """A QR code, as the address of a picture."""
    import segno

    return segno.make_qr(address).svg_data_uri(light="#fff", scale=6) if address else ""
