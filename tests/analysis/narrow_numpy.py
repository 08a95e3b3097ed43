"""Prints answers from a NumPy whose default integer has 32 bits, as in version 1 on Windows.

With them come the lines of the project that left a width to NumPy.
"""

import json
import sys
from types import ModuleType

import numpy as np

# The functions that can make an array of whole numbers out of plain ones.
MAKERS = "array asarray arange full cumsum cumprod where fromiter stack concatenate transpose outer"
SHAPED = "zeros ones empty eye zeros_like"
unstated = set()


def has_width(given):
    if isinstance(given, list | tuple):
        return any(map(has_width, given))
    return given is np.int64 or getattr(given, "dtype", None) == np.int64


def narrowed(make):
    def make_narrow(*arguments, **keywords):
        made = make(*arguments, **keywords)
        if made.dtype != np.int64 or has_width([*arguments, *keywords.values()]):
            return made
        caller = sys._getframe(1)
        unstated.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return made.astype(np.int32)

    return make_narrow


def answers():
    from blackjack import analysis

    rules = "1D SPL1 LS"
    return [
        analysis.odds("T 6", "T", rules="6D").actions["stand"].ev,
        analysis.odds("8 8", "9", rules="1D", seen="2222 3333 4444 5555 TTTT TTTT").best,
        analysis.edge().ev,
        analysis.indices(rules=rules, top=5).to_csv(),
        analysis.simulate(rounds=3000, rules=rules, spread="0:1,2:1000000", seed=1).sd,
    ]


if __name__ == "__main__":
    import numpy.random
    import numpy.typing

    narrow = ModuleType("numpy")
    narrow.__getattr__ = lambda name: getattr(np, name)
    for name in f"{MAKERS} {SHAPED}".split():
        setattr(narrow, name, narrowed(getattr(np, name)))
    sys.modules.update(numpy=narrow, numba=None)
    try:
        print(json.dumps(answers()))
    finally:
        print(*sorted(unstated), sep="\n", end="", file=sys.stderr)
