"""The frame of a log: each entry is followed by a link that hashes all before it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator

import msgpack

from plaguecore.engine.codec.storable import MAX_ENTRY
from plaguecore.engine.entries.encoding import FORMAT, entry_bytes, header_bytes
from plaguecore.engine.errors import LogError, NotALog, UsageError
from plaguecore.engine.history import Moment

MAX_FILE = 64 << 20
MAX_ENTRIES = 100_000

_BATCH = 256
_BIN = b"\xc4\x20"  # how msgpack begins 32 bytes
_LINK = len(_BIN) + 32
_WHOLE_LINK = re.compile(_BIN + b".{32}", re.DOTALL)
_ENTRY_START = re.compile(
    b"[\x81-\x8f]\xa4kind[\xa3-\xa8](?:header|step|undo|reseed|revision|end|reveal|seal)"
)
_sha256 = hashlib.sha256


def _within_limits(entry: int, entries: int, size: int) -> None:
    if entry > MAX_ENTRY:
        raise LogError("an entry is larger than the limit of 1 MiB", code="too-large")
    if entries > MAX_ENTRIES:
        raise LogError(f"the log is past the limit of {MAX_ENTRIES:,} entries", code="too-large")
    if size > MAX_FILE:
        raise LogError("the log is larger than the limit of 64 MiB", code="too-large")


def _next_frame(frame: tuple[bytes, int, int], entry: bytes) -> tuple[bytes, int, int]:
    link, entries, size = frame
    entries, size = entries + 1, size + len(entry) + _LINK
    _within_limits(len(entry), entries, size)
    return _sha256(link + entry).digest(), entries, size


def frame(last: Moment) -> tuple[bytes, int, int]:
    """A moment's link, and its log's entries and bytes. Refuses a log that could not be read."""
    if last.frame:
        return last.frame
    if last.table.header.imagined:
        raise UsageError("an imagined game has no past, and cannot be saved", code="imagined")
    if last.table.previewed:
        raise UsageError("a preview has not been played, and cannot be saved", code="previewed")
    unframed = []
    for moment in last.back():
        if moment.frame:
            latest = moment.frame
            break
        unframed.append(moment)
    else:
        latest = _next_frame((b"", 0, 0), header_bytes(last.table))
    for moment in reversed(unframed):
        latest = moment.frame = _next_frame(latest, entry_bytes(moment))
    return latest


def link(moment: Moment) -> bytes:
    return frame(moment)[0]


def write(last: Moment, since: bytes | None = None) -> bytes:
    """The log up to a moment: whole, or only what follows the link `since`."""
    frame(last)
    pieces: list[bytes] = []
    for moment in last.back():
        if (own := link(moment)) == since:
            break
        pieces += (own, _BIN, entry_bytes(moment))
    else:
        header = header_bytes(last.table)
        if (own := _sha256(header).digest()) != since:
            if since is not None:
                raise LogError("this game does not continue the earlier one", code="diverged")
            pieces += (own, _BIN, header)
    return b"".join(reversed(pieces))


class Frames:
    """Walks a log's bytes, checking the chain and the limits.

    Attributes:
        frame: The last whole link, and the entries and bytes up to it.
        torn: Whether a crash cut the entry after that. Known once the walk is over.
    """

    def __init__(self, data: bytes) -> None:
        if not data:
            raise NotALog("it is empty, so it is no plaguecore log")
        # Either sign will do, so that one changed byte reads as damage, not as some other file.
        if (
            data[1:13] != b"\xa4kind\xa6header"
            and b"\xa6format\xae" + FORMAT.encode() not in data[:64]
        ):
            raise NotALog("it is not a plaguecore log")
        _within_limits(0, 0, len(data))
        self._data = data
        self.frame = (b"", 0, 0)
        self.torn = False

    def __iter__(self) -> Iterator[bytes]:
        data = self._data
        # Measured with skip() before it is unpacked: a few bytes can ask for gigabytes.
        ruler = msgpack.Unpacker(max_buffer_size=MAX_FILE)
        ruler.feed(data)
        latest, entries, start = self.frame
        while start < len(data):
            try:
                ruler.skip()
            except (msgpack.OutOfData, ValueError) as error:
                self._tail(data[start:], isinstance(error, msgpack.StackError))
                return
            end = ruler.tell()
            raw = data[start:end]
            latest = _sha256(latest + raw).digest()
            due, found = _BIN + latest, data[end : end + _LINK]
            if found != due:
                # An entry that ends like a link may be one whose changed length took its link in.
                if due.startswith(found) and (found or raw[-_LINK:-32] != _BIN):
                    self.torn = True
                else:
                    self._tail(data[start:], False, len(found) == _LINK and found[0] != 0)
                return
            ruler.skip()  # the link
            entries += 1
            if end - start > MAX_ENTRY or entries > MAX_ENTRIES:
                _within_limits(end - start, entries, 0)
            start = end + _LINK
            self.frame = latest, entries, start
            yield raw

    def batches(self) -> Iterator[list[tuple[bytes, tuple[bytes, int, int]]]]:
        """Some entries at a time, each with its frame. Damage is raised after those before it."""
        batch, damage = [], None
        try:
            for raw in self:
                batch.append((raw, self.frame))
                if len(batch) == _BATCH:
                    yield batch
                    batch = []
        except LogError as error:
            damage = error
        if batch:
            yield batch
        if damage:
            raise damage

    def _tail(self, tail: bytes, too_deep: bool, wrong_link: bool = False) -> None:
        """Tells a crash from damage: cutting at damage would destroy steps that were confirmed."""
        if too_deep:
            raise LogError("an entry is nested past the limit of 32 levels", code="too-large")
        if wrong_link or _WHOLE_LINK.search(tail) or _ENTRY_START.search(tail, 1):
            _, entries, start = self.frame
            place = f"entry {entries}" if entries else "the header"
            raise LogError(
                f"the log is damaged: {place}, from byte {start}, does not match its checksum",
                code="damaged",
            )
        self.torn = True
