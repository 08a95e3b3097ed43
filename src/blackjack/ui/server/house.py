"""The two stages, the table's and the training's, and what a page may have done to them."""

from collections.abc import Callable

from blackjack.app.flows.events import Farewell
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.forms import SETTINGS, Changes, read_plan
from blackjack.app.flows.scenes import Aid
from blackjack.app.flows.table import TableFlow
from blackjack.app.pages import HouseSituation
from blackjack.app.requests import Fields
from blackjack.app.updates import Update
from blackjack.core.errors import quote
from blackjack.core.numbers import whole
from blackjack.games import read_rules
from blackjack.ui.server.stage import Audience, Stage
from blackjack.ui.server.workshop import Workshop

PageReply = dict[str, object]

_TABLE, _TRAINING = "table", "training"


class House:
    def __init__(self, flow: TableFlow, warnings: list[str]) -> None:
        self.audience, self.workshop = Audience(), Workshop()
        self.stages = {name: Stage(name, self.audience, warnings) for name in (_TABLE, _TRAINING)}
        self._flow, self._warnings = flow, warnings
        self._table, self._training = self.stages[_TABLE], self.stages[_TRAINING]

    async def open(self) -> None:
        """At the table, if the command named its people or there is a hand to take up."""
        flow = self._flow
        names_people = bool(flow.options.given & {"players", "names", "games"})
        await self._table.begin(lambda: flow if names_people or flow.claim_cut_off_game() else None)

    def close(self) -> list[str]:
        """Gives the summing-up."""
        self._get_up()
        happened = [*self._training.close(), *self._table.close()]
        return [event.text for event in happened if isinstance(event, Farewell)]

    def situation(self) -> HouseSituation:
        flow = self._flow
        return HouseSituation(flow, self._table.is_open, self._training.is_open)

    # At either stage.

    async def answer(self, fields: Fields) -> Update:
        return await self._stage(fields).answer(fields["answer"], whole(0)(fields["number"]))

    async def show_aids(self, fields: Fields) -> Update:
        return await self._stage(fields).show_aids([Aid(name) for name in fields["aids"].split()])

    async def finish_training(self, fields: Fields) -> Update:
        return await self._training.finish(whole(0)(fields["number"]))

    # From a page. Each reply says where to go.

    async def where_to_begin(self, fields: Fields) -> PageReply:
        return {"go": "#/table" if self._table.is_open else "#/tables"}

    async def sit(self, fields: Fields) -> PageReply:
        flow, rules = self._flow, read_rules(fields["rules"])

        def take_seats() -> Flow | None:
            if self._table.flow is flow and flow.prompt().in_hand and flow.rules == rules:
                return None
            flow.choose_table(rules)
            self._get_up()
            return flow

        return await self._begin(_TABLE, take_seats)

    async def change_settings(self, fields: Fields) -> PageReply:
        flow = self._flow

        def change() -> Flow | None:
            changes: Changes = {}
            for make_form in SETTINGS:
                changes |= make_form(flow.options).read(fields)
            if flow.options._replace(**changes) == flow.options:
                return None
            flow.change_options(**changes)
            if not self._table.is_open:
                return None
            self._get_up()
            return flow

        update = await self._table.begin(change)
        return await self.where_to_begin(fields) | {"update": update}

    async def try_plan(self, fields: Fields) -> PageReply:
        def take_seat() -> Flow:
            names = self._flow.options.names[:1]
            flow = self._flow.beside(names=names, **read_plan(fields))
            self._get_up()
            return flow

        return await self._begin(_TABLE, take_seat)

    async def train(self, fields: Fields) -> PageReply:
        def make_flow() -> Flow:
            from blackjack.app.flows.training import training_flow  # These need NumPy.
            from blackjack.app.pages.learn import activity_of, learner_of

            learner = learner_of(fields, self.situation())
            return training_flow(activity_of(fields["activity"]), learner, self._warnings.append)

        return await self._begin(_TRAINING, make_flow)

    async def stop_task(self, fields: Fields) -> PageReply:
        self.workshop.stop(fields["ticket"])
        return {}

    async def _begin(self, stage: str, prepare: Callable[[], Flow | None]) -> PageReply:
        return {"go": f"#/{stage}", "update": await self.stages[stage].begin(prepare)}

    def _get_up(self) -> None:
        if isinstance(self._table.flow, TableFlow):
            self._table.flow.get_up()

    def _stage(self, fields: Fields) -> Stage:
        if fields["stage"] not in self.stages:
            raise ValueError(f"there is no stage named {quote(fields['stage'])}")
        return self.stages[fields["stage"]]
