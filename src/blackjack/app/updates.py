"""What a page is sent of a flow. It all comes from scenes, which never hold a hidden card."""

from collections.abc import Sequence

from blackjack.app.buttons import buttons_for
from blackjack.app.flows.events import Event, Frame, Reply
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.scenes import Aid, Block, Flash, Mark, Paragraph, Remark
from blackjack.app.pages.rendering import render
from blackjack.app.requests import Response

# The lab's array needs no opening: the felt always has it.
_AID_KEYS = {Aid.COACH: "c", Aid.CHART: "t", Aid.COUNT: "k"}


def standing_parts(flow: Flow, viewer: str, last_words: Sequence[str]) -> Response:
    """All that a page needs to draw the flow as it stands."""
    scene, prompt = flow.scene(viewer), flow.prompt_for(viewer)
    sheet: Sequence[Block] = () if scene.felt else scene.blocks
    if last_words:
        sheet = [Paragraph(line) for text in last_words for line in text.splitlines()]
    aids = [
        {"name": aid, "key": _AID_KEYS[aid], "is_open": aid in flow.aids_of(viewer)}
        for aid in scene.aids
        if aid in _AID_KEYS
    ]
    parts = {
        "title": scene.title,
        "status": scene.status,
        "help": scene.help,
        "share_done": scene.share_done,
        "felt": scene.felt,
        "flash": scene.find(Flash),
        "mark": scene.find(Mark),
        "remarks": scene.texts(Remark),
        "results": scene.texts(Paragraph) if scene.felt else [],
        "sheet": _html(sheet),
        "has_ending": bool(last_words),
        "panels": _html(scene.panels),
        "aids": aids,
        "gives_hints": scene.gives_hints,
        "quit_question": scene.quit_question,
        "prompt": prompt._replace(line=()),
        "buttons": buttons_for(prompt),
    }
    update: Response = json_form(parts)
    return update


# These two are only for the pages that are open now.


def frames_of(happened: Sequence[Event]) -> list[Response]:
    return [json_form(event) for event in happened if isinstance(event, Frame)]


def messages_of(happened: Sequence[Event], viewer: str) -> list[str]:
    replies = [event for event in happened if isinstance(event, Reply)]
    return [reply.text for reply in replies if reply.to in (None, viewer)]


def _html(blocks: Sequence[Block]) -> str:
    if not blocks:
        return ""
    return render("blocks", blocks=[(type(block).__name__, block) for block in blocks])
