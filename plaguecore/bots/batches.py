"""Work over many games, on any executor: in order, in bounded memory, and past a dead worker."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack
from itertools import islice
from typing import TypeVar

from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import quoted

T = TypeVar("T")
R = TypeVar("R")

IN_FLIGHT = 256
_ATTEMPTS = 3


def check_count(name: str, number: object, least: int = 1) -> None:
    if type(number) is not int or number < least:
        cause = f"{name} must be a whole number from {least} up, not {quoted(number)}"
        raise UsageError(cause, code="count")


def batched(items: Iterable[T], size: int) -> Iterator[tuple[T, ...]]:
    rest = iter(items)
    while batch := tuple(islice(rest, size)):
        yield batch


def in_order(
    work: Callable[[T], R], jobs: Iterable[T], executor: Executor | None
) -> Generator[R, None, None]:
    """Like `map`, also over endless jobs. Closing it cancels those that have not begun."""
    if executor is None:
        yield from map(work, jobs)
        return
    rest = iter(jobs)
    waiting: deque[T] = deque()
    futures: deque[Future[R]] = deque()
    deaths = 0
    with ExitStack() as stack:
        stack.callback(lambda: [future.cancel() for future in futures])
        while True:
            waiting.extend(islice(rest, IN_FLIGHT - len(waiting)))
            if not waiting:
                return
            try:
                for job in islice(waiting, len(futures), None):
                    futures.append(executor.submit(work, job))
                result = futures[0].result()
            except BrokenExecutor as error:
                # One death breaks a whole process pool, so a pool of our own takes over.
                if (deaths := deaths + 1) == _ATTEMPTS:
                    cause = f"the workers died {deaths} times over the same games"
                    raise UsageError(cause, code="workers_died") from error
                futures.clear()
                executor = _replacement(stack)
                continue
            deaths = 0
            waiting.popleft()
            futures.popleft()
            yield result


def _replacement(stack: ExitStack) -> Executor:
    from concurrent.futures import ProcessPoolExecutor  # loads multiprocessing

    pool = ProcessPoolExecutor()  # an executor does not say how many workers it had
    stack.callback(pool.shutdown, cancel_futures=True)
    return pool
