"""A hosted table. Every change is made in its own thread, and is on the disk before it is told."""

from __future__ import annotations

import asyncio
import json
import logging
import math
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from attrs import evolve

from plaguecore.audit.receipts import receipt
from plaguecore.audit.seals import seal
from plaguecore.engine import inside
from plaguecore.engine.codec import storable
from plaguecore.engine.errors import PlagueError, UsageError
from plaguecore.engine.game import Game
from plaguecore.log.plog import dumps, load
from plaguecore.log.recorder import Recorder
from plaguecore.server.clocks import Clocks
from plaguecore.server.deal import Deal
from plaguecore.server.desk import Desk
from plaguecore.server.store import Booking, Store
from plaguecore.service.moves import played
from plaguecore.service.parameters import Playing
from plaguecore.service.results import UndoRequest
from plaguecore.tournament.clocks import TIME_OUT
from plaguecore.tournament.commitments import new_committed, read_secret

T = TypeVar("T")

LONGEST_HOLD = 60  # seconds

logger = logging.getLogger("plaguecore")


class Host(Protocol):
    """What a table needs of the server around it."""

    store: Store
    key: bytes | None
    bookings: dict[str, Booking]

    def amend(self, name: str, **changes: Any) -> None: ...
    def may_reveal(self, booking: Booking) -> bool: ...


class Page(NamedTuple):
    """A connection to a table. Its event is set when there is news."""

    seat: int | None
    news: asyncio.Event


