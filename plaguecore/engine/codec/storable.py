"""Free data, such as `meta`: JSON values, kept as bytes so that nobody can change them."""

from __future__ import annotations

import math
import threading
from collections.abc import Mapping
from typing import Any

import msgpack

from plaguecore.engine.errors import DataError
from plaguecore.engine.text import quoted

MAX_NESTING = 32
MAX_NAME = 200
MAX_ENTRY = 1 << 20


class _Packer(threading.local):
    """Making a packer costs more than using it, and threads cannot share one."""

    def __init__(self) -> None:
        own = msgpack.Packer()
        self.pack, self.array_header = own.pack, own.pack_array_header


packer = _Packer()


def pack(value: object) -> bytes:
    """The one msgpack form of plain data."""
    packed: bytes = packer.pack(value)
    return packed


def unpack(data: bytes) -> Any:
    return msgpack.unpackb(data)


def is_text(value: object) -> bool:
    """Whether this is a string that can be stored: one with a lone surrogate cannot."""
    return isinstance(value, str) and value.encode(errors="replace").decode() == value


def is_name(value: object) -> bool:
    return (
        isinstance(value, str) and len(value) <= MAX_NAME and is_text(value) and bool(value.strip())
    )


def json_value(value: object, where: str, depth: int) -> Any:
    """A checked copy of a JSON value that stands `depth` levels down in its entry."""
    if isinstance(value, Mapping | list | tuple) and depth > MAX_NESTING:
        raise DataError(f"{where} is nested more than {MAX_NESTING} deep", code="too-large")
    if isinstance(value, Mapping):
        if not all(map(is_text, value)):
            raise DataError(f"{where} has a key that is not text")
        return {key: json_value(item, where, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_value(item, where, depth + 1) for item in value]
    if (
        value is None
        or is_text(value)
        or (isinstance(value, int) and -(2**63) <= value < 2**64)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    raise DataError(f"{where} holds {quoted(value)}, which is not a JSON value")


def pack_meta(meta: object) -> bytes | None:
    """A `meta` map as it is kept; None if there is nothing in it."""
    if meta is None:
        return None
    if not isinstance(meta, Mapping):
        raise DataError(f"meta must be a map, not {quoted(meta)}")
    packed = pack(json_value(meta, "meta", 2))
    check_room(packed)
    return packed if meta else None


def check_room(entry: bytes) -> None:
    """Refuses a `meta` when it is given, if the entry that holds it could never be saved."""
    if len(entry) > MAX_ENTRY:
        cause = "meta is too large: with it, its entry would be past the limit of 1 MiB"
        raise DataError(cause, code="too-large")


def unpack_meta(packed: bytes | None) -> dict[str, Any]:
    meta: dict[str, Any] = unpack(packed) if packed else {}
    return meta
