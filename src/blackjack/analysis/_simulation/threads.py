"""Shares work among threads, so that Ctrl-C or a progress callback can end it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait


def in_threads(
    work: Callable[[int], Iterator[int]], threads: int, advance: Callable[[int], None]
) -> bool:
    """Run `work` in each thread, with that thread's number. Says whether Ctrl-C ended it.

    Wherever it may be stopped, `work` yields the steps that it has just done. `advance` is told
    of them in the caller's thread, and stops the work if it raises.
    """
    stop = threading.Event()
    done = [0] * threads

    def follow(thread: int) -> None:
        for steps in work(thread):
            done[thread] += steps
            if stop.is_set():
                return

    with ThreadPoolExecutor(threads) as pool:
        try:
            busy = {pool.submit(follow, thread) for thread in range(threads)}
            told = 0
            while busy:
                # The waits are short, because on Windows Ctrl-C cannot end one.
                ended, busy = wait(busy, timeout=0.1)
                for worker in ended:
                    worker.result()  # This raises whatever the worker did.
                news = sum(done) - told
                advance(news)
                told += news
        except KeyboardInterrupt:
            return True
        finally:
            stop.set()
    return False
