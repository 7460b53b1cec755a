"""Sharing out an audit's logs, past a worker that dies and to workers on other machines."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress

from attrs import evolve

from plaguecore.bots.batches import in_order
from plaguecore.engine.errors import UsageError
from plaguecore.tournament.examine import Job, Record, examine, failed

_MAX_SENT = 1 << 20  # many logs are under way at once, and an honest one is far smaller


def examined(jobs: Sequence[Job], executor: Executor | None) -> Iterator[Record]:
    """A record for each job, in order."""
    done = 0
    while done < len(jobs):
        rest = jobs[done:] if executor is None else map(_with_its_log, jobs[done:])
        try:
            for record in in_order(_if_sent if executor else examine, rest, executor):
                yield record or _alone(jobs[done])
                done += 1
        except UsageError:  # the workers keep dying, perhaps of this very file
            yield _alone(jobs[done])
            done += 1


def _with_its_log(job: Job) -> Job:
    with suppress(OSError), job.path.open("rb") as file:
        if len(data := file.read(_MAX_SENT + 1)) <= _MAX_SENT:
            return evolve(job, data=data)
    return job


def _if_sent(job: Job) -> Record | None:
    """None if the log was not sent along, and this worker's disk does not have it."""
    return examine(job) if job.data is not None or os.path.exists(job.path) else None


def _alone(job: Job) -> Record:
    from concurrent.futures import ProcessPoolExecutor  # loads multiprocessing

    with ProcessPoolExecutor(1) as pool:
        try:
            return pool.submit(examine, job).result()
        except BrokenExecutor:
            return failed(job, "check-failed", "the process that was reading it died")
