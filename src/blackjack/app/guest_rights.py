"""All that a guest may do. What is not listed here is refused, so a new action is the host's."""

from blackjack.app.flows.prompts import Prompt
from blackjack.app.requests import Forbidden, Request
from blackjack.core.errors import quote
from blackjack.core.numbers import whole_in
from blackjack.core.rounds import person_key

# A job is one of their own pages that is being worked out.
BEFORE_A_SEAT = {"where", "people", "page/seat", "join", "job", "stop"}
_AT_THE_TABLE = {"answer", "aids", "sit-out", "sit-in", "go-home"}
_LESSONS = {"train", "finish"}
_OWN_PAGES = {
    *("course", "lessons", "drills", "chart", "progress", "mastery"),
    *("stats", "figures", "games", "game-list", "replay"),
}
WITH_A_SEAT = BEFORE_A_SEAT | _AT_THE_TABLE | _LESSONS | {f"page/{name}" for name in _OWN_PAGES}
_ASIDES = {"hint", "count", "help", "?"}


def check_request(request: Request, name: str | None) -> None:
    """`name` is that of the guest's seat, if they have one."""
    if request.action not in WITH_A_SEAT:
        raise Forbidden("only the host can do that")
    if not name and request.action not in BEFORE_A_SEAT:
        raise Forbidden("take a seat first")
    named = filter(None, [request.person, request.fields.get("player")])
    is_for_another = any(person_key(each) != person_key(name or "") for each in named)
    if is_for_another or request.fields.get("everyone"):
        raise Forbidden("a guest has only their own seat, lessons and record")


def check_answer(typed: str, prompt: Prompt) -> None:
    """At the table: what their buttons offer. Other words could end the sitting, or the shoe."""
    word = typed.strip().lower()
    offered = {spelling for choice in prompt.choices for spelling in choice}
    if prompt.spots:
        offered |= {f"spots {spots}" for spots in range(1, prompt.spots.most + 1)}
    if word in offered | _ASIDES or (prompt.bet and whole_in(word) is not None):
        return
    if prompt.bet:
        least, most, _ = prompt.bet
        raise ValueError(f"{quote(typed)} is not a bet: give whole chips, {least:,} to {most:,}")
    raise Forbidden(f"{quote(typed)} is not one of your choices")
