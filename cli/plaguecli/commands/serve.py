"""`plague serve`."""

import errno
import ipaddress
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli.output import call, say


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Where the games are kept.")
    ] = Path("tables"),
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port; 0 takes any that is free.")
    ] = 8000,
    key: Annotated[
        Path | None, Option(metavar="FILE", help="Seal each finished log with this private key.")
    ] = None,
    terms: Annotated[
        Path | None, Option(metavar="FILE", help="Host the event that has these terms.")
    ] = None,
    wait: Annotated[
        float,
        Option(min=0, max=1e6, metavar="MINUTES", help="The minutes until a player is a no-show."),
    ] = 10,
    url: Annotated[
        str | None, Option(metavar="ADDRESS", help="The public address, if a proxy is in front.")
    ] = None,
    origins: Annotated[
        list[str] | None,
        Option("--origin", metavar="ADDRESS", help="Let that site's pages connect; repeatable."),
    ] = None,
    pace: Annotated[
        float, Option(min=0, max=60, metavar="SECONDS", help="How long a bot waits for each step.")
    ] = 0.8,
    browse: Annotated[bool, Option("--open", help="Open the lobby in your browser.")] = False,
) -> None:
    """Host games for people to play in their browsers, with luck that nobody can choose.

    It prints the lobby's address, where you make a table and get a link for each seat. Every move
    is saved in FOLDER as it is made, so you can stop the server with Ctrl-C and start it again:
    all links go on working. `plague audit FOLDER` checks the finished games.

    With --terms it hosts an event. Each entrant gets one link for all rounds, and each round
    begins when `plague pair` adds it to the terms.
    """
    try:
        import uvicorn

        from plaguecli.compression import Compressing
        from plaguecore.server import Limits, Server
    except ModuleNotFoundError as error:
        cause = "in plaguecore's folder, run: python -m pip install '.[server]'"
        raise pc.UsageError(f"the server needs the package {error.name}; {cause}") from None
    with _listening(host, port) as listener:
        address = (url or _address(listener)).rstrip("/")
        private = not url and ipaddress.ip_address(listener.getsockname()[0]).is_loopback
        public = None if private else address
        server = Server(
            folder,
            key=key,
            terms=terms,
            wait=60 * wait,
            url=public,
            origins=origins or (),
            pace=pace,
        )
        lobby = f"{address}/{'' if private else server.host_link}"
        say(f"The lobby is at {lobby}")
        if not private:
            say("Keep that address to yourself: it makes tables, and shows every seat's link.")
        if terms:
            say(f"It has each entrant's link. The public page is at {address}/event")
            say(f"A round begins when you run: {call('pair', folder, '--terms', terms)}")
        say(f"The games are kept in {folder}. Ctrl-C stops the server.")
        sys.stdout.flush()
        if browse:
            threading.Thread(target=webbrowser.open, args=[lobby], daemon=True).start()
        config = uvicorn.Config(
            server,
            log_level="warning",  # a line for each request would hold its link
            ws=Compressing,
            ws_max_size=2 * Limits().message,
            timeout_graceful_shutdown=3,
        )
        uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise pc.UsageError(
                f"port {port} is in use. If a server of yours is running, it is at "
                f"http://localhost:{port}/. Otherwise choose another with --port"
            ) from None
        raise pc.UsageError(f"cannot listen on {host[:80]!r}, port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = socket.gethostname()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"
