"""The app: a request comes in from a person, and a response goes out.

It has one table, and a lesson or a drill for each person. It must be given one request at a time.
"""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from blackjack.app import pages
from blackjack.app.flows.events import Event, Farewell
from blackjack.app.flows.forms import SETTINGS, Changes
from blackjack.app.flows.scenes import Aid
from blackjack.app.flows.table import TableFlow
from blackjack.app.flows.table_in_view import Change
from blackjack.app.jobs import Job, Runner
from blackjack.app.open_flow import OpenFlow
from blackjack.app.page_jobs import PageJobs
from blackjack.app.requests import Fields, NotFound, Request, Response, sentence
from blackjack.app.updates import passing_parts, standing_parts
from blackjack.core.errors import quote
from blackjack.core.numbers import whole
from blackjack.core.rounds import FIRST_PERSON, person_key
from blackjack.games import read_rules
from blackjack.play.names import read_name
from blackjack.play.plans import read_plan

TABLE, TRAINING = "table", "training"
_read_number = whole(0)


class _Watcher(NamedTuple):
    person: str  # As the page gave it, so it may be empty.
    send: Callable[[Response], None]


class App:
    def __init__(self, table: TableFlow, runner: Runner, warnings: list[str]) -> None:
        """`warnings` are shown, and taken out, as the store adds them."""
        self._table_flow, self._runner, self._warnings = table, runner, warnings
        self._watchers: dict[str, _Watcher] = {}  # By tab.
        self._versions = count(1)
        self._page_jobs = PageJobs(runner)
        self._table = self._open_flow(TABLE, owner=None)
        self._trainings: dict[str, OpenFlow] = {}  # By `person_key`.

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

    def watch(self, tab: str, person: str, send: Callable[[Response], None]) -> None:
        """`send` is given the table and the person's training, now and at every change."""
        self._watchers[tab] = _Watcher(person, send)
        for name in (TABLE, TRAINING):
            send(self._update(name, self._person(person)))

    def leave(self, tab: str, send: Callable[[Response], None]) -> None:
        """A tab that lost its connection may be watching again before its going is heard of."""
        if tab in self._watchers and self._watchers[tab].send == send:
            del self._watchers[tab]
            self._page_jobs.drop(tab)

    def handle(self, request: Request) -> Response:
        request = request._replace(person=self._person(request.person))
        if request.action.startswith("page/"):
            return self._start_page(request.action.removeprefix("page/"), request)
        actions = {
            "aids": self._show_aids,
            "answer": self._answer,
            "download": self._download_history,
            "finish": self._finish_training,
            "job": self._follow_page,
            "people": self._list_people,
            "settings": self._change_settings,
            "sit": self._sit,
            "stop": self._stop_page,
            "train": self._train,
            "try-plan": self._try_plan,
            "where": self._where_to_begin,
        }
        if request.action not in actions:
            raise NotFound(f"there is no action named {quote(request.action)}")
        return actions[request.action](request)

    # Pages.

    def _start_page(self, name: str, request: Request) -> Response:
        is_training = self._flow_named(TRAINING, request.person).is_open
        situation = pages.Situation(
            self._table_flow, request.person, self._table.is_open, is_training
        )
        draw, is_long = pages.find(name, request.fields, situation)
        key = pages.result_key(name, request.fields, situation)
        return self._page_jobs.start(Job(draw), is_long, request.tab, key)

    def _follow_page(self, request: Request) -> Response:
        return self._page_jobs.news(_read_number(request.fields["job"]))

    def _stop_page(self, request: Request) -> Response:
        self._page_jobs.stop(_read_number(request.fields["job"]))
        return {}

    def _download_history(self, request: Request) -> Response:
        from blackjack.app.pages.record import download

        return download(request.fields, pages.Situation(self._table_flow, request.person))

    def _list_people(self, request: Request) -> Response:
        from blackjack.app.queries.people import known_people

        people = known_people(self._table_flow.settings, request.person)
        chosen = next(name for name in people if person_key(name) == person_key(request.person))
        return {"people": people, "person": chosen}

    # In a flow. What changes is sent to those who watch.

    def _answer(self, request: Request) -> Response:
        fields = request.fields
        flow = self._flow_named(fields["flow"], request.person)
        number = _read_number(fields["number"])
        flow.answer(fields["answer"], number, request.person, request.plays_for_all)
        assert flow.flow
        return {"number": flow.flow.prompt().number}  # After a hint, it is the same.

    def _show_aids(self, request: Request) -> Response:
        aids = [Aid(name) for name in request.fields["aids"].split()]
        self._flow_named(request.fields["flow"], request.person).show_aids(aids, request.person)
        return {}

    def _finish_training(self, request: Request) -> Response:
        self._flow_named(TRAINING, request.person).finish(_read_number(request.fields["number"]))
        return {}

    # From a page. Each response says where to go.

    def _where_to_begin(self, request: Request) -> Response:
        if self._table.is_open:
            return self._go_to(TABLE, request)
        return {"go": "#/tables"}

    def _sit(self, request: Request) -> Response:
        self._change_table(Change(rules=read_rules(request.fields["rules"])), sits_down=True)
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
        return {"go": f"#/{name}", "update": self._update(name, request.person)}

    # People, and what each is shown.

    def _person(self, typed: str) -> str:
        if typed:
            return read_name(typed)
        return (self._table_flow.settings.names or [FIRST_PERSON])[0]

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
            named = [each._replace(person=self._person(each.person)) for each in self._everyone]
            return [each for each in named if owner in (None, person_key(each.person))]

        def tell_change(happened: Sequence[Event]) -> None:
            warnings = [sentence(text) for text in self._warnings]
            for person, send in watchers():
                passing = passing_parts(happened, person_key(person))
                send(self._update(name, person) | passing | {"warnings": warnings})
                self._warnings.clear()

        def tell_progress(job: Job) -> None:
            for _, send in watchers():
                send({"flow": name, "progress": {"words": job.words, "share": job.share_done}})

        return OpenFlow(self._runner, tell_change, tell_progress)

    @property
    def _everyone(self) -> list[_Watcher]:
        """A copy, since a job may tell its progress while a page comes or goes."""
        return list(self._watchers.values())

    def _update(self, name: str, person: str) -> Response:
        shown = self._flow_named(name, person)
        update = {"flow": name, "version": next(self._versions)}
        if shown.flow:
            return update | standing_parts(shown.flow, person_key(person), shown.last_words)
        return update
