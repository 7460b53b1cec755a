"""`--scheduler ADDRESS`: a Dask cluster as the Executor that the library takes."""

import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Annotated, Any

from typer import Option

import plaguecore as pc
from plaguecli.workers import executor

Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="A Dask scheduler, in place of --workers."),
]

SECONDS = 10


@contextmanager
def workplace(workers: int, scheduler: str | None) -> Iterator[Executor | None]:
    """The Executor that `--workers` or `--scheduler` asks for."""
    if scheduler is None:
        with executor(workers) as pool:
            yield pool
        return
    if workers != 1:
        raise pc.UsageError("give --workers or --scheduler, not both")
    with _connect(scheduler) as client:
        try:
            client.wait_for_workers(1, timeout=SECONDS)  # with none, Dask would wait for ever
        except TimeoutError:
            raise pc.UsageError(f"the scheduler at {scheduler} has no workers") from None
        with _explained():
            yield client.get_executor(pure=False)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        cause = "--scheduler needs Dask: install plaguecore with its extra `cluster`"
        raise pc.UsageError(cause) from None
    connect: Any = Client
    try:
        return connect(address, timeout=SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise pc.UsageError(f"no Dask scheduler answers at {address[:200]!r}") from None


class Travelling:
    """A user's check that takes its module along, since the workers share no disk with us."""

    def __init__(self, check: Callable[[pc.Game], object]) -> None:
        self._check = check

    def __call__(self, game: pc.Game) -> object:
        return self._check(game)

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle  # type: ignore[import-untyped]

        cloudpickle.register_pickle_by_value(module := sys.modules[self._check.__module__])
        try:
            return pickle.loads, (cloudpickle.dumps(self._check),)
        finally:
            cloudpickle.unregister_pickle_by_value(module)


@contextmanager
def _explained() -> Iterator[None]:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    try:
        yield
    except KilledWorker:
        raise pc.UsageError("the workers died again and again over the same games") from None
    except CancelledError:
        raise pc.UsageError("the scheduler went away before the work was done") from None
    except ImportError as error:
        raise pc.UsageError(f"a worker lacks what the work needs: {error}") from None
