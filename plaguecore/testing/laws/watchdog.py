"""Turns an endless loop in a game's code into an error.

A second thread looks at the stack now and then. It stops the main thread with a signal, which
costs the game nothing. No signal reaches any other thread, so there it takes a trace function.
"""

from __future__ import annotations

import _thread
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TypeAlias

from plaguecore.engine import inside
from plaguecore.engine.game import Game
from plaguecore.engine.start import set_up

SECONDS = 5.0
_LOOKS = 10
# Where the engine calls a game's code, and turns what that raises into a RulesError.
_DOORS = {
    function.__code__
    for function in (Game.play, Game.legal, inside.ask, vars(Game)["to_act"].fget, set_up)
}
# One that nobody else is likely to send. Windows has few, and never sends SIGTERM itself.
_SIGNAL = getattr(signal, "SIGVTALRM", signal.SIGTERM)

_Interrupt: TypeAlias = Callable[[FrameType], None]


class EndlessLoop(Exception):
    """One call into the rules did not return."""


@contextmanager
def watched() -> Iterator[None]:
    """Raises `EndlessLoop` inside any call into the rules that computes for `SECONDS`."""
    thread, done = threading.current_thread(), threading.Event()
    with _by_signal() if thread is threading.main_thread() else _by_tracing() as interrupt:
        watcher = threading.Thread(target=_watch, args=(thread.ident, done, interrupt), daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()


def _watch(thread: int, done: threading.Event, interrupt: _Interrupt) -> None:
    last, began = None, 0.0
    while not done.wait(SECONDS / _LOOKS):
        frame = sys._current_frames()[thread]  # noqa: SLF001
        call = _call_into_rules(frame)
        now = time.process_time()  # not the clock: a busy machine is no fault of the rules
        if call is None or call is not last:
            last, began = call, now
        elif now - began > SECONDS:
            interrupt(frame)


def _call_into_rules(frame: FrameType | None) -> FrameType | None:
    while frame and frame.f_code not in _DOORS:
        frame = frame.f_back
    return frame


@contextmanager
def _by_signal() -> Iterator[_Interrupt]:
    def stop(_: int, frame: FrameType | None) -> None:
        if _call_into_rules(frame):
            raise EndlessLoop

    before = signal.signal(_SIGNAL, stop)
    try:
        yield lambda _: _thread.interrupt_main(_SIGNAL)
    finally:
        signal.signal(_SIGNAL, before or signal.SIG_DFL)


def _mark(frame: FrameType, stop: Callable[..., None]) -> None:
    """The innermost frame may be a helper that has returned by now, so its callers stop too."""
    while frame.f_code not in _DOORS and frame.f_back:
        frame.f_trace = stop
        frame = frame.f_back


if sys.version_info >= (3, 12):

    @contextmanager
    def _by_tracing() -> Iterator[_Interrupt]:
        tracer = threading.gettrace()

        def stop(*_: object) -> None:
            threading.settrace_all_threads(tracer)
            raise EndlessLoop

        def interrupt(frame: FrameType) -> None:
            threading.settrace_all_threads(lambda *_: None)
            _mark(frame, stop)

        yield interrupt

else:

    @contextmanager
    def _by_tracing() -> Iterator[_Interrupt]:
        """Only a thread itself can switch tracing on, so it is on throughout, at half the speed."""

        def trace_on(*_: object) -> None:
            sys.setprofile(profiler)
            sys.settrace(lambda *_: None)

        def stop(*_: object) -> None:
            sys.setprofile(trace_on)  # Python switches tracing off once a trace function has raised
            raise EndlessLoop

        tracer, profiler = sys.gettrace(), sys.getprofile()
        trace_on()
        try:
            yield lambda frame: _mark(frame, stop)
        finally:
            sys.settrace(tracer)
