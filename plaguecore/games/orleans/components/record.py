"""The kind of class that a pack is read into."""

from typing import Any, TypeVar, dataclass_transform

import attrs

T = TypeVar("T")


def _values(self: Any) -> tuple[Any, ...]:
    return attrs.astuple(self, recurse=False)


def _eq(self: Any, other: object) -> bool:
    return type(other) is type(self) and _values(other) == _values(self)


def _hash(self: Any) -> int:
    return hash(_values(self))


def _repr(self: Any) -> str:
    fields = (f"{name}={value!r}" for name, value in attrs.asdict(self, recurse=False).items())
    return f"{type(self).__name__}({', '.join(fields)})"


@dataclass_transform(frozen_default=True, field_specifiers=(attrs.field,))
def record(cls: type[T]) -> type[T]:
    """Like `attrs.frozen`, which would compile these methods for sixty classes at every start."""
    for name, method in (("__eq__", _eq), ("__hash__", _hash), ("__repr__", _repr)):
        setattr(cls, name, method)
    return attrs.frozen(eq=False, repr=False)(cls)
