"""Small things that the narrators and the strategists of several games need."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.engine.presenters import Refusal
from plaguecore.engine.text import printable


def unknown(thing: str, given: str, where: str = "") -> Refusal:
    """The refusal of an id that names nothing. `where` is such as "in 1347"."""
    return f"unknown_{thing}", f"there is no {thing} {printable(given[:60])} {where}".rstrip()


def chances(weights: Sequence[float]) -> list[float]:
    """Each weight's share of them all, the same on every Python, which `sum` would not give."""
    total = 0.0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]
