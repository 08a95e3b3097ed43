"""A chart's moves for every hand at once."""

from collections.abc import Callable, Collection

import numpy as np
from numpy.typing import NDArray

from blackjack._strategy.chart import Chart
from blackjack.analysis._hands import SIZE, SOFT, TOTAL, values_of

# A chart tells hands apart only by total and size, and by their cards if there are two.
_KIND = np.where(SIZE <= 2, -np.arange(len(SIZE)), (SIZE * 22 + TOTAL) * 2 + SOFT)
_, _EXAMPLES, _EXAMPLE_OF = np.unique(_KIND, return_index=True, return_inverse=True)


def chart_moves(
    chart: Chart, up: int, extras: Callable[[int], Collection[str]] = lambda hand: ()
) -> NDArray[np.str_]:
    """Each hand's move, where `extras` gives its legal moves besides hit and stand."""
    moves = [chart._move(values_of(hand), up, extras(hand)) for hand in _EXAMPLES]
    by_hand: NDArray[np.str_] = np.array(moves)[_EXAMPLE_OF]
    return by_hand
