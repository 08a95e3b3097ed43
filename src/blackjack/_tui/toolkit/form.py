"""A page of labelled fields, made of Textual's own inputs."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rich.text import Text
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.widget import Widget
from textual.widgets import Input, Label, Select

from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.keys import BACK, TURNS, Button

_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}


class Field(NamedTuple):
    label: str
    hint: str
    value: Any
    choices: Mapping[str, Any] | None = None  # Each with its words. Without, the value is typed.


class FormPage(Page):
    def __init__(self, app: BlackjackApp, back: Page, fields: Sequence[Field]) -> None:
        super().__init__(app, back)
        self._fields = fields
        self._inputs = [_input_for(field) for field in fields]

    def save(self, values: Sequence[Any]) -> None:
        """Take each field's value. A ValueError keeps the form open, with its words."""
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        rows = zip(self._fields, self._inputs, strict=True)
        lines = (HorizontalGroup(Label(Text(field.label)), each) for field, each in rows)
        return [Center(VerticalGroup(*lines, id="fields"))]

    def enter(self) -> None:
        self.app.call_after_refresh(self._inputs[0].focus)

    def help(self) -> str:
        return "Up and Down choose a field. Type in it, or change it with Left and Right."

    def prompt(self) -> str:
        return self._fields[self._place].hint

    def choices(self) -> Sequence[Button]:
        return [Button("enter", "[Enter] save"), BACK]

    def leaves_key(self, key: str) -> bool:
        chosen = self._inputs[self._place]
        if isinstance(chosen, Select):
            return chosen.expanded or key == "space"
        return key not in (*_MOVES, "enter", "escape")

    def uses_key(self, key: str) -> bool:
        return key in _MOVES

    def press(self, key: str) -> None:
        chosen, choices = self._inputs[self._place], self._fields[self._place].choices
        if key in _MOVES:
            self.app.set_focus(self._inputs[(self._place + _MOVES[key]) % len(self._inputs)])
        elif key in TURNS and choices and isinstance(chosen, Select):
            names = list(choices)
            chosen.value = names[(names.index(str(chosen.value)) + TURNS[key]) % len(names)]
        elif key == "enter":
            rows = zip(self._fields, self._inputs, strict=True)
            self.save([f.choices[str(w.value)] if f.choices else w.value for f, w in rows])
            self.go_back()
        else:
            super().press(key)

    @property
    def _place(self) -> int:
        focused = self.app.focused
        within = focused.ancestors_with_self if focused else []
        return next((place for place, each in enumerate(self._inputs) if each in within), 0)


def _input_for(field: Field) -> "Input | Select[str]":
    if not field.choices:
        return Input(field.value, compact=True, max_length=200)
    names = {value: name for name, value in field.choices.items()}
    options = [(Text(name), name) for name in field.choices]
    return Select(options, allow_blank=False, value=names[field.value], compact=True)
