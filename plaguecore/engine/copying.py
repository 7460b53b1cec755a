"""The careful `replace`, for any record. The quick one for a game's rules is in `values`."""

from __future__ import annotations

from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import attrs

from plaguecore.engine.text import suggest

_set = object.__setattr__
_HASH = "_attrs_cached_hash"

if TYPE_CHECKING:  # so that type checkers check the names and types of the changes
    replace = attrs.evolve
else:

    def replace(value, /, **changes):
        """A copy of a frozen record, such as a state, with some fields changed.

        What the record works out for itself, such as a `cached_property`, is worked out again.
        The changes are stored as given: no converter or validator runs. A private field is copied
        like any other, so after changing a game's state by hand, pass it to `testing.position` or
        `rules.reindex`, which bring those up to date.

        Raises:
            TypeError: The record has no such field.
        """
        names = _plain_fields(type(value))
        if names and changes.keys() <= names and len(held := value.__dict__) == len(names):
            changed = object.__new__(type(value))  # it holds only its fields, so nothing goes stale
            _set(changed, "__dict__", held | changes)
            return changed
        return _copy(value, changes)


@cache
def _plain_fields(cls: type) -> frozenset[str]:
    """The fields of a class that keeps them all in its `__dict__`, and works none out itself."""
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    plain = all(field.init and not hasattr(cls, field.name) for field in fields)
    return frozenset(field.name for field in fields if plain)


def _copy(value: Any, changes: dict[str, Any]) -> Any:
    cls = type(value)
    if attrs.has(cls):
        fields = attrs.fields(cls)
        stored = {field.name: getattr(value, field.name, attrs.NOTHING) for field in fields}
    else:
        cached = [name for name in vars(value) if type(getattr(cls, name, 0)) is cached_property]
        fields, stored = (), {k: v for k, v in vars(value).items() if k not in cached}
    for name in changes.keys() - stored.keys():
        private = next((field.name for field in fields if field.alias == name), None)
        if private is None:
            raise TypeError(f"{cls.__name__} has no field {name!r}; {suggest(name, stored)}")
        changes[private] = changes.pop(name)
    changed = object.__new__(cls)
    for name, item in (stored | changes).items():
        if item is not attrs.NOTHING:
            _set(changed, name, item)
    if hasattr(value, _HASH):
        _set(changed, _HASH, None)
    derived = [field for field in fields if not field.init]
    for field in derived:
        if getattr(field.default, "takes_self", False) and field.name not in changes:
            _set(changed, field.name, field.default.factory(changed))
    # A hook that only checks is not run, as no validator is.
    if hasattr(cls, "__attrs_post_init__") and (
        derived or len(getattr(value, "__dict__", ())) > len(stored)
    ):
        changed.__attrs_post_init__()
    return changed
