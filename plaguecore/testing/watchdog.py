"""Turns an endless loop in a game's code into an error."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from plaguecore.engine.game import Game
from plaguecore.engine.start import set_up

SECONDS = 5.0
_LOOKS = 10
# Where the engine calls a game's code, and turns what that raises into a RulesError.
_DOORS = {
    function.__code__
    for function in (Game.play, Game.legal, Game._ask, vars(Game)["to_act"].fget, set_up)
}


class EndlessLoop(Exception):
    """One call into the rules did not return."""


@contextmanager
def watched() -> Iterator[None]:
    """Raises `EndlessLoop` inside any call into the rules that computes for `SECONDS`.

    It looks at the stack from another thread: that costs the game nothing and, unlike an alarm
    signal, also works in a worker's thread.
    """
    done = threading.Event()
    watcher = threading.Thread(target=_watch, args=(threading.get_ident(), done), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _watch(thread: int, done: threading.Event) -> None:
    last, began = None, 0.0
    while not done.wait(SECONDS / _LOOKS):
        call = _call_into_rules(sys._current_frames()[thread])
        now = time.process_time()  # not the clock: a busy machine is no fault of the rules
        if call is None or call is not last:
            last, began = call, now
        elif now - began > SECONDS:
            import ctypes

            last = None
            interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
            interrupt(ctypes.c_ulong(thread), ctypes.py_object(EndlessLoop))


def _call_into_rules(frame: FrameType | None) -> FrameType | None:
    while frame and frame.f_code not in _DOORS:
        frame = frame.f_back
    return frame
