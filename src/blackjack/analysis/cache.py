"""Keeps solved tables in the user's cache folder, so that each is worked out once.

An entry is a file of JSON behind a checksum. The checksum covers the question and the solver's
code too, so an entry that is damaged, half written, misplaced or stale is simply not found.
That is why two runs need no lock.
"""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from blackjack import __version__
from blackjack.core.folders import (
    FOLDER_NAME,
    make_all_private,
    make_private_folder,
    open_privately,
)
from blackjack.core.handing_over import hand_over
from blackjack.core.progress import Progress, unwatched

MOST_ENTRIES = 1000
LARGEST_ENTRY = 40_000  # Bytes. The largest answers, which are indices, take about half of that.
# All the code that an answer rests on.
SOURCES = ("*.py", "analysis/**/*.py", "casino/*.py", "core/*.py", "lab/*.py", "strategy/*.py")
_SUFFIX = ".solved"


def cached(question: object, solve: Callable[[], object]) -> Any:
    """What `solve` gives, now or in an earlier run. Both it and the question must fit JSON.

    The answer always comes back through JSON, so it is the same whether it was found or not.
    """
    return cached_with_progress(question, lambda progress: solve(), unwatched)


def cached_with_progress(
    question: object, solve: Callable[[Progress], object], progress: Progress
) -> Any:
    """As `cached`, for a solver that reports its progress. An answer that is found is all of it."""
    asked = json.dumps(question)
    return json.loads(hand_over(asked, partial(_find_or_solve, asked, solve), progress))


def _find_or_solve(question: str, solve: Callable[[Progress], object], progress: Progress) -> bytes:
    was_found = True

    def solve_now() -> object:
        nonlocal was_found
        was_found = False
        return solve(progress)

    answer = _answer(_Entry(cache_folder(), question, solve_now))
    if was_found:
        progress(1)
    return answer


def cache_folder() -> str:
    folder = os.environ.get("BLACKJACK_CACHE")
    if not folder:
        import platformdirs

        folder = platformdirs.user_cache_dir(FOLDER_NAME, appauthor=False)
    return os.path.expanduser(folder)


@dataclass(frozen=True)
class _Entry:
    folder: str
    question: str
    solve: Callable[[], object] = field(compare=False)


@lru_cache(maxsize=128)  # So a run solves a table once even where nothing can be written.
def _answer(entry: _Entry) -> bytes:
    _keep_private(entry.folder)
    key = _digest(_solver_digest() + entry.question.encode())
    path = Path(entry.folder, key.decode() + _SUFFIX)
    with suppress(OSError):
        with path.open("rb") as file:
            checksum, _, answer = file.read(LARGEST_ENTRY).partition(b"\n")
        if checksum == _digest(key + answer):
            with suppress(OSError):
                os.utime(path)  # What is in use is the last to go.
            return answer

    answer = json.dumps(entry.solve(), separators=(",", ":")).encode()
    with suppress(OSError):
        _write(path, _digest(key + answer) + b"\n" + answer)
    return answer


@cache  # Once in a run is enough.
def _keep_private(folder: str) -> None:
    """The entries tell which tables and counts their user has studied."""
    make_all_private(Path(folder), [f"*{_SUFFIX}"])


def _write(path: Path, content: bytes) -> None:
    if len(content) > LARGEST_ENTRY:
        return
    make_private_folder(path.parent)
    _make_room(path.parent)
    with open(path, "wb", opener=open_privately) as file:
        file.write(content)


def _make_room(folder: Path) -> None:
    """In a full cache, delete the tenth of the entries that have gone unused the longest."""
    entries = [each for each in os.scandir(folder) if each.name.endswith(_SUFFIX)]
    if len(entries) < MOST_ENTRIES:
        return
    entries.sort(key=lambda each: each.stat().st_mtime_ns, reverse=True)
    for unused in entries[MOST_ENTRIES * 9 // 10 :]:
        with suppress(OSError):  # Another run may have deleted it.
            os.remove(unused)


@cache
def _solver_digest() -> bytes:
    package = Path(__file__).parent.parent
    files = [file for pattern in SOURCES for file in sorted(package.glob(pattern))]
    return _digest(__version__.encode() + b"".join(file.read_bytes() for file in files))


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
