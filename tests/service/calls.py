"""Calling a service, and a script of calls for each game."""

import base64
import functools
import random
from pathlib import Path

import plaguecore as pc
from plaguecore.service import Service
from tests.support import chained, entries

REPLAYS = Path(__file__).parents[2] / "replays"
STEPS = 30


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def b64(log):
    return base64.b64encode(log).decode()


class Caller:
    """Calls a service, and keeps each request with its response."""

    def __init__(self, service=None):
        self.service, self.calls = service or Service(), []

    def respond(self, method, **params):
        asked = request(method, **params)
        self.calls.append((asked, self.service.call(asked)))
        return self.calls[-1][1]

    def __call__(self, method, **params):
        response = self.respond(method, **params)
        assert "result" in response, response
        return response["result"]

    def refused(self, code, method, **params):
        error = self.respond(method, **params)["error"]
        assert error["data"]["code"] == code, error
        return error

    def seat(self, game):
        """A table with a game of the library's."""
        return self("open", log=b64(pc.dumps(game)))["table"]

    def log(self, table, **params):
        return base64.b64decode(self("export", table=table, format="plog", **params)["data"])


def positions(game_id, steps, seed=0):
    """Each moment of some random play, with a seat and the command that it gives."""
    game, luck = pc.new(game_id, ["Ana", "João", "Bo"], seed=seed), random.Random(seed)
    while game.to_act and len(game.steps) <= steps:
        seat = luck.choice(game.to_act)
        command = luck.choice(game.legal(seat))
        yield game, seat, command
        game = game.play(seat, command)


@functools.cache
def script(game_id):
    """Requests to a fresh service that use every method, each with its response.

    Each log that it exports has the bytes that the library gives after the same moves.
    """
    call = Caller()
    call("hello"), call("rpc.discover"), call("schema", game=game_id), call("labels", game=game_id)
    table = call("new", game=game_id, players=["Ana", "João", "Bo"], seed=0)["table"]
    call("about", table=table), call("components", table=table), call("labels", table=table)
    for game, seat, command in positions(game_id, STEPS):
        mine, form = {"table": table, "seat": seat}, pc.to_dict(command)
        if game.tick % 10 == 9:
            call("view", **mine, since=game.tick - 3, pictures=True)
            call("choices", **mine, chosen={"type": form["type"]})
            call("why_not", **mine, chosen={"type": "dance"}), call("why_not", **mine, chosen=form)
            call("preview", **mine, commands=[str(command)]), call("bot", **mine)
            call.refused("malformed", "play", **mine, commands=[form | {"wrong": 1}])
        call("play", **mine, commands=[form], tick=game.tick)
        game = game.play(seat, command)
    call("undo", table=table, steps=2, seat=0), call("view", table=table, seat=None, since=STEPS)
    fork = call("fork", table=table, at=5, seed="other")["table"]
    call("end", table=table, winners=[1], reason="resignation"), call("view", table=table, seat=0)
    ended = game.undo(2, 0).end([1], "resignation")
    assert call.log(table) == pc.dumps(ended)
    assert call.log(table, seat=1) == pc.dumps(ended.seen_by(1))
    assert call.log(fork) == pc.dumps(game.at(5).reseed("other"))
    assert call("validate", table=table) == pc.to_dict(pc.validate(pc.dumps(ended)))
    for form, text in ("code", pc.share(ended)), ("transcript", pc.transcript(ended)):
        assert call("export", table=table, format=form)["data"] == text
        assert call("view", table=call("open", **{form: text})["table"], seat=0)["result"]
    call("close", table=fork), call.refused("no_such_table", "about", table=fork)
    call.refused("draw_needed", "new", game=game_id, players=3, draws=[])
    _whole_games(call, game_id)
    return call.calls


def _whole_games(call, game_id):
    log = min(
        (REPLAYS / game_id).glob("[0-9]*.plog"), key=lambda it: it.stat().st_size
    ).read_bytes()
    table = call("open", log=b64(log))["table"]
    assert call("view", table=table, seat=0, pictures=True)["result"]
    assert call.log(table) == log
    if (path := REPLAYS / game_id / "sealed.plog").exists():
        assert call("validate", log=b64(path.read_bytes()))["seals"]
        *rest, seal = entries(path.read_bytes())
        forged = chained([*rest, seal | {"signature": seal["signature"][::-1]}])
        assert [it["code"] for it in call("validate", log=b64(forged))["findings"]] == ["bad-seal"]
