"""Measuring in CPU time, with the contenders taking turns so that noise hits them alike."""

import gc
import os
import resource
import statistics
import subprocess
import time
import tracemalloc

ROUNDS = 5


def rate(work):
    """How many things a CPU second `work` does. It returns how many it did."""
    gc.collect()
    start = time.process_time()
    done = work()
    return done / (time.process_time() - start)


def interleaved(contenders, measure=rate):
    """The median figure of each contender."""
    rounds = [{name: measure(each) for name, each in contenders.items()} for _ in range(ROUNDS)]
    return {name: statistics.median(each[name] for each in rounds) for name in contenders}


def repeated(function, times):
    def work():
        for _ in range(times):
            function()
        return times

    return work


def process_seconds(command, cache):
    """With its bytecode kept in the folder `cache`, as an installed package has it."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    subprocess.run(command, check=True, capture_output=True, env=environment)
    return spent() - start


def memory(function):
    """The bytes that the result of `function` holds, and the most that it held on the way."""
    gc.collect()
    tracemalloc.start()
    result = function()
    gc.collect()
    sizes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return sizes
