"""The history as a file, in parts, so that a long one never holds up the other requests."""

import io
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from blackjack.app.queries.records import Warn
from blackjack.core.errors import quote
from blackjack.history import Reader, Selection, record_lines, write_csv

GAMES_IN_A_PART = 1000


class FilePart(NamedTuple):
    text: str
    games: int  # How many it holds.
    next_game: int | None  # The id from which the next part goes on, unless this is the last.


def history_part(selection: Selection, kind: str, first_game: int, warn: Warn) -> FilePart:
    """The file's kind is "csv" or "jsonl". Its first part is from game 0."""
    if kind not in ("csv", "jsonl"):
        raise ValueError(f"{quote(kind)} is not a kind of file; the kinds are csv and jsonl")
    file, is_first_part = io.StringIO(), first_game == 0
    with closing(Reader(selection, warn)) as reader:
        games = list(islice(reader.games(first_game), GAMES_IN_A_PART))
        if kind == "jsonl":
            file.writelines(record_lines(games))
        else:
            if is_first_part:  # Excel reads UTF-8 only after this mark.
                file.write("\N{BYTE ORDER MARK}")
            write_csv(reader, games, file, with_heading=is_first_part)
    if len(games) < GAMES_IN_A_PART:
        return FilePart(file.getvalue(), len(games), next_game=None)
    last_game, *_ = games[-1]
    return FilePart(file.getvalue(), len(games), next_game=last_game + 1)
