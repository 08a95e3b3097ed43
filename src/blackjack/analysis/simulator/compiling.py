"""Compiles the kernel with Numba, where that is installed."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import cast

from blackjack.analysis.simulator import checksums, kernel

Loop = Callable[..., None]

# The kernel makes no arrays and never divides by zero, so it can do without the counting of
# references and the checks.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


@cache
def load_numba() -> ModuleType | None:
    try:
        import numba
        from numba.extending import register_jitable
    except (ImportError, OSError):  # The second is llvmlite's, when its library cannot load.
        return None
    if vars(numba.config)["DISABLE_JIT"]:
        return None
    helpers = (
        kernel.random_word,
        kernel.shuffle_in,
        kernel.dice_of,
        kernel.keep_dice,
        kernel.shuffle,
        kernel.count_of,
        kernel.count_in_round,
        kernel.follow,
        kernel.winnings,
        kernel.against_natural,
        kernel.settle,
        kernel.is_live,
        kernel.finish,
        kernel.place_of_count,
        kernel.play_turn,
        kernel.follow_turn,
        kernel.play_uncounted,
        kernel.play_casino_round,
        kernel.play_batch,
        kernel.add_winnings,
        kernel.take_shortcut,
        kernel.play_lab_game,
    )
    for helper in helpers:
        register_jitable(forceinline=True, **_OPTIONS)(helper)
    return numba


def compile_loop(numba: ModuleType, loop: Loop, try_out: Callable[[Loop], object]) -> Loop:
    """The loop as machine code. `try_out` must call it, which is when Numba compiles."""
    # A cache that cannot be read or written fails in many ways, hence the wide nets.
    with warnings.catch_warnings(), suppress(Exception):
        warnings.simplefilter("ignore")
        cached = numba.njit(loop, nogil=True, cache=True, **_OPTIONS)
        folder = Path(cached.stats.cache_path)
        checksums.remove_damaged_files(folder, loop)
        try_out(cached)
        if cached.stats.cache_misses:
            checksums.write_checksums(folder, loop)
        return cast(Loop, cached)
    uncached: Loop = numba.njit(loop, nogil=True, **_OPTIONS)
    try_out(uncached)
    return uncached
