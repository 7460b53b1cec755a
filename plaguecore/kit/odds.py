"""Arithmetic for a game's strategist."""

from __future__ import annotations

from collections.abc import Sequence


def chances(weights: Sequence[float]) -> list[float]:
    """Each weight's share of them all, the same on every Python, which `sum` would not give."""
    total = 0.0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]
