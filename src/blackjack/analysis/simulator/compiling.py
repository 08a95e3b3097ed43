"""Compiles the kernel with Numba, where that is installed."""

import inspect
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import cast

from blackjack.analysis.simulator import checksums, kernel, shuffling

Loop = Callable[..., None]
Compiler = Callable[[Loop, Callable[[Loop], object]], Loop]  # As `compile_loop`, given Numba.

# The kernel makes no arrays and never divides by zero, so it can do without the counting of
# references and the checks.
OPTIONS = {"_nrt": False, "error_model": "numpy"}


def load_compiler() -> Compiler | None:
    if sys.platform == "emscripten":  # In the site, whose loops were compiled when it was built.
        from blackjack.analysis.simulator.webassembly import built_loop

        return lambda loop, try_out: built_loop(loop.__name__)
    numba = load_numba()
    return partial(compile_loop, numba) if numba else None


@cache
def load_numba() -> ModuleType | None:
    try:
        import numba
        from numba.extending import register_jitable
    except (ImportError, OSError):  # The second is llvmlite's, when its library cannot load.
        return None
    if vars(numba.config)["DISABLE_JIT"]:
        return None
    # The loops may call any other function of the kernel, and each is compiled into its caller.
    for module in (kernel, shuffling):
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(forceinline=True, **OPTIONS)(function)
    return numba


def compile_loop(numba: ModuleType, loop: Loop, try_out: Callable[[Loop], object]) -> Loop:
    """The loop as machine code. `try_out` must call it, which is when Numba compiles."""
    # A cache that cannot be read or written fails in many ways, so every error is passed over.
    with warnings.catch_warnings(), suppress(Exception):
        warnings.simplefilter("ignore")
        cached = numba.njit(loop, nogil=True, cache=True, **OPTIONS)
        folder = Path(cached.stats.cache_path)
        checksums.remove_damaged_files(folder, loop)
        try_out(cached)
        if cached.stats.cache_misses:
            checksums.write_checksums(folder, loop)
        return cast(Loop, cached)
    uncached: Loop = numba.njit(loop, nogil=True, **OPTIONS)
    try_out(uncached)
    return uncached
