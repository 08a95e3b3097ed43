"""Results that show as a table in a notebook, and that pandas can take."""

from collections.abc import Iterable
from html import escape
from typing import Any

Record = dict[str, Any]


class Tabular:
    def to_records(self) -> list[Record]:
        """A dictionary for each row, as `pandas.DataFrame` takes them."""
        raise NotImplementedError

    def _repr_html_(self) -> str:
        """Notebooks look for this name. A single record is shown down the page."""
        records = self.to_records()
        if len(records) == 1:
            known = {name: value for name, value in records[0].items() if value is not None}
            rows = [_cells("th", [name]) + _cells("td", [known[name]]) for name in known]
        else:
            rows = [_cells("th", record) for record in records[:1]]
            rows += [_cells("td", record.values()) for record in records]
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def record_of(result: object) -> Record:
    """The fields of a result that fit in one cell each."""
    fields = vars(result).items()
    return {name: value for name, value in fields if not isinstance(value, tuple | dict)}


def _cells(tag: str, values: Iterable[object]) -> str:
    return "".join(f"<{tag}>{escape(_text_of(value))}</{tag}>" for value in values)


def _text_of(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100_000 else f"{value:.6g}"
    return "" if value is None else str(value)
