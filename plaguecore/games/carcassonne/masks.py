"""Sets of tiles or of segments, held as the bits of an integer."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import TypeVar

T = TypeVar("T")

_DIGITS = bytes.maketrans(b"01", b"\0\1")


def numbers(mask: int) -> list[int]:
    """The members, in rising order."""
    found = []
    while mask:
        number = mask.bit_length() - 1
        found.append(number)
        mask ^= 1 << number
    found.reverse()
    return found


def selected(mask: int, items: Sequence[T]) -> Iterator[T]:
    """The items whose numbers are members. Quicker than `numbers`, unless there are hundreds."""
    return compress(items, bin(mask)[:1:-1].encode().translate(_DIGITS))


def beside(mask: int, links: Sequence[int]) -> int:
    """All that is linked to a member."""
    linked = 0
    while mask:
        number = mask.bit_length() - 1
        linked |= links[number]
        mask ^= 1 << number
    return linked


def flood(start: int, links: Sequence[int], allowed: int) -> int:
    """`start`, and all that a chain of links through `allowed` leads to from there."""
    reached = fresh = start
    while fresh := beside(fresh, links) & allowed & ~reached:
        reached |= fresh
    return reached
