"""Phrases that the narrators of several games need."""

from __future__ import annotations

from collections.abc import Iterable

from plaguecore.engine.narrator import Refusal
from plaguecore.engine.packs import Pack
from plaguecore.engine.text import listed, printable


def unknown(thing: str, given: str, where: str = "") -> Refusal:
    """The refusal of an id that names nothing. `where` is such as "in 1347"."""
    return f"unknown_{thing}", f"there is no {thing} {printable(given[:60])} {where}".rstrip()


def house_note(pack: Pack, block: str, row: str = "") -> str:
    """What to add to a label's text if a block of the pack, or one row of it, is our own design."""
    for each in (each for each in pack.blocks if each.name == block):
        origins = dict(exception.rsplit(": ", 1) for exception in each.exceptions)
        if origins.get(row, each.provenance) == "house":
            return " This is a house design, not the printed one."
        if any(origin == "house" and it.startswith(f"{row} ") for it, origin in origins.items()):
            return " Part of this is a house design, not as printed."
    return ""


def verdict(winners: Iterable[str]) -> str:
    """Such as "Ana wins" or "Ana and Rui share the win"."""
    names = list(winners)
    return f"{listed(names) or 'Nobody'} {'share the win' if len(names) > 1 else 'wins'}"
