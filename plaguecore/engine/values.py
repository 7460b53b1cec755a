"""What states are made of: immutable values, and quick ways to make the next one."""

from __future__ import annotations

import enum
import functools
from bisect import insort
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import TYPE_CHECKING, Any, Final, ParamSpec, TypeVar, cast, overload

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")
N = TypeVar("N", bound=str)
P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., Any])

_new = object.__new__
_set = object.__setattr__


class Hidden(enum.StrEnum):
    """The type of `HIDDEN`."""

    HIDDEN = "?"

    def __repr__(self) -> str:
        return "HIDDEN"


HIDDEN: Final = Hidden.HIDDEN
"""Stands where a seat may not see the value. In a dict or a log it is `"?"`."""


class FrozenMap(Mapping[K, V]):
    """An immutable, hashable mapping. Equality ignores order, so rules must not depend on it."""

    __slots__ = ("_items",)
    _items: dict[K, V]

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(items)

    def set(self, key: K, value: V) -> FrozenMap[K, V]:
        """A copy in which `key` has this value."""
        changed: FrozenMap[K, V] = _new(FrozenMap)
        changed._items = items = self._items.copy()
        items[key] = value
        return changed

    def without(self, *keys: K) -> FrozenMap[K, V]:
        """A copy without these keys, which must be there."""
        changed: FrozenMap[K, V] = _new(FrozenMap)
        changed._items = items = self._items.copy()
        for key in keys:
            del items[key]
        return changed

    def add(self: FrozenMap[K, int], key: K, amount: int) -> FrozenMap[K, int]:
        """A copy with `amount` added to a count. A count of 0 is left out."""
        changed: FrozenMap[K, int] = _new(FrozenMap)
        changed._items = items = self._items.copy()
        if total := items.get(key, 0) + amount:
            items[key] = total
        else:
            items.pop(key, None)
        return changed

    def __or__(self, other: dict[K, V]) -> FrozenMap[K, V]:
        changed: FrozenMap[K, V] = _new(FrozenMap)
        changed._items = self._items | other
        return changed

    # Mapping would supply the rest, several times slower.
    @overload
    def get(self, key: K, /) -> V | None: ...
    @overload
    def get(self, key: K, default: V, /) -> V: ...
    @overload
    def get(self, key: K, default: T, /) -> V | T: ...
    def get(self, key: K, default: Any = None, /) -> Any:
        return self._items.get(key, default)

    def keys(self) -> KeysView[K]:
        return self._items.keys()

    def values(self) -> ValuesView[V]:
        return self._items.values()

    def items(self) -> ItemsView[K, V]:
        return self._items.items()

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == (other._items if type(other) is FrozenMap else other)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return f"FrozenMap({self._items!r})"


if TYPE_CHECKING:  # so that type checkers check the names and types of the changes
    from attrs import evolve

    replace = evolve
else:

    def replace(value, /, **changes):
        """A copy of a record with some fields changed, as quickly as can be. It checks nothing.

        The class must be made by `@frozen(slots=False)`. A misspelt field is stored without an
        error, so run a type checker, which catches it. All else that the record holds is copied
        as it is: give new values for the private fields that a change outdates, and use no
        `cached_property` or `cache_hash`. `plaguecore.replace` is the careful, slower one.
        """
        changed = _new(type(value))
        _set(changed, "__dict__", value.__dict__ | changes)
        return changed


def compact(value: T) -> T:
    """The same `@frozen(slots=False)` records, made quicker to read and to copy."""
    if hasattr(type(value), "__attrs_attrs__") and hasattr(value, "__dict__"):
        # A dict of its own no longer shares its keys.
        _set(value, "__dict__", {name: compact(item) for name, item in vars(value).items()})
    elif isinstance(value, tuple):
        for item in value:
            compact(item)
    return value


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple with one item exchanged."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """A copy of a tuple less the first such item, which must be there."""
    changed = list(items)
    changed.remove(item)
    return tuple(changed)


def including(items: tuple[N, ...], item: N) -> tuple[N, ...]:
    """A copy of a sorted tuple with one more item, in its place."""
    changed = list(items)
    insort(changed, item)
    return tuple(changed)


def plus(items: tuple[N, ...], more: Iterable[N]) -> tuple[N, ...]:
    """All these items, sorted, so that equal hands and heaps are equal tuples."""
    return tuple(sorted((*items, *more)))


def minus(items: tuple[T, ...], gone: Iterable[T]) -> tuple[T, ...]:
    """A copy of a tuple less each of these items, which must be there."""
    left = list(items)
    for item in gone:
        left.remove(item)
    return tuple(left)


def interned(make: Callable[P, T]) -> Callable[P, T]:
    """A constructor that hands out one shared object for equal arguments.

    Looking a command or an event up is quicker than making it, and histories then share it.
    """
    return cast(Callable[P, T], functools.lru_cache(maxsize=1 << 15)(make))


class Handlers(dict[type, Callable[..., Any]]):
    """A function for each class of command or event: a look-up is quicker than a long `match`."""

    def on(self, *classes: type) -> Callable[[F], F]:
        """Decorates the function that handles these classes."""

        def register(handler: F) -> F:
            self.update(dict.fromkeys(classes, handler))
            return handler

        return register
