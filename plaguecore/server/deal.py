"""The exchange of phrases: each seat promises one by its hash, and gives it once all have."""

from __future__ import annotations

import hashlib
import math
import threading
import time
from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from plaguecore.engine.errors import UsageError
from plaguecore.server.store import Booking, Store

ABSENT = "absent"
"""The phrase of every bot and absentee. A host who could choose theirs could choose the deal."""
GRACE = 30  # seconds for a page to give the phrase that it has promised


def hashed(phrase: str) -> str:
    return hashlib.sha256(phrase.encode()).hexdigest()


@frozen
class Exchange:
    """What is fixed once all have promised. Each list has a place for every seat on the deal."""

    hashes: tuple[str, ...]
    phrases: tuple[str | None, ...]
    no_shows: tuple[int, ...]


class Deal:
    """The luck of one table, or of all that share it. Any of their threads may call it.

    With a `wait`, it goes on after so many seconds without those who have not come.
    """

    def __init__(self, store: Store, tables: Sequence[Booking], wait: float | None) -> None:
        self._store, self._name = store, tables[0].name
        self._seats = len(tables[0].players)
        self._tables = [table.name for table in tables]
        self._bots = [bot for table in tables for bot in table.bots]
        self._wait = math.inf if wait is None else wait
        self._promises: dict[object, tuple[int, str]] = {}
        self._came: set[int] = set()
        self._lock = threading.Lock()
        self.exchange = store.read(self._name, "phrases", Exchange)
        self.deadline = time.monotonic() + self._wait
        self.listeners: set[Callable[[], None]] = set()

    def place(self, table: str, seat: int) -> int:
        return self._tables.index(table) * self._seats + seat

    @property
    def given(self) -> tuple[str, ...] | None:
        """Every seat's phrase, once all are there."""
        if self.exchange is None or None in self.exchange.phrases:
            return None
        return tuple(map(str, self.exchange.phrases))

    @property
    def phrases(self) -> tuple[str, ...] | None:
        """What the logs hold. On a shared deal, a seat's is the hash of all in that seat."""
        if (given := self.given) is None or len(self._tables) == 1:
            return given
        return tuple(hashed(" ".join(given[seat :: self._seats])) for seat in range(self._seats))

    def no_shows(self, table: str) -> list[int]:
        missing = self.exchange.no_shows if self.exchange else ()
        return [seat for seat in range(self._seats) if self.place(table, seat) in missing]

    def promise(self, page: object, place: int, hash: str) -> None:
        """A promise lasts while its page is connected, so that its phrase can be had at once."""
        self._promises[page] = place, hash
        self._came.add(place)
        self.advance()

    def leave(self, page: object) -> None:
        self._promises.pop(page, None)

    def give(self, place: int, phrase: str) -> None:
        with self._lock:
            if self.exchange is None or self.exchange.hashes[place] != hashed(phrase):
                cause = "give a phrase once all are promised, and the one that this seat promised"
                raise UsageError(cause, code="wrong_phrase")
            phrases = list(self.exchange.phrases)
            phrases[place] = phrases[place] or phrase
            self._keep(evolve(self.exchange, phrases=tuple(phrases)))

    def is_due(self) -> bool:
        """Whether it can go on with no more word from any page."""
        return self.given is None and (all(self._bots) or time.monotonic() >= self.deadline)

    def advance(self) -> None:
        with self._lock:
            promised: dict[int, list[str]] = {}
            for place, hash in self._promises.copy().values():
                promised.setdefault(place, []).append(hash)
            late = time.monotonic() >= self.deadline
            people = [place for place, bot in enumerate(self._bots) if not bot]
            if exchange := self.exchange:
                # A seat that is back on another device no longer has the phrase that it promised.
                lost = {at for at, hashes in promised.items() if exchange.hashes[at] not in hashes}
                phrases = (
                    phrase or (ABSENT if late or place in lost else None)
                    for place, phrase in enumerate(exchange.phrases)
                )
                self._keep(evolve(exchange, phrases=tuple(phrases)))
            elif late or all(place in promised for place in people):
                places = range(len(self._bots))
                exchange = Exchange(
                    tuple(promised.get(place, [hashed(ABSENT)])[0] for place in places),
                    tuple(None if place in promised else ABSENT for place in places),
                    tuple(place for place in people if place not in self._came),
                )
                if self._wait < math.inf:
                    self.deadline = time.monotonic() + GRACE
                self._keep(exchange)

    def tell(self) -> None:
        for listener in self.listeners.copy():
            listener()

    def _keep(self, exchange: Exchange) -> None:
        if exchange != self.exchange:
            self._store.write(self._name, "phrases", exchange)
            self.exchange = exchange
            self.tell()
