"""The bytes of each entry of a log. `plaguecore.log` chains them and puts them in files."""

from __future__ import annotations

from typing import Any

import attrs

from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import encode
from plaguecore.engine.history import End, Header, Moment, Table

FORMAT = "plaguecore-log"
VERSION = 1


def stored_options(options: Any) -> dict[str, Any]:
    return dict(sorted(encode(options).items()))


def _chance(header: Header) -> dict[str, Any]:
    if header.mode == "committed":
        return {"mode": header.mode, "commitment": header.commitment, "phrases": [*header.phrases]}
    return {"mode": header.mode} | ({} if header.seed is None else {"seed": header.seed})


def header_bytes(table: Table) -> bytes:
    if table.header_bytes:
        return table.header_bytes
    rules, header = table.rules, table.header
    pack = {"id": rules.pack.id, "digest": rules.pack.digest}
    entry = {
        "kind": "header",
        "format": FORMAT,
        "version": VERSION,
        "game": rules.id,
        "revision": header.revision,
        "pack": pack | ({"replace": tables} if (tables := rules.pack.replace) else {}),
        "players": header.players,
        "options": stored_options(rules.options),
        "chance": _chance(header),
    }
    last = (
        {"seen_by": header.viewer}
        if header.redacted
        else {"meta": storable.unpack_meta(header.meta)}
    )
    return storable.pack(entry | last)


def entry_bytes(moment: Moment) -> bytes:
    """A loaded entry keeps its bytes, so that links and seals hold whatever fields were added."""
    if moment.entry is None:
        moment.entry = storable.pack(_note(moment) if moment.note else _step(moment))
    return moment.entry


def _step(moment: Moment) -> dict[str, Any]:
    entry = {
        "kind": "step",
        "seat": moment.seat,
        "command": None if moment.command is None else encode(moment.command),
        "draws": moment.draws,
        "events": list(map(encode, moment.events)),
    }
    if moment.table.header.redacted:
        del entry["draws"]
    if moment.meta:
        entry["meta"] = storable.unpack(moment.meta)
    return entry


def _note(moment: Moment) -> dict[str, Any]:
    note = moment.note
    assert note is not None
    entry = {"kind": type(note).__name__.lower(), **attrs.asdict(note)}
    if isinstance(note, End):
        entry["meta"] = storable.unpack_meta(note.meta)
        if moment.table.header.redacted:
            del entry["meta"]
    return entry
