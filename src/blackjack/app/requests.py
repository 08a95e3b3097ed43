"""What a person's page asks of the app, and why it may be refused."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blackjack.core.errors import Failure
from blackjack.core.options import OptionError
from blackjack.games import Rules, read_rules

Response = dict[str, Any]  # It fits JSON.

# These hold a person's own strategy. Its readers have their own limits.
_FILE_FIELDS = "text", "file", "chart_text", "index_text"


class Fields(dict[str, str]):
    """A field that is needed and is missing is a bad request."""

    def __missing__(self, name: str) -> str:
        raise ValueError(f"the request has no field named {name}")

    @property
    def length_without_files(self) -> int:
        return sum(len(name + text) for name, text in self.items() if name not in _FILE_FIELDS)

    def filled(self, *names: str) -> Mapping[str, str]:
        """Those of these fields that are not blank."""
        return {name: self[name].strip() for name in names if self.get(name, "").strip()}

    def rules_or(self, usual: Rules) -> Rules:
        return read_rules(self["rules"]) if self.filled("rules") else usual


class Request(NamedTuple):
    action: str
    fields: Fields
    person: str = ""  # Whose page it is. Without a name, the first person at the table.
    tab: str = ""  # Which of the open pages it is.
    plays_for_all: bool = True  # As on a phone that is passed round the table.
    guest: str = ""  # A guest's token. The host has none.


# A ValueError refuses a bad request, and a Failure one that cannot be met as things stand.


class Forbidden(ValueError):
    """That is for someone else to do or to see."""


class NotFound(Exception):
    """There is no such action or page."""


class TooBusy(Exception):
    """Too much slow work is under way."""


# As HTTP has them. The first that fits counts.
STATUSES = {Forbidden: 403, ValueError: 400, NotFound: 404, Failure: 409, TooBusy: 429}


def status_of(error: Exception) -> int:
    return next(status for kind, status in STATUSES.items() if isinstance(error, kind))


def field_at_fault(error: Exception) -> str:
    """The name of the form's field beside which a refusal is to be shown, if there is one."""
    return error.option.name if isinstance(error, OptionError) else ""


def sentence(reason: str) -> str:
    return f"{reason[:1].upper()}{reason[1:].removesuffix('.')}."
