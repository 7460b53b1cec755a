"""What happens at a table while nobody asks: its beginning and end, its clocks and its bots."""

from __future__ import annotations

import asyncio
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import anyio
import anyio.to_process

from plaguecore.bots import next_move
from plaguecore.engine.game import Game
from plaguecore.server.table import Table, logger
from plaguecore.service.parameters import Playing

T = TypeVar("T")

RETRY = 3  # seconds after a failure, such as a full disk


class Workers:
    """Processes for work that takes seconds. In a thread it would slow every table."""

    def __init__(self) -> None:
        self._limiter = anyio.CapacityLimiter(max(1, (os.cpu_count() or 1) - 1))

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        return await anyio.to_process.run_sync(
            work, *arguments, cancellable=True, limiter=self._limiter
        )


class Tender:
    """Looks after one table, for as long as anything can happen there."""

    def __init__(self, table: Table, pace: float, idle: float, workers: Workers) -> None:
        self._table, self._pace, self._idle, self._workers = table, pace, idle, workers
        self._passed: Game | None = None  # the game in which no bot wanted to move

    async def run(self) -> None:
        table = self._table
        while True:
            table.news.clear()
            try:
                due = await self._work()
                trouble = ""
            except Exception as error:
                if not table.trouble:
                    logger.error("table %s: %s", table.name, error)
                trouble = "The server has a fault at this table, and keeps trying. Tell its host."
                due = time.monotonic() + RETRY if table.blank else math.inf
            if trouble != table.trouble:
                table.trouble = trouble
                table.tell()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(due - time.monotonic(), self._idle)):
                    await table.news.wait()
            if due == math.inf and not table.pages and not table.news.is_set():
                return

    async def _work(self) -> float:
        """Does what is due, and says when to look again."""
        table = self._table
        if not table.blank:
            await table.run(table.load)
        if table.deadline <= time.monotonic():
            await table.run(table.attend)
        elif self._bots_turn() <= time.monotonic():
            await self._move_a_bot()
        return min(table.deadline, self._bots_turn())

    def _bots_turn(self) -> float:
        table = self._table
        game, bots = table.game, table.booking.bots
        if not game or not any(bots) or game is self._passed or not game.to_act:
            return math.inf
        # A person who could play out of turn gets longer to reach for the card.
        idle = (seat for seat in table.present if seat is not None and seat not in game.to_act)
        pause = self._pace * (2 if any(map(game.legal, idle)) else 1)
        if not all(bots[seat] for seat in game.to_act):
            pause /= 4  # a person is deciding too, and is not watching the bots
        elif table.undo_request:
            pause *= 20
        return max([table.moved_at + pause, *table.held_by().values()])

    async def _move_a_bot(self) -> None:
        table = self._table
        game, bots = table.game, table.booking.bots
        assert game
        thinks = any(bot == "search" and game.legal(seat) for seat, bot in enumerate(bots))
        move = await (self._workers if thinks else table).run(next_move, game, bots)
        if move is None:
            self._passed = game
            return

        def play() -> None:
            if table.game is game and not table.held_by():
                table.play(Playing(table=table.name, seat=move[0], commands=(str(move[1]),)))

        await table.run(play)
