"""What states are made of: immutable values."""

from __future__ import annotations

import enum
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import Any, Final, TypeVar, overload

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")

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


def compact(value: T) -> T:
    """The same `@frozen(slots=False)` records, made quicker to read and to copy."""
    if hasattr(type(value), "__attrs_attrs__") and hasattr(value, "__dict__"):
        # A dict of its own no longer shares its keys.
        _set(value, "__dict__", {name: compact(item) for name, item in vars(value).items()})
    elif isinstance(value, tuple):
        for item in value:
            compact(item)
    return value
