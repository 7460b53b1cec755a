"""A history as plain data, for pickle: a linked one would overflow its stack."""

from __future__ import annotations

from typing import Any

from attrs import evolve

from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import decoder, encode
from plaguecore.engine.entries.decoding import read_header
from plaguecore.engine.entries.encoding import entry_bytes, header_bytes
from plaguecore.engine.entries.reader import refold
from plaguecore.engine.errors import UsageError
from plaguecore.engine.history import Header, Moment, Table
from plaguecore.engine.rules import Rules


def identity(now: Moment) -> tuple[bytes, list[bytes], Any]:
    """All that tells two games apart: the header, the entries and an imagined one's first state."""
    moments = now.entries()
    table = moments[0].table
    start = moments[0].state if table.header.imagined else None
    return header_bytes(table), [entry_bytes(moment) for moment in moments], start


def flatten(now: Moment) -> bytes:
    """It names no class, so a pickle opens wherever a state's classes have moved to."""
    if now.table.previewed:
        raise UsageError("a preview has not been played, and cannot be pickled", code="previewed")
    header, entries, start = identity(now)
    return storable.pack([header, entries, *([] if start is None else [encode(start)])])


def restore(game: type[Rules], packed: bytes) -> Moment:
    """The last moment of what `flatten` gave."""
    header, entries, *start = storable.unpack(packed)
    table = read_header(header, game)
    if not start:
        return refold(table, None, entries)
    state = decoder.read(start[0], game.state_type, "state")
    return restore_imagined(table.rules, evolve(table.header, imagined=True), state, entries[1:])


def restore_imagined(rules: Rules, header: Header, state: Any, entries: list[bytes]) -> Moment:
    """The last moment of a game that began at a state."""
    table = Table.open(rules, header)
    return refold(table, Moment.beginning(table, table.rules.reindex(state)), entries)
