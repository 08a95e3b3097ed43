"""Gets the simulator's kernel ready, for the commands that need it."""

import atexit
import gc
import os
import sys
import threading
from concurrent.futures import Future

from blackjack.analysis import compile_kernel
from blackjack.games import Rules


def prepare_kernel(rules: Rules) -> None:
    """Compile in a thread, since the compiler can ignore Ctrl-C for seconds."""
    # Numba's many objects last to the end, and to search them for garbage took a third of a start.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    compiled: Future[bool] = Future()

    def work() -> None:
        try:
            compiled.set_result(compile_kernel(rules.game))
        except BaseException as error:
            compiled.set_exception(error)

    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
        while thread.is_alive():
            thread.join(0.1)
    except KeyboardInterrupt:
        print("\nblackjack: interrupted before the first round", file=sys.stderr, flush=True)
        os._exit(130)  # Python cannot shut down under a running compiler.
    if not compiled.result():
        print(
            "blackjack: running as plain Python. For about 100 times the speed, install Numba"
            ' (the extra "fast"): pip install numba',
            file=sys.stderr,
        )
