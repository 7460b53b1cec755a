"""All the tables of one folder: their links, and which of them are in memory."""

from __future__ import annotations

import asyncio
import threading
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from plaguecore.audit.files import File, read_text
from plaguecore.audit.seals import seal_key
from plaguecore.engine.errors import UsageError
from plaguecore.server.deal import Deal
from plaguecore.server.guards import Limits
from plaguecore.server.store import Booking, Store, new_link
from plaguecore.server.table import Table
from plaguecore.server.tending import Tender, Workers


class Hall:
    def __init__(self, folder: File, key: File | None, pace: float, limits: Limits) -> None:
        self.public_key = None if key is None else seal_key(key)
        self.key = None if key is None else read_text(key, "a key file", "wrong_key").encode()
        self.store, self.limits, self.pace = Store(folder), limits, pace
        self.wait: float | None = None
        self.workers = Workers()
        self.bookings: dict[str, Booking] = {}
        self.links: dict[str, tuple[str, int | None]] = {}
        self.tables: dict[str, Table] = {}
        self.booking_lock = threading.Lock()
        self._deals = weakref.WeakValueDictionary[str, Deal]()
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        for booking in self.store.bookings():
            self._note(booking)
        self.host_link = self.store.read("host", "link", str) or new_link()
        self.store.write("host", "link", self.host_link)

    def start(self) -> None:
        """Takes up the tables that are not finished. Only the first call does anything."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            for booking in self.bookings.copy().values():
                if not booking.closed:
                    self.table(booking.name)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.store.close()

    def table(self, name: str) -> Table:
        """A table, which is brought into memory if it is not there."""
        if name not in self.tables:
            self.tables[name] = table = Table(self, name, self._deal(self.bookings[name]))
            self.spawn(self._tend(table))
        return self.tables[name]

    def spawn(self, work: Any) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _tend(self, table: Table) -> None:
        try:
            await Tender(table, self.pace, self.limits.idle, self.workers).run()
        finally:
            del self.tables[table.name]
            table.unload()

    def _deal(self, booking: Booking) -> Deal | None:
        if not booking.deal:
            return None
        tables = [self.bookings[name] for name in booking.deal]
        wait = self.wait if booking.listed else None
        deal = self._deals.get(booking.deal[0]) or Deal(self.store, tables, wait)
        return self._deals.setdefault(booking.deal[0], deal)

    def has_room(self, name: str, seat: int | None) -> bool:
        pages = [(at, page.seat) for at, table in self.tables.items() for page in table.pages]
        if len(pages) >= self.limits.connections:
            return False
        if seat is None:
            return sum(each is None for _, each in pages) < self.limits.connections // 2
        return pages.count((name, seat)) < self.limits.per_seat

    def new_booking(self, name: str | None, bots: Sequence[str | None], **terms: Any) -> Booking:
        """A table with fresh links, not yet booked. Call it with `booking_lock` held."""
        bookings = self.bookings.copy().values()
        if sum(not each.closed for each in bookings) >= self.limits.tables:
            cause = f"at most {self.limits.tables} tables can be unfinished; end one"
            raise UsageError(cause, code="too_many_tables")
        number = max((each.number for each in bookings), default=0) + 1
        while name is None and self._is_taken(f"table-{number}"):
            number += 1
        name = name or f"table-{number}"
        links = tuple(None if bot else new_link() for bot in bots)
        terms = {"deal": (name,), "bots": tuple(bots)} | terms
        return Booking(name=name, number=number, links=links, watch=new_link(), **terms)

    def _is_taken(self, name: str) -> bool:
        files = self.store.folder / f"{name}.plog", self.store.file(name, "phrases")
        return name in self.bookings or any(map(Path.exists, files))

    def book(self, booking: Booking) -> None:
        """Saves a booking, new or changed. Any thread may call it."""
        self.store.write(booking.name, "table", booking)
        self._note(booking)
        if self._loop and not booking.closed:
            self._loop.call_soon_threadsafe(self._take_up, booking.deal or (booking.name,))

    def _take_up(self, names: Sequence[str]) -> None:
        """Tables on one deal begin together, and close together."""
        if all(name in self.bookings for name in names):
            for name in names:
                self.table(name)

    def _note(self, booking: Booking) -> None:
        self.bookings[booking.name] = booking
        for seat, link in (*enumerate(booking.links), (None, booking.watch)):
            if link:
                self.links[link] = booking.name, seat

    def begun(self, booking: Booking, phrases: tuple[str, ...]) -> dict[str, Any]:
        """The `meta` of a game that is about to begin with these phrases."""
        return {}

    def ended(self, booking: Booking) -> None:
        """Called before a table's secret is revealed."""
