"""One WebSocket: requests are answered in order, and news is sent as the page can take it."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from plaguecore.engine.errors import PlagueError
from plaguecore.server.guest import Guest
from plaguecore.server.hall import Hall
from plaguecore.server.table import Page, Table
from plaguecore.service.jsonrpc import notification
from plaguecore.service.results import Changed

RESTART = 1012
NO_SUCH_LINK = 4404
TOO_MANY = 4429
BROKEN = 4500


async def talk(socket: WebSocket, hall: Hall, link: str) -> None:
    # A page learns the cause of a refusal only from a socket that was open.
    with suppress(WebSocketDisconnect):
        await socket.accept()
        if link not in hall.links:
            return await socket.close(NO_SUCH_LINK, "There is no table with this link.")
        name, seat = hall.links[link]
        if not hall.has_room(name, seat):
            return await socket.close(TOO_MANY, "Too many pages are connected.")
        table, page = hall.table(name), Page(seat, asyncio.Event())
        guest = Guest(table, seat, hall.limits, hall.public_key)
        table.pages.add(page)
        try:
            await _serve(socket, table, page, guest)
        finally:
            table.pages.remove(page)
            if table.deal:
                table.deal.leave(guest)
            table.tell()


async def _serve(socket: WebSocket, table: Table, page: Page, guest: Guest) -> None:
    try:
        await table.run(table.load)
    except PlagueError:
        return await socket.close(BROKEN, "This table's log cannot be opened. Tell the host.")
    table.tell()
    turn = asyncio.Lock()  # so that the answer to a move comes before the news of it
    telling = asyncio.create_task(_tell(socket, table, page, guest, turn))
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            async with turn:
                request = message.get("text") or message.get("bytes") or ""
                if not table.gone and (answer := await table.run(guest.answer, request)):
                    await _send(socket, answer)
    finally:
        telling.cancel()


async def _tell(
    socket: WebSocket, table: Table, page: Page, guest: Guest, turn: asyncio.Lock
) -> None:
    """Nothing queues up for a slow page: it is told how things stand when it can listen."""
    told = None
    while await page.news.wait():
        async with turn:
            page.news.clear()
            if table.gone:
                with suppress(WebSocketDisconnect, RuntimeError):
                    await socket.close(RESTART)
                return
            standing = guest.standing()
            await _send(socket, notification("hosting", standing))
            if standing.tick not in (None, told):
                await _send(socket, notification("changed", Changed(told := standing.tick or 0)))


async def _send(socket: WebSocket, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has left, as `receive` will say
        await socket.send_text(text)
