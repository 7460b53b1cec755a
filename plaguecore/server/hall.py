"""All the tables of one folder: their links, and which of them are in memory."""

from __future__ import annotations

import asyncio
import threading
import weakref
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from plaguecore.audit.files import File, read_text
from plaguecore.audit.seals import seal_key
from plaguecore.engine.errors import UsageError
from plaguecore.server.deal import Deal
from plaguecore.server.guards import Limits
from plaguecore.server.store import Booking, Store, new_link
from plaguecore.server.table import Table
from plaguecore.server.tending import Tender, Workers


class Hall:
    def __init__(
        self, folder: File, key: File | None, pace: float, wait: float, limits: Limits
    ) -> None:
        self.public_key = None if key is None else seal_key(key)
        self.key = None if key is None else read_text(key, "a key file", "wrong_key").encode()
        self.store, self.limits, self.pace = Store(folder), limits, pace
        self.wait = wait
        self.unposted: Callable[[Booking], bool] = lambda _: False
        self.news = asyncio.Event()  # a booking has changed
        self.workers = Workers()
        self.bookings: dict[str, Booking] = {}
        self.links: dict[str, tuple[str, int | None]] = {}
        self.tables: dict[str, Table] = {}
        self.booking_lock = threading.Lock()
        self._amending = dict[str, threading.Lock]()
        self._deals = weakref.WeakValueDictionary[str, Deal]()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._closed = False
        self._loop: asyncio.AbstractEventLoop | None = None
        for booking in self.store.bookings():
            self._note(booking)
        self.host_link = self.store.read("host", "link", str) or new_link()
        self.store.write("host", "link", self.host_link)

    def start(self, **chores: Callable[[], Coroutine[None, None, None]]) -> None:
        """Takes up the tables that are not finished. Only the first call does anything."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            for booking in self.bookings.copy().values():
                self.take_up(booking)
            self._tasks |= {f"/{name}": asyncio.create_task(it()) for name, it in chores.items()}

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*map(self._stop, list(self._tasks)))
        self.store.close()

    async def _stop(self, name: str) -> None:
        await asyncio.sleep(0)  # a task that has not begun would not clear up
        if task := self._tasks.get(name):
            task.cancel()
            await asyncio.wait([task])

    def table(self, name: str) -> Table:
        """A table, which is brought into memory if it is not there."""
        if name not in self.tables:
            self.tables[name] = table = Table(self, name, self._deal(self.bookings[name]))
            self._tasks[name] = asyncio.create_task(self._tend(table))
        return self.tables[name]

    def take_up(self, booking: Booking) -> None:
        """Has a table look at what is due. Those on one deal begin together and close together."""
        names = booking.deal or (booking.name,)
        if table := self.tables.get(booking.name):
            table.tell()
        if not (booking.closed or self._closed) and all(name in self.bookings for name in names):
            for name in names:
                self.table(name).news.set()

    async def _tend(self, table: Table) -> None:
        try:
            await Tender(table, self.pace, self.limits.idle, self.workers).run()
        finally:
            del self.tables[table.name], self._tasks[table.name]
            table.unload()

    async def drop(self, booking: Booking) -> None:
        """Does away with a table that has no log, and with its links."""
        for link in filter(None, (*booking.links, booking.watch)):
            self.links.pop(link, None)
        await self._stop(booking.name)
        self._deals.pop(booking.deal[0], None)
        self.store.forget(booking.name)
        del self.bookings[booking.name]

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

    def check_room(self, more: int = 1) -> None:
        unfinished = sum(not each.closed for each in self.bookings.copy().values())
        if unfinished + more > self.limits.tables:
            cause = f"at most {self.limits.tables} tables can be unfinished; end one"
            raise UsageError(cause, code="too_many_tables")

    def new_booking(self, name: str | None, bots: Sequence[str | None], **terms: Any) -> Booking:
        """A table with fresh links, not yet booked. Call it with `booking_lock` held."""
        bookings = self.bookings.copy().values()
        number = max((each.number for each in bookings), default=0) + 1
        while name is None and self._is_taken(f"table-{number}"):
            number += 1
        name = name or f"table-{number}"
        links = tuple(None if bot else new_link() for bot in bots)
        terms = {"deal": (name,), "bots": tuple(bots)} | terms
        return Booking(name=name, number=number, links=links, watch=new_link(), **terms)

    def _is_taken(self, name: str) -> bool:
        files = self.store.published(name), self.store.file(name, "phrases")
        return name in self.bookings or any(map(Path.exists, files))

    def book(self, booking: Booking) -> None:
        """Saves a booking, new or changed. Any thread may call it."""
        self.store.write(booking.name, "table", booking)
        self._note(booking)
        if self._loop:
            self._loop.call_soon_threadsafe(self.take_up, booking)
            self._loop.call_soon_threadsafe(self.news.set)

    def amend(self, name: str, **changes: Any) -> None:
        with self._amending.setdefault(name, threading.Lock()):
            if (booking := evolve(self.bookings[name], **changes)) != self.bookings[name]:
                self.book(booking)

    def _note(self, booking: Booking) -> None:
        self.bookings[booking.name] = booking
        for seat, link in (*enumerate(booking.links), (None, booking.watch)):
            if link:
                self.links[link] = booking.name, seat

    def may_reveal(self, booking: Booking) -> bool:
        return bool(booking.outcome) and not self.unposted(booking)
