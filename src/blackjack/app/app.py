"""The app: a request comes in from a person, and a response goes out.

It has one table, and a lesson or a drill for each person. It must be given one request at a time.
"""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from blackjack.app import guest_rights, pages
from blackjack.app.flows.events import Event, Farewell
from blackjack.app.flows.forms import SETTINGS, Changes
from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.prompts import Prompt
from blackjack.app.flows.scenes import Aid
from blackjack.app.flows.table import TableFlow
from blackjack.app.flows.table_in_view import Change
from blackjack.app.friends import Friends
from blackjack.app.invitation import NOT_INVITED, Invitation
from blackjack.app.jobs import Job, Runner
from blackjack.app.open_flow import OpenFlow
from blackjack.app.own_seat import may_take_the_only_seat, own_parts
from blackjack.app.page_jobs import PageJobs
from blackjack.app.requests import Fields, Forbidden, NotFound, Request, Response, sentence
from blackjack.app.updates import frames_of, messages_of, standing_parts
from blackjack.core.errors import quote
from blackjack.core.numbers import whole
from blackjack.core.rounds import FIRST_PERSON, person_key
from blackjack.games import read_rules
from blackjack.play.names import read_name
from blackjack.play.plans import read_plan

TABLE, TRAINING = "table", "training"
_read_number = whole(0)
_versions = count(1)  # All apps share these, since a page may outlast one.


class _Watcher(NamedTuple):
    person: str  # As the page gave it, so it may be empty.
    send: Callable[[Response], None]
    guest: str  # Their token. The host has none.


