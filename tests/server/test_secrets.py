"""Before the reveal, a link gives what its seat may know, and acts for that seat alone."""

import base64
import errno
import json
import random

import pytest

import plaguecore as pc
from plaguecore.log import files
from plaguecore.service import Service
from tests.server.hosting import Page, Refused, fetch, move, refused, result_of, sit
from tests.support import GAMES

WITH_SECRETS = {"black-death", "orleans"}


def answer(call, *arguments, **params):
    try:
        return call(*arguments, **params)
    except Refused as refusal:
        return refusal.code, str(refusal)


def ignorant(game, seat):
    """A caller of an engine that was given nothing but what the seat has seen."""
    service = Service()

    def call(method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return result_of(json.loads(service.answer(json.dumps(request))))

    table = call("open", log=base64.b64encode(pc.dumps(game.seen_by(seat))).decode())["table"]
    return lambda method, **params: call(method, table=table, seat=seat, **params)


def questions(view):
    yield "view", {"since": -1, "pictures": True}
    yield "view", {"at": view["step"] // 2}
    yield "export", {"format": "plog"}
    yield "export", {"format": "code"}
    yield "export", {"format": "transcript"}
    for offer in view["legal"][:: 1 + len(view["legal"]) // 2]:
        yield "preview", {"commands": [offer["command"]], "pictures": True}
        yield "choices", {"commands": [offer["command"]]}
        yield "why_not", {"commands": [offer["command"]], "chosen": offer["command"]}


@pytest.mark.parametrize("name", GAMES)
def test_every_answer_could_have_come_from_an_engine_that_holds_no_secret(server, name):
    other, table = server.table(name), server.table(name)
    pages, luck, hidden = sit(table.links), random.Random(1), False
    watcher = Page(table.watch)
    for number in range(42):
        if not move(pages, luck, pictures=True)["to_act"]:
            break
        game = pc.load(table.log)
        first_secret = not hidden and game.view(None) != game.state  # it may soon be played
        if number % 10 != 1 and not first_secret:
            continue
        for page in (*pages, watcher):
            knowing_nothing = ignorant(game, page.seat)
            view = page.call("view")
            hidden |= view["state"] != pc.to_dict(game.state)
            for method, params in questions(view):
                got, due = (answer(call, method, **params) for call in (page.call, knowing_nothing))
                if "may_undo" in (
                    got or ()
                ):  # only the whole game knows whether the seat's step drew
                    got["may_undo"] = False
                assert got == due, (method, params)
            for method in "about", "hosting", "labels", "components":
                page.call(method)
            assert [fetch(page.link + end)[0] for end in ("/log", "/replay")] == [403, 403]
        early = [" ".join(page.heard) for page in (*pages, watcher)]
    assert hidden or name not in WITH_SECRETS
    links = [*table.links, table.watch, *other.links, other.watch]
    kept = [link[-32:] for link in (*links, server.lobby)]
    kept += [pc.read_secret(each.secret) for each in (table, other)] + [str(server.folder)]
    assert [secret for secret in kept for heard in early if secret in heard] == []


def test_no_link_acts_for_another_seat_or_table(server):
    other, table = server.table("carcassonne"), server.table("carcassonne")
    sit(other.links)
    (first, second), watcher = sit(table.links), Page(table.watch)
    command = first.call("view")["legal"][0]["command"]
    calls = {
        "play": {"commands": [command]},
        "preview": {"commands": [command]},
        "choices": {},
        "why_not": {"chosen": command},
        "resign": {},
        "ask_undo": {"tick": 0},
        "answer_undo": {"tick": 0, "agree": True},
        "hold": {"hold": True},
        "promise": {"hash": "0" * 64},
        "phrase": {"phrase": "0" * 32},
    }
    for method, params in calls.items():
        for page, named in (second, {"seat": 0}), (first, {"table": other.name}), (watcher, {}):
            with refused("not_your_seat"):
                page.call(method, **params, **named)
    for page in second, watcher:
        for method, params in ("view", {"seat": 0}), ("export", {"format": "plog", "seat": "all"}):
            with refused("not_your_seat"):
                page.call(method, **params)
    for method in "new", "open", "fork", "bot", "undo", "end", "validate", "tables":
        with refused("no_such_method"):
            first.call(method)
    assert [pc.load(each.log).tick for each in (table, other)] == [0, 0]


def about_to_draw(pages):
    """A page, and a command of its own that draws."""
    while True:
        for page in pages:
            for offer in page.call("view")["legal"][:3]:
                if not page.call("preview", commands=[offer["command"]])["complete"]:
                    return page, offer["command"]
        move(pages)


def test_a_move_that_fails_after_its_draw_tells_nothing(server, monkeypatch):
    table = server.table("carcassonne")
    page, command = about_to_draw(sit(table.links))
    before, receipt = page.call("view"), page.call("hosting")["luck"]["receipt"]
    with refused("draw_in_batch"):
        page.call("play", commands=[command, "no such move"])
    with refused("not_table_mode"):
        page.call("play", commands=[command], draws=[])

    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, refused("unwritable") as caught:
        patch.setattr(files, "append", full)
        page.call("play", commands=[command])
    assert table.name not in str(caught.value)
    assert (page.call("view"), page.call("hosting")["luck"]["receipt"]) == (before, receipt)
    assert page.call("play", commands=[command])["tick"] == pc.load(table.log).tick


def test_no_phrase_is_taken_before_all_are_promised_or_shown_before_all_are_given(server):
    table = server.table("iberia")
    ana, rui = map(Page, table.links)
    ana.promise()
    with refused("wrong_phrase"):
        ana.call("phrase", phrase=ana.phrase)
    rui.promise()
    ana.give()
    with refused("wrong_phrase"):
        rui.call("phrase", phrase="0" * 32)
    with refused("not_begun"):
        rui.call("view")
    assert rui.call("hosting")["luck"]["phrases"] is None
    rui.give()
    assert rui.reach("playing")["luck"]["phrases"] == [ana.phrase, rui.phrase]


def test_links_and_secrets_are_for_the_folders_owner_alone(server):
    table = server.table("iberia")
    sit(table.links)
    private = server.folder / ".hosted"
    modes = {path.stat().st_mode & 0o077 for path in private.iterdir() if path.suffix != ".lock"}
    assert modes | {private.stat().st_mode & 0o077} == {0}
    log = table.log.read_bytes()
    assert not any(link[-32:].encode() in log for link in (*table.links, table.watch))
    assert bytes.fromhex(pc.read_secret(table.secret)) not in log
