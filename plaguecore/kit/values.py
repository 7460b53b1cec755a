"""Quick ways to make the next state from the last one."""

from __future__ import annotations

from bisect import insort
from typing import TYPE_CHECKING, TypeVar

T = TypeVar("T")
N = TypeVar("N", bound=str)

_new = object.__new__
_set = object.__setattr__

if TYPE_CHECKING:  # so that type checkers check the names and types of the changes
    from attrs import evolve

    amend = evolve
else:

    def amend(value, /, **changes):
        """A copy of a record with some fields changed, as quickly as can be. It checks nothing.

        The class must be made by `@frozen(slots=False)`. A misspelt field is stored without an
        error, so run a type checker, which catches it. All else that the record holds is copied
        as it is: give new values for the private fields that a change outdates, and use no
        `cached_property` or `cache_hash`. `plaguecore.replace` is the careful, slower one.
        """
        changed = _new(type(value))
        _set(changed, "__dict__", value.__dict__ | changes)
        return changed


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple with one item exchanged."""
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def including(items: tuple[N, ...], *more: N) -> tuple[N, ...]:
    """A copy of a sorted tuple with more items, each in its place: equal hands stay equal."""
    changed = [*items]
    for item in more:
        insort(changed, item)
    return tuple(changed)


def without(items: tuple[T, ...], *gone: T) -> tuple[T, ...]:
    """A copy of a tuple less one of each of these items, which must be there."""
    changed = [*items]
    for item in gone:
        changed.remove(item)
    return tuple(changed)
