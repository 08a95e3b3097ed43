"""A form of the table's, made of Textual's own inputs."""

from collections.abc import Sequence

from rich.text import Text
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.widget import Widget
from textual.widgets import Input, Label, Select

from blackjack.app.flows.forms import Field, Form
from blackjack.app.flows.table import TableFlow
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.keys import BACK, TURNS, Button

_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}


class FormPage(Page):
    def __init__(self, app: BlackjackApp, back: Page, table: TableFlow, form: Form) -> None:
        super().__init__(app, back)
        self._table, self._form, self._fields = table, form, form.fields
        self._inputs = [_input_for(field) for field in form.fields]

    def title(self) -> str:
        return self._form.title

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
        chosen, choices = self._inputs[self._place], list(self._fields[self._place].choices)
        if key in _MOVES:
            place = (self._place + _MOVES[key]) % len(self._inputs)
            self.app.set_focus(self._inputs[place])
            # The field's hint may be longer than the last one, and so leave the form fewer rows.
            self.app.call_after_refresh(self._inputs[place].scroll_visible, animate=False)
        elif key in TURNS and choices:
            place = choices.index(self._text_at(self._place)) + TURNS[key]
            chosen.value = choices[place % len(choices)]
        elif key == "enter":
            answers = {field.name: self._text_at(n) for n, field in enumerate(self._fields)}
            self._table.change_options(**self._form.read(answers))
            self.go_back()
        else:
            super().press(key)

    def _text_at(self, place: int) -> str:
        """A list of choices has no value until it is drawn, and a quick key can come before."""
        value = self._inputs[place].value
        return value if isinstance(value, str) else self._fields[place].text

    @property
    def _place(self) -> int:
        """The number of the field that has the focus."""
        focused = self.app.focused
        for place, each in enumerate(self._inputs):
            if focused and each in focused.ancestors_with_self:
                return place
        return 0


def _input_for(field: Field) -> "Input | Select[str]":
    if not field.choices:
        return Input(field.text, compact=True, max_length=200)
    options = [(Text(words), text) for text, words in field.choices.items()]
    return Select(options, allow_blank=False, value=field.text, compact=True)
