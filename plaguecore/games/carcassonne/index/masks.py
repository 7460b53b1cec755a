"""Sets of tiles or of segments, held as the bits of an integer."""

from collections.abc import Sequence


def numbers(mask: int) -> list[int]:
    """The members, in rising order."""
    found = []
    while mask:
        number = mask.bit_length() - 1
        found.append(number)
        mask ^= 1 << number
    found.reverse()
    return found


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