class Table:
    def __init__(self, host: Host, name: str, deal: Deal | None) -> None:
        self.host, self.name, self.deal = host, name, deal
        self.game: Game | None = None
        self.blank: Game | None = None  # the same terms with other luck, to describe them
        self.commitment: str | None = None
        self.receipt: str | None = None
        self.clocks: Clocks | None = None
        self.undo_request: UndoRequest | None = None
        self.holds: dict[int, float] = {}  # until when each seat holds the bots
        self.pages: set[Page] = set()
        self.trouble = ""
        self.gone = False
        self.moved_at = time.monotonic()
        self.news = asyncio.Event()
        self._keys: set[tuple[int | None, str | None]] = set()
        self._recorder: Recorder | None = None
        self._loop = asyncio.get_running_loop()
        self._desk = Desk()
        if deal:
            deal.listeners.add(self.tell)

    @property
    def booking(self) -> Booking:
        return self.host.bookings[self.name]

    @property
    def stage(self) -> Literal["waiting", "playing", "ended", "closed"]:
        if self.booking.closed:
            return "closed"
        if self.game is None:
            return "waiting"
        return "ended" if self.booking.outcome else "playing"

    @property
    def present(self) -> set[int | None]:
        return {page.seat for page in self.pages.copy()}

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Does work in the table's own thread, so that it holds up no other table."""
        return await self._desk.run(work, *arguments)

    def tell(self) -> None:
        """Wakes all who wait for news of this table. Any thread may call it."""
        self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        self.news.set()
        for page in self.pages:
            page.news.set()

    def load(self) -> None:
        if self.blank:
            return
        booking, store = self.booking, self.host.store
        log, secret = store.log(booking), store.file(self.name, "secret")
        game = None
        if booking.closed:
            game = load(log)
        else:
            self._recorder = self._recorder or Recorder(log)
            if log.exists() or not self.deal:
                game = self._recorder.resume(secret=read_secret(secret) if self.deal else None)
        blank = game or new_committed(secret, ["-"] * len(booking.players))
        self.commitment = inside.header(blank).commitment
        if game:
            moves = inside.now(game).entries()
            self._keys = {(it.seat, storable.unpack_meta(it.meta).get("key")) for it in moves}
            self._show(game, Clocks.of(game, *booking.clock) if booking.clock else None)
        self.blank = blank

    def unload(self) -> None:
        self._desk.close()
        self.gone = True
        self._wake()
        if self.deal:
            self.deal.listeners.discard(self.tell)
        if self._recorder:
            self._recorder.close()

    # What a seat does

    def play(self, asked: Playing, key: str | None = None) -> Game:
        if key and self.game and (asked.seat, key) in self._keys:
            return self.game
        game, clocks = self._running()

        def meta(before: Game) -> dict[str, Any] | None:
            nonlocal clocks
            clocks = clocks and clocks.moved(before, asked.seat)
            return _figures(clocks) | ({"key": key} if key else {}) or None

        game = played(game, asked, meta)
        self._keep(game, clocks)
        self._keys.add((asked.seat, key))
        self.holds.pop(asked.seat, None)
        return game

    def resign(self, seat: int) -> None:
        game, clocks = self._running()
        self._keep(_lost(game, [seat], "resignation", clocks), clocks)

    def ask_undo(self, seat: int, tick: int) -> None:
        game, _ = self._running(tick)
        if not self.booking.undo:
            raise UsageError("no move is taken back at this table", code="no_undo")
        if not game.may_undo(seat):
            cause = "only your own last step can be taken back, if it drew and showed you nothing"
            raise UsageError(cause, code="no_undo")
        people = (at for at, bot in enumerate(self.booking.bots) if not bot and at != seat)
        self._request(self.undo_request or UndoRequest(seat, tuple(people)))

    def answer_undo(self, seat: int, tick: int, agree: bool) -> None:
        self._running(tick)
        if (request := self.undo_request) is None:
            raise UsageError("nobody is asking to take a step back", code="no_undo")
        others = tuple(each for each in request.waiting if each != seat)
        self._request(evolve(request, waiting=others) if agree else None)

    def _request(self, request: UndoRequest | None) -> None:
        if request and not request.waiting:
            game, clocks = self._running()
            self._keep(game.undo(1, request.seat), clocks)
        else:
            self.undo_request = request
            self.tell()

    def hold(self, seat: int, hold: bool) -> None:
        self.holds[seat] = time.monotonic() + LONGEST_HOLD * hold
        self.tell()

    def held_by(self) -> dict[int, float]:
        now, present = time.monotonic(), self.present
        return {
            seat: end for seat, end in self.holds.copy().items() if end > now and seat in present
        }

    # What happens by itself

    @property
    def deadline(self) -> float:
        """When `attend` next has something to do, if nothing happens before."""
        booking, deal = self.booking, self.deal
        if booking.closed:
            return math.inf
        if self.game is None:
            assert deal
            return 0 if deal.given or deal.is_due() else deal.deadline
        if booking.outcome:
            return 0 if self._may_close() else math.inf
        if not self.game.to_act or booking.ruled is not None:
            return 0
        return self.clocks.deadline if self.clocks else math.inf

    def attend(self) -> None:
        """Does what is due: begins the game, ends it by a ruling or on time, or closes it."""
        if self.game is None:
            self._begin()
        elif self.game.to_act and (ruled := self.booking.ruled) is not None:
            clocks = self.clocks and self.clocks.now()
            losers = set(range(len(self.game.players))) - set(ruled)
            self._keep(_lost(self.game, losers, "ruling", clocks), clocks)
        elif self.game.to_act:
            self._call_time()
        elif not self.booking.outcome:
            assert self.game.result
            outcome = self.game.describe(self.game.result)
            self.host.amend(self.name, outcome=outcome, receipt=self.receipt)
            (self.deal or self).tell()
        elif not self.booking.closed and self._may_close():
            self._close(self.game)

    def _begin(self) -> None:
        assert self.deal
        self.deal.advance()
        if phrases := self.deal.phrases:
            booking, secret = self.booking, self.host.store.file(self.name, "secret")
            game = new_committed(secret, phrases, meta=json.loads(booking.meta))
            self.host.amend(self.name, phrases=phrases)
            clocks = Clocks.of(game, *booking.clock) if booking.clock else None
            missing = self.deal.no_shows(self.name)
            self._keep(_lost(game, missing, "no-show", clocks) if missing else game, clocks)

    def _call_time(self) -> Clocks | None:
        """Ends the game if a clock has run out, and gives the clocks as they stand."""
        clocks = self.clocks and self.clocks.now()
        if clocks and (late := [seat for seat in clocks.running if not clocks.left[seat]]):
            assert self.game
            self._keep(_lost(self.game, late, TIME_OUT, clocks), clocks)
        return clocks

    def _may_close(self) -> bool:
        return all(self.host.may_reveal(self.host.bookings[name]) for name in self.booking.deal)

    def _close(self, game: Game) -> None:
        assert self._recorder
        if self.deal:
            game = game if inside.now(game).table.revealed else game.reveal()
            game = seal(game, self.host.key) if self.host.key else game
            self._recorder.write(game)
            self.game = game
            self.host.store.write(self.name, "log", dumps(game))
        self.host.amend(self.name, closed=True)
        self._recorder.close()
        self.tell()

    # The record

    def _running(self, tick: int | None = None) -> tuple[Game, Clocks | None]:
        clocks = self._call_time()
        if self.game is None:
            raise UsageError("the game has not begun", code="not_begun")
        if not self.game.to_act:
            raise UsageError("the game is over", code="game_over")
        if tick not in (None, self.game.tick):
            raise UsageError("the game has moved on since this was chosen", code="stale")
        return self.game, clocks

    def _keep(self, game: Game, clocks: Clocks | None) -> None:
        assert self._recorder
        with saving():
            self._recorder.write(game)
        self._show(game, clocks)

    def _show(self, game: Game, clocks: Clocks | None) -> None:
        booking = self.booking
        self.game, self.undo_request, self.moved_at = game, None, time.monotonic()
        self.receipt = booking.receipt or (receipt(game) if self.deal else None)
        self.clocks = clocks and clocks.started(
            tuple(s for s in game.to_act if not booking.bots[s])
        )
        self.tell()


@contextmanager
def saving() -> Iterator[None]:
    """Keeps the names of the host's files out of what a page is told."""
    try:
        yield
    except PlagueError as error:
        if error.code != "unwritable":
            raise
        logger.error("%s", error)
        cause = "the server cannot write to its disk, so nothing was changed; tell its host"
        raise UsageError(cause, code="unwritable") from None


def _lost(game: Game, losers: Collection[int], reason: str, clocks: Clocks | None) -> Game:
    """The game as these seats lose it. A team loses together."""
    others = [seat for seat in range(len(game.players)) if seat not in losers]
    winners = [] if game.rules.cooperative and losers else others
    return game.end(winners, reason, meta=_figures(clocks) or None)


def _figures(clocks: Clocks | None) -> dict[str, Any]:
    return {"clocks": list(clocks.left)} if clocks else {}
