"""The ASGI app: its routes, and who may use each. Every address in a page is relative."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketClose

from plaguecore.audit.files import File, refusal
from plaguecore.engine.errors import PlagueError
from plaguecore.log.plog import load
from plaguecore.server.event import Event
from plaguecore.server.guards import Door, Limits
from plaguecore.server.hall import Hall
from plaguecore.server.lobby import Lobby
from plaguecore.server.sockets import talk
from plaguecore.server.store import Booking
from plaguecore.viewer.page import html

WEB = Path(__file__).parent.parent / "web"

_HEADERS = {
    "cache-control": "private, no-cache",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "SAMEORIGIN",
}
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:"


class Server:
    """An ASGI app that hosts the tables of one folder. Run it in one process, or mount it.

    Args:
        folder: Where the logs are kept. It is made if it does not exist.
        key: A private key from `plague keygen`, to seal each finished log with.
        terms: An event's terms file. The server then hosts each round that `pair` adds to it.
        wait: In an event, the seconds that a table waits before those who have not come lose.
        url: The address at which others reach the server. With it, only the host's link makes or
            lists tables. Without it, the server answers only to this machine's own names.
        origins: Other sites whose pages may connect, such as `http://localhost:5173`.
        pace: The seconds that a bot waits before each step.
        limits: How much it takes.

    Raises:
        UsageError: The key or the terms cannot be read, or another server is using the folder.
    """

    def __init__(
        self,
        folder: File,
        *,
        key: File | None = None,
        terms: File | None = None,
        wait: float = 600,
        url: str | None = None,
        origins: Iterable[str] = (),
        pace: float = 0.8,
        limits: Limits | None = None,
    ) -> None:
        self._door = Door(url, origins)
        self._hall = Hall(folder, key, pace, wait, limits or Limits())
        try:
            if terms is None and any(
                it.listed and not it.closed for it in self._hall.bookings.values()
            ):
                cause = "an event is being played in this folder; give its terms with --terms"
                raise refusal(folder, cause, "terms")
            self._event = None if terms is None else Event(self._hall, terms)
        except PlagueError:
            self._hall.store.close()
            raise
        self._lobby = Lobby(self._hall, self._event)
        self._drawing = asyncio.Lock()
        routes = [
            Route("/", self._lobby_page, methods=["GET", "POST"]),
            Route("/host-{link}", self._lobby_page, methods=["GET", "POST"]),
            Route("/t/{link}", self._table_page),
            WebSocketRoute("/t/{link}", self._socket),
            Route("/t/{link}/log", self._log),
            Route("/t/{link}/replay", self._replay),
            Mount("/web", StaticFiles(directory=WEB)),
        ]
        if self._event:
            routes += [
                Route("/event", self._event_page),
                Route("/event.json", self._event_board),
                Route("/event.toml", self._event_terms),
                Route("/event-{link}.json", self._entrant),
                Route("/event-{link}", self._event_page),
            ]
        sharing = Middleware(CORSMiddleware, self._door.origins, ["GET", "POST"])
        self._app = Starlette(routes=routes, middleware=[sharing], lifespan=self._lifespan)

    @property
    def host_link(self) -> str:
        """The lobby's address for the host, from the server's root. Keep it secret."""
        return f"host-{self._hall.host_link}"

    async def close(self) -> None:
        """Stops the bots and clocks, and lets go of the folder. Call it if you mount the app."""
        await self._hall.close()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        chores = (
            {"terms": self._event.follow, "board": self._event.board.follow} if self._event else {}
        )
        self._hall.start(**chores)  # not in the lifespan, which a mounted app does not get
        if scope["type"] != "lifespan" and (cause := self._door.refusal(HTTPConnection(scope))):
            no = PlainTextResponse(cause, 403) if scope["type"] == "http" else WebSocketClose()
            await no(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._app(scope, receive, send_guarded if scope["type"] == "http" else send)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        yield
        await self.close()

    async def _lobby_page(self, request: Request) -> Response:
        link = request.path_params.get("link", "").encode()
        is_host = secrets.compare_digest(link, self._hall.host_link.encode())
        if not is_host and (link or not self._door.is_private(request)):
            if self._event and not link and request.method == "GET":
                return RedirectResponse("event")
            raise HTTPException(403, "Ask the host of this server for your link to a table.")
        if request.method != "POST":
            return _page("lobby")
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > self._lobby.max_message:
                break
        answer = await asyncio.to_thread(self._lobby.answer, body)
        return Response(answer, media_type="application/json")

    async def _table_page(self, request: Request) -> Response:
        self._booking(request)
        return _page("table")

    async def _socket(self, socket: WebSocket) -> None:
        await talk(socket, self._hall, socket.path_params["link"])

    async def _log(self, request: Request) -> Response:
        booking = self._closed(request)
        log, name = self._hall.store.log(booking), f"{booking.name}.plog"
        return FileResponse(log, filename=name, media_type="application/octet-stream")

    async def _replay(self, request: Request) -> Response:
        booking, store = self._closed(request), self._hall.store
        page = store.file(booking.name, "html")
        if not page.exists():
            async with self._drawing:
                if not page.exists():
                    drawn = await self._hall.workers.run(_drawn, store.log(booking))
                    await asyncio.to_thread(store.write, booking.name, "html", drawn)
        return FileResponse(page)

    async def _event_page(self, request: Request) -> Response:
        if request.path_params:
            await self._entrant(request)
        return _page("event")

    async def _event_board(self, request: Request) -> Response:
        assert self._event
        return Response(self._event.board.text(), media_type="application/json")

    async def _event_terms(self, request: Request) -> Response:
        assert self._event
        return PlainTextResponse(await asyncio.to_thread(self._event.terms.read_bytes))

    async def _entrant(self, request: Request) -> Response:
        assert self._event
        if (name := self._event.entrants.get(request.path_params["link"])) is None:
            raise HTTPException(404, "There is no entrant with this link. Was it copied whole?")
        tables, bye = self._event.tables_of(name), self._event.bye_of(name)
        return JSONResponse({"name": name, "tables": tables, "bye": bye})

    def _booking(self, request: Request) -> Booking:
        if (found := self._hall.links.get(request.path_params["link"])) is None:
            raise HTTPException(404, "There is no table with this link. Was it copied whole?")
        return self._hall.bookings[found[0]]

    def _closed(self, request: Request) -> Booking:
        if not (booking := self._booking(request)).closed:
            raise HTTPException(403, "This would give secrets away, so it waits until the end.")
        return booking


def _page(name: str) -> Response:
    headers = {"content-security-policy": _POLICY}
    return FileResponse(WEB / "pages" / f"{name}.html", headers=headers)


def _drawn(log: Path) -> bytes:
    return html(load(log)).encode()
