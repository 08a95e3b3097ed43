"""Calls the kernel as `make site` has built it to WebAssembly.

Each loop there takes one array of 64-bit words: its arguments, as Numba would pass them.
"""

import ctypes
from collections.abc import Callable, Iterator
from importlib.resources import as_file, files
from typing import Any

import numpy as np


def words_of(argument: Any) -> Iterator[int]:
    if isinstance(argument, np.ndarray):
        yield from (0, 0)  # For counting references, which the kernel does without.
        yield from (argument.size, argument.itemsize, argument.ctypes.data)
        yield from (*argument.shape, *argument.strides)
    elif isinstance(argument, tuple):
        for part in argument:
            yield from words_of(part)
    else:
        yield argument


def built_loop(name: str) -> Callable[..., None]:
    with as_file(files("blackjack") / f"{name}.wasm") as path:
        function = ctypes.CDLL(str(path))[name]
    function.argtypes, function.restype = [ctypes.c_void_p], None

    def loop(*arguments: Any) -> None:
        words = np.fromiter(words_of(arguments), np.int64)
        function(words.ctypes.data)

    return loop
