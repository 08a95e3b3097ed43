"""Compiles the kernel with Numba, where that is installed."""

import warnings
from collections.abc import Callable
from functools import cache
from types import ModuleType

from blackjack._simulation import kernel

Loop = Callable[..., int]


@cache
def load_numba() -> ModuleType | None:
    try:
        import numba
        from numba.extending import register_jitable
    except ImportError:
        return None
    helpers = (
        kernel.shuffle_in,
        kernel.play_casino_round,
        kernel.count_for_bets,
        kernel.play_lab_game,
    )
    for helper in helpers:
        register_jitable(error_model="numpy", forceinline=True)(helper)
    return numba


def compile_loop(numba: ModuleType, loop: Loop, try_out: Callable[[Loop], object]) -> Loop:
    """The loop as machine code. `try_out` must call it, which is when Numba compiles."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compiled: Loop = numba.njit(loop, nogil=True, error_model="numpy", cache=True)
            try_out(compiled)
    except Exception:  # A cache that cannot be read or written fails in many ways.
        compiled = numba.njit(loop, nogil=True, error_model="numpy")
        try_out(compiled)
    return compiled
