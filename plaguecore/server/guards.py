"""What the server refuses: too much, too fast, or from another site."""

from __future__ import annotations

import ipaddress
import time
from collections.abc import Iterable
from urllib.parse import urlsplit

from attrs import frozen
from starlette.requests import HTTPConnection

from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import quoted

_PROXIED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


@frozen(kw_only=True)
class Limits:
    """How much a server takes. Past a limit it refuses.

    Attributes:
        message: The bytes in one message to a table.
        upload: The bytes in one request to the lobby, which may hold a log in Base64.
        rate: The requests in a second on one connection. Three seconds' worth may come at once.
        connections: The connections to all tables. Spectators get at most half of them.
        per_seat: The connections to one seat.
        tables: The tables that are not finished.
        idle: The seconds after which a table where nothing can happen leaves memory.
    """

    message: int = 64 << 10
    upload: int = 2 << 20
    rate: int = 50
    connections: int = 600
    per_seat: int = 8
    tables: int = 300
    idle: float = 60


class Rate:
    """Counts one caller's requests."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._allowed = 3.0 * per_second
        self._last = time.monotonic()

    def count(self) -> None:
        now, rate = time.monotonic(), self._per_second
        self._allowed, self._last = min(3 * rate, self._allowed + (now - self._last) * rate), now
        if self._allowed < 1:
            raise UsageError(f"send at most {rate} requests a second", code="too_fast")
        self._allowed -= 1


class Door:
    """Judges a request by where it says that it is going, and where it comes from."""

    def __init__(self, url: str | None, origins: Iterable[str]) -> None:
        self._url = None if url is None else _origin(url)
        self.origins = [*map(_origin, origins), *filter(None, [self._url])]

    def refusal(self, request: HTTPConnection) -> str | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if not self._answers_to(_name(f"//{host}")):
            return "This server does not answer to that name. Its host can set one with --url."
        if origin not in (None, f"http://{host}", f"https://{host}", *self.origins):
            return "This server does not answer pages of that site. Its host can add it: --origin."
        return None

    def is_private(self, request: HTTPConnection) -> bool:
        """Whether the server is for this machine alone, and the request was made on it."""
        direct = not any(header in request.headers for header in _PROXIED)
        local = request.client is not None and is_loopback(request.client.host)
        return self._url is None and direct and local

    def _answers_to(self, name: str) -> bool:
        # Another site can point its own name at this server, but cannot pass for a number.
        if is_loopback(name):
            return True
        return self._url is not None and (name == _name(self._url) or _number(name) is not None)


def is_loopback(name: str) -> bool:
    number = _number(name)
    return name == "localhost" if number is None else number.is_loopback


def _number(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _origin(url: str) -> str:
    if not _name(url) or (parts := urlsplit(url.lower())).scheme not in ("http", "https"):
        raise UsageError(f"{quoted(url)} is not an address such as https://games.example.org")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
