"""The flags that `audit` and `pair` share, since `pair` begins with an audit."""

import os
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated

from typer import Option

from plaguecli.cluster import workplace

Sheet = Annotated[
    Path | None,
    Option("--sheet", metavar="FILE", help="The results as they were reported, as CSV."),
]
Keys = Annotated[
    list[str] | None,
    Option("--key", metavar="FILE", help="Demand a seal by this public key, or one of several."),
]
Workers = Annotated[
    int | None,
    Option(
        "--workers", metavar="N", min=1, max=256, help="How many processes; by default one a core."
    ),
]

_MAX_WORKERS = 8


def auditors(workers: int | None, scheduler: str | None) -> AbstractContextManager[Executor | None]:
    usual = 1 if scheduler else min(os.cpu_count() or 1, _MAX_WORKERS)
    return workplace(workers or usual, scheduler)
