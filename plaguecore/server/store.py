"""The server's folder: the logs, and beside them a private folder of links and secrets."""

from __future__ import annotations

import json
import secrets
from contextlib import ExitStack
from pathlib import Path
from typing import Literal, TypeVar

from attrs import frozen

from plaguecore.audit.files import File, read_text, refusal
from plaguecore.engine.codec.records import decoder
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.errors import DataError, LogError
from plaguecore.log.files import lock
from plaguecore.log.writing import Content, refusing, replace
from plaguecore.tournament.folder import HOSTED

T = TypeVar("T")


@frozen(kw_only=True)
class Booking:
    """All about a table that is not in its log.

    Attributes:
        name: The table's name, which is also that of its files.
        number: Its place in the order in which the tables were made.
        game: The game's name for people.
        links: Each seat's link; None for a bot's.
        watch: The spectators' link.
        deal: The tables that share its luck, itself among them; none if it was opened from a log.
        clock: Each seat's seconds, and those added for each turn.
        listed: Its name in the terms, if it is a table of the event.
        commitment: The one that those terms publish for it.
        meta: What those terms put in its header, as JSON.
        ruled: The seats that those terms declare the winners, if they have a ruling on it.
        ruling: That ruling as a sentence.
        phrases: Those in its log, once it has begun.
        outcome: The result as a sentence, once there is one.
        receipt: The last receipt, from then on.
        closed: Whether its log is revealed and sealed. That is never done twice.
    """

    name: str
    number: int
    game: str
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    links: tuple[str | None, ...]
    watch: str
    deal: tuple[str, ...]
    clock: tuple[int, int] | None = None
    undo: bool = True
    aids: bool = True
    listed: str | None = None
    commitment: str | None = None
    meta: str = "{}"
    ruled: tuple[int, ...] | None = None
    ruling: str = ""
    phrases: tuple[str, ...] = ()
    outcome: str = ""
    receipt: str | None = None
    closed: bool = False


def new_link() -> str:
    return secrets.token_hex(16)


class Store:
    """A folder, which is held by one server at a time."""

    def __init__(self, folder: File) -> None:
        self.folder = Path(folder)
        self._private = self.folder / HOSTED
        self._held = ExitStack()
        with refusing():
            self.folder.mkdir(exist_ok=True)
            self._private.mkdir(0o700, exist_ok=True)
            try:
                self._held.enter_context(lock(self._private / "server"))
            except LogError:
                cause = "another server is using this folder. Use that one, or name another folder"
                raise refusal(folder, cause, "locked") from None

    def close(self) -> None:
        self._held.close()

    def file(self, name: str, kind: str) -> Path:
        return self._private / f"{name}.{kind}"

    def log(self, booking: Booking) -> Path:
        """Where a table's game is. Once it is closed, that is a copy which nobody can swap."""
        if booking.closed or not booking.deal:
            return self.file(booking.name, "log")
        return self.published(booking.name)

    def published(self, name: str) -> Path:
        return self.folder / f"{name}.plog"

    def forget(self, name: str) -> None:
        """Removes all that is kept of a table, but for any log."""
        for kind in "phrases", "html", "secret", "table":
            self.file(name, kind).unlink(missing_ok=True)

    def stage(self, booking: Booking) -> Literal["waiting", "playing", "ended", "closed"]:
        if booking.outcome:
            return "closed" if booking.closed else "ended"
        return "playing" if self.log(booking).exists() else "waiting"

    def bookings(self) -> list[Booking]:
        found = (self.read(path.stem, "table", Booking) for path in self._private.glob("*.table"))
        return sorted(filter(None, found), key=lambda booking: booking.number)

    def read(self, name: str, kind: str, shape: type[T]) -> T | None:
        if not (path := self.file(name, kind)).exists():
            return None
        try:
            value: T = decoder.read(json.loads(read_text(path, "a record", "folder")), shape, kind)
        except (ValueError, DataError):
            raise refusal(path, "this file is damaged; put a copy back", "folder") from None
        return value

    def write(self, name: str, kind: str, value: object) -> None:
        """Puts bytes, or a record as JSON, on the disk for the folder's owner alone."""
        data = value if isinstance(value, bytes) else json.dumps(to_dict(value)).encode()
        with refusing():
            replace(Content(self.file(name, kind), data, 0o600))
