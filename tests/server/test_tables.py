"""What a host adds to a game: bots, undo requests, resigning, clocks, and opening saved games."""

import base64
import time

import pytest

import plaguecore as pc
from plaguecore.engine import inside
from plaguecore.server import Limits
from plaguecore.tournament.clocks import Clock, clock_faults, has_figures
from tests.server.hosting import Page, eventually, fetch, move, refused, sit
from tests.support import GAMES, finished


def undoable(pages):
    """The page whose last move can be taken back, the other page, and the tick."""
    while not (view := move(pages))["may_undo"]:
        pass
    seat = view["steps"][-1]["seat"]
    return pages[seat], pages[1 - seat], view["tick"]


def test_a_step_is_taken_back_only_when_the_others_agree(server):
    table = server.table("carcassonne")
    asker, other, tick = undoable(sit(table.links))
    with refused("no_undo"):
        other.call("ask_undo", tick=tick)
    asker.call("ask_undo", tick=tick)
    request = other.until(lambda hosting: hosting["undo_request"])["undo_request"]
    assert request == {"seat": asker.seat, "waiting": [other.seat]}
    asker.call("answer_undo", tick=tick, agree=True)
    other.call("answer_undo", tick=tick, agree=False)
    assert (asker.call("hosting")["undo_request"], pc.load(table.log).undos) == (None, ())
    asker.call("ask_undo", tick=tick)
    other.call("answer_undo", tick=tick, agree=True)
    assert pc.load(table.log).undos == (pc.Undo(tick - 1, asker.seat),)
    with refused("stale"):
        asker.call("ask_undo", tick=tick)


@pytest.mark.parametrize(("game", "winners"), [("carcassonne", (0, 2)), ("iberia", ())])
def test_whoever_resigns_loses_and_a_team_loses_together(server, game, winners):
    table = server.table(game, 3)
    pages = sit(table.links)
    pages[1].call("resign")
    pages[0].reach("closed")
    result = pc.load(table.log).result
    assert (result.winners, result.reason) == (winners, "resignation")
    with refused("game_over"):
        pages[0].call("resign")


def test_the_end_gives_the_log_the_replay_and_a_code_for_any_moment(server):
    table = server.table("carcassonne", ["<b>Ana</b>", "Rui"])
    pages = sit(table.links)
    for _ in range(3):
        move(pages)
    pages[0].call("resign")
    pages[0].reach("closed")
    assert fetch(f"{table.watch}/log") == (200, table.log.read_bytes())
    status, replay = fetch(f"{table.watch}/replay")
    assert (status, b"&lt;b&gt;Ana" in replay, b"<b>Ana" in replay) == (200, True, False)
    code = Page(table.watch).call("export", format="code", at=2)["data"]
    assert pc.from_share(code).state == pc.load(table.log).at(2).state


def test_bots_keep_their_pace_and_wait_while_a_person_holds_them(serve):
    table = serve(pace=0.1).table("carcassonne", bots=["random", None])
    page = Page(table.links[1])
    page.call("hold", hold=True)
    page.promise()
    page.give()
    assert page.reach("playing")["held_by"] == [1]
    time.sleep(0.3)
    assert page.call("view")["tick"] == 0
    began = time.monotonic()
    page.call("hold", hold=False)
    tick = eventually(lambda: (view := page.call("view"))["to_act"] == [1] and view["tick"])
    assert time.monotonic() - began >= 0.1 * (tick - 1)


def test_a_bot_that_searches_plays_too(server):
    table = server.table("carcassonne", bots=["search", None])
    (page,) = sit(table.links)
    page.until(lambda hosting: hosting["tick"])
    assert pc.load(table.log).steps[1].seat == 0


def test_clocks_run_for_the_seat_that_is_awaited_and_stop_while_the_server_is_down(server):
    table = server.table("carcassonne", clock="1m+5s")
    pages = sit(table.links)
    time.sleep(0.05)
    while (view := move(pages))["to_act"] == [0]:
        pass
    first, second = pc.load(table.log).steps[-1].meta["clocks"]
    assert (50_000 < first <= 64_950, second, view["clocks"][0]) == (True, 60_000, first)
    time.sleep(1)
    server.stop()
    server.start()
    pages = [Page(link) for link in table.links]
    assert pages[0].hosting["running"] == [1]
    move(pages)
    now = inside.now(pc.load(table.log))
    assert has_figures(now)
    assert list(clock_faults(now, Clock(60, 5))) == []


def test_a_seat_whose_time_runs_out_loses_with_nobody_there(server):
    table = server.table("carcassonne", clock="1s")
    for page in sit(table.links):
        page.close()
    eventually(lambda: fetch(f"{table.watch}/log")[0] == 200)
    game = pc.load(table.log)
    assert (game.result.winners, game.result.reason) == ((1,), "time-out")
    assert list(clock_faults(inside.now(game), Clock(1))) == []


@pytest.mark.parametrize("name", GAMES)
def test_an_opened_log_goes_on_with_a_seed_that_its_owner_does_not_know(server, name):
    saved = finished(name)
    log = base64.b64encode(pc.dumps(saved.at(12))).decode()
    listing = server.call("open", log=log, at=10)
    pages = [Page(server.url + seat["link"]) for seat in listing["seats"]]
    assert pages[0].call("view")["state"] == pc.to_dict(saved.at(10).view(0))
    move(pages)
    pages[0].call("resign")
    pages[0].reach("closed")
    game = pc.loads(fetch(f"{pages[0].link}/log")[1])
    assert inside.header(game).mode == "table"
    assert inside.key(game) not in (None, inside.key(saved))
    assert list(server.folder.rglob("*.plog")) == []


def test_the_lobby_says_what_is_wrong_and_makes_no_table(server):
    seats_log = base64.b64encode(pc.dumps(finished("iberia").seen_by(0))).decode()
    for method, params, code in [
        ("new", {"game": "iberia", "players": 2, "bots": [None]}, "bot"),
        ("new", {"game": "iberia", "players": 2, "clock": "soon"}, "usage"),
        ("new", {"game": "iberia", "players": 2, "pack": "own.toml"}, "data"),
        ("open", {"log": seats_log}, "seat_game"),
        ("open", {"code": "table-1.plog"}, "not-a-log"),
    ]:
        with refused(code):
            server.call(method, **params)
    assert server.call("tables") == {"tables": []}


def test_idle_and_finished_tables_leave_memory_and_come_back(serve):
    server = serve(limits=Limits(idle=0.05, rate=1000))
    idle, done = server.table("iberia"), server.table("iberia")
    pages = sit(idle.links) + sit(done.links)
    move(pages[:2])
    pages[2].call("resign")
    for page in pages:
        page.close()
    eventually(lambda: not server.app._hall.tables)
    assert list(server.folder.glob("*.lock")) == []
    assert move([Page(link) for link in idle.links])["tick"] == 2
    assert Page(done.watch).call("view")["result"]["reason"] == "resignation"


def test_a_log_that_was_swapped_after_its_seal_is_never_sealed_again(serve, tmp_path):
    pc.keygen(tmp_path / "seal.key")
    server = serve(key=tmp_path / "seal.key")
    table = server.table("carcassonne")
    pages = sit(table.links)
    pages[0].call("resign")
    pages[0].reach("closed")
    honest = table.log.read_bytes()
    server.stop()
    table.log.write_bytes(forged := pc.dumps(pc.loads(honest).at(0).end([0], "resignation")))
    server.start()
    assert Page(table.watch).call("view")["result"]["winners"] == [1]
    assert (table.log.read_bytes(), fetch(f"{table.watch}/log")[1]) == (forged, honest)
