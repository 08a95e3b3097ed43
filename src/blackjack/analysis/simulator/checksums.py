"""Checksums for the files in Numba's cache, which has none of its own.

Numba runs whatever machine code it finds there, and damaged code ends the whole process.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def remove_damaged_files(folder: Path, function: Callable[..., None]) -> None:
    """Numba then compiles the function again. OSError if such a file cannot be removed."""
    for file in _files_of(folder, function):
        if not _is_sound(file):
            file.unlink(missing_ok=True)


def write_checksums(folder: Path, function: Callable[..., None]) -> None:
    for file in _files_of(folder, function):
        with suppress(OSError):  # A file without its checksum is only compiled again.
            _checksum_file(file).write_bytes(_checksum(file))


def _files_of(folder: Path, function: Callable[..., None]) -> list[Path]:
    """Its indexes, which end in .nbi, and its machine code, which ends in .nbc."""
    return list(folder.glob(f"*.{function.__name__}-*.nb[ic]"))


def _is_sound(file: Path) -> bool:
    try:
        return _checksum_file(file).read_bytes() == _checksum(file)
    except OSError:
        return False


def _checksum(file: Path) -> bytes:
    """It covers the shuffles too, so that code compiled from older ones is not run."""
    shuffles = Path(__file__).with_name("shuffling.py").read_bytes()
    return hashlib.sha256(file.read_bytes() + shuffles).hexdigest().encode()


def _checksum_file(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")
