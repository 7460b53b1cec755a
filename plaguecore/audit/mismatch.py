"""Where a recorded step first differs from what the rules give, in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from plaguecore.engine.chance import Draw
from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import encode
from plaguecore.engine.entries.headers import is_seat
from plaguecore.engine.history import Moment
from plaguecore.engine.text import printable, quoted

_NOTHING: Any = object()


class _Gap(NamedTuple):
    path: str
    has: Any
    due: Any
    seat: Any  # that of the innermost record around it that names one


def other_draws(recorded: Sequence[Draw], due: Sequence[Draw]) -> str:
    pairs = enumerate(zip_longest(recorded, due), 1)
    number, pair = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    has, should = (
        f"{quoted(draw[1])} from {printable(draw[0][:80])}" if draw else "nothing" for draw in pair
    )
    return f"as draw {number} the log has {has}; the rules give {should}"


def other_events(raw: bytes, read: Sequence[Any], played: Moment) -> str | None:
    """The first difference between a step's entry and the step as it was played, if any.

    `read` is the entry's events as decoded, which have the defaults of the fields that it lacks.
    """
    entry, names = storable.unpack(raw), played.table.header.players
    triples = zip_longest(entry["events"], read, played.events)
    for number, (stored, decoded, event) in enumerate(triples, 1):
        if type(decoded) is not type(event):
            has, due = (f"`{each.tag}`" if each else "nothing" for each in (decoded, event))
            return f"as event {number} the log has {has}; the rules give {due}"
        # Decoding passes over derived fields, so what is stored is compared too.
        data = _plain(event)
        if gap := _gap(_plain(decoded), data, whole=True) or _gap(stored, data, whole=False):
            return _told(f"event {number}, `{event.tag}`", gap, names)
    if played.command and (gap := _gap(entry["command"], _plain(played.command), whole=False)):
        return _told("the command", gap, names)
    return None


def _plain(value: Any) -> Any:
    return storable.unpack(storable.pack(encode(value)))


def _gap(has: Any, due: Any, *, whole: bool, path: str = "", seat: Any = None) -> _Gap | None:
    """The first place where plain data differ. Unless `whole`, `has` may lack keys."""
    if type(has) is type(due) is dict:
        seat = due["seat"] if has.get("seat") == due.get("seat", _NOTHING) else seat
        parts = (
            (f"{path}.{key}", has.get(key, _NOTHING), due.get(key, _NOTHING))
            for key in (due | has if whole else has)
        )
    elif type(has) is type(due) is list:
        pairs = enumerate(zip_longest(has, due, fillvalue=_NOTHING))
        parts = ((f"{path}[{index}]", *pair) for index, pair in pairs)
    else:
        return None if type(has) is type(due) and has == due else _Gap(path, has, due, seat)
    gaps = (_gap(one, other, whole=whole, path=at, seat=seat) for at, one, other in parts)
    return next(filter(None, gaps), None)


def _told(place: str, gap: _Gap, names: Sequence[str]) -> str:
    has, due = ("nothing" if v is _NOTHING or v is None else quoted(v) for v in (gap.has, gap.due))
    gives = f"gives {names[gap.seat]}" if is_seat(gap.seat, len(names)) else "has"
    field = gap.path[1:200]
    return printable(f"in {place}, the log {gives} {has} as `{field}`; the rules give {due}")
