"""Servers on loopback, and pages that talk to them: the fixtures `serve` and `server`."""

import contextlib
import hashlib
import itertools
import json
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
import urllib.request

import pytest
import uvicorn
from websockets.sync.client import connect

from plaguecore.server import Limits, Server
from plaguecore.server.app import WEB
from tests.browser import _missing

PATIENCE = 30
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["data"]["code"]


def result_of(response):
    if "error" in response:
        raise Refused(response["error"])
    return response["result"]


def fetch(url, data=None, **headers):
    """The status and the body of a request."""
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    try:
        with _direct.open(urllib.request.Request(url, data, named), timeout=PATIENCE) as response:
            return response.status, response.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read()


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.01)
    return found


class Page:
    """What a page does on its link, in Python. `heard` holds every message that it was sent."""

    def __init__(self, link, **options):
        self.link, self.heard, self.hosting = link, [], None
        self.phrase = secrets.token_hex(16)
        self._ids = itertools.count()
        self._socket = connect(
            link.replace("http", "ws", 1), proxy=None, max_size=None, max_queue=None, **options
        ).__enter__()
        self.until(lambda _: True)
        self.seat = self.hosting["seat"]

    def hear(self):
        self.heard.append(self._socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message.get("method") == "hosting":
            self.hosting = message["params"]
        return message

    def send(self, method, **params):
        id = next(self._ids)
        self._socket.send(
            json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params})
        )
        return id

    def call(self, method, **params):
        id = self.send(method, **params)
        while (message := self.hear()).get("id", -1) not in (id, None):
            pass
        return result_of(message)

    def until(self, holds):
        while not (self.hosting and holds(self.hosting)):
            self.hear()
        return self.hosting

    def reach(self, stage):
        return self.until(lambda hosting: hosting["stage"] == stage)

    def promise(self):
        self.call("promise", hash=hashlib.sha256(self.phrase.encode()).hexdigest())

    def give(self):
        self.until(lambda hosting: hosting["luck"]["hashes"])
        self.call("phrase", phrase=self.phrase)

    def close(self):
        self._socket.close()


def sit(links):
    """A page for each person's link, once their phrases are exchanged and the game has begun."""
    pages = [Page(link) for link in links if link]
    for step in Page.promise, Page.give:
        for page in pages:
            step(page)
    for page in pages:
        page.until(lambda hosting: hosting["tick"] is not None)
    return pages


def move(pages, luck=None, **more):
    """Plays a legal command for a seat that is awaited, and gives its view; None at the end."""
    for page in pages:
        view = page.call("view", state=False)
        if page.seat in view["to_act"]:
            offer = luck.choice(view["legal"]) if luck else view["legal"][0]
            return page.call("play", commands=[offer["command"]], **more)
    return move(pages, luck, **more) if view["to_act"] else None


@contextlib.contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code, caught.value


def node(script, *arguments):
    """Starts a script that has `connect`, and its arguments as `given`."""
    if not shutil.which("node"):
        _missing("there is no node on PATH")
    client = (WEB / "index.js").as_uri()
    head = f"import {{ connect }} from '{client}'; const given = process.argv.slice(1);"
    command = ["node", "--experimental-websocket", "--no-warnings", "--input-type=module", "-e"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    limit = f"setTimeout(() => process.exit(9), {PATIENCE}000).unref();"
    return subprocess.Popen([*command, head + limit + script, *arguments], **pipes)


class Hosted:
    """A table as the lobby lists it, with whole addresses: `links` by seat, and `watch`."""

    def __init__(self, server, listing):
        self.name = listing["table"]
        self.links = [seat["link"] and server.url + seat["link"] for seat in listing["seats"]]
        self.watch = server.url + listing["watch"]
        self.log = server.folder / f"{self.name}.plog"
        self.secret = server.folder / ".hosted" / f"{self.name}.secret"


class Running:
    """A server that can be stopped, and started again at the same address."""

    def __init__(self, folder):
        self.folder, self.port, self.lobby = folder, 0, ""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return result_of(json.loads(fetch(self.url + self.lobby, json.dumps(request).encode())[1]))

    def table(self, game, players=2, **terms):
        """`terms` are `bots`, `options` and `clock`, as the lobby's `new` takes them."""
        return Hosted(self, self.call("new", game=game, players=players, **terms))


class InThread(Running):
    """It starts at once, and a test can reach into it."""

    def __init__(self, folder, wrap=lambda app: app, **settings):
        super().__init__(folder)
        self._wrap, self.settings = wrap, {"pace": 0, "limits": Limits(rate=10**6)} | settings
        self.start()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.app = Server(self.folder, **self.settings)
        self.lobby = self.app.host_link
        config = uvicorn.Config(self._wrap(self.app), log_config=None, timeout_graceful_shutdown=1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)


class InProcess(Running):
    """`plague serve` itself, which can be frozen and killed. `said` is its first line."""

    def __init__(self, folder, *arguments):
        super().__init__(folder)
        self._arguments = ["--pace", "0", *map(str, arguments)]
        self.start()

    def start(self):
        command = [sys.executable, "-m", "plaguecli", "serve", self.folder, f"--port={self.port}"]
        self.process = subprocess.Popen(
            [*command, *self._arguments], stdout=subprocess.PIPE, text=True
        )
        self.said = self.process.stdout.readline()
        self.port = int(self.said.rpartition(":")[2].partition("/")[0])

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@pytest.fixture
def serve(tmp_path):
    """`serve(**settings of Server)`, or `serve(*arguments, process=True)` for `plague serve`."""
    started = []

    def serve(*arguments, process=False, folder=tmp_path / "tables", **settings):
        started.append(InProcess(folder, *arguments) if process else InThread(folder, **settings))
        return started[-1]

    yield serve
    for each in started:
        each.stop()


@pytest.fixture
def server(serve):
    return serve()
