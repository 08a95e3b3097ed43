"""Friends on their own phones: who has which seat, and what they and the host do about seats."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from blackjack.app.flows.table import TableFlow
from blackjack.app.invitation import Invitation
from blackjack.app.open_flow import OpenFlow
from blackjack.app.requests import Fields, Forbidden, Request, Response
from blackjack.core.errors import Failure, quote
from blackjack.core.rounds import FIRST_PERSON, MAX_PLAYERS, person_key
from blackjack.games import read_rules
from blackjack.play.names import read_name, read_names
from blackjack.play.options import OPTIONS

_HOSTS_PAGE, _GUESTS_PAGE, _TABLE = "#/friends", "#/seat", "#/table"


class Seat(NamedTuple):
    name: str
    is_guests: bool
    is_free: bool  # Whether a guest may take it. Until then the host plays it.
    sits_out: bool
    is_away: bool  # Whether its guest has no page open.


class Friends:
    """A guest is known by their token. Each action that is refused changes nothing."""

    def __init__(
        self,
        flow: TableFlow,
        table: OpenFlow,
        invitation: Invitation | None,
        names_in_use: Callable[[], Collection[str]],
    ) -> None:
        """`names_in_use` gives those who have a page or a lesson open."""
        self._flow, self._table, self._seating = flow, table, flow.seating
        self.invitation, self._names_in_use = invitation, names_in_use
        self._names: dict[str, str] = {}  # By guest.
        self._last_guests: dict[str, str] = {}  # By `person_key`: who last had each name.
        self._spellings: dict[str, str] = {}  # And how it was spelt, which the felt may still show.
        self._kept = {person_key(FIRST_PERSON)}  # The seats that the host keeps from guests.
        self.present: set[str] = set()  # The guests who have a page open.
        self.actions: dict[str, Callable[[Request], str]] = {  # Each gives where to go.
            "join": self._join,
            "sit-out": self._sit_out,
            "sit-in": self._sit_in,
            "go-home": self._go_home,
            "add-seat": self._add_seat,
            "keep-seat": self._keep_seat,
            "free-seat": self._free_seat,
            "play-for": self._play_for,
            "invite": self._invite,
            "withdraw": self._withdraw,
            "begin-evening": self._begin_evening,
            "end-evening": self._end_evening,
        }

    def handle(self, request: Request) -> Response:
        go = self.actions[request.action](request)
        self._table.reconsider()
        return {"go": go}

    def name_of(self, guest: str) -> str | None:
        return self._names.get(guest)

    @property
    def seats(self) -> list[Seat]:
        away = {name for guest, name in self._names.items() if guest not in self.present}
        seats = []
        for name in self._flow.seated:
            is_guests = self._seating.is_guest(name)
            is_free = not (is_guests or person_key(name) in self._kept)
            seats.append(Seat(name, is_guests, is_free, self._seating.sits_out(name), name in away))
        return seats

    # A guest's own actions. The host may do the last three for any seat.

    def _join(self, request: Request) -> str:
        if not request.guest:
            raise ValueError("the invitation is for guests, and the host needs none")
        self._flow.check_no_own_plan()
        name = _read_one_name(request.fields["name"])
        if own := self.name_of(request.guest):
            if person_key(own) != person_key(name):
                raise Failure(f"you have a seat already, as {own}")
            return _TABLE
        seat = self._find(name)
        if seat and not seat.is_free:
            raise Forbidden(f"{seat.name}'s seat is taken: give another name")
        if seat:
            name = seat.name
            self._name_the_seats()
        else:
            self._check_is_new(name, request.guest)
            name = self._spellings.get(person_key(name), name)
            self._add(name)
        is_first_guest = not self._names
        self._names[request.guest] = self._spellings[person_key(name)] = name
        self._last_guests[person_key(name)] = request.guest
        self._seating.guests.add(person_key(name))
        self._seating.sitting_out.discard(person_key(name))
        if is_first_guest and not self._flow.prompt().in_hand:
            self._sit_down_anew()  # The host deals when everyone has come.
        return _TABLE

    def _check_is_new(self, name: str, guest: str) -> None:
        """A name brings its chips, lessons and record, so one that is known needs the host."""
        from blackjack.app.queries.people import stored_people

        key = person_key(name)
        if self._last_guests.get(key) == guest:
            return
        known = [*self._last_guests, *self._kept, *self._names_in_use()]
        if self._flow.evening:
            known += self._flow.evening.standings
        try:
            known += stored_people(self._flow.settings)
        except Failure:  # Its message names a file of the host's.
            raise Failure("the names cannot be checked now: ask the host for a seat") from None
        if key in map(person_key, known):
            raise Forbidden(
                f"someone has played here as {name}: give another name, or ask the host to seat you"
            )

    def _sit_out(self, request: Request) -> str:
        name = self._seat_meant(request).name
        self._name_the_seats()
        self._seating.sitting_out.add(person_key(name))
        return _TABLE if request.guest else _HOSTS_PAGE

    def _sit_in(self, request: Request) -> str:
        self._seating.sitting_out.discard(person_key(self._seat_meant(request).name))
        return _TABLE if request.guest else _HOSTS_PAGE

    def _go_home(self, request: Request) -> str:
        """A hand that is in play is left to the host. The table's last seat stays, and is free."""
        name = self._seat_meant(request).name
        others = [each for each in self._flow.seated if each != name]
        if not (others or request.guest):
            raise Failure("a table needs one seat at least")
        if others:
            self._flow.seat(others)
        self._release(name)
        if request.guest:
            return _GUESTS_PAGE
        self._last_guests[person_key(name)] = ""  # Only the host can seat them again.
        return _HOSTS_PAGE

    # The host's.

    def _add_seat(self, request: Request) -> str:
        name = _read_one_name(request.fields["name"])
        self._add(name)
        self._kept.discard(person_key(name))
        return _HOSTS_PAGE

    def _keep_seat(self, request: Request) -> str:
        name = self._seat_meant(request).name
        self._release(name)
        self._kept.add(person_key(name))
        return _HOSTS_PAGE

    def _free_seat(self, request: Request) -> str:
        name = self._seat_meant(request).name
        self._release(name)
        self._kept.discard(person_key(name))
        self._last_guests[person_key(name)] = ""
        return _HOSTS_PAGE

    def _play_for(self, request: Request) -> str:
        self._seating.played_for.add(person_key(self._seat_meant(request).name))
        return _TABLE

    def _invite(self, request: Request) -> str:
        self._invitation().renew()
        return _HOSTS_PAGE

    def _withdraw(self, request: Request) -> str:
        self._invitation().withdraw()
        for name in list(self._names.values()):
            self._release(name)
        return _HOSTS_PAGE

    def _begin_evening(self, request: Request) -> str:
        from blackjack.play.evening import ROUNDS, new_evening

        flow, fields = self._flow, request.fields
        flow.check_no_evening()
        if flow.prompt().in_hand:
            raise Failure("finish the hand first")
        rounds = ROUNDS.value_of(fields[ROUNDS.name])
        chips = OPTIONS["bankroll"].value_or_default(fields.get("bankroll", ""))
        options = flow.settings._replace(rules=read_rules(fields["rules"]), bankroll=chips)
        evening = new_evening(rounds, options, flow.seated)
        flow.check_cards(options.rules)
        flow.get_up()
        flow.begin_evening(evening)
        self._table.begin(flow)
        return _TABLE

    def _end_evening(self, request: Request) -> str:
        self._flow.shorten_evening()
        if not self._flow.prompt().in_hand:
            self._sit_down_anew()
        return _TABLE

    # What those share.

    def _invitation(self) -> Invitation:
        if not self.invitation:
            raise Failure("to play with friends needs the program on a computer")
        return self.invitation

    def _find(self, name: str) -> Seat | None:
        key = person_key(name)
        return next((seat for seat in self.seats if person_key(seat.name) == key), None)

    def _seat_meant(self, request: Request) -> Seat:
        fields = request.fields
        if request.guest:
            fields = Fields({"name": request.person, **fields})
            if person_key(fields["name"]) != person_key(request.person):
                raise Forbidden("that is another's seat")
        seat = self._find(fields["name"])
        if not seat:
            raise Failure(f"{quote(fields['name'])} has no seat here")
        return seat

    def _name_the_seats(self) -> None:
        """Only people with names can come and go, so Player 1 and the rest now keep theirs."""
        if not self._flow.options.names:
            self._flow.seat(self._flow.seated)

    def _add(self, name: str) -> None:
        seated = self._flow.seated
        if self._find(name):
            raise Failure(f"{name} has a seat already")
        if len(seated) == MAX_PLAYERS:
            raise Failure(f"the table is full: {MAX_PLAYERS} can play")
        self._flow.seat([*seated, name])

    def _release(self, name: str) -> None:
        """Its stakes stay on the table, for the host to play."""
        self._names = {guest: each for guest, each in self._names.items() if each != name}
        self._seating.guests.discard(person_key(name))
        self._seating.sitting_out.discard(person_key(name))

    def _sit_down_anew(self) -> None:
        self._flow.get_up()
        self._table.begin(self._flow)


def _read_one_name(text: str) -> str:
    name = read_name(text)
    if read_names(name) != (name,):
        raise ValueError("a name cannot hold a comma")
    return name
