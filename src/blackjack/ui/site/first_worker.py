"""Holds the app and its store. Requests come in as JSON, and messages for the page go out so."""

import json
from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from blackjack.app.app import App
from blackjack.app.flows.table import TableFlow
from blackjack.app.pages import PAGES
from blackjack.app.requests import (
    STATUSES,
    Fields,
    Request,
    Response,
    field_at_fault,
    sentence,
    status_of,
)
from blackjack.core.handing_over import doer
from blackjack.core.options import Option
from blackjack.play.options import OPTIONS, Options
from blackjack.ui.cli.table_options import open_session
from blackjack.ui.site.runner import SiteRunner

_TAB = "the only one"
_LIGHT_PAGES = [f"page/{name}" for name in (*PAGES["play"], *PAGES["friends"])]


class Site:
    def __init__(self, address_fields: str) -> None:
        self.runner = SiteRunner()
        doer.set(self.runner.do)
        self._messages: list[Response] = []
        self._warnings: list[str] = []
        self._person = ""
        try:
            self._open(_options_in(json.loads(address_fields)))
        except ValueError as error:
            self._messages.append(
                {"trouble": f"This link cannot be followed. {sentence(str(error))}"}
            )
            self._open(Options())

    def take_messages(self) -> str:
        messages, self._messages = self._messages, []
        return json.dumps(messages)

    def needs_libraries(self, action: str) -> bool:
        """Play goes ahead while NumPy is still on its way."""
        if action == "train" or action.startswith("page/"):
            return action not in _LIGHT_PAGES
        # A table that closes grades the moves that the second worker has not yet got to.
        return action in ("sit", "settings") and self.runner.has_handed_over

    def watch(self, person: str) -> None:
        self._person = person
        self._app.watch(_TAB, person, self._send)

    def handle(self, action: str, fields: str, person: str) -> str:
        request = Request(action, Fields(json.loads(fields)), person, _TAB)
        try:
            if action == "import":
                response = self._import(request.fields)
            else:
                response = self._app.handle(request)
        except tuple(STATUSES) as error:
            refusal = sentence(str(error)), status_of(error), field_at_fault(error)
            return json.dumps({"refusal": refusal})
        return json.dumps({"response": response})

    def _send(self, news: Response) -> None:
        self._messages.append({"news": news})

    def _open(self, options: Options) -> None:
        self._session = open_session(options, True, self._warnings.append)
        flow = TableFlow(self._session, deals_on_request=True)
        self._app = App(flow, self.runner, self._warnings)
        self._app.open()

    def _import(self, fields: Fields) -> Response:
        from blackjack.history.moving import checked_copy, replace_store

        with TemporaryDirectory() as folder:
            file = Path(folder, "backup")
            file.write_bytes(b64decode(fields["content"]))
            with checked_copy(file, fields["name"]) as copy:
                self._app.close()
                self._session.close()
                try:
                    replace_store(copy)
                finally:
                    self._open(Options())
                    self.watch(self._person)
        return {}


def _options_in(fields: Mapping[str, str]) -> Options:
    """Others' fields are passed over, since sites add their own to the links that they show."""
    typed: dict[str, Any] = {}
    for name, text in fields.items():
        option = OPTIONS.get(name.replace("-", "_"))
        if option and option.metavar == "FILE":
            raise ValueError(f"{option.label}: a link cannot name a file")
        if option:
            typed[option.name] = _value_of(option, text)
    return OPTIONS.with_values(typed)._replace(given=frozenset(typed))


def _value_of(option: Option, text: str) -> Any:
    if option.is_switch and text in ("", "1", "true"):
        return True
    return option.value_of(text)
