"""Questions about type annotations, for the codec, the notation and the schemas."""

from __future__ import annotations

import enum
import functools
import types
import typing
from typing import Any, Literal

import attrs

UNSTORED = {"stored": False}
"""The metadata of a public field that has no dict form."""


def is_union(hint: Any) -> bool:
    return typing.get_origin(hint) in (typing.Union, types.UnionType)


def members(hint: Any) -> tuple[Any, ...]:
    """The alternatives of a union, or the type itself."""
    return typing.get_args(hint) if is_union(hint) else (hint,)


def choices(hint: Any) -> tuple[Any, ...]:
    """All values of a `Literal` or an enum; nothing for any other type."""
    if typing.get_origin(hint) is Literal:
        return typing.get_args(hint)
    return tuple(hint) if isinstance(hint, enum.EnumMeta) else ()


def is_record(hint: Any) -> bool:
    return isinstance(hint, type) and attrs.has(hint)


def is_named_tuple(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, tuple) and hasattr(hint, "_fields")


def fixed_items(hint: Any) -> tuple[Any, ...] | None:
    """The item types of a tuple with a fixed length, named or not."""
    if is_named_tuple(hint):
        return tuple(typing.get_type_hints(hint).values())
    if typing.get_origin(hint) is tuple and ... not in typing.get_args(hint):
        return typing.get_args(hint)
    return None


def repeated_item(hint: Any) -> Any:
    """The item type of `tuple[X, ...]` or `frozenset[X]`; None for any other type."""
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    return args[0] if origin is frozenset or (origin is tuple and ... in args) else None


def is_textual(hint: Any) -> bool:
    """Whether every value is a string, and so can be a key in JSON."""
    return all(
        member is str or (choices(member) and all(isinstance(c, str) for c in choices(member)))
        for member in members(hint)
    )


def field_type(cls: type, field: attrs.Attribute[Any], marks: bool = False) -> Any:
    """A field's type, with or without what `Annotated` adds to it."""
    if isinstance(field.type, type):
        return field.type
    # One field at a time: a private field may name a type that only type checkers import.
    owner = next(
        base
        for base in cls.__mro__
        for own in vars(base).get("__attrs_attrs__", ())
        if own.name == field.name and not own.inherited
    )
    lone = type("Lone", (), {"__annotations__": {"it": field.type}, "__module__": owner.__module__})
    return typing.get_type_hints(lone, include_extras=marks)["it"]


@functools.cache
def public_fields(cls: type) -> tuple[tuple[attrs.Attribute[Any], Any], ...]:
    """The fields that are stored, each with its type."""
    fields = [field for field in attrs.fields(cls) if field.metadata.get("stored", True)]
    return tuple(
        (field, field_type(cls, field)) for field in fields if not field.name.startswith("_")
    )


@functools.cache
def public_properties(cls: type) -> tuple[tuple[str, Any], ...]:
    """The names and types of what is derived for frontends: written out, but never read back."""
    return tuple(
        (name, typing.get_type_hints(member.fget)["return"])
        for base in reversed(cls.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, property) and not name.startswith("_")
    )
