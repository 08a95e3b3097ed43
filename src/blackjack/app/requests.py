"""A request's fields, and its refusal."""

from collections.abc import Mapping

from starlette.exceptions import HTTPException

from blackjack.core.errors import Failure
from blackjack.games import Rules, read_rules

BAD_REQUEST, NOT_FOUND, CONFLICT, TOO_MANY = 400, 404, 409, 429


class Fields(dict[str, str]):
    """A field that is needed and is missing is a bad request."""

    def __missing__(self, name: str) -> str:
        raise ValueError(f"the request has no field named {name}")

    def filled(self, *names: str) -> Mapping[str, str]:
        """Those of these fields that are not blank."""
        return {name: self[name].strip() for name in names if self.get(name, "").strip()}

    def rules_or(self, usual: Rules) -> Rules:
        return read_rules(self["rules"]) if self.filled("rules") else usual


def refusal(error: Exception) -> HTTPException:
    """A ValueError is the request's fault. A Failure is that of how things stand."""
    status = CONFLICT if isinstance(error, Failure) else BAD_REQUEST
    return HTTPException(status, sentence(str(error)))


def sentence(reason: str) -> str:
    return f"{reason[:1].upper()}{reason[1:].removesuffix('.')}."
