"""Plays that are written a part to a line, each part after its name."""

from collections.abc import Iterator
from itertools import groupby

from blackjack._strategy.files.index_lists.columns import Role, role_named
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.vocabulary.phrases import FIELD_BREAK


def with_records_joined(grid: Grid) -> Iterator[Line]:
    """Lines such as "Hand: 16", "Dealer: 10" and "Move: stand" are one sentence."""
    for is_record, lines in groupby(grid.lines, lambda line: bool(_named_part(line))):
        if not is_record:
            yield from lines
            continue
        record: dict[Role | None, Line] = {}
        for line in lines:
            role = _named_part(line)
            if role in record:
                yield from _joined(record)
                record = {}
            record[role] = line
        yield from _joined(record)


def _named_part(line: Line) -> Role | None:
    name, colon, _ = line.written.partition(":")
    return role_named(name) if colon else None


def _joined(record: dict[Role | None, Line]) -> list[Line]:
    if Role.HAND not in record:
        return list(record.values())
    parts = {role: line.written.partition(":")[2] for role, line in record.items()}
    subject = parts.pop(Role.HAND)
    if Role.UP in parts:
        subject += f" vs {parts.pop(Role.UP)}"
    if Role.BASIC in parts:
        parts[Role.BASIC] = f"otherwise {parts[Role.BASIC]}"
    parts.pop(Role.IDLE, None)
    text = FIELD_BREAK.join([subject, *parts.values()])
    return [Line(min(line.number for line in record.values()), {0: text})]
