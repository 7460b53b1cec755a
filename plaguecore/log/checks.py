"""Short checksums of each step's events, by which a text form notices that a rule has changed."""

from __future__ import annotations

import hashlib
from typing import Any

import attrs

from plaguecore.engine.codec import storable, typeinfo
from plaguecore.engine.values import FrozenMap


class Checksum:
    """A running hash, so that a change which one check misses shows in the next."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._hash = hashlib.sha256()

    def after(self, events: tuple[Any, ...]) -> bytes:
        self._hash.update(storable.pack(_essence(events)))
        return self._hash.digest()[: self.size]


def _essence(value: Any) -> Any:
    """Plain data without the fields at their defaults: adding a field then changes no checksum."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, FrozenMap):
        return _essence(sorted(value.items()))
    if attrs.has(type(value)):
        fields = ((f, getattr(value, f.name)) for f, _ in typeinfo.public_fields(value.__class__))
        stored = {field.name: _essence(item) for field, item in fields if item != field.default}
        return [getattr(value, "tag", None), stored]
    return list(map(_essence, sorted(value) if isinstance(value, frozenset) else value))
