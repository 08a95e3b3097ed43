"""A prompt's buttons. The main ones keep their places under the thumb, whatever else is legal."""

from typing import NamedTuple

from blackjack.app.flows.prompts import LEAVE, Choice, Kind, Prompt, SpotRange

_MAIN_MOVES = 2  # Such as hit and stand, or yes and no.


class Button(NamedTuple):
    label: str
    answer: str | None  # None gives the number that has been entered.
    key: str = ""
    is_main: bool = False
    is_default: bool = False  # Enter and Space press it.
    note: str = ""  # Under a label that does not say enough.


def buttons_for(prompt: Prompt) -> list[Button]:
    match prompt.kind:
        case Kind.PLAY:
            deal, *others = prompt.choices
            buttons = [_going_on(deal.word.capitalize(), deal.key), *map(_button, others)]
        case Kind.BET:
            label = "Deal" if prompt.deals else "Bet"
            buttons = [_going_on(label, None), *map(_button, prompt.choices)]
        case Kind.NUMBER:
            buttons = [_going_on("Answer", None)]
        case Kind.PAUSE:
            buttons = [_going_on(prompt.onward.capitalize(), ""), *map(_button, prompt.choices)]
        case Kind.MOVE:
            buttons = _choice_buttons(prompt, _MAIN_MOVES)
        case _:
            buttons = _choice_buttons(prompt, len(prompt.choices))
    if prompt.spots:
        buttons += _spot_buttons(prompt.spots)
    return buttons


def _going_on(label: str, answer: str | None) -> Button:
    return Button(label, answer, is_main=True, is_default=True)


def _button(choice: Choice) -> Button:
    label = choice.word[:1].upper() + choice.word[1:]
    key = choice.key if len(choice.key) == 1 else ""
    return Button(label, choice.key, key, note="new shoe" if choice == LEAVE else "")


def _choice_buttons(prompt: Prompt, main: int) -> list[Button]:
    buttons = []
    for place, choice in enumerate(prompt.choices):
        is_default = choice.key == prompt.default
        buttons.append(_button(choice)._replace(is_main=place < main, is_default=is_default))
    return buttons


def _spot_buttons(spots: SpotRange) -> list[Button]:
    buttons = []
    if spots.now > 1:
        buttons.append(Button("\N{MINUS SIGN} Spot", f"spots {spots.now - 1}", "-"))
    if spots.now < spots.most:
        buttons.append(Button("+ Spot", f"spots {spots.now + 1}", "+"))
    return buttons