class App:
    def __init__(
        self,
        table: TableFlow,
        runner: Runner,
        warnings: list[str],
        invitation: Invitation | None = None,
    ) -> None:
        """`warnings` are shown, and taken out, as the store adds them.

        Without an `invitation` there can be no guests.
        """
        self._table_flow, self._runner, self._warnings = table, runner, warnings
        self._watchers: dict[str, _Watcher] = {}  # By tab.
        self._page_jobs = PageJobs(runner)
        self._table = self._open_flow(TABLE, owner=None)
        self._trainings: dict[str, OpenFlow] = {}  # By `person_key`.
        self._friends = Friends(table, self._table, invitation, self._names_in_use)

    def open(self) -> None:
        """At the table, if the command named its people or there is a plan or a hand to take up."""
        flow = self._table_flow
        flow.take_up_last_plan()
        names_people = flow.options.given & {"players", "names", "games"}
        if names_people or flow.plan or flow.claim_cut_off_game():
            self._table.begin(flow)

    def close(self) -> list[str]:
        """Gives the summing-up."""
        self._page_jobs.drop()
        self._table_flow.get_up()
        flows = [*self._trainings.values(), self._table]
        happened = [event for flow in flows for event in flow.close()]
        return [event.text for event in happened if isinstance(event, Farewell)]

    def watch(
        self, tab: str, person: str, send: Callable[[Response], None], guest: str = ""
    ) -> None:
        """`send` is given the table and the person's training, now and at every change."""
        shown_as = self._person(person, guest)
        self._watchers[_own_tab(tab, guest)] = _Watcher(person, send, guest)
        self._note_who_is_present()
        for name in (TABLE, TRAINING):
            send(self._update(name, shown_as, guest))

    def leave(self, tab: str, send: Callable[[Response], None], guest: str = "") -> None:
        """A tab that lost its connection may be watching again before its going is heard of."""
        tab = _own_tab(tab, guest)
        if tab in self._watchers and self._watchers[tab].send == send:
            del self._watchers[tab]
            self._page_jobs.drop(tab)
            self._note_who_is_present()

    def handle(self, request: Request) -> Response:
        if request.guest:
            request = self._admit(request)
        request = request._replace(person=self._person(request.person, request.guest))
        if request.action in self._friends.actions:
            response = self._friends.handle(request)
            return response | {"update": self._update_after(request)}
        if request.action.startswith("page/"):
            return self._start_page(request.action.removeprefix("page/"), request)
        actions = self._actions()
        if request.action not in actions:
            raise NotFound(f"there is no action named {quote(request.action)}")
        return actions[request.action](request)

    def _actions(self) -> dict[str, Callable[[Request], Response]]:
        return {
            "aids": self._show_aids,
            "answer": self._answer,
            "backup": self._download_backup,
            "download": self._download_history,
            "finish": self._finish_training,
            "job": self._follow_page,
            "people": self._list_people,
            "play-as": self._play_as,
            "settings": self._change_settings,
            "sit": self._sit,
            "stop": self._stop_page,
            "train": self._train,
            "try-plan": self._try_plan,
            "where": self._where_to_begin,
        }

    def _admit(self, request: Request) -> Request:
        """A guest's request, if they may make it."""
        invitation = self._friends.invitation
        if not (invitation and invitation.admits(request.guest)):
            raise Forbidden(NOT_INVITED)
        guest_rights.check_request(request, self._friends.name_of(request.guest))
        return request._replace(tab=_own_tab(request.tab, request.guest), plays_for_all=False)

    def _update_after(self, request: Request) -> Response:
        """A guest may have taken a seat by it, or given theirs up."""
        person = self._person("" if request.guest else request.person, request.guest)
        return self._update(TABLE, person, request.guest)

    # Pages.

    def _start_page(self, name: str, request: Request) -> Response:
        is_training = self._flow_named(TRAINING, request.person).is_open
        situation = pages.Situation(
            self._table_flow,
            request.person,
            self._table.is_open,
            is_training,
            bool(request.guest),
            self._friends.seats,
            self._friends.invitation,
        )
        draw, is_long = pages.find(name, request.fields, situation)
        key = pages.result_key(name, request.fields, situation)
        return self._page_jobs.start(Job(draw), is_long, request.tab, key)

    def _follow_page(self, request: Request) -> Response:
        return self._page_jobs.news(self._job_meant(request))

    def _stop_page(self, request: Request) -> Response:
        self._page_jobs.stop(self._job_meant(request))
        return {}

    def _job_meant(self, request: Request) -> int:
        number = _read_number(request.fields["job"])
        if request.guest:
            self._page_jobs.check_is_for(number, request.tab)
        return number

    def _download_history(self, request: Request) -> Response:
        from blackjack.app.pages.record import download

        return download(request.fields, pages.Situation(self._table_flow, request.person))

    def _download_backup(self, request: Request) -> Response:
        from blackjack.app.pages.backups import backup_file

        return backup_file(request.fields, self._table_flow.settings)

    def _list_people(self, request: Request) -> Response:
        from blackjack.app.queries.people import known_people

        if request.guest:
            return {"people": [], "person": request.person or "Guest"}
        people = known_people(self._table_flow.settings, request.person)
        chosen = next(name for name in people if person_key(name) == person_key(request.person))
        return {"people": people, "person": chosen}

    # In a flow. What changes is sent to those who watch.

    def _answer(self, request: Request) -> Response:
        fields = request.fields
        flow = self._flow_named(fields["flow"], request.person)
        number = _read_number(fields["number"])
        viewer = self._viewer(fields["flow"], request.person, request.guest)
        if flow is self._table:
            self._check_answer_at_table(request, flow.question(number), viewer)
        flow.answer(fields["answer"], number, viewer, request.plays_for_all)
        assert flow.flow
        return {"number": flow.flow.prompt_for(viewer).number}  # After a hint, it is the same.

    def _check_answer_at_table(self, request: Request, prompt: Prompt, viewer: str) -> None:
        if not self._table_flow.seating.may_answer(viewer, prompt.who):
            raise Forbidden(f"that is for {' or '.join(prompt.who) or 'the host'} to answer")
        if request.guest:
            guest_rights.check_answer(request.fields["answer"], prompt)

    def _show_aids(self, request: Request) -> Response:
        aids = [Aid(name) for name in request.fields["aids"].split()]
        name = request.fields["flow"]
        viewer = self._viewer(name, request.person, request.guest)
        self._flow_named(name, request.person).show_aids(aids, viewer)
        return {}

    def _finish_training(self, request: Request) -> Response:
        self._flow_named(TRAINING, request.person).finish(_read_number(request.fields["number"]))
        return {}

    # From a page. Each response says where to go.

    def _where_to_begin(self, request: Request) -> Response:
        if request.guest and not request.person:
            return {"go": "#/seat"}
        if request.guest or self._table.is_open:
            return self._go_to(TABLE, request)
        return {"go": "#/tables"}

    def _sit(self, request: Request) -> Response:
        change = Change(rules=read_rules(request.fields["rules"]))
        if may_take_the_only_seat(self._table_flow, request.person):
            change = change._replace(settings=_alone(request.person))
        self._change_table(change, sits_down=True)
        return self._go_to(TABLE, request)

    def _play_as(self, request: Request) -> Response:
        self._change_table(Change(_alone(request.person)), sits_down=True)
        return self._go_to(TABLE, request)

    def _change_settings(self, request: Request) -> Response:
        settings = self._table_flow.settings
        changes: Changes = {}
        for make_form in SETTINGS:
            changes |= make_form(settings).read(request.fields)
        if settings._replace(**changes) != settings:
            self._change_table(Change(changes), sits_down=self._table.is_open)
        return self._where_to_begin(request)

    def _try_plan(self, request: Request) -> Response:
        plan = read_plan(Fields(request.fields, names=request.person))
        self._change_table(Change(plan=plan), sits_down=True)
        return self._go_to(TABLE, request)

    def _change_table(self, change: Change, sits_down: bool) -> None:
        flow = self._table_flow
        flow.check(change)
        if flow.prompt().in_hand:
            flow.make(change)
            self._table.show_again()
            return
        flow.get_up()
        flow.make(change)
        if sits_down:
            self._table.begin(flow)

    def _train(self, request: Request) -> Response:
        from blackjack.app.flows.training import training_flow  # The first page need not wait.
        from blackjack.app.pages.learn import activity_of, learner_of

        earlier = self._flow_named(TRAINING, request.person)
        question = earlier.flow.scene().quit_question if earlier.flow and earlier.is_open else ""
        if question and not request.fields.get("quits"):
            return {"quit_question": question}
        situation = pages.Situation(self._table_flow, request.person)
        activity = activity_of(request.fields["activity"])
        flow = training_flow(activity, learner_of(request.fields, situation), self._warnings.append)
        key = person_key(request.person)
        if key not in self._trainings:
            self._trainings[key] = self._open_flow(TRAINING, owner=key)
        self._trainings[key].begin(flow)
        return self._go_to(TRAINING, request)

    def _go_to(self, name: str, request: Request) -> Response:
        """With the flow as it stands, since the page may get there before its news does."""
        return {"go": f"#/{name}", "update": self._update(name, request.person, request.guest)}

    # People, and what each is shown.

    def _person(self, typed: str, guest: str) -> str:
        """Empty for a guest who has no seat."""
        if guest:
            return self._friends.name_of(guest) or ""
        if typed:
            return read_name(typed)
        flow = self._table_flow
        own = (name for name in flow.settings.names if not flow.seating.is_guest(name))
        return next(own, FIRST_PERSON)

    def _viewer(self, name: str, person: str, guest: str) -> str:
        """Of the flow with this name. The host may choose a guest's name, but not their place."""
        if name == TABLE and not guest and self._table_flow.seating.is_guest(person):
            return ""
        return person_key(person)

    def _names_in_use(self) -> list[str]:
        chosen = [self._person(each.person, each.guest) for each in self._everyone]
        return [*self._trainings, *chosen]

    def _note_who_is_present(self) -> None:
        before = self._friends.seats
        self._friends.present = {watcher.guest for watcher in self._everyone}
        if self._friends.seats != before:
            self._table.show_again()

    def _flow_named(self, name: str, person: str) -> OpenFlow:
        if name == TABLE:
            return self._table
        if name == TRAINING:
            key = person_key(person)
            return self._trainings.get(key) or self._open_flow(TRAINING, owner=key)
        raise ValueError(f"there is no flow named {quote(name)}")

    def _open_flow(self, name: str, owner: str | None) -> OpenFlow:
        """Only its owner's pages hear of it, if it has an owner."""

        def watchers() -> list[_Watcher]:
            named = [
                each._replace(person=self._person(each.person, each.guest))
                for each in self._everyone
            ]
            return [each for each in named if owner in (None, person_key(each.person))]

        def tell_change(happened: Sequence[Event]) -> None:
            warnings = [sentence(text) for text in self._warnings]
            frames = frames_of(happened)
            for person, send, guest in watchers():
                update = self._update(name, person, guest)
                if person:
                    messages = messages_of(happened, self._viewer(name, person, guest))
                    update |= {"frames": frames, "messages": messages}
                if not guest:  # They name the host's files.
                    update["warnings"] = warnings
                    self._warnings.clear()
                send(update)

        def tell_progress(job: Job) -> None:
            for person, send, _ in watchers():
                if person:
                    send({"flow": name, "progress": {"words": job.words, "share": job.share_done}})

        return OpenFlow(self._runner, tell_change, tell_progress)

    @property
    def _everyone(self) -> list[_Watcher]:
        """A copy, since a job may tell its progress while a page comes or goes."""
        return list(self._watchers.values())

    def _update(self, name: str, person: str, guest: str) -> Response:
        """A guest who has no seat is shown no flow."""
        shown, viewer = self._flow_named(name, person), self._viewer(name, person, guest)
        update: Response = {"flow": name, "version": next(_versions)}
        is_table, invitation = shown is self._table, self._friends.invitation
        if is_table:
            seats = self._friends.seats
            # By this a page knows when to draw its list of the seats anew.
            is_open = bool(invitation and invitation.secret)
            is_shut_out = guest and not (invitation and invitation.admits(guest))
            update["seating"] = None if is_shut_out else json_form([is_open, seats])
        if not (shown.flow and person):
            return update
        if is_table:
            update |= own_parts(
                self._table_flow, seats, person, viewer, may_invite=bool(invitation)
            )
        # The table's last words are the host's, and hold what their coach says.
        last_words = [] if guest and is_table else shown.last_words
        return update | standing_parts(shown.flow, viewer, last_words)


def _alone(person: str) -> Changes:
    return {"names": (person,), "players": None}


def _own_tab(tab: str, guest: str) -> str:
    """A page names its tab itself, so a guest's is set apart from everyone else's."""
    return f"{guest} {tab}" if guest else tab
