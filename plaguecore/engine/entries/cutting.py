"""A step's entry cut into its events and the rest, with nothing decoded."""

from __future__ import annotations

import msgpack

from plaguecore.engine.codec import storable
from plaguecore.engine.errors import LogError

_NO_EVENTS = storable.pack([])

# Making one costs more than using it. One that is in use, or that failed, is not in the list.
_rulers: list[msgpack.Unpacker] = []


def cut(raw: bytes, most: int | None) -> tuple[bytes, list[bytes]]:
    """The entry with an empty list of events, and the bytes of each event.

    An entry without such a list in its exact form stays whole, and reading it says what is wrong.

    Raises:
        LogError: It has more than `most` events.
    """
    try:
        ruler = _rulers.pop()
    except IndexError:
        ruler = msgpack.Unpacker()
    zero, events = ruler.tell(), []
    ruler.feed(raw)
    try:
        for _ in range(ruler.read_map_header()):
            if ruler.unpack() == "events":
                break
            ruler.skip()
        head, number = raw[: ruler.tell() - zero], ruler.read_array_header()
        if most and number > most:
            raise LogError(f"a step has more than the limit of {most:,} events", code="too-large")
        start = ruler.tell() - zero
        if raw[len(head) : start] != storable.packer.array_header(number):
            return raw, []
        for _ in range(number):
            ruler.skip()
            events.append(raw[start : (start := ruler.tell() - zero)])
    except (ValueError, TypeError, msgpack.OutOfData):
        return raw, []
    rest = ruler.read_bytes(len(raw) - start)
    _rulers.append(ruler)
    return head + _NO_EVENTS + rest, events
