"""Phrases that the narrators of several games need."""

from __future__ import annotations

from collections.abc import Iterable

from plaguecore.engine.presenters import Refusal
from plaguecore.engine.text import listed, printable


def unknown(thing: str, given: str, where: str = "") -> Refusal:
    """The refusal of an id that names nothing. `where` is such as "in 1347"."""
    return f"unknown_{thing}", f"there is no {thing} {printable(given[:60])} {where}".rstrip()


def verdict(winners: Iterable[str]) -> str:
    """Such as "Ana wins" or "Ana and Rui share the win"."""
    names = list(winners)
    return f"{listed(names) or 'Nobody'} {'share the win' if len(names) > 1 else 'wins'}"
