"""Runs a function in a process of its own, under the caps that an input of 2 MB must stay in."""

import gc
import importlib
import subprocess
import sys
import time
from pathlib import Path

import pytest

SECONDS, BYTES = 10, 500_000_000


def capped(function, *arguments):
    """Calls a module's function with these words. Fails if it raises, or passes a cap."""
    pytest.importorskip("resource", reason="memory and time cannot be capped on this system")
    if sys.platform == "darwin":
        pytest.skip("macOS does not cap a process's memory")
    root = Path(__file__).parents[2]
    module = ".".join(Path(function.__code__.co_filename).relative_to(root).with_suffix("").parts)
    call = [sys.executable, "-m", "tests.bounds.capped", module, function.__name__, *arguments]
    run = subprocess.run(call, cwd=root, capture_output=True, text=True)
    doing = run.stdout.splitlines()[-1:]
    assert run.returncode == 0, f"exit {run.returncode} at {doing}\n{run.stderr[-3000:]}"


def begin(what):
    """In that process: names the next job, and gives it the full time."""
    import resource

    print(what, file=sys.__stdout__, flush=True)
    gc.collect(1)  # an error that the last job caught can still hold its log
    _, hard = resource.getrlimit(resource.RLIMIT_CPU)
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 1 + SECONDS, hard))


def _main(module, function, *arguments):
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    gc.set_threshold(100_000)  # as `plague` does
    begin("starting")
    getattr(importlib.import_module(module), function)(*arguments)


if __name__ == "__main__":
    _main(*sys.argv[1:])
