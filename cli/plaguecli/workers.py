"""`--workers N` as the Executor that the library takes."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

_MOST_ON_WINDOWS = 61  # all that a pool takes there


@contextmanager
def executor(workers: int) -> Iterator[Executor | None]:
    """A pool of processes; None for one worker, which is this process."""
    if workers == 1:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor

    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    # Ctrl-C reaches the workers too, and each would print a traceback.
    deaf = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=deaf)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
