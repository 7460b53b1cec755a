"""A table's own thread. An executor's locks and futures would cost a tenth of a move."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Job: TypeAlias = tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]


class Desk:
    """Does the event loop's jobs one at a time, in the order in which they were given."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs = SimpleQueue[Job | None]()
        self._thread = threading.Thread(target=self._work, name="table", daemon=True)
        self._thread.start()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        if not self._thread.is_alive():
            raise RuntimeError("the table has left memory")
        self._jobs.put((done := self._loop.create_future(), work, arguments))
        return done

    def close(self) -> None:
        """Waits for the jobs that were given."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for done, work, arguments in iter(self._jobs.get, None):
            if not done.cancelled():
                try:
                    outcome = done.set_result, work(*arguments)
                except BaseException as error:
                    outcome = done.set_exception, error
                self._loop.call_soon_threadsafe(_settle, done, *outcome)


def _settle(done: asyncio.Future[Any], give: Callable[[Any], None], value: Any) -> None:
    if not done.cancelled():
        give(value)
