"""A web table for any game: `python table.py LOG [GAME NAME...]` prints a link for each seat."""

import argparse
import secrets
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

import plaguecore as pc


# --8<-- [start:open]
def open_game(recorder, game_id, names):
    """A new game if one is named, else the one in the log."""
    if game_id is None:
        return recorder.resume()
    # No seat is ever sent `meta`, so the links can live in the log and outlast a restart.
    links = [secrets.token_urlsafe(16) for _ in names]
    game = pc.new(game_id, players=names, meta={"links": links})
    recorder.write(game)
    return game
    # --8<-- [end:open]


# --8<-- [start:show]
def show(seen, seat):
    """All that a page is sent. It is made from a seat's game, so it can hold no secret."""
    return {
        "title": f"{seen.rules.name}: {seen.players[seat]}",
        "tick": seen.tick,
        "board": pc.svg(seen),
        "story": [line for step in seen.steps[-20:] for line in seen.narrate(step)],
        "due": seat in seen.to_act,
        "awaited": [seen.players[other] for other in seen.to_act],
        "result": seen.result and seen.describe(seen.result),
        "moves": [
            {
                "command": pc.to_dict(command),
                "label": seen.describe(command),
                "hint": seen.hint(seat, command),
            }
            for command in seen.legal(seat)
        ],
    }
    # --8<-- [end:show]


# --8<-- [start:table]
class Table:
    """No handler awaits between reading `self.game` and `keep`, so none needs a lock."""

    def __init__(self, recorder, game):
        self.recorder, self.game = recorder, game

    def keep(self, game):
        self.recorder.write(game)  # on the disk before anyone hears of it
        self.game = game
        return Response(status_code=204)

    def seat(self, request):
        given = request.path_params["link"].encode()
        for seat, link in enumerate(self.game.meta["links"]):
            if secrets.compare_digest(given, link.encode()):
                return seat
        raise HTTPException(404)

    async def page(self, request):
        self.seat(request)
        return FileResponse(Path(__file__).with_name("table.html"))

    async def state(self, request):
        seat = self.seat(request)
        version = str(self.game.tick)
        if request.query_params.get("known") == version:
            return Response(status_code=204)
        return JSONResponse({"version": version, **show(self.game.seen_by(seat), seat)})

    async def play(self, request):
        seat = self.seat(request)
        try:
            click = await request.json()
            tick, command = click["tick"], click["command"]
        except (ValueError, KeyError, TypeError):
            raise HTTPException(400, "Send a tick and a command, as JSON.") from None
        if not self.game.is_fresh(seat, tick):
            raise HTTPException(409, "The game had moved on, so that click was not played.")
        return self.keep(self.game.play(seat, command))

    async def resign(self, request):
        seat, game = self.seat(request), self.game
        others = [other for other in range(len(game.players)) if other != seat]
        return self.keep(game.end([] if game.rules.cooperative else others, "resignation"))
        # --8<-- [end:table]


# --8<-- [start:app]
async def refuse(request, error):
    return Response(getattr(error, "reason", str(error)), 409, media_type="text/plain")


def make_app(table):
    routes = [
        Route("/{link}/", table.page),
        Route("/{link}/state", table.state),
        Route("/{link}/play", table.play, methods=["POST"]),
        Route("/{link}/resign", table.resign, methods=["POST"]),
    ]
    refusals = {pc.IllegalCommand: refuse, pc.UsageError: refuse}
    return Starlette(routes=routes, exception_handlers=refusals)
    # --8<-- [end:app]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", help="the game's file; give it alone to go on with that game")
    parser.add_argument("game", nargs="?", help="a game to start, as `plague games` lists it")
    parser.add_argument("names", nargs="*", help="its players")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args()
    try:
        with pc.Recorder(given.log) as recorder:
            game = open_game(recorder, given.game, given.names)
            if "links" not in game.meta:
                parser.error(f"{given.log} was not started at this table")
            for name, link in zip(game.players, game.meta["links"], strict=True):
                print(f"{pc.printable(name)}: http://{given.host}:{given.port}/{link}/", flush=True)
            app = make_app(Table(recorder, game))
            uvicorn.run(app, host=given.host, port=given.port, log_level="warning")
    except pc.PlagueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
