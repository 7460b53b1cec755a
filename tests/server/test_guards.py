"""Who may make tables, which sites may connect, the limits, and that no table holds up another."""

import asyncio
import errno
import json
import threading

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.extensions.permessage_deflate import PerMessageDeflate

import plaguecore as pc
from plaguecli.main import main
from plaguecore.log import files
from plaguecore.server import Limits, Server, tending
from tests.server.hosting import Page, fetch, move, refused, sit

TABLES = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tables"}).encode()


def closed_with(link):
    with pytest.raises(ConnectionClosed) as caught:
        Page(link)
    return caught.value.rcvd.code


def test_on_loopback_the_lobby_is_open_to_this_machine_alone(server):
    assert fetch(server.url, TABLES)[0] == 200
    assert fetch(server.url, TABLES, Host=f"localhost:{server.port}")[0] == 200
    for header, value in [
        ("Host", "games.example"),
        ("Host", "192.0.2.1"),
        ("Origin", "http://games.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("X_Forwarded_For", "127.0.0.1"),
        ("Forwarded", "for=192.0.2.1"),
    ]:
        assert fetch(server.url, TABLES, **{header: value})[0] == 403, (header, value)


def test_with_a_public_address_only_the_hosts_link_makes_or_lists_tables(serve):
    server = serve(url="https://Games.example:443/plague/")
    table, public = server.table("iberia"), {"Host": "games.example"}
    for path in "", f"host-{table.links[0][-32:]}", server.lobby[:-1], "host-%C3%A9":
        assert [fetch(server.url + path, body, **public)[0] for body in (None, TABLES)] == [403] * 2
    lobby = server.url + server.lobby
    assert fetch(lobby, TABLES, Origin="https://games.example", **public)[0] == 200
    assert fetch(lobby, TABLES, Host="192.0.2.1:8000")[0] == 200
    assert fetch(lobby, TABLES, Host="other.example")[0] == 403
    server.stop()
    server.start()
    assert fetch(lobby, TABLES)[0] == 200


def test_only_pages_of_the_named_sites_may_connect(serve):
    server = serve(origins=["http://localhost:5173"])
    link = server.table("iberia").links[0]
    for origin in server.url[:-1], "http://localhost:5173":
        assert Page(link, origin=origin).seat == 0
    with pytest.raises(InvalidStatus, match="403"):
        Page(link, origin="http://localhost:5174")


def test_a_link_that_is_not_whole_opens_nothing(server):
    link = server.table("iberia").links[0][:-1]
    assert closed_with(link) == 4404
    assert [fetch(link + end)[0] for end in ("", "/log", "/replay")] == [404] * 3
    assert fetch(f"{server.url}web/%2e%2e/server/app.py")[0] == 404


def test_past_each_limit_it_refuses(serve):
    limits = Limits(message=300, upload=1000, rate=10, connections=4, per_seat=1, tables=2)
    server = serve(limits=limits)
    table, other = server.table("iberia"), server.table("iberia")
    with refused("too_many_tables"):
        server.table("iberia")
    with refused("too-large"):
        server.call("open", code="x" * 1000)
    watchers = [Page(table.watch), Page(other.watch)]
    assert closed_with(table.watch) == 4429
    first = Page(table.links[0])
    assert closed_with(table.links[0]) == 4429
    second = Page(table.links[1])
    assert closed_with(other.links[0]) == 4429
    with refused("too-large"):
        first.call("play", commands=["x" * 300])
    with refused("too_fast"):
        for _ in range(500):
            second.call("hosting")
    assert first.call("hosting")["spectators"] == 1
    watchers[0].close()
    first.until(lambda hosting: not hosting["spectators"])
    assert Page(other.links[0]).seat == 0


def test_a_disk_that_hangs_or_is_full_at_one_table_holds_up_no_other(server, monkeypatch):
    stuck, bots = server.table("carcassonne"), server.table("carcassonne", bots=["random", None])
    hanging, mended, append = threading.Event(), threading.Event(), files.append

    def failing(path, data):
        if path.name == bots.log.name and not mended.is_set():
            raise OSError(errno.ENOSPC, "No space left on device")
        if path.name == stuck.log.name:
            hanging.set()
            mended.wait(30)
        append(path, data)

    monkeypatch.setattr(files, "append", failing)
    monkeypatch.setattr(tending, "RETRY", 0.05)
    (first, second), (person,) = sit(stuck.links), sit(bots.links)
    first.send("play", commands=[first.call("view")["legal"][0]["command"]])
    assert hanging.wait(30)
    assert "fault" in person.until(lambda hosting: hosting["notice"])["notice"]
    assert move(sit(server.table("carcassonne").links))["tick"] == 1
    assert pc.load(stuck.log).tick == 0
    mended.set()
    second.until(lambda hosting: hosting["tick"] == 1)
    person.until(lambda hosting: hosting["tick"] and not hosting["notice"])


def test_a_thinking_bot_holds_up_no_table_not_even_its_own(server, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    async def think(self, work, *arguments):
        thinking.set()
        await asyncio.to_thread(done.wait, 30)
        return work(arguments[0], ["random", None])

    monkeypatch.setattr(tending.Workers, "run", think)
    (person,) = sit(server.table("carcassonne", bots=["search", None]).links)
    assert thinking.wait(30)
    assert move(sit(server.table("carcassonne").links))["tick"] == 1
    person.call("resign")
    done.set()
    assert person.reach("closed")["tick"] == 1


def test_a_page_that_takes_nothing_in_holds_up_nobody_and_nothing_queues_for_it(serve):
    listening, sent = threading.Event(), []

    def with_a_deaf_page(app):
        async def deaf(scope, receive, send):
            async def blocked(message):
                if message["type"] == "websocket.send" and sent.append(message) is None:
                    await asyncio.to_thread(listening.wait, 30 * (len(sent) > 1))
                await send(message)

            await app(scope, receive, blocked if scope.get("query_string") == b"deaf" else send)

        return deaf

    table = serve(wrap=with_a_deaf_page).table("carcassonne")
    pages, slow = sit(table.links), Page(f"{table.watch}?deaf")
    assert [move(pages)["tick"] for _ in range(10)] == list(range(1, 11))
    listening.set()
    slow.until(lambda hosting: hosting["tick"] == 10)
    assert len(sent) <= 4


def test_the_app_can_be_mounted_under_a_prefix(serve):
    server = serve(wrap=lambda app: Starlette(routes=[Mount("/games", app)]))
    server.lobby = "games/"
    seats = server.call("new", game="carcassonne", players=2, bots=["random", None])["seats"]
    (page,) = sit([f"{server.url}games/{seats[1]['link']}"])
    assert page.until(lambda hosting: hosting["tick"])
    assert fetch(f"{server.url}games/web/pages/lobby.js")[0] == 200


def test_a_second_server_is_told_that_the_folder_or_the_port_is_taken(server, tmp_path, capsys):
    with pytest.raises(pc.UsageError, match="another server is using this folder"):
        Server(server.folder)
    assert main(["serve", str(tmp_path / "other"), "--port", str(server.port)]) == 2
    assert f"port {server.port} is in use" in capsys.readouterr().err
    assert not (tmp_path / "other").exists()


def test_pictures_travel_compressed_and_arrive_whole(serve, monkeypatch):
    packed, decode = [], PerMessageDeflate.decode

    def noting(self, frame, **limit):
        packed.append(len(frame.data) if frame.rsv1 else None)
        return decode(self, frame, **limit)

    monkeypatch.setattr(PerMessageDeflate, "decode", noting)
    table = serve(process=True).table("iberia")
    page, _ = sit(table.links)
    assert not any(packed)
    for _ in range(2):
        panels = page.call("view", pictures=True)["panels"]
        assert panels == pc.panels(pc.load(table.log).seen_by(0))
    sizes = list(filter(None, packed))
    assert len(sizes) == 2
    assert max(sizes) < len(panels["board"]) / 2
