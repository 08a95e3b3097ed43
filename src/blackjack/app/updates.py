"""What a page is sent of a flow. It all comes from scenes, so it holds nothing that is hidden."""

from collections.abc import Sequence
from typing import Any

from blackjack.app.buttons import buttons_for
from blackjack.app.flows.events import Event, Frame, Refusal, Reply
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.scenes import Aid, Scene
from blackjack.app.pages.rendering import render
from blackjack.app.requests import sentence

Update = dict[str, Any]

# The lab's array needs no opening: the felt always has it.
_AID_KEYS = {Aid.COACH: "c", Aid.CHART: "t", Aid.COUNT: "k"}


def standing_parts(flow: Flow, ending: Sequence[str]) -> Update:
    """All that a page needs to draw the flow as it stands."""
    scene, prompt = flow.scene(), flow.prompt()
    parts = {
        "title": scene.title,
        "status": scene.status,
        "help": scene.help,
        "share_done": scene.share_done,
        "felt": scene.felt,
        "flash": scene.flash,
        "mark": scene.mark,
        "remarks": scene.remarks,
        "results": scene.lines if scene.felt else [],
        "sheet": _sheet(scene, ending),
        "has_ending": bool(ending),
        "panels": _panels(scene),
        "aids": _aids(scene, flow),
        "gives_hints": scene.gives_hints,
        "prompt": prompt._replace(line=()),
        "buttons": buttons_for(prompt),
    }
    update: Update = json_form(parts)
    return update


def passing_parts(happened: Sequence[Event], warnings: Sequence[str]) -> Update:
    """What is only for the pages that are open now."""
    frames = [event for event in happened if isinstance(event, Frame)]
    messages = [event.text for event in happened if isinstance(event, Reply | Refusal)]
    return {
        "frames": json_form(frames),
        "messages": messages,
        "warnings": [sentence(text) for text in warnings],
    }


def _sheet(scene: Scene, ending: Sequence[str]) -> str:
    """What stands in place of the felt."""
    if ending:
        return render("stage/ending", scene=scene, ending=ending)
    if scene.felt:
        return ""
    return render("stage/sheet", scene=scene)


def _panels(scene: Scene) -> str:
    if scene.coach or scene.chart or scene.count_words:
        return render("stage/panels", scene=scene)
    return ""


def _aids(scene: Scene, flow: Flow) -> list[dict[str, object]]:
    aids: list[dict[str, object]] = []
    for aid in scene.aids:
        if aid in _AID_KEYS:
            aids.append({"name": aid, "key": _AID_KEYS[aid], "is_open": aid in flow.open_aids})
    return aids
