"""A referee's corrections of their own typing, as a table-mode log marks them."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.engine.codec.storable import unpack_meta
from plaguecore.engine.history import End, Moment, Undo
from plaguecore.engine.text import count

MARK = "correction"
_LISTED = 20


def corrections(now: Moment) -> list[Moment]:
    """The undos that name no seat and lead straight to a marked step, or to a marked end."""
    found, marked = [], False
    for moment in now.back():
        note = moment.note
        if isinstance(note, Undo):
            found += [moment] * (marked and note.seat is None and moment.table.key is None)
        elif note is None or isinstance(note, End):
            marked = unpack_meta(note.meta if note else moment.meta).get(MARK) is True
    return found[::-1] if now.table.header.mode == "table" else []


def told(undos: Sequence[Moment]) -> str | None:
    """One sentence that lists what was taken back."""
    if not undos:
        return None
    slips = []
    for undo in undos[:_LISTED]:
        assert undo.previous is not None
        first, *later = undo.previous.line(undo.number + 1)
        draws = " |" * bool(first.draws) + "".join(f" {value}" for _, value in first.draws[:8])
        more = f" with {count(len(later), 'later step')}" if later else ""
        slips.append(f"step {first.number} was `{first.command}{draws}`{more}")
    slips += [f"and {len(undos) - _LISTED} more"] * (len(undos) > _LISTED)
    return (
        f"The referee corrected their own typing, and the seal vouches for it: {'; '.join(slips)}"
    )
