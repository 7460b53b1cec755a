"""Which fields hold ids, and of what: a city, a card, a seat."""

from __future__ import annotations

import functools
import typing
from collections.abc import Iterator
from itertools import cycle
from typing import Annotated, Any

import attrs
from attrs import frozen

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.values import HIDDEN, FrozenMap


@frozen(cache_hash=True)
class Kind:
    """Marks a type as holding ids: `CityId = Annotated[str, Kind("city", "A city's id.")]`.

    Attributes:
        name: What `Game.label` takes, and the schema gives as `x-kind`.
        description: A sentence for the schema.
    """

    name: str
    description: str


SeatId = Annotated[int, Kind("seat", "A seat, counted from 0.")]
"""The type of a field that names a seat. Its label is the player's name."""


def unmarked(hint: Any) -> tuple[Any, Kind | None]:
    """A type without its mark, and the mark if it has one."""
    if typing.get_origin(hint) is not Annotated:
        return hint, None
    bare, *marks = typing.get_args(hint)
    return bare, next((mark for mark in marks if isinstance(mark, Kind)), None)


@functools.cache
def marked_fields(cls: type) -> dict[str, Any]:
    """The types of the stored fields of a record or a named tuple, with their marks."""
    if typeinfo.is_named_tuple(cls):
        return typing.get_type_hints(cls, include_extras=True)
    fields = typeinfo.public_fields(cls)
    return {field.name: typeinfo.field_type(cls, field, marks=True) for field, _ in fields}


def kinds_of(value: object, hint: Any) -> tuple[str, ...]:
    """What a word or a number in a field of this type can be the id of."""
    if not isinstance(value, str | int) or isinstance(value, bool) or value is HIDDEN:
        return ()
    if (key := (id(hint), textual := isinstance(value, str))) not in _KINDS:
        marked = map(unmarked, typeinfo.members(hint))
        kinds = tuple(kind.name for bare, kind in marked if kind and (bare is not int) == textual)
        _KINDS[key] = kinds, hint
    return _KINDS[key][0]


# By identity, since types are slow to hash and equal in any order. Each is kept, to keep its id.
_KINDS: dict[tuple[int, bool], tuple[tuple[str, ...], Any]] = {}


def parts_of(value: Any, hint: Any) -> Iterator[tuple[Any, Any]]:
    """What a record, a map, a tuple or a set holds, each with its marked type."""
    cls = value.__class__
    if attrs.has(cls) or typeinfo.is_named_tuple(cls):
        yield from ((getattr(value, name), part) for name, part in marked_fields(cls).items())
    for member in typeinfo.members(hint):
        if typing.get_origin(member) is cls:
            items = [part for pair in value.items() for part in pair] if cls is FrozenMap else value
            types = [part for part in typing.get_args(member) if part is not ...]
            yield from zip(sorted(items) if cls is frozenset else items, cycle(types))
            return


def ids_in(value: Any, hint: Any = None) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each id in a command or an event, after the kinds that it can be of."""
    if kinds := kinds_of(value, hint):
        yield kinds, value
    for part in parts_of(value, hint):
        yield from ids_in(*part)
