"""Shares the simulator's work among threads."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from blackjack.core.progress import Cancelled, Progress


def in_threads(work: Callable[[int], Iterator[float]], threads: int, progress: Progress) -> bool:
    """Run `work` in each thread, with that thread's number. Says whether it was cancelled.

    Wherever it may be stopped, `work` yields the share of the whole that it has just done.
    The caller's thread is number 0, so a single thread starts no other.
    """
    is_stopped = False
    done = [0.0] * threads
    reported = 0.0

    def work_in_background(thread: int) -> None:
        for share in work(thread):
            done[thread] += share
            if is_stopped:
                return

    def tell_progress() -> None:
        nonlocal reported
        newly_done = sum(done) - reported
        reported += newly_done
        progress(newly_done)

    with ThreadPoolExecutor(threads) as pool:
        try:
            busy = {pool.submit(work_in_background, thread) for thread in range(1, threads)}
            for share in work(0):
                done[0] += share
                tell_progress()
            while busy:
                # The waits are short, because on Windows Ctrl-C cannot end one.
                ended, busy = wait(busy, timeout=0.1)
                for helper in ended:
                    helper.result()  # This raises whatever the helper did.
                tell_progress()
        except Cancelled:
            return True
        finally:
            is_stopped = True
    return False
