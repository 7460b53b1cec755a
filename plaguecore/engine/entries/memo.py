"""Reading once the steps, commands and events that recur."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

LONGEST = 1 << 10
ROOM = 2 << 20


class Memo(dict[bytes, T]):
    """Ask `memo.get(raw) or memo.read(raw)`. A value is known by its bytes: `true` is not `1`.

    Without it, loading takes up to twice as long. It keeps only short bytes and starts afresh when
    it is full, so that forged logs cannot fill the memory.
    """

    __slots__ = ("_read", "_size")

    def __init__(self, read: Callable[[bytes], T]) -> None:
        self._read = read
        self._size = 0

    def read(self, raw: bytes) -> T:
        value = self._read(raw)
        if (size := len(raw)) <= LONGEST:
            self._size += size
            if self._size > ROOM:
                self.clear()
                self._size = size
            self[raw] = value
        return value
