"""Keeps forged events from swelling a position, which each later event would then copy."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable
from typing import Any

import attrs

from plaguecore.engine.errors import LogError
from plaguecore.engine.rules import Rules
from plaguecore.engine.values import FrozenMap

# Measuring costs as much as reading a dozen steps, so it is done only this often.
BYTES_APART = 64 << 10
LARGE_STEP = 2 << 10
_EVENTS_APART = 64

_LISTS = (tuple, frozenset)
_FLAT = frozenset({str, int, bool, type(None)})


def measuring(rules: Rules, events: int) -> Callable[[Any, Any], Any]:
    """`evolve` for a step of so many events, refusing a longer list than any pack allows."""
    most, left = rules.longest_list, itertools.count(events - 1, -1)

    def evolve(state: Any, event: Any) -> Any:
        state = rules.evolve(state, event)
        if most and not next(left) % _EVENTS_APART and _exceeds(state, most):
            cause = f"the events make a list of more than {most:,} items"
            raise LogError(f"{cause}, which no game of {rules.name} has", code="wrong-events")
        return state

    return evolve


def _exceeds(state: Any, most: int) -> bool:
    values = [state]
    for value in values:
        if isinstance(value, _LISTS):
            items = value
        elif type(value) is FrozenMap:
            items = tuple(value.values())
        else:
            items = tuple(map(value.__getattribute__, _fields(value.__class__)))
        if len(items) > most:
            return True
        for item in items:
            if type(item) not in _FLAT and item:
                values.append(item)
    return False


@functools.cache
def _fields(cls: Any) -> tuple[str, ...]:
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    return tuple(field.name for field in fields if not field.name.startswith("_"))
