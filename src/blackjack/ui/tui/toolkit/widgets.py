"""Textual's own lists and tables. They never take the focus, so keys stay in the order typed."""

from collections.abc import Container, Iterable, Sequence
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widgets import OptionList

if TYPE_CHECKING:
    from textual.widgets import DataTable

STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


def line(text: str) -> Text:
    """One line, which is never read as markup."""
    return Text(text, no_wrap=True, overflow="ellipsis")


class Menu(OptionList, can_focus=False):
    """The cursor has a mark, so that it shows without colour too."""

    def __init__(self, items: Iterable[str], cursor: int = 0) -> None:
        self._items = list(items)
        super().__init__(*map(line, self._items), compact=True)
        self.highlighted = cursor
        self.relabel(self._items)

    @property
    def cursor(self) -> int:
        return self.highlighted or 0

    def press(self, key: str) -> bool:
        """Whether the key moved the cursor."""
        if key in STEPS:
            self.highlighted = max(0, min(self.cursor + STEPS[key], self.option_count - 1))
            self.relabel(self._items)
        return key in STEPS

    def relabel(self, items: Iterable[str]) -> None:
        self._items = list(items)
        for index, item in enumerate(self._items):
            text = f"{'>' if index == self.cursor else ' '} {item}"
            if str(self.get_option_at_index(index).prompt) != text:
                self.replace_option_prompt_at_index(index, line(text))

    def on_option_list_option_highlighted(self) -> None:
        self.relabel(self._items)


def figure_table(id: str, has_cursor: bool = False) -> "DataTable[Text]":
    from textual.widgets import DataTable  # The first page need not wait for it.

    table: DataTable[Text] = DataTable(id=id, cursor_type="row", show_cursor=has_cursor)
    table.can_focus = False
    return table


def fill(
    table: "DataTable[Text]",
    headings: Sequence[str],
    rows: Iterable[Sequence[str]],
    figures: Container[int],
) -> None:
    """The columns of `figures` are set to the right."""

    def cells(texts: Sequence[str]) -> list[Text]:
        return [Text(t, justify="right" if n in figures else None) for n, t in enumerate(texts)]

    table.clear(columns=True)
    table.add_columns(*cells(headings))
    table.add_rows(map(cells, rows))
