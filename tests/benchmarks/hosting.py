"""A move's round trip at one table alone, and at 100 tables that each move every two seconds.

The server is `plague serve` in its own process, on loopback. Each table has two people, and the
four games take turns. The mover asks for pictures with its move, and the other seat fetches its own
when it is told of the change. This is wall time, so the machine must be otherwise idle.
"""

import asyncio
import hashlib
import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import connect

from tests.benchmarks import timing
from tests.server.hosting import InProcess, result_of
from tests.support import GAMES

TABLES, EVERY = 100, 2
OURS = "`plague serve`"
SHOWN = {"pictures": True, "state": False}


class Seat:
    """A page that keeps its view up to date."""

    def __init__(self, socket, shown):
        self._shown = shown
        self.socket, self.view, self.hosting = socket, None, asyncio.Queue()
        self._answers, self._looking = asyncio.Queue(), set()
        self._turn = asyncio.Lock()
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for text in self.socket:
            message = json.loads(text)
            if "id" in message:
                self._answers.put_nowait(message)
            elif message["method"] == "hosting":
                self.hosting.put_nowait(message["params"])
            else:
                self._looking.add(task := asyncio.create_task(self.look(message["params"]["tick"])))
                task.add_done_callback(self._looking.discard)

    async def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 0, "method": method, "params": params}
        await self.socket.send(json.dumps(request))
        return result_of(await self._answers.get())

    async def look(self, tick):
        async with self._turn:
            if self.view is None or self.view["tick"] < tick:
                self.view = await self.call("view", **self._shown)

    async def leave(self):
        self.listening.cancel()
        for task in self._looking:
            task.cancel()
        await self.socket.close()

    async def move(self, luck):
        async with self._turn:
            command, began = luck.choice(self.view["legal"])["command"], time.perf_counter()
            self.view = await self.call("play", commands=[command], **self._shown)
            return time.perf_counter() - began


class Table:
    def __init__(self, server, number, shown=SHOWN):
        self._shown = shown
        self._server, self._game, self.seats = server, GAMES[number % len(GAMES)], []
        self._luck, self._last = random.Random(number), None

    async def begin(self):
        await self.leave()
        links = (await asyncio.to_thread(self._server.table, self._game)).links
        sockets = [await connect(f"ws{link[4:]}", proxy=None, max_size=None) for link in links]
        self.seats, phrase = [Seat(socket, self._shown) for socket in sockets], "0" * 32
        for seat in self.seats:
            await seat.call("promise", hash=hashlib.sha256(phrase.encode()).hexdigest())
        for seat in self.seats:
            await seat.call("phrase", phrase=phrase)
        while (await self.seats[0].hosting.get())["tick"] is None:
            pass
        await self.seats[0].look(0)
        self._last = self.seats[0].view

    async def move(self):
        if not self._last["to_act"]:
            await self.begin()
        seat = self.seats[self._last["to_act"][0]]
        await seat.look(self._last["tick"])
        seconds, self._last = await seat.move(self._luck), seat.view
        return seconds

    async def leave(self):
        for seat in self.seats:
            await seat.leave()


async def busy(tables, moves):
    """Each table begins at a moment of its own, and then keeps its beat."""
    began, luck = time.perf_counter(), random.Random(0)

    async def play(table, offset):
        for number in range(moves):
            await asyncio.sleep(began + offset + number * EVERY - time.perf_counter())
            trips.append(await table.move())

    trips = []
    await asyncio.gather(*(play(table, luck.uniform(0, EVERY)) for table in tables))
    return trips


async def alone(tables, moves):
    """One move at a time, with a rest in between, in the same games and at the same stage."""
    trips = []
    for table in tables * moves:
        await asyncio.sleep(0.1)
        trips.append(await table.move())
    return trips


async def measure(server, size, rounds):
    tables, trips = [Table(server, number) for number in range(size)], ([], [])
    for table in tables:
        await table.begin()
    for _ in range(rounds):
        trips[1].extend(await busy(tables, 5))
        trips[0].extend(await alone(tables, 1))
    for table in tables:
        await table.leave()
    return trips


def hosting(_games):
    with tempfile.TemporaryDirectory() as folder:
        server = InProcess(Path(folder))
        try:
            trips = asyncio.run(measure(server, TABLES, timing.ROUNDS))
        finally:
            server.stop()
    for label, cut in ("median", 9), ("95th percentile", 18):
        one, many = (1000 * statistics.quantiles(each, n=20)[cut] for each in trips)
        yield f"a round trip's {label} at one table, ms", {OURS: f"{one:.1f}"}
        yield f"… at {TABLES} tables, ms", {OURS: f"{many:.1f}"}
        yield "… to one table", {OURS: f"{many / one:.2f}×"}
