"""Rows of text, set in columns."""

import io
from collections.abc import Iterable, Sequence


def in_columns(rows: Iterable[Sequence[str]], align: str) -> list[str]:
    """`align` has < or > for each column, as a format does. A cell may have several lines."""
    # Rich is slow to load, and a plain game imports reports that never come here.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table.grid(padding=(0, 2))
    for side in align:
        table.add_column(justify="left" if side == "<" else "right")
    for row in rows:
        table.add_row(*map(Text, row))  # Rich would read a plain string as markup.
    text = io.StringIO()
    Console(file=text, width=1000, color_system=None, force_jupyter=False).print(table)
    return [line.rstrip() for line in text.getvalue().splitlines()]
