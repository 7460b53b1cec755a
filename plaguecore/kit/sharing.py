"""Equal events or commands as one object: the one place where that is done."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection
from types import ModuleType
from typing import Any

from plaguecore.engine.messages import BaseCommand, BaseEvent


def shared(events: ModuleType, besides: Collection[type] = ()) -> ModuleType:
    """A twin of a game's module of events, for its rules, in which equal events are one object.

    Looking an event up is several times quicker than making it, and histories then share it. In
    Iberia that saves 8% of the time of random play, and as much memory. In the twin, the names
    of the classes only make events: for `isinstance` or `match`, use the module itself.
    A module of commands can have a twin too.

    Args:
        events: The module.
        besides: Classes whose events are seldom equal, so that remembering them does not pay.
    """
    twin = ModuleType(events.__name__)
    for name, value in vars(events).items():
        is_message = isinstance(value, type) and issubclass(value, BaseEvent | BaseCommand)
        is_shared = is_message and value not in besides
        setattr(twin, name, _remembered(value) if is_shared else value)
    return twin


def _remembered(kind: type, room: int = 1 << 12) -> Callable[..., Any]:
    """It starts afresh when it is full. Keeping an order of use would cost 2% of random play."""
    made = 0

    @functools.wraps(kind, updated=())
    def make(*fields: Any, **named: Any) -> Any:
        nonlocal made
        if (made := made + 1) % room == 0:
            known.cache_clear()
        return kind(*fields, **named)

    known = functools.cache(make)
    return known
