"""Sets held as the bits of an integer, for a game's index: item `n` is in if bit `n` is set."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from typing import TypeVar

T = TypeVar("T")

_DIGITS = bytes.maketrans(b"01", b"\0\1")


def selected(mask: int, items: Sequence[T]) -> Iterator[T]:
    """The items that are in a mask, in their own order."""
    return compress(items, bin(mask)[:1:-1].encode().translate(_DIGITS))


def menu(items: Sequence[T]) -> Callable[[int], tuple[T, ...]]:
    """Like `selected` for fixed items, such as a command for each square. It remembers answers."""
    return functools.lru_cache(1 << 12)(lambda mask: tuple(selected(mask, items)))
